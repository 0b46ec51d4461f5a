// Declares the JSON of the engine's commands for this tab: docs/games.md, and studio/backend/turn.cpp.

/** A heap has one number or several, in decimal. */
export type Numbers = string[];

export interface Option {
  /** The move is written as it is typed. */
  move: string;
  text: string;
  to: Numbers[];
}

export interface Heap {
  numbers: Numbers;
  /** So many of the numbers, from the first, are piles of counters. */
  piles: number;
  is_chomp: boolean;
  options: Option[];
  has_more: boolean;
}

/** A game that is not of heaps has this in their place. */
export interface Board {
  text: string;
  /** `at` is a row and a column, and `sets` lists which parts of the position hold the cell. */
  cells: { label: string; at: [number, number] | null; sets: number[] }[];
  /** Each lists the cells that it changes. */
  options: { move: string; text: string; cells: number[] }[];
  hidden_options: number;
  players: string[];
  /** It is the first player's score less the second's. */
  lead: string | null;
  has_winner: boolean;
  ending: string | null;
}

export interface Turn {
  board?: Board;
  /** With a board, `position` stays the first one, and this holds the moves since. */
  trail?: string;
  /** Holds the move that led here, in words. */
  made: string | null;
  position: string;
  /** The outcome is that of the player to move. */
  outcome: "loss" | "win" | "draw";
  is_nim: boolean;
  heaps: Heap[];
  /** It is null if there is no move. */
  best: { move: string; heap: number; text: string } | null;
  hints: string[];
  table: { rows: { value: string; bits: string }[]; columns: { sum: number; is_odd: boolean }[]; note: string } | null;
}

export interface Period {
  status: "proven" | "observed" | "none";
  preperiod?: number;
  /** Each period adds this to the values. */
  saltus?: number;
  period?: number;
}

export interface Sequence {
  values: number[] | null;
  /** Each heap has a letter: L, W or D. */
  outcomes: string;

  values_period: Period | null;
  losing_period: Period;
  pattern: { status: Period["status"] };
  /** It is there if a theorem decides every heap. */
  theorem?: unknown;
}
