// Shows what the user has to know about the saved work, for as long as it is so.

import { button } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { preferences } from "../work/preferences";
import { unsaved } from "../work/storage";
import type { TabHost } from "./tab-host";
import { saveAll } from "./dialogs";

export function storageBanner(host: TabHost, lifetime: AbortSignal): HTMLElement {
  const element = h("div", { class: "banner", role: "alert" });
  unsaved.watch((names) => {
    element.hidden = names.length === 0;
    fill(element, !element.hidden && [t("not_saved"), button(t("save_all"), () => saveAll(host))]);
  }, lifetime);
  return element;
}

export function otherWindowBanner(host: TabHost, lifetime: AbortSignal): HTMLElement {
  const element = h(
    "div",
    { class: "banner", role: "status" },
    t("saved_elsewhere"),
    button(t("bring_here"), () => host.takeSaved()),
    button(t("keep_mine"), () => host.kind.store.save()),
  );
  const show = (): boolean => (element.hidden = !host.overtaken.value.includes(host.kind));
  watchAll([host.overtaken, preferences], show, lifetime);
  return element;
}
