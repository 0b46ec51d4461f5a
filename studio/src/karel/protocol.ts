// Declares the JSON of the engine's commands for this tab; studio/backend writes it.

export type Syntax = "pascal" | "java";
export type Dialect = "classic" | "rekarel";

/** Holds the line, from 0, and the column of a range's start, and then of its end. */
export type Place = [number, number, number, number];

export interface Word {
  text: string;
  kind: "action" | "opener" | "closer" | "otherwise" | "question" | "keyword" | "global";
  is_usual: boolean;
  rekarel_only: boolean;
  help: string;
}

export type Vocabulary = Record<Syntax, Word[]>;

export interface Problem {
  place: Place;
  message: string;
  fix?: { place: Place; text: string };
}

export interface Definition {
  name: string;
  name_place: Place;
  place: Place;
  parameters: string[];
  comment: string;
}

export interface Analysis {
  /** The page adds the text that it asked about. */
  text: string;
  syntax: Syntax | null;
  dialect: Dialect;
  errors: Problem[];
  warnings: Problem[];
  functions: Definition[];
  /** The list runs first line, last line, address... It is empty if there are errors. */
  statements: number[];
}

export interface FileReading {
  /** The engine never answers "conditions", which only a `.kec` file's name tells. */
  kind: "program" | "world" | "conditions" | "result" | "other";
  text: string;
  /** This says why there is no text, and how to save the file. */
  unreadable?: string;
}

export interface ZipListing {
  files: { path: string; unreadable?: string }[];
}

export const INFINITE = -1;
export const [WEST, NORTH, EAST, SOUTH] = [0, 1, 2, 3];

export interface Robot {
  x: number;
  y: number;
  direction: number;
  bag: number;
}

export const ACTIONS = ["move", "turn", "pick", "drop"] as const;
export const LIMITS = ["steps", "depth", "memory", "arguments", ...ACTIONS] as const;
export const DUMPS = ["all_piles", "marked_piles", "position", "direction", "bag", ...ACTIONS] as const;

export interface WorldSettings {
  name: string;
  program_name: string;
  width: number;
  height: number;
  karel: Robot;
  whole_piles: boolean;
  /** Each is decimal, or empty for no limit. */
  limits: Record<(typeof LIMITS)[number], string>;
  dumps: Record<(typeof DUMPS)[number], boolean>;
}

export interface WorldLists extends WorldSettings {
  /** The list runs x, y, count... */
  piles: number[];
  /** The list runs x, y, NORTH or EAST... */
  walls: number[];
  /** The list runs x, y... */
  marks: number[];
}

export interface WorldReading {
  xml: string;
  dialect: Dialect;
  world: WorldLists;
  warnings: { message: string }[];
}

export interface DebugRequest {
  /** Null is the end. */
  step: number | null;
  move?: "into" | "over" | "out" | "continue";
  back?: boolean;
  count?: number;
  calls?: number;
  lines?: number[];
  entered?: number[];
  changed?: number[];
  depth?: number;
}

export interface Ending {
  outcome: string;
  message: string;
  line: number;
  result: string;
  loop?: { line: number; message: string };
}

export interface Frame {
  step: number;
  explored: number;
  /** The run ends at `explored`. */
  is_whole: boolean;
  is_stop: boolean;
  place: Place | null;
  karel: Robot;
  state: string;
  /** Lists only the piles that differ from the start. */
  piles: number[];
  trail: number[];
  calls: { text: string; line: number }[];
  returned: string | null;
  counters: Record<"steps" | "depth" | (typeof ACTIONS)[number], number> & { memory: number | null };
  visits: [line: number, count: number][];
  ending: Ending | null;
}

export interface Verdict {
  letters: string;
  words: string;
}

export interface Comparison {
  expected: { piles: number[]; karel: Robot; has_position: boolean; has_direction: boolean; has_bag: boolean } | null;
  verdict: Verdict | null;
  /** Says why the run failed, if it did. */
  ending?: string;
  differences: { message: string; cells?: number[]; is_direction: boolean; is_bag: boolean }[];
}

export interface Solution {
  name: string;
  dialect: Dialect;
  errors: { line: number; message: string }[];
  warnings: { line: number; message: string }[];
  /** Holds the limit of jugada's own that left it with no verdict. */
  limit: string | null;
  /** It is null after such a limit, or if a custom validator would decide it. */
  score: { verdict: Verdict; points: string; groups: { points: string; most: string }[] } | null;
  /** A null verdict is "not judged". */
  cases: { verdict: Verdict | null; reason: string }[];
}

export interface FoundWorld {
  xml: string;
  expected: string | null;
}

export interface Scoreboard {
  problems: string[];
  /** A result is null where there is no file, and has no points or verdict where it could not be judged. */
  rows: {
    name: string;
    rank: number;
    total: string;
    results: ({ path: string; points: string | null; verdict: Verdict | null } | null)[];
  }[];
  csv: string;
}

export interface Standings {
  cases: string[];
  groups: { name: string; begin: number; end: number }[];
  dialect: Dialect;
  needs_validator: boolean;
  solutions: Solution[];
  csv?: string;
  warnings?: string[];
}
