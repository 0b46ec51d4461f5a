// Verdicts as tables: of one program by case, and of a class by solution.

import { button } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { type Child, h } from "../../ui/dom";
import { commandBar } from "../../ui/exports";
import { download } from "../../ui/files";
import { t } from "../../ui/words";
import type { Bench } from "../bench";
import type { Solution, Standings } from "../protocol";
import { unjudgedText, verdictBadge } from "./bar";
import { type ClassReport, type Mark, type Report, summaryOf } from "./grading";

function notes(standings?: Standings): Child {
  return [
    standings?.needs_validator && h("p", { class: "note limit" }, t("needs_validator")),
    standings?.warnings?.map((warning) => h("p", { class: "note limit" }, warning)),
  ];
}

/** What a program's cases do not tell: why it has no verdict or does not compile, and its warnings. */
function remarks({ limit, errors, warnings }: Solution): string[] {
  const placed = [...errors.slice(0, 1), ...warnings.slice(0, 1)];
  return [...(limit === null ? [] : [limit]), ...placed.map(({ line, message }) => `${t("line", line)}: ${message}`)];
}

export function reportView(bench: Bench, report: Report): Child {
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
        button(source.name, () => bench.inspect(source, true), { class: "link", title: t("open_in_debugger") }),
      ),
      h("td", {}, verdictBadge(verdict, unjudgedText(source))),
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
    h("p", { class: "headline" }, summaryOf(report)),
    notes(standings),
    solution && remarks(solution).map((remark) => h("p", { class: "note limit" }, remark)),
    h("table", {}, h("tbody", {}, rows)),
    question && commandBar(question, !standings?.needs_validator),
  ];
}

function solutionRow(solution: Solution, { groups }: Standings): Node {
  const { name, score, cases } = solution;
  const failures = [
    ...new Set(
      cases
        .flatMap(({ verdict }) => (verdict && verdict.letters !== "AC" ? [verdict] : []))
        .map(({ letters }) => letters),
    ),
  ];
  const decisive =
    cases.find(({ verdict }) => verdict && verdict.letters === score?.verdict.letters) ??
    cases.find((mark) => mark.reason);
  const reason = [decisive?.reason, ...remarks(solution)].filter(Boolean).join(" ");
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, name),
    h(
      "td",
      {},
      verdictBadge(score?.verdict ?? null, t("not_judged")),
      !score && failures.map((letters) => verdictBadge({ letters, words: letters }, "")),
    ),
    h("td", { class: "number" }, h("strong", {}, score?.points ?? "–")),
    groups.map((_, at) => h("td", { class: "number" }, score ? (score.groups[at]?.points ?? "0") : "–")),
    h("td", { class: "wide" }, reason),
  );
}

export function showClass({ standings, question, against, caution }: ClassReport): void {
  const numbered = [t("points"), ...standings.groups.map(({ name }) => name)].map((name) =>
    h("th", { class: "number" }, name),
  );
  const head = h(
    "tr",
    {},
    h("th", {}, t("solution")),
    h("th", {}, t("verdict")),
    numbered,
    h("th", {}, t("first_failure")),
  );
  const table = h(
    "table",
    {},
    h("thead", {}, head),
    h(
      "tbody",
      {},
      standings.solutions.map((each) => solutionRow(each, standings)),
    ),
  );
  // Without the byte order mark, Excel misreads the accents.
  const action = (): void => download(`${question.title}.csv`, `\uFEFF${standings.csv ?? ""}`);
  showDialog(
    t("class_scores", standings.solutions.length, against),
    [
      caution && h("p", { class: "note limit" }, caution),
      notes(standings),
      h("div", { class: "scroller", tabindex: 0 }, table),
      commandBar(question, !standings.needs_validator),
    ],
    { accept: { label: t("download_csv"), action }, isWide: true },
  );
}
