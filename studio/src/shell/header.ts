import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { pickFiles } from "../ui/files";
import { icon } from "../ui/icons";
import { menuButton, type MenuItem } from "../ui/menu";
import { language, t } from "../ui/words";
import { preferences } from "../work/preferences";
import type { Desk } from "./desk";
import { confirmErasing, saveAll, showHelp, showShare, showShelf } from "./dialogs";

function examples(desk: Desk): MenuItem[] {
  const { kind } = desk;
  return kind.examples.map(({ label, work }) => ({
    label: t(label),
    action: () => desk.replace([[kind, work()]], t("opened_example", t(label))),
  }));
}

function openers(desk: Desk): MenuItem[] {
  return [
    { label: t("open_files"), action: async () => desk.open(await pickFiles()) },
    { label: t("open_folder"), action: async () => desk.open(await pickFiles("folder")) },
    ...(desk.tab.openers?.() ?? []),
    null,
    { label: `${t("earlier_work")}…`, action: () => showShelf(desk) },
  ];
}

function savers(desk: Desk): MenuItem[] {
  return [
    { label: t("save_all"), action: () => saveAll(desk) },
    ...(desk.tab.savers?.() ?? []),
    null,
    { label: `${t("erase_title")}…`, action: () => confirmErasing(desk) },
  ];
}

function themes(): MenuItem[] {
  const labels = { system: t("theme_system"), light: t("theme_light"), dark: t("theme_dark") };
  return (["light", "dark", "system"] as const).map((theme) => ({
    label: labels[theme],
    keys: theme === preferences.value.theme ? "✓" : undefined,
    action: () => preferences.update({ theme }),
  }));
}

export function header(desk: Desk, lifetime: AbortSignal): HTMLElement {
  const tabs = desk.kinds.map(({ name, label }) => {
    const tab = button(t(label), () => desk.show(name));
    preferences.watch(
      ({ tab: shown }) => tab.setAttribute("aria-current", shown === name ? "page" : "false"),
      lifetime,
    );
    return tab;
  });
  const other = language() === "es" ? "en" : "es";
  const switcher = button(t("other_language"), () => preferences.update({ language: other }), { key: "language" });
  switcher.lang = other;
  const actions = h(
    "div",
    { class: "actions" },
    menuButton(t("examples"), () => examples(desk)),
    menuButton(t("open"), () => openers(desk)),
    menuButton(t("save"), () => savers(desk)),
    button(t("share"), () => showShare(desk)),
    menuButton(t("theme"), themes),
    switcher,
    button(t("help"), () => showHelp(desk)),
  );
  const toggle = button(
    t("menu"),
    () => toggle.setAttribute("aria-expanded", String(actions.classList.toggle("open"))),
    {
      icon: "menu",
      class: "menu-toggle",
    },
  );
  toggle.setAttribute("aria-expanded", "false");
  const brand = h("h1", {}, icon("logo"), h("span", {}, "jugada"));
  return h("header", {}, brand, h("nav", { "aria-label": t("tabs") }, tabs), toggle, actions);
}
