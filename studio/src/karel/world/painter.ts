import { type Cell, centreOf, type GridPen } from "../../ui/grid";
import { INFINITE, NORTH, type Robot } from "../protocol";
import type { CellMap, Rectangle, World } from "./model";

export const NOTE_COLOURS = ["#facc15", "#38bdf8", "#f472b6", "#a78bfa"];

export interface Picture {
  world: World;
  piles: CellMap;
  /** A null direction is not known. */
  karel: (Omit<Robot, "direction"> & { direction: number | null }) | null;
  hasCrashed: boolean;
  /** The list runs x, y, side... */
  trail: number[];
  /** Holds cells that differ from the expected result. */
  wrong: Cell[];
  stops: Cell[];
}

export function countText(count: number): string {
  return count === INFINITE ? "∞" : String(count);
}

function paintCells(grid: GridPen, { world, stops }: Picture): void {
  for (const note of world.notes.list().filter((cell) => grid.shows(cell))) {
    grid.box(note);
    grid.fill(NOTE_COLOURS[note.value - 1] ?? grid.colours.line, 0.4);
  }
  grid.pen.setLineDash([3, 4]);
  for (const mark of world.marks.list().filter((cell) => grid.shows(cell))) {
    grid.box(mark, mark, 0.08 * grid.scale);
    grid.fill(grid.colours.warm, 0.16);
    grid.stroke(grid.colours.warm, 1.5);
  }
  grid.pen.setLineDash([]);
  for (const { x, y } of stops) {
    grid.disc({ x: x - 0.82, y: y - 0.18 }, 0.11);
    grid.fill(grid.colours.alert);
  }
}

function paintTrail(grid: GridPen, trail: number[]): void {
  grid.pen.beginPath();
  for (let at = 0; at < trail.length; at += 3) {
    const [x = 0, y = 0, side] = trail.slice(at, at + 3);
    if (grid.shows({ x, y })) {
      grid.segment(centreOf({ x, y }), centreOf(side === NORTH ? { x, y: y + 1 } : { x: x + 1, y }));
    }
  }
  grid.stroke(grid.colours.karel, Math.max(1.5, 0.12 * grid.scale), 0.3);
}

function paintWalls(grid: GridPen, world: World): void {
  const pixels = Math.max(2, Math.min(5, 0.11 * grid.scale));
  grid.pen.beginPath();
  for (const { x, y } of world.north.list().filter((cell) => grid.shows(cell))) {
    grid.segment({ x: x - 1, y }, { x, y });
  }
  for (const { x, y } of world.east.list().filter((cell) => grid.shows(cell))) {
    grid.segment({ x, y: y - 1 }, { x, y });
  }
  grid.stroke(grid.colours.wall, pixels);
  grid.border(grid.colours.wall, pixels);
}

/** `size` is 1 for a whole cell. */
function paintPile(grid: GridPen, centre: Cell, count: number, size = 1): void {
  const text = countText(count);
  const isLong = text.length > 2;
  grid.disc(centre, size * (isLong ? 0.43 : 0.33));
  grid.fill(grid.colours.beeper);
  if (size < 1) {
    grid.stroke(grid.colours.floor, 1.5);
  }
  grid.text(text, centre, size * (isLong ? 1.25 / text.length : 0.42), grid.colours["on-accent"]);
}

function paintKarel(grid: GridPen, karel: NonNullable<Picture["karel"]>, hasCrashed: boolean): void {
  const { pen, colours } = grid;
  grid.turned(karel, (karel.direction ?? NORTH) - NORTH, () => {
    const outline = karel.direction === null ? "M-.26-.26h.52v.52h-.52z" : "M0-.36l.3.3h-.06v.36h-.48v-.36h-.06z";
    const body = new Path2D(outline);
    pen.fillStyle = pen.strokeStyle = hasCrashed ? colours.alert : colours.karel;
    pen.lineWidth = 0.12;
    pen.fill(body);
    pen.stroke(body);
    for (const x of [-0.11, 0.11]) {
      pen.moveTo(x, -0.02);
      pen.arc(x, -0.02, 0.06, 0, 2 * Math.PI);
    }
    grid.fill(colours.floor);
  });
}

export function paintWorld(grid: GridPen, picture: Picture, selection: Rectangle | null): void {
  const { karel, piles } = picture;
  grid.floor();
  paintCells(grid, picture);
  for (const cell of picture.wrong.filter((each) => grid.shows(each))) {
    grid.box(cell, cell, 2);
    grid.fill(grid.colours.alert, 0.16);
    grid.stroke(grid.colours.alert, 2);
  }
  paintTrail(grid, picture.trail);
  paintWalls(grid, picture.world);
  for (const pile of piles.list()) {
    if (grid.shows(pile) && !(pile.x === karel?.x && pile.y === karel.y)) {
      paintPile(grid, centreOf(pile), pile.value);
    }
  }
  if (karel) {
    paintKarel(grid, karel, picture.hasCrashed);
    if (piles.get(karel) !== 0) {
      paintPile(grid, { x: karel.x - 0.22, y: karel.y - 0.78 }, piles.get(karel), 0.68);
    }
  }
  for (const { x, y } of picture.wrong.filter((each) => grid.shows(each))) {
    grid.disc({ x: x - 0.14, y: y - 0.14 }, 0.17);
    grid.fill(grid.colours.alert);
    grid.text("✕", { x: x - 0.14, y: y - 0.14 }, 0.22, grid.colours["on-accent"]);
  }
  if (selection) {
    grid.box(selection.low, selection.high, 1);
    grid.fill(grid.colours.accent, 0.1);
    grid.stroke(grid.colours.accent, 2);
  }
  grid.axes();
}
