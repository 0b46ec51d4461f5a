// Builds the row of cases over the world.

import { button, select } from "../../ui/controls";
import { askFor } from "../../ui/dialog";
import { type Child, h, refill } from "../../ui/dom";
import { menuButton, type MenuItem } from "../../ui/menu";
import { watchAll } from "../../ui/signal";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import type { Verdict } from "../protocol";
import { newCase, store } from "../work";
import { showStatement } from "./statement";
import { type Source, sourceIn } from "./cases";

export function verdictBadge(verdict: Verdict | null, unjudged: string): HTMLElement {
  const kind = verdict ? (verdict.letters === "AC" ? "good" : "bad") : "";
  return h("span", { class: `badge ${kind}`, title: verdict?.words }, verdict?.letters ?? unjudged);
}

export function unjudgedText({ kind }: Source): string {
  return t(kind === "package" ? "not_judged" : "ended_well");
}

function caseMenu({ cases, timeline, grading, breaking, panes }: KarelController): MenuItem[] {
  const scene = cases.scene.value;
  const { kind, name: current } = sourceIn(store.value);
  if (kind === "package") {
    return [
      { label: t("show_statement"), action: () => showStatement(panes) },
      { label: t("copy_to_own"), action: () => cases.duplicate() },
      { label: t("stress"), action: () => breaking.stress() },
      { label: t("close_package"), action: () => cases.closePackage() },
    ];
  }
  const ending = timeline.frame.value?.ending;
  const rename = (): void => askFor(t("rename"), t("name"), current, (name) => cases.rename(name));
  return [
    { label: t("new_world"), action: () => cases.add([newCase("1")]) },
    { label: t("duplicate"), action: () => cases.duplicate() },
    { label: `${t("rename")}…`, action: rename },
    { label: t("remove_world"), action: () => cases.remove() },
    null,
    {
      label: t("expect_this"),
      disabled: ending?.outcome !== "finished",
      action: () => cases.expect(ending?.result ?? null, t("expected_set")),
    },
    {
      label: t("expect_nothing"),
      disabled: !scene?.expected,
      action: () => cases.expect(null, t("expected_forgotten")),
    },
    null,
    { label: t("make_package"), action: () => grading.pack() },
  ];
}

export function caseBar(controller: KarelController): HTMLElement {
  const { grading } = controller;
  const origin = h("div");
  const chips = h("div", { class: "chips", role: "group", "aria-label": t("cases") });
  let shown = "";
  const render = (): void => {
    const [current, opened] = [sourceIn(store.value), store.value.package];
    const names = current.kind === "package" && opened ? opened.cases : store.value.cases.map(({ name }) => name);
    const marks = grading.report.value?.marks.filter(({ source }) => source.kind === current.kind) ?? [];
    const state = JSON.stringify([current, opened?.path, names, marks]);
    if (state === shown) {
      return;
    }
    shown = state;
    const chip = (name: string): Child => {
      const [source, mark] = [{ kind: current.kind, name }, marks.find((each) => each.source.name === name)];
      const element = button(
        [name, mark && verdictBadge(mark.verdict, unjudgedText(source))],
        () => controller.inspect(source, Boolean(mark)),
        { key: name },
      );
      element.setAttribute("aria-current", String(name === current.name));
      return element;
    };
    refill(chips, names.map(chip));
    chips.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const choose = (kind: Source["kind"]): Promise<void> =>
      controller.inspect(
        { kind, name: (kind === "own" ? store.value.cases[store.value.current]?.name : opened?.cases[0]) ?? "" },
        false,
      );
    const picker =
      opened &&
      select(
        t("cases"),
        [
          ["own", t("own_worlds")],
          ["package", opened.path],
        ],
        current.kind,
        choose,
      );
    picker?.setAttribute("data-key", "origin");
    refill(origin, picker ?? h("span", { class: "label" }, t("own_worlds")));
  };
  watchAll([store, grading.report], render, controller.lifetime);
  return h(
    "div",
    { class: "toolbar cases" },
    origin,
    chips,
    menuButton(t("world"), () => caseMenu(controller), "quiet"),
    button(t("judge_all"), () => controller.judgeAll(), { icon: "check" }),
  );
}
