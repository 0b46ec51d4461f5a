// A class's table of scores, and the way from a row to that pupil's program and back.

import { Refusal } from "../../engine/engine-worker";
import { button } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { type Child, fill, h } from "../../ui/dom";
import { commandBar } from "../../ui/exports";
import { download, type GivenFile, stemOf, withDistinctPaths } from "../../ui/files";
import type { MenuItem } from "../../ui/menu";
import { Signal, watchAll } from "../../ui/signal";
import { t } from "../../ui/words";
import { fingerprint } from "../../work/bytes";
import type { KarelController } from "../controller";
import { type LeftOut, leftOutList, readFile } from "../file-sorting";
import type { Solution, Standings } from "../protocol";
import { type Annex, dialectOption, freeName, newCase, store, type Work } from "../work";
import { verdictBadge } from "./bar";
import { readCase, type Source, viewOf } from "./cases";
import type { Judged } from "./grading";
import { filesOf, type PackageFiles, shownPackage } from "./package";
import { notes, remarks } from "./scores";

interface ClassTable extends Judged {
  /** This is the teacher's work, on whose cases the class was judged. */
  work: Work;
  against: PackageFiles;
  programs: GivenFile[];
  leftOut: LeftOut[];
  caution: string;
}

/** A pupil's program is in the editor, in place of the teacher's `own` work. */
interface Visit {
  table: ClassTable;
  path: string;
  opened: Work;
  own: Work;
}

/** These two outlive the tab, which a change of language builds again. */
const visit = new Signal<Visit | null>(null);
let lastTable: ClassTable | null = null;

export function forgetClass(): void {
  visit.set(null);
  lastTable = null;
}

function currentVisit(work = store.value): Visit | null {
  return visit.value?.opened.name === work.name ? visit.value : null;
}

store.annex = (work): Partial<Annex> => {
  const visited = currentVisit(work);
  const isEdited = work.code !== visited?.opened.code || work.cases !== visited.opened.cases;
  return visited ? { visit: { own: visited.own, isEdited } } : {};
};

/** Puts the teacher's work back in the editor, if a pupil's is there. */
export async function endVisit({ cases, context }: KarelController): Promise<void> {
  await cases.inOrder(() => {
    const work = currentVisit()?.own;
    visit.set(null);
    if (work) {
      context.change(work, "own");
    }
  });
}

/** Returns the index of the case that gave the verdict, or else of the first that failed, or else -1. */
function decisiveCase({ cases, score }: Solution): number {
  const failed = cases.flatMap(({ verdict }, at) => (verdict && verdict.letters !== "AC" ? [at] : []));
  return failed.find((at) => cases[at]?.verdict?.letters === score?.verdict.letters) ?? failed[0] ?? -1;
}

async function openRow(
  controller: KarelController,
  table: ClassTable,
  solution: Solution,
  file: GivenFile,
): Promise<void> {
  const { text, unreadable } = await readFile(file);
  if (unreadable !== undefined) {
    throw Refusal.of(`${file.path}: ${unreadable}`);
  }
  const { work, standings, against } = table;
  const name = standings.cases[Math.max(0, decisiveCase(solution))] ?? "";
  const source: Source = { kind: shownPackage(work) ? "package" : "own", name };
  // A world with no expected result was judged by the teacher's program, which is about to leave the editor.
  const cases = await controller.progress.during(
    Promise.all(
      work.cases.map(async (each) =>
        source.kind === "own" && each.expected === null
          ? {
              ...each,
              expected: (await readCase(controller.cases.worker, against, each.name, dialectOption(store.value)))
                .expected,
            }
          : each,
      ),
    ),
  );
  await controller.cases.inOrder(() => {
    const own = currentVisit()?.own ?? store.value;
    // Its name is what tells the pupil's work from the teacher's.
    const program = { name: freeName(stemOf(file.name), [newCase(own.name)]), code: text, dialect: solution.dialect };
    const opened = { ...work, ...program, cases, breakpoints: [], original: null, ...viewOf(source, work) };
    visit.set({ table, path: file.path, opened, own });
    controller.context.change(opened, "opened");
    controller.program.cameFrom(file.name);
  });
}

async function showRun(controller: KarelController): Promise<void> {
  if (await controller.program.compiles()) {
    await controller.showEnd();
  } else {
    const [line = 0, column = 0] = controller.program.analysis.value?.errors[0]?.place ?? [];
    controller.showLine(line, column);
  }
}

function solutionRow(solution: Solution, { groups, cases: names }: Standings, open: () => unknown): Node {
  const { name, score, cases } = solution;
  const failures = new Set(
    cases.flatMap(({ verdict }) => (verdict && verdict.letters !== "AC" ? verdict.letters : [])),
  );
  const at = decisiveCase(solution);
  const reason = [at >= 0 && t("in_case", names[at] ?? "", cases[at]?.reason ?? ""), ...remarks(solution)];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, button(name, open, { class: "link", title: t("open_in_debugger"), key: name })),
    h(
      "td",
      {},
      verdictBadge(score?.verdict ?? null, t("not_judged")),
      !score && [...failures].map((letters) => verdictBadge({ letters, words: letters }, "")),
    ),
    h("td", { class: "number" }, h("strong", {}, score?.points ?? "–")),
    groups.map((_, group) => h("td", { class: "number" }, score ? (score.groups[group]?.points ?? "0") : "–")),
    h("td", { class: "wide" }, reason.filter(Boolean).join(" ")),
  );
}

/** A package never changes, but the teacher's worlds may, and so may the program that gave their results. */
function isOld({ work, caution }: ClassTable): boolean {
  const worlds = ({ cases }: Work): string => JSON.stringify(cases.map(({ xml, expected }) => [xml, expected]));
  const hasChanged = worlds(work) !== worlds(store.value) || (caution !== "" && work.code !== store.value.code);
  return !shownPackage(work) && hasChanged;
}

/** The keyboard goes to the row of `focused`. */
function showTable(controller: KarelController, table: ClassTable, focused?: string): void {
  const { standings, question, programs, leftOut, caution, work } = table;
  const refusal = h("p", { class: "field-error", role: "alert" });
  const row = (solution: Solution): Child => {
    const file = programs.find(({ path }) => path === solution.name);
    const open = async (): Promise<void> => {
      try {
        await (file && openRow(controller, table, solution, file));
      } catch (failure) {
        if (!(failure instanceof Refusal)) {
          throw failure;
        }
        refusal.textContent = failure.message;
        refusal.scrollIntoView({ block: "nearest" });
        return;
      }
      dialog.close();
      await showRun(controller);
    };
    return solutionRow(solution, standings, open);
  };
  const numbered = [t("points"), ...standings.groups.map(({ name }) => name)].map((name) =>
    h("th", { class: "number" }, name),
  );
  const head = [h("th", {}, t("solution")), h("th", {}, t("verdict")), numbered, h("th", {}, t("first_failure"))];
  const scores = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, standings.solutions.map(row)));
  // Without the byte order mark, Excel misreads the accents.
  const action = (): void => download(`${question.title}.csv`, `\uFEFF${standings.csv ?? ""}`);
  const dialog = showDialog(
    t("class_scores", standings.solutions.length, shownPackage(work)?.path ?? t("own_worlds")),
    [
      isOld(table) && h("p", { class: "note limit" }, t("table_is_old")),
      caution && h("p", { class: "note limit" }, caution),
      notes(standings),
      leftOut.length > 0 && leftOutList(t("not_in_table", leftOut.length), leftOut),
      refusal,
      h("div", { class: "scroller", tabindex: 0 }, scores),
      commandBar(question, !standings.needs_validator),
    ],
    { accept: { label: t("download_csv"), action }, isWide: true, isReport: true },
  );
  [...scores.querySelectorAll("button")].find(({ dataset }) => dataset.key === focused)?.focus();
}

/** Judges on the cases that show. A world of the user's with no expected result gets that of the editor's program. */
export async function judgeClass(controller: KarelController, given: GivenFile[], leftOut: LeftOut[]): Promise<void> {
  await endVisit(controller);
  const work = store.value;
  const opened = shownPackage(work);
  const against = opened ? await filesOf(opened) : await controller.grading.ownPackage();
  // A program may be one of the package's own files, but it may not take the place of another.
  const others = against.files.filter(
    ([path, bytes]) => !given.some((file) => file.path === path && fingerprint(file.bytes) === fingerprint(bytes)),
  );
  const programs = withDistinctPaths(given, [against.path, ...others.map(([path]) => path)]);
  const solutions = programs.map(({ path, bytes }) => [path, bytes] as const);
  // The dialect of the editor's program is no rule for a class, unless that program is the problem's solution.
  const judged = await controller.progress.during(
    controller.grading.judge(against, solutions, opened ? [] : dialectOption(store.value)),
  );
  const unjudged = programs
    .filter(({ path }) => !judged.standings.solutions.some(({ name }) => name === path))
    .map(({ path }) => ({ path, reason: t("cannot_read", path) }));
  const unknown = opened ? [] : work.cases.filter(({ expected }) => expected === null).map(({ name }) => name);
  const caution =
    unknown.length > 0 ? t("editor_is_reference", unknown.length, unknown.join(", "), controller.program.fileName) : "";
  lastTable = { ...judged, work, against, programs, caution, leftOut: [...leftOut, ...unjudged] };
  showTable(controller, lastTable);
}

async function backTo(controller: KarelController, table: ClassTable, focused?: string): Promise<void> {
  await endVisit(controller);
  showTable(controller, table, focused);
}

/** Returns the menu's entry that shows the last table again, if there is one. */
export function lastTableItems(controller: KarelController): MenuItem[] {
  const table = lastTable;
  return table ? [{ label: t("last_table"), action: () => backTo(controller, table) }] : [];
}

/** Returns the bar that says whose program is in the editor, and leads back to the table. */
export function visitBar(controller: KarelController): HTMLElement {
  const element = h("div", { class: "banner visit" });
  let shown: unknown;
  const render = (): void => {
    const visited = currentVisit();
    element.hidden = !visited;
    if (shown !== (shown = visited)) {
      const back = ({ table, path }: Visit): Promise<void> => backTo(controller, table, path);
      fill(
        element,
        visited && [h("span", {}, t("visiting", visited.path)), button(t("back_to_table"), () => back(visited))],
      );
    }
  };
  watchAll([visit, store], render, controller.lifetime);
  return element;
}
