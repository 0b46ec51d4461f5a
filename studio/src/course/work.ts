import type { Syntax } from "../karel/protocol";
import { language } from "../ui/words";
import { natural, type Of, oneOf, orNull, record, tableOf, text, truth } from "../work/shape";
import { Store } from "../work/storage";

const progressShape = record({
  /** This is the program or the answer as the pupil left it. It is null until the first edit. */
  draft: orNull(text),
  /** Of all that was handed in, this earned the most points, out of 100. */
  best: orNull(text),
  points: natural,
  attempts: natural,
  hints: natural,
  /** The pupil asked for the solution before solving it. */
  sawSolution: truth,
});

const workShape = record({
  name: text,
  syntax: orNull(oneOf("pascal", "java")),
  /** This is the id of the step that shows, and null for the list of lessons. */
  at: orNull(text),
  /** It is keyed by the ids of the steps. */
  steps: tableOf(progressShape),
  /** This is the id of the attachment that has the files of a coach's lessons. */
  lessons: orNull(text),
});

export type Progress = Of<typeof progressShape>;
export type Work = Of<typeof workShape>;

export const FULL_POINTS = 100;
const UNTOUCHED: Progress = { draft: null, best: null, points: 0, attempts: 0, hints: 0, sawSolution: false };

export function blankWork(): Work {
  return { name: "", syntax: null, at: null, steps: {}, lessons: null };
}

export const store = new Store("course", workShape, blankWork);

/** Pascal's words are Spanish, and Java's are English. */
export function chosenSyntax(): Syntax {
  return store.value.syntax ?? (language() === "es" ? "pascal" : "java");
}

export function progressIn(work: Work, id: string): Progress {
  return (Object.hasOwn(work.steps, id) ? work.steps[id] : undefined) ?? UNTOUCHED;
}

export function progressOf(id: string): Progress {
  return progressIn(store.value, id);
}

export function isSolved(id: string): boolean {
  return progressOf(id).points === FULL_POINTS;
}

export function note(id: string, changes: Partial<Progress>): void {
  store.update({ steps: { ...store.value.steps, [id]: { ...progressOf(id), ...changes } } });
}

/** A worse attempt takes nothing away. */
export function noteAttempt(id: string, answer: string, points: number): void {
  const before = progressOf(id);
  note(id, { attempts: before.attempts + 1, ...(points >= before.points && { best: answer, points }) });
}
