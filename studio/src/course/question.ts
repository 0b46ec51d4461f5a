// Defines question.json, which docs/course.md describes, and the engine's options for it.

import { flag, operands } from "../engine/command";
import { vectorText } from "../frog/protocol";
import { integer, listOf, type Of, oneOf, optional, record, text, truth } from "../work/shape";

const point = listOf(integer);

export const questionShape = record({
  kind: optional(oneOf("program", "win", "mark", "guess", "reach", "count", "paths"), "program"),
  shrink: optional(truth, true),
  game: optional(text, ""),
  position: optional(text, ""),
  misere: optional(truth, false),
  binary: optional(truth, false),
  jumps: optional(listOf(point), []),
  low: optional(point, []),
  high: optional(point, []),
  to: optional(point, []),
  avoid: optional(listOf(point), []),
  fewest: optional(truth, false),
  region: optional(text, ""),
  answer: optional(text, ""),
});

export type Question = Of<typeof questionShape>;
export type Point = number[];

export function keyOf(point: (number | string)[]): string {
  return point.join(",");
}

export function pointText(point: (number | string)[]): string {
  return vectorText(point.map(String));
}

/** Reads points that were written as their keys, between spaces. */
export function pointsIn(text: string): Point[] {
  return text.split(" ").flatMap((key) => (/^-?\d+(,-?\d+)?$/.test(key) ? [key.split(",").map(Number)] : []));
}

export function originOf({ low }: Question): Point {
  return low.map(() => 0);
}

/** Lists the points between two corners, from the nearest to the origin. */
export function pointsOn({ low, high }: Pick<Question, "low" | "high">): Point[] {
  const along = (axis: number): number[] =>
    Array.from({ length: (high[axis] ?? 0) - (low[axis] ?? 0) + 1 }, (_, at) => (low[axis] ?? 0) + at);
  const size = (point: Point): number => point.reduce((sum, entry) => sum + Math.abs(entry), 0);
  const points = along(0).flatMap((x) => (low.length === 1 ? [[x]] : along(1).map((y) => [x, y])));
  return points.sort((a, b) => size(a) - size(b) || (b[0] ?? 0) - (a[0] ?? 0));
}

export function canJump({ jumps, avoid }: Question, from: Point, to: Point): boolean {
  const jump = keyOf(to.map((entry, axis) => entry - (from[axis] ?? 0)));
  return jumps.map(keyOf).includes(jump) && !avoid.map(keyOf).includes(keyOf(to));
}

/** Returns the letters that a guess may use. */
export function namesOf({ game, low }: Question): string[] {
  if (game === "") {
    return ["x", "y"].slice(0, low.length);
  }
  return /([^;\n]*)(?:->|→)/.exec(game)?.[1]?.match(/\p{L}\w*/gu) ?? ["n"];
}

export function gameArguments({ game, misere }: Question, ...more: string[]): string[] {
  return [...flag("--misere", misere), ...operands(game, ...more)];
}

export function walkOptions({ jumps, avoid }: Question): string[] {
  const listed = (name: string, points: Point[]): string[] =>
    points.length > 0 ? [`${name}=${points.map(pointText).join(" ")}`] : [];
  return [...listed("--jumps", jumps), ...listed("--avoid", avoid)];
}

export function reachCommand(question: Question, to: (number | string)[]): string[] {
  return ["frog", "reach", ...walkOptions(question), `--to=${pointText(to)}`, ...flag("--fewest", question.fewest)];
}

/** Returns the command that answers a question of the kind `count` or `paths`. */
export function countCommand(question: Question): string[] {
  const { kind, region, to } = question;
  return ["frog", kind, ...walkOptions(question), kind === "count" ? `--region=${region}` : `--to=${pointText(to)}`];
}
