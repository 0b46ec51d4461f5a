// Each function returns a new world.

import { Refusal } from "../../engine/engine-worker";
import { type Cell, inside, plus } from "../../ui/grid";
import { t } from "../../ui/words";
import { EAST, NORTH, SOUTH, WEST, type WorldSettings } from "../protocol";
import { type Entry, holds, type Layer, LAYERS, type Rectangle, type World } from "./model";

const MOST_CELLS_AT_ONCE = 250_000;

/** Names a wall by the cell to its south or to its west. */
export interface Edge extends Cell {
  layer: "north" | "east";
}

function cellsIn({ low, high }: Rectangle): Cell[] {
  const [width, height] = [high.x - low.x + 1, high.y - low.y + 1];
  if (width * height > MOST_CELLS_AT_ONCE) {
    throw Refusal.of(t("selection_too_large", MOST_CELLS_AT_ONCE), "size_limit");
  }
  return Array.from({ length: width * height }, (_, at) => ({
    x: low.x + (at % width),
    y: low.y + Math.floor(at / width),
  }));
}

export function withCells(world: World, layer: Layer, cells: Cell[], change: (value: number) => number): World {
  const map = world[layer].copy();
  cells.forEach((cell) => map.set(cell, change(map.get(cell))));
  return { ...world, [layer]: map };
}

export function withArea(world: World, layer: Layer, area: Rectangle, change: (value: number) => number): World {
  return withCells(world, layer, cellsIn(area), change);
}

/** The marked cells are of no use unless the result shows them. */
export function withMarks(world: World, cells: Cell[] | Rectangle, isMarked: boolean): World {
  const marked = withCells(world, "marks", Array.isArray(cells) ? cells : cellsIn(cells), () => Number(isMarked));
  return { ...marked, dumps: { ...world.dumps, marked_piles: world.dumps.marked_piles || isMarked } };
}

function fits(world: World, layer: Layer, { x, y }: Cell): boolean {
  const high = { x: world.width - Number(layer === "east"), y: world.height - Number(layer === "north") };
  return holds({ low: { x: 1, y: 1 }, high }, { x, y });
}

export function withEdges(world: World, edges: Edge[], change: (value: number) => number): World {
  const along = (layer: Edge["layer"]): Edge[] =>
    edges.filter((edge) => edge.layer === layer && fits(world, layer, edge));
  return withCells(withCells(world, "north", along("north"), change), "east", along("east"), change);
}

function edgesAlong({ low, high }: Rectangle, side: number): Edge[] {
  const isLevel = side === NORTH || side === SOUTH;
  const line = { [NORTH]: high.y, [SOUTH]: low.y - 1, [EAST]: high.x, [WEST]: low.x - 1 }[side] ?? 0;
  const strip = isLevel
    ? { low: { x: low.x, y: line }, high: { x: high.x, y: line } }
    : { low: { x: line, y: low.y }, high: { x: line, y: high.y } };
  return cellsIn(strip).map((cell) => ({ ...cell, layer: isLevel ? "north" : "east" }));
}

export function toggleWalls(world: World, area: Rectangle, ...sides: number[]): World {
  return withEdges(
    world,
    sides.flatMap((side) => edgesAlong(area, side)),
    (wall) => 1 - wall,
  );
}

/** A cell's south and west walls belong to its neighbours. */
function reachOf(layer: Layer, { low, high }: Rectangle): Rectangle {
  return { low: plus(low, { x: layer === "east" ? -1 : 0, y: layer === "north" ? -1 : 0 }), high };
}

function keeping(world: World, keeps: (layer: Layer, cell: Cell) => boolean): World {
  return LAYERS.reduce(
    (rest, layer) =>
      withCells(
        rest,
        layer,
        world[layer].list().filter((cell) => !keeps(layer, cell)),
        () => 0,
      ),
    world,
  );
}

export function cleared(world: World, area: Rectangle): World {
  return keeping(world, (layer, cell) => !holds(reachOf(layer, area), cell));
}

export function withKarel(world: World, changes: Partial<World["karel"]>): World {
  return { ...world, karel: { ...world.karel, ...changes } };
}

export function withSettings(world: World, settings: Partial<WorldSettings>): World {
  const changed = { ...world, ...settings };
  return withKarel(
    keeping(changed, (layer, cell) => fits(changed, layer, cell)),
    inside(changed.karel, changed),
  );
}

export interface Clipping {
  area: Rectangle;
  entries: [Layer, Entry[]][];
}

export function clip(world: World, area: Rectangle): Clipping {
  const within = (layer: Layer): Entry[] => world[layer].list().filter((cell) => holds(reachOf(layer, area), cell));
  return { area, entries: LAYERS.map((layer) => [layer, within(layer)]) };
}

/** Pastes the clipping with its south-west cell on `corner`. What falls outside the world is dropped. */
export function pasted(world: World, { area, entries }: Clipping, corner: Cell): World {
  const shift = { x: corner.x - area.low.x, y: corner.y - area.low.y };
  // `cleared` has copied every layer.
  const result = cleared(world, { low: corner, high: plus(area.high, shift) });
  for (const [layer, list] of entries) {
    for (const entry of list.filter((each) => fits(world, layer, plus(each, shift)))) {
      result[layer].set(plus(entry, shift), entry.value);
    }
  }
  return result;
}
