import type { TabHost } from "../shell/tab-host";
import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { t } from "../ui/words";
import { prefer, preferences, preferred } from "../work/preferences";
import { store } from "./work";

/** Offers the course until the user takes it or skips it. */
export function courseOffer(host: TabHost, lifetime: AbortSignal): HTMLElement {
  const element = h(
    "div",
    { class: "banner offer" },
    h("span", {}, t("course_offer")),
    button(t("course_take"), () => host.show("course"), { class: "primary" }),
    button(t("course_skip"), () => prefer("offered", 1)),
  );
  store.watch(({ steps }) => {
    if (Object.keys(steps).length > 0 && preferred("offered", 0) === 0) {
      prefer("offered", 1);
    }
  }, lifetime);
  preferences.watch(({ tab }) => {
    element.hidden = preferred("offered", 0) === 1;
    if (tab === "course" && !element.hidden) {
      prefer("offered", 1);
    }
  }, lifetime);
  return element;
}
