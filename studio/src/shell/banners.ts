// What the user has to know about the saved work, for as long as it is so.

import { button } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { preferences } from "../work/preferences";
import { unsaved } from "../work/storage";
import type { Desk } from "./desk";
import { saveAll } from "./dialogs";

export function storageBanner(desk: Desk, lifetime: AbortSignal): HTMLElement {
  const element = h("div", { class: "banner", role: "alert" });
  unsaved.watch((names) => {
    element.hidden = names.length === 0;
    fill(element, !element.hidden && [t("not_saved"), button(t("save_all"), () => saveAll(desk))]);
  }, lifetime);
  return element;
}

export function otherWindowBanner(desk: Desk, lifetime: AbortSignal): HTMLElement {
  const element = h(
    "div",
    { class: "banner", role: "status" },
    t("saved_elsewhere"),
    button(t("bring_here"), () => desk.takeSaved()),
    button(t("keep_mine"), () => desk.kind.store.save()),
  );
  const show = (): boolean => (element.hidden = !desk.overtaken.value.includes(desk.kind));
  watchAll([desk.overtaken, preferences], show, lifetime);
  return element;
}
