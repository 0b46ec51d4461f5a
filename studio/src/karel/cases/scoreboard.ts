// A class's scoreboard on all the problems of a contest.

import { operands } from "../../engine/command";
import { button } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { type Block, typeset } from "../../ui/document";
import { type Child, h } from "../../ui/dom";
import { commandBar, type Question } from "../../ui/exports";
import { download, type GivenFile } from "../../ui/files";
import type { MenuItem } from "../../ui/menu";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import { type LeftOut, leftOutList, type Problem } from "../file-sorting";
import type { Scoreboard } from "../protocol";
import { verdictBadge } from "./bar";

interface JudgedContest {
  board: Scoreboard;
  remarks: Block[];
  question: Question;
  problems: Problem[];
  programs: GivenFile[];
  leftOut: LeftOut[];
}

/** Shows one problem's own table, whose rows lead to the debugger. */
export type ProblemOpener = (problem: Problem, programs: GivenFile[]) => Promise<void>;

let lastContest: JudgedContest | null = null;

export function forgetScoreboard(): void {
  lastContest = null;
}

function showScoreboard(contest: JudgedContest, open: ProblemOpener): void {
  const { board, remarks, question, problems, programs, leftOut } = contest;
  const column = (name: string, at: number): Child => {
    const counted = programs.filter(({ path }) => board.rows.some(({ results }) => results[at]?.path === path));
    const problem = problems[at];
    const show = async (): Promise<void> => {
      dialog.close();
      await (problem && open(problem, counted));
    };
    const options = { class: "link", title: t("open_problem_table"), disabled: counted.length === 0 };
    return h("th", { class: "number" }, button(name, show, options));
  };
  const row = ({ name, rank, total, results }: Scoreboard["rows"][number]): Child =>
    h(
      "tr",
      {},
      h("td", { class: "number" }, String(rank)),
      h("th", { scope: "row" }, name),
      results.map((result) =>
        h(
          "td",
          { class: "number", title: result?.path },
          result ? [verdictBadge(result.verdict, t("not_judged")), ` ${result.points ?? ""}`] : "–",
        ),
      ),
      h("td", { class: "number" }, h("strong", {}, total)),
    );
  const head = [
    h("th", { class: "number" }, t("rank")),
    h("th", {}, t("pupil")),
    board.problems.map(column),
    h("th", { class: "number" }, t("total")),
  ];
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, board.rows.map(row)));
  // Without the byte order mark, Excel misreads the accents.
  const action = (): void => download(`${question.title}.csv`, `\uFEFF${board.csv}`);
  const dialog = showDialog(
    t("scoreboard", board.rows.length, problems.length),
    [
      h("div", { class: "scroller", tabindex: 0 }, table),
      leftOut.length > 0 && leftOutList(t("not_in_table", leftOut.length), leftOut),
      remarks.length > 0 && h("div", { class: "document" }, typeset(remarks)),
      commandBar(question, false),
    ],
    { accept: { label: t("download_csv"), action }, isWide: true, isReport: true },
  );
}

/** Returns false, having shown nothing, if no program's name says its pupil and its problem. */
export async function judgeContest(
  { grading, progress }: KarelController,
  given: Pick<JudgedContest, "problems" | "programs" | "leftOut">,
  open: ProblemOpener,
): Promise<boolean> {
  const { problems, programs } = given;
  let folder = t("pupils_folder");
  while (problems.some(({ path }) => `${path}/`.startsWith(`${folder}/`))) {
    folder += "_";
  }
  const files = [
    ...problems.flatMap((problem) => problem.files),
    ...programs.map(({ path, bytes }) => [`${folder}/${path}`, bytes] as const),
  ];
  const args = operands(folder, ...problems.map(({ path }) => path));
  const { answer, blocks } = await progress.during(
    grading.worker.ask<{ answer: Scoreboard; blocks: Block[] }>({ args: ["studio", "class", ...args], files }),
  );
  if (!answer.rows.some(({ results }) => results.some(Boolean))) {
    return false;
  }
  const question = { title: t("scores_name"), args: ["karel", "class", ...args], files };
  lastContest = { ...given, board: answer, remarks: blocks, question };
  showScoreboard(lastContest, open);
  return true;
}

/** Returns the menu's entry that shows the last scoreboard again, if there is one. */
export function lastScoreboardItems(open: ProblemOpener): MenuItem[] {
  const contest = lastContest;
  return contest ? [{ label: t("last_scoreboard"), action: () => showScoreboard(contest, open) }] : [];
}
