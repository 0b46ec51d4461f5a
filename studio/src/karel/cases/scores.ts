// Builds one program's verdicts, as a table by case.

import { button } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { commandBar } from "../../ui/exports";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import type { Solution, Standings } from "../protocol";
import { unjudgedText, verdictBadge } from "./bar";
import { type Mark, type Report, summaryOf } from "./grading";

export function notes(standings?: Standings): Child {
  return [
    standings?.needs_validator && h("p", { class: "note limit" }, t("needs_validator")),
    standings?.warnings?.map((warning) => h("p", { class: "note limit" }, warning)),
  ];
}

/** Returns what a program's cases do not tell: why it has no verdict or does not compile, and its warnings. */
export function remarks({ limit, errors, warnings }: Solution): string[] {
  const placed = [...errors.slice(0, 1), ...warnings.slice(0, 1)];
  return [...(limit === null ? [] : [limit]), ...placed.map(({ line, message }) => `${t("line", line)}: ${message}`)];
}

export function shrinkButton({ breaking }: KarelController, name: string): HTMLElement {
  return button(t("shrink"), () => breaking.shrink(name), { class: "link", title: t("shrink_about") });
}

export function reportView(controller: KarelController, report: Report): Child {
  const { marks, standings, question } = report;
  const solution = standings?.solutions[0];
  const caseRow = ({ source, verdict, reason }: Mark, group: Child): Node =>
    h(
      "tr",
      {},
      group,
      h(
        "td",
        {},
        button(source.name, () => controller.inspect(source, true), { class: "link", title: t("open_in_debugger") }),
      ),
      h("td", {}, verdictBadge(verdict, unjudgedText(source))),
      h("td", {}, standings && verdict && verdict.letters !== "AC" && shrinkButton(controller, source.name)),
      h("td", { class: "wide" }, reason),
    );
  const rows = standings
    ? standings.groups.map(({ name, begin, end }, at) => {
        const score = solution?.score?.groups[at];
        const head = h(
          "th",
          { rowspan: end - begin, scope: "rowgroup" },
          name,
          score && h("small", {}, ` ${score.points}/${score.most}`),
        );
        return marks.slice(begin, end).map((mark, index) => caseRow(mark, index === 0 && head));
      })
    : marks.map((mark) => caseRow(mark, null));
  return [
    h(
      "div",
      { class: "row" },
      h("p", { class: "headline" }, summaryOf(report)),
      standings && button(t("stress"), () => controller.breaking.stress(), { class: "link" }),
    ),
    notes(standings),
    solution && remarks(solution).map((remark) => h("p", { class: "note limit" }, remark)),
    h("table", {}, h("tbody", {}, rows)),
    question && commandBar(question, !standings?.needs_validator),
  ];
}
