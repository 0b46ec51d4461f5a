// The JSON of the engine's commands for this tab: docs/rebelde.md, and studio/backend/maze.cpp.

import type { Cell } from "../ui/grid";

export type Pair = [x: number, y: number];

export function cellOf([x, y]: Pair): Cell {
  return { x, y };
}

export interface Walk {
  path: Pair[];
  changes: Pair[];
  message: string;
}

export interface Maze {
  /** The north row comes first. 0 is an exit, and 1 to 4 an arrow north, east, south or west. */
  rows: string[];
  n: string | null;
  obedient: Walk;
  drawn: Walk & { refusal: string; is_solved: boolean };
  world?: string;
}

export interface Exits {
  exits: Pair[];
  proofs: { exit: Pair }[];
}

export interface Solution {
  path?: Pair[];
  changes?: { at: Pair }[];
}

export interface Count {
  by_changes: Record<string, string>;
  by_exit: { exit: Pair; total: string }[];
}

export interface StopCheck {
  valid: boolean;
  position?: Pair;
}
