import { button } from "../ui/controls";
import { h } from "../ui/dom";
import { pickFiles } from "../ui/files";
import { icon } from "../ui/icons";
import { menuButton, type MenuItem } from "../ui/menu";
import { language, t } from "../ui/words";
import { preferences } from "../work/preferences";
import type { TabHost } from "./tab-host";
import { confirmErasing, saveAll, showHelp, showShare } from "./dialogs";
import { showEarlierWork } from "./earlier";

function examples(host: TabHost): MenuItem[] {
  const { kind } = host;
  return kind.examples.map(({ label, work }) => ({
    label: t(label),
    action: () => host.replace([[kind, work()]], t("opened_example", t(label))),
  }));
}

function openers(host: TabHost): MenuItem[] {
  return [
    { label: t("open_files"), action: async () => host.open(await pickFiles()) },
    { label: t("open_folder"), action: async () => host.open(await pickFiles("folder")) },
    ...(host.tab.openers?.() ?? []),
    null,
    { label: `${t("earlier_work")}…`, action: () => showEarlierWork(host) },
  ];
}

function savers(host: TabHost): MenuItem[] {
  return [
    { label: t("save_all"), action: () => saveAll(host) },
    ...(host.tab.savers?.() ?? []),
    null,
    { label: `${t("erase_title")}…`, action: () => confirmErasing(host) },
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

export function header(host: TabHost, lifetime: AbortSignal): HTMLElement {
  const tabs = host.kinds.map(({ name, label }) => {
    const tab = button(t(label), () => host.show(name));
    preferences.watch(
      ({ tab: shown }) => tab.setAttribute("aria-current", shown === name ? "page" : "false"),
      lifetime,
    );
    return tab;
  });
  const other = language() === "es" ? "en" : "es";
  const expand = (isOpen: boolean): void => {
    actions.classList.toggle("open", isOpen);
    toggle.setAttribute("aria-expanded", String(isOpen));
  };
  // Each action folds the narrow screen's menu away, and sees all the edits made before it.
  const choosing = (action: () => unknown) => async (): Promise<unknown> => {
    expand(false);
    await host.settled();
    return action();
  };
  const menu = (label: string, items: (host: TabHost) => MenuItem[]): HTMLElement =>
    menuButton(label, () => items(host).map((item) => item && { ...item, action: choosing(item.action) }));
  const switcher = button(
    t("other_language"),
    choosing(() => preferences.update({ language: other })),
    { key: "language" },
  );
  switcher.lang = other;
  const actions = h(
    "div",
    { class: "actions" },
    menu(t("examples"), examples),
    menu(t("open"), openers),
    menu(t("save"), savers),
    button(
      t("share"),
      choosing(() => showShare(host)),
    ),
    menu(t("theme"), themes),
    switcher,
    button(
      t("help"),
      choosing(() => showHelp(host)),
    ),
  );
  const toggle = button(t("menu"), () => expand(!actions.classList.contains("open")), {
    icon: "menu",
    class: "menu-toggle",
  });
  expand(false);
  const brand = h("h1", {}, icon("logo"), h("span", {}, "jugada"));
  return h("header", {}, brand, h("nav", { "aria-label": t("tabs") }, tabs), toggle, actions);
}
