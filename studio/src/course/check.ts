// Checks a lesson before anybody takes it. Each fault is a `Refusal` that names its file.

import { type EngineWorker, quickWorker, Refusal } from "../engine/engine-worker";
import { isProgramName } from "../karel/file-sorting";
import { BLANK_PROGRAMS } from "../karel/work";
import { type Label, t } from "../ui/words";
import { examplesOf } from "./karel-activity";
import { type Lesson, type Step, stepsOf } from "./lessons";
import { answerTo, countOf, markedPoints, markProgram, markTest, turnAt } from "./marking";
import { keyOf, namesOf, originOf, pointsOn, type Question, reachCommand } from "./question";
import { FULL_POINTS } from "./work";

const MOST_POINTS_ON_BOARD = 700;

function require(holds: boolean, fault: Label, file?: string): void {
  if (!holds) {
    throw Refusal.of(file === undefined ? t(fault) : `${file}: ${t(fault)}`);
  }
}

async function checkPrograms(worker: EngineWorker, step: Step): Promise<void> {
  const programs = [...step.files.keys()].filter((path) => /^(solutions\/|start\.)/.test(path) && isProgramName(path));
  require(step.programs("solutions/solution", "pascal").length > 0, "course_needs_solution");
  for (const path of programs) {
    const code = step.file(path) ?? "";
    const isRight = /^solutions\/solution\./.test(path);
    if (!path.startsWith("start.")) {
      await quickWorker.attempt({ args: ["karel", "compile", path, "-o", "-"], files: [[path, code]] });
    }
    const { points } = await markProgram(worker, step, code);
    require((points === FULL_POINTS) === isRight, isRight ? "course_solution_fails" : "course_wrong_passes", path);
  }
  require((await markProgram(worker, step, BLANK_PROGRAMS.pascal)).points === 0, "course_empty_scores");
}

function checkBoard(question: Question): void {
  const { low, high, jumps, avoid, to, game, kind } = question;
  const sides = low.map((least, axis) => (high[axis] ?? -Infinity) - least + 1);
  const fits = [1, 2].includes(low.length) && high.length === low.length && sides.every((side) => side > 0);
  require(fits && sides.reduce((a, b) => a * b) <= MOST_POINTS_ON_BOARD, "course_bad_board");
  if (game === "") {
    const board = pointsOn(question).map(keyOf);
    const shown = [originOf(question), ...(kind === "reach" || kind === "paths" ? [to] : [])];
    const isFlat = [...jumps, ...avoid].every((point) => point.length === low.length);
    require(jumps.length > 0 && isFlat && shown.every((point) => board.includes(keyOf(point))), "course_bad_walk");
  }
}

/** The frog itself says whether the lesson's test is right, on the board. */
async function checkWalkTest(worker: EngineWorker, question: Question): Promise<void> {
  const tuple = (key: string): string => (question.low.length === 1 ? key : `(${key})`);
  const position = tuple(keyOf(namesOf(question)));
  const listed = (keys: string[]): string => `${position} in {${keys.map(tuple).join(", ")}}`;
  const reached = [...(await markedPoints(worker, question))];
  const test = `if ${listed(pointsOn(question).map(keyOf))} then ${listed(reached)} else (${question.answer})`;
  require(!(await markTest(worker, question, test)).mistake, "course_bad_answer");
}

async function checkQuestion(worker: EngineWorker, { question, isExercise }: Step): Promise<void> {
  const { kind, game } = question;
  require(game === "" ? kind !== "win" : ["win", "mark", "guess"].includes(kind), "course_bad_question");
  if (game === "" || kind === "mark") {
    checkBoard(question);
  }
  if (kind === "win") {
    const { board, outcome } = await turnAt(worker, question, question.position);
    require(!board && (outcome === "win" || !isExercise), "course_cannot_win");
  } else if (kind === "mark") {
    require((await markedPoints(worker, question)).size > 0, "course_empty_scores");
  } else if (kind === "guess") {
    await (game === "" ? checkWalkTest(worker, question) : markTest(worker, question, "0 = 1"));
  } else if (kind === "reach") {
    const { reachable } = await answerTo<{ reachable: boolean }>(worker, reachCommand(question, question.to));
    require(reachable || !isExercise, "course_cannot_reach");
  } else {
    require((await countOf(worker, question)) !== null, "course_cannot_count");
  }
}

async function checkStep(worker: EngineWorker, step: Step): Promise<void> {
  require(step.text.trim() !== "", "course_needs_text");
  if (step.question.kind !== "program") {
    await checkQuestion(worker, step);
    return;
  }
  const examples = await examplesOf(worker, step);
  if (step.isExercise) {
    require(examples.length > 0, "course_needs_example");
    await checkPrograms(worker, step);
  }
}

export async function checkLessons(worker: EngineWorker, lessons: Lesson[]): Promise<void> {
  const steps = lessons.flatMap(stepsOf);
  for (const step of steps) {
    try {
      require(steps.find(({ id }) => id === step.id) === step, "course_same_name");
      await checkStep(worker, step);
    } catch (error) {
      throw error instanceof Refusal
        ? Refusal.of(t("course_fault", step.folder, error.message.replace(/^exercise\/?:? ?/, "")))
        : error;
    }
  }
}
