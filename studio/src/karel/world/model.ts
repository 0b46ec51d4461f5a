// Defines a world as the editor holds it. It is never changed in place, so undoing is keeping the one before.

import type { Cell } from "../../ui/grid";
import { EAST, NORTH, type WorldLists, type WorldSettings } from "../protocol";

export interface Entry extends Cell {
  value: number;
}

/** Holds a number for each cell, nearly all of them 0. */
export class CellMap {
  constructor(private readonly entries = new Map<string, Entry>()) {}

  /** Reads a list that runs x, y, value... */
  static of(flat: number[], base = new CellMap()): CellMap {
    const map = base.copy();
    for (let at = 0; at < flat.length; at += 3) {
      const [x = 0, y = 0, value = 0] = flat.slice(at, at + 3);
      map.set({ x, y }, value);
    }
    return map;
  }

  get size(): number {
    return this.entries.size;
  }

  get({ x, y }: Cell): number {
    return this.entries.get(`${x},${y}`)?.value ?? 0;
  }

  set({ x, y }: Cell, value: number): void {
    if (value === 0) {
      this.entries.delete(`${x},${y}`);
    } else {
      this.entries.set(`${x},${y}`, { x, y, value });
    }
  }

  copy(): CellMap {
    return new CellMap(new Map(this.entries));
  }

  list(): Entry[] {
    return [...this.entries.values()];
  }

  flat(): number[] {
    return this.list().flatMap(({ x, y, value }) => [x, y, value]);
  }
}

/** `north` and `east` are 1 where a cell has that wall. */
export const LAYERS = ["piles", "north", "east", "marks", "notes"] as const;
export type Layer = (typeof LAYERS)[number];
export type World = WorldSettings & Record<Layer, CellMap>;

export function worldOf(lists: WorldLists, notes: number[]): World {
  const [north, east, marks] = [new CellMap(), new CellMap(), new CellMap()];
  for (let at = 0; at < lists.walls.length; at += 3) {
    const [x = 0, y = 0, side] = lists.walls.slice(at, at + 3);
    (side === NORTH ? north : east).set({ x, y }, 1);
  }
  for (let at = 0; at < lists.marks.length; at += 2) {
    marks.set({ x: lists.marks[at] ?? 0, y: lists.marks[at + 1] ?? 0 }, 1);
  }
  return { ...settingsOf(lists), piles: CellMap.of(lists.piles), north, east, marks, notes: CellMap.of(notes) };
}

function settingsOf({
  name,
  program_name,
  width,
  height,
  karel,
  whole_piles,
  limits,
  dumps,
}: WorldSettings): WorldSettings {
  return { name, program_name, width, height, karel, whole_piles, limits, dumps };
}

export function listsOf(world: World): WorldLists {
  const walls = (map: CellMap, side: number): number[] => map.list().flatMap(({ x, y }) => [x, y, side]);
  return {
    ...settingsOf(world),
    piles: world.piles.flat(),
    walls: [...walls(world.north, NORTH), ...walls(world.east, EAST)],
    marks: world.marks.list().flatMap(({ x, y }) => [x, y]),
  };
}

export interface Rectangle {
  low: Cell;
  high: Cell;
}

export function rectangleOf(cells: Cell[]): Rectangle {
  const corner = (pick: (a: number, b: number) => number): Cell =>
    cells.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return { low: corner(Math.min), high: corner(Math.max) };
}

export function holds({ low, high }: Rectangle, { x, y }: Cell): boolean {
  return x >= low.x && x <= high.x && y >= low.y && y <= high.y;
}

export function partInUse(world: World): Rectangle {
  return rectangleOf([world.karel, ...LAYERS.flatMap((layer) => world[layer].list())]);
}
