// Builds what lies under the run bar: the call stack, and the problems, counters, result and scores.

import { button, Choice } from "../../ui/controls";
import { type Child, h, refill } from "../../ui/dom";
import { commandBar } from "../../ui/exports";
import { cellsOf } from "../../ui/grid";
import { watchAll } from "../../ui/signal";
import { formatted, t } from "../../ui/words";
import type { KarelController, Detail } from "../controller";
import { verdictBadge } from "../cases/bar";
import { findingNote } from "../cases/breaking";
import { worldFile } from "../cases/cases";
import { reportView, shrinkButton } from "../cases/scores";
import { fixLabel } from "../editor/assistance";
import { ACTIONS, type Comparison, type Ending, type Problem } from "../protocol";
import { dialectOption } from "../work";
import { LIMIT_LABELS } from "../world/settings";

const MOST_DIFFERENCES_LISTED = 20;

function hint(text: string): Node {
  return h("p", { class: "hint" }, text);
}

function lineLink(controller: KarelController, line: number, key: string, column = 0): HTMLElement {
  return button(t("line", line + 1), () => controller.showLine(line, column), { class: "link", key });
}

export function stackView(controller: KarelController): HTMLElement {
  const title = h("span");
  const body = h("div", { class: "detail" });
  controller.timeline.frame.watch((frame) => {
    const facts = frame
      ? [t("depth_is", frame.counters.depth), frame.returned !== null && t("returned_is", frame.returned)]
      : [];
    title.textContent = facts.filter(Boolean).join(" · ");
    if (!frame) {
      refill(body, hint(t("stack_hint")));
      return;
    }
    // A call's line is where its caller waits.
    const lines = [frame.place?.[0] ?? frame.ending?.line ?? 0, ...frame.calls.map(({ line }) => line)];
    const entry = (text: string, at: number): Node =>
      h("li", {}, h("code", {}, text), lineLink(controller, lines[at] ?? 0, `call ${at}`));
    const hidden = frame.counters.depth - frame.calls.length;
    const last =
      hidden > 0
        ? h(
            "li",
            {},
            button(t("more_calls", hidden), () => controller.timeline.showMoreCalls(), { class: "link" }),
          )
        : entry(t("main_block"), frame.calls.length);
    refill(
      body,
      h(
        "ol",
        { class: "calls" },
        frame.calls.map(({ text }, at) => entry(text, at)),
        last,
      ),
    );
  });
  return h("div", { class: "details" }, h("div", { class: "toolbar" }, h("h2", {}, t("stack")), title), body);
}

export function problems(controller: KarelController): Child {
  const analysis = controller.program.analysis.value;
  const entry = (kind: "error" | "warning") => (problem: Problem, at: number) => {
    const { place, message, fix } = problem;
    const mend = fix && button(fixLabel(fix), () => controller.editor.apply(problem), { key: `fix ${at}` });
    return h(
      "li",
      {},
      h("span", { class: `badge ${kind === "error" ? "bad" : ""}` }, t(kind)),
      lineLink(controller, place[0], `${kind} ${at}`, place[1]),
      h("span", {}, message),
      mend,
    );
  };
  return (
    analysis && [
      analysis.errors.length === 0 && hint(t("no_errors")),
      h("ul", { class: "problems" }, analysis.errors.map(entry("error")), analysis.warnings.map(entry("warning"))),
    ]
  );
}

function counters({ timeline, cases }: KarelController): Child {
  const [frame, world] = [timeline.frame.value, cases.scene.value?.world];
  const counter = (name: "steps" | "depth" | "memory" | (typeof ACTIONS)[number]): Child => {
    const [value, limit] = [frame ? frame.counters[name] : 0, world?.limits[name] ?? ""];
    return (
      value !== null &&
      h(
        "div",
        { class: "counter" },
        h("span", { class: "label" }, t(LIMIT_LABELS[name])),
        h(
          "span",
          {},
          h("strong", {}, formatted(value)),
          h("small", {}, " ", limit ? t("of_steps", Number(limit)) : t("no_limit")),
        ),
        limit && h("progress", { value, max: limit, "aria-hidden": true }),
      )
    );
  };
  return h("div", { class: "counters" }, (["steps", ...ACTIONS, "depth", "memory"] as const).map(counter));
}

export function endingText({ grading }: KarelController, { message }: Ending): string {
  return grading.comparison.value?.verdict?.letters === "WA" ? t("ended_wrong") : message;
}

/** Lists what went wrong in a run: a loop that never ended, or what differs from the expected result. */
export function faults(controller: KarelController, { loop }: Ending, most = MOST_DIFFERENCES_LISTED): Child {
  const differences = controller.grading.comparison.value?.differences ?? [];
  const difference = ({ message, cells }: Comparison["differences"][number]): Node => {
    const [cell] = cellsOf(cells ?? []);
    const pointer = cell && button(t("show_cell"), () => controller.showCell(cell), { class: "link" });
    return h("li", {}, message, " ", pointer);
  };
  return [
    loop && h("p", {}, loop.message, " ", lineLink(controller, loop.line, "loop")),
    differences.length > 0 && h("ul", {}, differences.slice(0, most).map(difference)),
    differences.length > most && hint(t("more_differences")),
  ];
}

function result(controller: KarelController): Child {
  const [frame, scene, comparison] = [
    controller.timeline.frame.value,
    controller.cases.scene.value,
    controller.grading.comparison.value,
  ];
  if (!frame?.ending || !scene) {
    const forecast = controller.timeline.forecast.value;
    return forecast ? h("p", { class: "note limit" }, forecast.message) : hint(t("result_hint"));
  }
  const xml = frame.ending.result;
  const files = [controller.program.file, worldFile(scene)];
  const args = [
    "karel",
    "run",
    ...files.map(([name]) => name),
    "--show",
    ...dialectOption(controller.workspace.store.value),
  ];
  return [
    h(
      "p",
      { class: "headline" },
      comparison?.verdict && verdictBadge(comparison.verdict, ""),
      ` ${endingText(controller, frame.ending)} `,
      h("span", {}, frame.state),
    ),
    faults(controller, frame.ending),
    scene.source.kind === "package" &&
      (comparison?.verdict ? comparison.verdict.letters !== "AC" : frame.ending.outcome !== "finished") &&
      h("p", {}, shrinkButton(controller, scene.source.name)),
    findingNote(controller),
    commandBar({ title: t("result_name"), args, files, hasPicture: true }),
    h("details", {}, h("summary", {}, t("result_xml")), h("pre", {}, xml)),
  ];
}

function scores(controller: KarelController): Child {
  const report = controller.grading.report.value;
  return report ? reportView(controller, report) : hint(t("scores_hint"));
}

export function detailsView(controller: KarelController): HTMLElement {
  const { program, timeline, grading, cases, detail } = controller;
  const labels: [Detail, string][] = [
    ["problems", t("problems")],
    ["counters", t("counters")],
    ["result", t("result")],
    ["scores", t("scores")],
  ];
  const choice = new Choice(t("details"), labels, detail.value, (chosen) => detail.set(chosen));
  const count = h("span", { class: "badge bad" });
  choice.element.querySelector("span")?.append(count);
  program.analysis.watch((analysis) => (count.textContent = String(analysis?.errors.length || "")));

  const body = h("div", { class: "detail", tabindex: 0 });
  const views = {
    problems: [problems, [program.analysis]],
    counters: [counters, [timeline.frame, cases.scene]],
    result: [result, [timeline.frame, timeline.forecast, grading.comparison]],
    scores: [scores, [grading.report]],
  } as const;
  for (const [name, [view, signals]] of Object.entries(views)) {
    watchAll([detail, ...signals], () => {
      if (detail.value === name) {
        choice.show(detail.value);
        refill(body, view(controller));
      }
    });
  }
  return h("div", { class: "details" }, h("div", { class: "toolbar" }, choice.element), body);
}
