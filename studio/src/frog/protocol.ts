// Declares the JSON of the engine's commands for this tab: docs/frog.md, and studio/backend/window.cpp.

/** The integers have any size, and are in decimal. */
export type Vector = string[];

/** The polygons run from (0, 0) at the window's lower left to (1, 1). */
export type Shapes = [number, number][][];

/** Holds what lies in a square window. Lists of points are flat, and measured from the corner. */
export interface Window {
  start: Vector;
  /** There are none if they are too many to draw. */
  jumps: Vector[];
  has_parameter: boolean;
  corner: Vector;
  side: string;
  region: Shapes;
  walls: Shapes;
  points: number[];
  holes: number[];
  avoided: number[];
  targets: number[];
  omits_points: boolean;
  omits_holes: boolean;
}

export interface Reach {
  reachable: boolean;
  steps?: { jump: Vector; times: string }[] | null;
  path?: Vector[] | null;
}

export function vectorText(vector: (string | bigint)[]): string {
  return vector.length === 1 ? String(vector[0]) : `(${vector.join(",")})`;
}
