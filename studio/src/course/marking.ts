// Marks what is handed in for an exercise. The pupil's page, the teacher's table and the check of a lesson all use it.

import { valued } from "../engine/command";
import { type EngineWorker, Refusal } from "../engine/engine-worker";
import type { Turn } from "../games/protocol";
import type { Standings } from "../karel/protocol";
import { t } from "../ui/words";
import type { Step } from "./lessons";
import { asTest } from "./phrases";
import {
  canJump,
  countCommand,
  gameArguments,
  keyOf,
  namesOf,
  originOf,
  type Point,
  pointsIn,
  pointsOn,
  pointText,
  type Question,
  reachCommand,
  walkOptions,
} from "./question";
import { FULL_POINTS } from "./work";

export interface Mark {
  points: number;
  /** This is the least heap or point that the answer is wrong about, and whether the answer should have had it. */
  mistake?: { point: string[]; isLeftOut: boolean };
  /** No mistake was found, and nor was a proof that there is none. */
  isOpen?: boolean;
  /** These are the first heaps or points that a guess takes in. */
  first?: string[][];
}

export interface ProgramMark extends Mark {
  cases: number;
  failed: string[];
}

function all(isRight: boolean): Mark {
  return { points: isRight ? FULL_POINTS : 0 };
}

/** Returns the JSON that a command gives in the terminal. */
export async function answerTo<Answer>(worker: EngineWorker, args: string[]): Promise<Answer> {
  return JSON.parse((await worker.attempt({ args }, ["--json"])).stdout) as Answer;
}

export async function markProgram(worker: EngineWorker, step: Step, code: string): Promise<ProgramMark> {
  const { path, files } = step.package;
  const { cases, solutions, needs_validator } = await worker.ask<Standings>({
    args: ["studio", "judge", path, "program"],
    files: [...files, ["program", code]],
  });
  const [solution] = solutions;
  if (!solution?.score) {
    throw needs_validator ? Refusal.of(t("course_no_validator")) : Refusal.of(solution?.limit ?? "", "size_limit");
  }
  const failed = cases.filter((_, at) => solution.cases[at]?.verdict?.letters !== "AC");
  const points = Math.min(Math.floor(Number(solution.score.points)), FULL_POINTS - Math.sign(failed.length));
  return { points, cases: cases.length, failed };
}

export function turnAt(worker: EngineWorker, question: Question, position: string, move?: string): Promise<Turn> {
  const options = move === undefined ? [] : [`--move=${move}`];
  return worker.ask({ args: ["studio", "turn", ...options, ...gameArguments(question, position)] });
}

/** The moves of both sides take turns, one to a line. A game counts only if the engine's side never passed up a win. */
async function markGame(worker: EngineWorker, question: Question, answer: string): Promise<Mark> {
  const moves = answer.split("\n").filter(Boolean);
  let turn = await turnAt(worker, question, question.position);
  for (const [at, move] of moves.entries()) {
    if (at % 2 === 1 && turn.outcome !== "loss") {
      return all(false);
    }
    turn = await turnAt(worker, question, turn.position, move);
  }
  return all(!turn.best && turn.outcome === (moves.length % 2 === 1 ? "loss" : "win"));
}

/** Returns the keys of the board's losing heaps, or of its points that the frog reaches. */
export async function markedPoints(worker: EngineWorker, question: Question): Promise<Set<string>> {
  const { game, low, high } = question;
  if (game !== "") {
    const loses = async (heap: Point): Promise<string[]> =>
      (await turnAt(worker, question, pointText(heap))).outcome === "loss" ? [keyOf(heap)] : [];
    return new Set((await Promise.all(pointsOn(question).map(loses))).flat());
  }
  const region = namesOf(question).map((name, axis) => `${low[axis] ?? 0} <= ${name} <= ${high[axis] ?? 0}`);
  const args = ["frog", "count", ...walkOptions(question), `--region=${region.join(" and ")}`, "--list"];
  return new Set((await answerTo<{ points: string[][] }>(worker, args)).points.map(keyOf));
}

async function markBoard(worker: EngineWorker, question: Question, answer: string): Promise<Mark> {
  const [right, marked] = [await markedPoints(worker, question), new Set(pointsIn(answer).map(keyOf))];
  const wrong = pointsOn(question).find((point) => right.has(keyOf(point)) !== marked.has(keyOf(point)));
  return wrong ? { points: 0, mistake: { point: wrong.map(String), isLeftOut: right.has(keyOf(wrong)) } } : all(true);
}

/** A walk's guess is compared with the lesson's own test, in a game that only lends it its letters. */
export async function markTest(worker: EngineWorker, question: Question, test: string): Promise<Mark> {
  const names = namesOf(question);
  const subject =
    question.game === ""
      ? [`--answer=${question.answer}`, `allow negatives; ${pointText(names)} -> pass`]
      : gameArguments(question);
  const { counterexample, first, is_left_out, is_proven } = await worker.ask<{
    counterexample: string[] | null;
    first: string[][];
    is_left_out: boolean;
    is_proven: boolean;
  }>({ args: ["studio", "guess", ...valued("--guess", test), ...subject] });
  return counterexample
    ? { points: 0, first, mistake: { point: counterexample, isLeftOut: is_left_out } }
    : { ...all(is_proven), first, isOpen: !is_proven };
}

/** The answer lists the points that the frog lands on. */
async function markWalk(worker: EngineWorker, question: Question, answer: string): Promise<Mark> {
  const walk = [originOf(question), ...pointsIn(answer)];
  const isLegal = walk.slice(1).every((point, at) => canJump(question, walk[at] ?? [], point));
  const arrives = isLegal && keyOf(walk.at(-1) ?? []) === keyOf(question.to);
  if (!arrives || !question.fewest) {
    return all(arrives);
  }
  const { fewest } = await answerTo<{ fewest: string }>(worker, reachCommand(question, question.to));
  return all(fewest === String(walk.length - 1));
}

export async function countOf(worker: EngineWorker, question: Question): Promise<string | null> {
  return (await answerTo<{ count?: string | null }>(worker, countCommand(question))).count ?? null;
}

async function markCount(worker: EngineWorker, question: Question, answer: string): Promise<Mark> {
  if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(answer.trim())) {
    throw Refusal.of(t("course_needs_number"));
  }
  return all(String(BigInt(answer.replace(/\D/g, ""))) === (await countOf(worker, question)));
}

/** Throws a `Refusal` for an answer that cannot be read. */
export function markAnswer(worker: EngineWorker, step: Step, answer: string): Promise<Mark> {
  const { question } = step;
  switch (question.kind) {
    case "program":
      return markProgram(worker, step, answer);
    case "win":
      return markGame(worker, question, answer);
    case "mark":
      return markBoard(worker, question, answer);
    case "guess":
      return markTest(worker, question, asTest(answer, namesOf(question)));
    case "reach":
      return markWalk(worker, question, answer);
    case "count":
    case "paths":
      return markCount(worker, question, answer);
  }
}
