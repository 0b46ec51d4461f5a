// Opens the files that the Karel tab is given. One drop is one change of the work, so one undo takes it back.

import type { Files } from "../engine/instance";
import { quickWorker, Refusal } from "../engine/engine-worker";
import { button } from "../ui/controls";
import { askFor, showDialog } from "../ui/dialog";
import { h } from "../ui/dom";
import { extensionOf, type GivenFile, pickFiles, stemOf } from "../ui/files";
import type { MenuItem } from "../ui/menu";
import { toast } from "../ui/notices";
import { t } from "../ui/words";
import { attach } from "../work/attachments";
import type { KarelController } from "./controller";
import { readWorld } from "./cases/cases";
import { endVisit, judgeClass, lastTableItems } from "./cases/class";
import { compareRequest } from "./cases/grading";
import { filesOf, shownPackage } from "./cases/package";
import { forgetScoreboard, judgeContest, lastScoreboardItems, type ProblemOpener } from "./cases/scoreboard";
import {
  type SortedFiles,
  isProgramName,
  type LeftOut,
  leftOutList,
  type Problem,
  type ReadFile,
  sortFiles,
} from "./file-sorting";
import type { Comparison } from "./protocol";
import { dialectOption, freeName, newCase, type OwnCase, type Package, store, withCases, type Work } from "./work";
import { isWorldLink, openWorldLink } from "./world/links";

/** More files than this that were not opened get a dialog, and not a notice each. */
const MOST_NOTICES = 2;

/** These are the problems of the last contest that was opened. */
let contest: Problem[] = [];

export function forgetContest(): void {
  contest = [];
  forgetScoreboard();
}

function leaveOut(files: { path: string }[], reason: string): LeftOut[] {
  return files.map(({ path }) => ({ path, reason }));
}

function tellOf(leftOut: LeftOut[]): void {
  if (leftOut.length > MOST_NOTICES) {
    showDialog(t("open"), leftOutList(t("not_opened", leftOut.length), leftOut), { isWide: true });
  } else {
    leftOut.forEach(({ path, reason }) => toast(t("skipped_file", path, reason), { isError: true }));
  }
}

/** Returns the files that have a world's name, and are of this kind. */
function beside(files: ReadFile[], world: GivenFile, kind: ReadFile["kind"]): ReadFile[] {
  const stem = stemOf(world.path).toLowerCase();
  return files.filter((file) => file.kind === kind && stemOf(file.path).toLowerCase() === stem).slice(0, 1);
}

async function checkResult({ name, text, unreadable }: ReadFile, xml: string): Promise<void> {
  if (unreadable !== undefined) {
    throw Refusal.of(`${name}: ${unreadable}`);
  }
  if (
    !(await quickWorker.ask<Comparison>(compareRequest(["world", xml], text, null, dialectOption(store.value))))
      .expected
  ) {
    throw Refusal.of(t("not_a_result", name));
  }
}

/** Returns the worlds as cases, each with the conditions and the result of its name, and the files that are left. */
async function casesIn(data: ReadFile[]): Promise<[OwnCase[], ReadFile[]]> {
  const used = new Set<ReadFile>();
  const caseOf = async (world: ReadFile): Promise<OwnCase> => {
    const conditions = extensionOf(world.name) === "mdo" ? beside(data, world, "conditions") : [];
    const files: Files = [world, ...conditions].map(({ path, bytes }) => [path, bytes]);
    const { xml, warnings } = await readWorld(...files);
    warnings.forEach(({ message }) => toast(`${world.name}: ${message}`));
    const results = beside(data, world, "result");
    await Promise.all(results.map((result) => checkResult(result, xml)));
    [world, ...conditions, ...results].forEach((file) => used.add(file));
    return newCase(stemOf(world.name), xml, results[0]?.text);
  };
  const cases = await Promise.all(data.filter(({ kind }) => kind === "world").map(caseOf));
  return [cases, data.filter((file) => !used.has(file))];
}

/** Each goes to the user's world of its name; with `isAlone` and no such world, to the current world. */
async function resultsIn(files: ReadFile[], isAlone: boolean): Promise<Map<string, string>> {
  const { cases, current } = store.value;
  const results = new Map<string, string>();
  for (const file of files) {
    const named = cases.find((each) => each.name.toLowerCase() === freeName(stemOf(file.name), []).toLowerCase());
    const world = named ?? (isAlone && !shownPackage() ? cases[current] : undefined);
    if (!world) {
      throw Refusal.of(t("result_without_world", file.name));
    }
    await checkResult(file, world.xml);
    results.set(world.name, file.text);
  }
  return results;
}

function checkProgram({ name, text, unreadable }: ReadFile): void {
  if (unreadable !== undefined || text.trim() === "") {
    throw Refusal.of(unreadable === undefined ? t("not_a_karel_file", name) : `${name}: ${unreadable}`);
  }
}

function programIn({ name, text }: ReadFile): Partial<Work> {
  // ReKarel was the choice for the program before, and need not be for this one.
  const usual = store.value.dialect === "classic" ? "classic" : "auto";
  const dialect = extensionOf(name) === "rk" ? "rekarel" : usual;
  return { name: freeName(stemOf(name), []), dialect, code: text, breakpoints: [], original: null };
}

/** Opens one program at most, with worlds and results. A damaged file leaves the work as it was. */
async function openLoose(controller: KarelController, { programs, data, leftOut }: SortedFiles): Promise<void> {
  programs.forEach(checkProgram);
  const [cases, rest] = await casesIn(data);
  const loose = rest.filter(({ kind }) => kind === "result");
  const results = await resultsIn(loose, programs.length + data.length === 1);
  const unused = rest.filter((file) => !loose.includes(file));
  const names = [...programs, ...data].flatMap((file) => (unused.includes(file) ? [] : file.name));
  if (names.length > 0) {
    const notice =
      results.size === names.length
        ? t("opened_result", results.size, [...results.keys()].join(", "))
        : names.length > 3
          ? t("opened_files", names.length)
          : t("opened_file", names.join(", "));
    await endVisit(controller);
    await controller.cases.inOrder(() => {
      const program = programs[0] && programIn(programs[0]);
      const expecting = store.value.cases.map((each) =>
        results.has(each.name) ? { ...each, expected: results.get(each.name) ?? null } : each,
      );
      const work = { ...store.value, ...program, cases: expecting };
      controller.context.change(cases.length > 0 ? withCases(work, cases) : work, "opened", notice);
      programs.forEach(({ name }) => controller.program.cameFrom(name));
    });
  }
  tellOf([...leftOut, ...leaveOut(unused, t("conditions_without_world"))]);
}

/** Returns nothing if the user closes the dialog. */
function choose<Value>(title: string, choices: [label: string, cases: number, Value][]): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const entry = ([label, cases, value]: (typeof choices)[number]): HTMLElement => {
      const take = (): void => {
        resolve(value);
        dialog.close();
      };
      return button([h("strong", {}, label), " ", h("small", {}, t("case_count", cases))], take, { class: "entry" });
    };
    const dialog = showDialog(title, choices.map(entry));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

function choiceOf<Value>({ path, cases }: Package, value: Value): [string, number, Value] {
  return [path, cases.length, value];
}

function programsOf(files: Problem["files"]): GivenFile[] {
  return files.flatMap(([path, bytes]) => (isProgramName(path) ? { path, name: path.replace(/.*\//, ""), bytes } : []));
}

async function openProblem(controller: KarelController, { opened, files }: Problem): Promise<void> {
  const { cases, context, progress } = controller;
  await Promise.all([attach(files, opened.id), endVisit(controller)]);
  const count = programsOf(files).length;
  const notice = [t("opened_package", opened.path), count > 0 ? t("package_programs", count) : ""].join(" ").trim();
  const open = (): void =>
    context.change({ ...store.value, package: opened, shown: opened.cases[0] ?? null }, "opened", notice);
  await progress.during(cases.inOrder(open));
}

async function openOneOf(controller: KarelController, problems: Problem[]): Promise<void> {
  const choices = problems.map((problem) => choiceOf(problem.opened, problem));
  const problem = problems.length === 1 ? problems[0] : await choose(t("which_problem"), choices);
  if (problem) {
    await openProblem(controller, problem);
    if (await controller.program.compiles()) {
      await controller.judgeAll();
    }
  }
}

function tableOpener(controller: KarelController): ProblemOpener {
  return async (problem, programs) => {
    await openProblem(controller, problem);
    await judgeClass(controller, programs, []);
  };
}

/** Returns false if the class is for one problem, as far as the names of its files tell. */
async function openScoreboard(controller: KarelController, sorted: SortedFiles): Promise<boolean> {
  const problems = sorted.problems.length > 0 ? sorted.problems : contest;
  const leftOut = [...sorted.leftOut, ...leaveOut(sorted.data, t("data_in_class"))];
  try {
    const given = { problems, programs: sorted.programs, leftOut };
    return problems.length > 1 && (await judgeContest(controller, given, tableOpener(controller)));
  } catch (failure) {
    if (!(failure instanceof Refusal)) {
      throw failure;
    }
    // A fault of one package, or two of one name, still leaves the class to be judged problem by problem.
    toast(failure.message, { isError: true });
    return false;
  }
}

/** No file of a class changes the cases that it is judged on, unless the teacher chooses so. */
async function openClass(
  controller: KarelController,
  { problems, programs, data, leftOut }: SortedFiles,
): Promise<void> {
  await endVisit(controller);
  const { package: open, cases, current } = store.value;
  const targets = problems.flatMap((problem) =>
    problem.opened.id === open?.id
      ? []
      : [choiceOf(problem.opened, { id: problem.opened.id, show: () => openProblem(controller, problem) })],
  );
  if (open) {
    const name = shownPackage() ? store.value.shown : open.cases[0];
    targets.unshift(
      choiceOf(open, { id: open.id, show: () => controller.cases.open({ kind: "package", name: name ?? "" }) }),
    );
  }
  if (problems.length === 0 && !shownPackage()) {
    const show = (): Promise<void> => controller.cases.open({ kind: "own", name: cases[current]?.name ?? "" });
    targets.push([t("own_worlds"), cases.length, { id: "", show }]);
  }
  const target = targets.length === 1 ? targets[0]?.[2] : await choose(t("which_cases"), targets);
  if (target) {
    await target.show();
    const others = problems.filter(({ opened }) => opened.id !== target.id);
    await judgeClass(controller, programs, [
      ...leftOut,
      ...leaveOut(data, t("data_in_class")),
      ...leaveOut(others, t("other_problem")),
    ]);
  }
}

export async function openFiles(controller: KarelController, files: GivenFile[], isClass = false): Promise<void> {
  const sorted = await controller.progress.during(sortFiles(controller.cases.worker, files, isClass));
  const { problems, programs, data, leftOut } = sorted;
  await controller.cases.settled();
  if (problems.length > 1) {
    contest = problems;
  }
  if (programs.length > (isClass || problems.length > 0 ? 0 : 1)) {
    if (!(await openScoreboard(controller, sorted))) {
      await openClass(controller, sorted);
    }
  } else if (problems.length > 0) {
    await openOneOf(controller, problems);
    tellOf([...leftOut, ...leaveOut(data, t("data_beside_package"))]);
  } else if (isClass) {
    tellOf([...leftOut, ...leaveOut(data, t("data_in_class"))]);
  } else {
    await openLoose(controller, sorted);
  }
}

export function openers(controller: KarelController): MenuItem[] {
  const addPasted = async (text: string): Promise<void> =>
    isWorldLink(text)
      ? openWorldLink(controller, text)
      : controller.cases.add([newCase("1", (await readWorld([t("world"), text])).xml)]);
  const judgeOwnPrograms = async (opened: Package): Promise<void> => {
    const programs = programsOf((await filesOf(opened)).files);
    if (programs.length === 0) {
      throw Refusal.of(t("no_loose_programs"));
    }
    await judgeClass(controller, programs, []);
  };
  const opened = shownPackage();
  return [
    {
      label: `${t("paste_xml")}…`,
      action: () => askFor(t("paste_xml"), t("xml_or_text"), "", addPasted, { rows: 10 }),
    },
    { label: t("judge_class"), action: async () => openFiles(controller, await pickFiles(), true) },
    ...lastTableItems(controller),
    ...lastScoreboardItems(tableOpener(controller)),
    ...(opened && extensionOf(opened.path) !== "zip"
      ? [{ label: t("judge_package_programs"), action: () => judgeOwnPrograms(opened) }]
      : []),
    ...(contest.length > 0 ? [{ label: t("another_problem"), action: () => openOneOf(controller, contest) }] : []),
  ];
}
