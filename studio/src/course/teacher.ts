// Shows who solved what, from the files that the pupils saved. Every answer is marked again, by this page's lessons.

import { type EngineWorker, Refusal } from "../engine/engine-worker";
import { type LeftOut, leftOutList } from "../karel/file-sorting";
import { button } from "../ui/controls";
import { showDialog } from "../ui/dialog";
import { type Child, fill, h } from "../ui/dom";
import { download, type GivenFile, stemOf } from "../ui/files";
import { t } from "../ui/words";
import { readBundle } from "../work/bundle";
import type { Lesson, Step } from "./lessons";
import { markAnswer } from "./marking";
import { FULL_POINTS, progressIn, store, type Work } from "./work";

interface Pupil {
  name: string;
  path: string;
  work: Work;
  /** It has the exercises that were handed in. Null is no verdict, after a limit. */
  points: Map<Step, number | null>;
}

function pupilIn({ path, bytes }: GivenFile): Pupil {
  const work = store.shape(readBundle(new TextDecoder().decode(bytes)).work[store.name]);
  return { name: work.name.trim() || stemOf(path), path, work, points: new Map() };
}

async function pointsFor(worker: EngineWorker, step: Step, answer: string): Promise<number | null> {
  try {
    const { points, isOpen } = await markAnswer(worker, step, answer);
    return isOpen ? null : points;
  } catch (error) {
    if (!(error instanceof Refusal)) {
      throw error;
    }
    return error.isLimit ? null : 0;
  }
}

function solvedBy({ points }: Pupil, steps: Step[]): Step[] {
  return steps.filter((step) => points.get(step) === FULL_POINTS);
}

function helped(pupil: Pupil, steps: Step[]): number {
  return solvedBy(pupil, steps).filter(({ id }) => progressIn(pupil.work, id).sawSolution).length;
}

/** A spreadsheet would run a cell that starts like a formula. */
function csvOf(pupils: Pupil[], steps: Step[]): string {
  const cell = (value: string | number): string => {
    const text = String(value).replace(/^[=+\-@\t\r]/, "'$&");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const rows = pupils.map((pupil) => [
    ...[pupil.name, pupil.path, solvedBy(pupil, steps).length, helped(pupil, steps)],
    ...steps.map((step) => (pupil.points.has(step) ? (pupil.points.get(step) ?? "?") : "")),
  ]);
  const header = ["pupil", "file", "solved", "solved_after_solution", ...steps.map(({ id }) => id)];
  return [header, ...rows].map((row) => `${row.map(cell).join(",")}\n`).join("");
}

function answersOf(pupil: Pupil, lesson: Lesson): Child {
  const answer = (step: Step): Child => {
    const { best, draft, attempts, hints, sawSolution } = progressIn(pupil.work, step.id);
    const points = pupil.points.get(step);
    const facts = [
      points === undefined ? t("course_not_handed_in") : points === null ? t("not_judged") : t("course_points", points),
      t("course_effort", attempts, hints),
      sawSolution && t("course_saw_solution"),
    ];
    const text = step.question.kind === "win" ? null : (best ?? draft);
    return [h("h3", {}, step.title), h("p", {}, facts.filter(Boolean).join(" ")), text && h("pre", {}, text)];
  };
  return [h("p", { class: "headline" }, `${pupil.name} · ${lesson.opening.title}`), lesson.exercises.map(answer)];
}

function showTable(pupils: Pupil[], lessons: Lesson[], leftOut: LeftOut[]): void {
  const steps = lessons.flatMap(({ exercises }) => exercises);
  const begun = lessons.filter(({ exercises }) =>
    pupils.some(({ work }) => exercises.some(({ id }) => id in work.steps)),
  );
  const answers = h("div", { class: "document" });
  const cell = (pupil: Pupil, lesson: Lesson): Child => {
    const { exercises } = lesson;
    const [solved, star] = [solvedBy(pupil, exercises).length, helped(pupil, exercises) > 0 ? "*" : ""];
    const show = (): void => {
      fill(answers, answersOf(pupil, lesson));
      answers.scrollIntoView({ block: "nearest" });
    };
    const link = button(`${solved}/${exercises.length}${star}`, show, { class: "link" });
    return h("td", { class: solved === exercises.length ? "number complete" : "number" }, link);
  };
  const row = (pupil: Pupil): Child =>
    h(
      "tr",
      {},
      h("th", { scope: "row", title: pupil.path }, pupil.name),
      h("td", { class: "number" }, h("strong", {}, String(solvedBy(pupil, steps).length))),
      begun.map((lesson) => cell(pupil, lesson)),
    );
  const head = [t("pupil"), t("total"), ...begun.map(({ opening }) => opening.title)].map((title, at) =>
    h("th", { class: at > 0 ? "number" : "" }, title),
  );
  const table = h(
    "table",
    { class: "class-table" },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, pupils.map(row)),
  );
  // Without the byte order mark, Excel misreads the accents.
  const action = (): void => download(`${t("course_csv_name")}.csv`, `\uFEFF${csvOf(pupils, steps)}`);
  showDialog(
    t("course_class"),
    [
      h("div", { class: "scroller", tabindex: 0 }, table),
      h("p", { class: "hint" }, t("course_table_about")),
      leftOut.length > 0 && leftOutList(t("course_not_counted"), leftOut),
      answers,
    ],
    { accept: { label: t("download_csv"), action }, isWide: true, isReport: true },
  );
}

export async function reviewClass(worker: EngineWorker, lessons: Lesson[], files: GivenFile[]): Promise<void> {
  const steps = lessons.flatMap(({ exercises }) => exercises);
  const [pupils, leftOut]: [Pupil[], LeftOut[]] = [[], []];
  for (const file of files) {
    try {
      pupils.push(pupilIn(file));
    } catch (error) {
      leftOut.push({ path: file.path, reason: error instanceof Refusal ? error.message : t("course_no_progress") });
    }
  }
  for (const { work, points, path } of pupils) {
    for (const [id, { best }] of Object.entries(work.steps)) {
      const step = steps.find((each) => each.id === id);
      if (best !== null && step) {
        points.set(step, await pointsFor(worker, step, best));
      } else if (best !== null) {
        leftOut.push({ path: `${path}: ${id}`, reason: t("course_unknown_exercise") });
      }
    }
  }
  showTable(
    pupils.sort((a, b) => a.name.localeCompare(b.name, "es", { numeric: true })),
    lessons,
    leftOut,
  );
}
