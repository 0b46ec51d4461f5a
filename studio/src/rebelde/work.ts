import type { Example } from "../shell/tab";
import { FormHistory } from "../ui/undo";
import { listOf, natural, type Of, oneOf, record, text } from "../work/shape";
import { Store } from "../work/storage";

const workShape = record({
  /** Holds the maze, as typed. */
  grid: text,
  n: text,
  question: oneOf("exits", "obey", "count", "draw"),
  /** Holds the exit that was chosen, as x and y; or nothing. */
  exit: listOf(natural),
  /** Holds the path that the user has drawn, after the start: x, y... */
  drawn: listOf(natural),
});

export type Work = Of<typeof workShape>;

const SIGNS = "X↑→↓←";

export function gridText(rows: string[]): string {
  return (
    rows.map((row) => row.replace(/\d/g, (digit) => `${SIGNS.charAt(Number(digit))} `).trimEnd()).join("\n") + "\n"
  );
}

export function workOn(rows: string[], n: string): Work {
  return { grid: gridText(rows), n, question: "exits", exit: [], drawn: [] };
}

const contest = (): Work => workOn(["04440", "21114", "13111", "14331", "14410"], "2");

export const examples: Example<Work>[] = [
  { label: "example_rebelde", work: contest },
  { label: "example_small_maze", work: () => ({ ...workOn(["220", "134", "122"], "2"), question: "draw" }) },
  { label: "example_north", work: () => workOn(["011110", "111111", "111111", "111111", "111111", "111110"], "14") },
];

export const store = new Store("rebelde", workShape, contest);

/** These fields only say what is being looked at. */
export const incidental: Partial<Work> = { question: "exits", exit: [] };

export const history = new FormHistory(store, incidental, (work) =>
  work.question === "draw" && work.drawn.length > 0 ? { ...work, drawn: work.drawn.slice(0, -2) } : null,
);
