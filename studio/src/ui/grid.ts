// Defines what Karel's world and Rebelde's maze have in common. Cell (x, y) is the unit square whose far corner is
// (x, y).

import { clamp } from "./dom";
import { FONT, type Palette } from "./theme";
import { GUTTER, type Point, type Viewport } from "./viewport";

export type Cell = Point;

export interface Size {
  width: number;
  height: number;
}

export const ARROW_KEYS: Partial<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: -1 },
};

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y;
}

export function plus(a: Cell, b: Cell): Cell {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function inside({ x, y }: Cell, size: Size): Cell {
  return { x: clamp(x, 1, size.width), y: clamp(y, 1, size.height) };
}

export function cellAt({ x, y }: Point): Cell {
  return { x: Math.floor(x) + 1, y: Math.floor(y) + 1 };
}

export function centreOf({ x, y }: Cell): Point {
  return { x: x - 0.5, y: y - 0.5 };
}

export function cellText({ x, y }: Cell): string {
  return `(${x},${y})`;
}

/** Reads a list that runs x, y, x, y... */
export function cellsOf(flat: number[]): Cell[] {
  return flat.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: flat[at + 1] ?? 0 }] : []));
}

export function flatCells(cells: Cell[]): number[] {
  return cells.flatMap(({ x, y }) => [x, y]);
}

/** Draws in cells. */
export class GridPen {
  readonly first: Cell;
  readonly last: Cell;
  readonly scale: number;

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly view: Viewport,
    readonly colours: Palette,
    private readonly size: Size,
  ) {
    const { left, bottom, right, top } = view.visible;
    this.first = inside(cellAt({ x: left, y: bottom }), size);
    this.last = inside(cellAt({ x: right, y: top }), size);
    this.scale = view.scale;
  }

  shows({ x, y }: Cell): boolean {
    return x >= this.first.x - 1 && x <= this.last.x && y >= this.first.y - 1 && y <= this.last.y;
  }

  /** Traces the rectangle from one cell to another at its north-east, as a path. */
  box(from: Cell, to = from, inset = 0): void {
    // A canvas loses precision far outside itself.
    const x = (value: number): number => clamp(this.view.x(value), -50, this.view.width + 50);
    const y = (value: number): number => clamp(this.view.y(value), -50, this.view.height + 50);
    const [left, top] = [x(from.x - 1) + inset, y(to.y) + inset];
    this.pen.beginPath();
    this.pen.rect(left, top, x(to.x) - inset - left, y(from.y - 1) - inset - top);
  }

  segment(from: Point, to: Point): void {
    this.pen.moveTo(this.view.x(from.x), this.view.y(from.y));
    this.pen.lineTo(this.view.x(to.x), this.view.y(to.y));
  }

  disc(centre: Point, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(this.view.x(centre.x), this.view.y(centre.y), radius * this.scale, 0, 2 * Math.PI);
  }

  fill(colour: string, opacity = 1): void {
    this.pen.fillStyle = colour;
    this.pen.globalAlpha = opacity;
    this.pen.fill();
    this.pen.globalAlpha = 1;
  }

  stroke(colour: string, pixels: number, opacity = 1): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = pixels;
    this.pen.globalAlpha = opacity;
    this.pen.stroke();
    this.pen.globalAlpha = 1;
  }

  /** `height` is in cells. A text too small to read is left out. */
  text(text: string, centre: Point, height: number, colour: string): void {
    const pixels = height * this.scale;
    if (pixels >= 5.5) {
      this.write(text, this.view.x(centre.x), this.view.y(centre.y) + 0.06 * pixels, `600 ${pixels}px`, colour);
    }
  }

  /** Runs `draw` with the origin at a cell's centre, cells as the unit, and up turned `quarters` clockwise. */
  turned(cell: Cell, quarters: number, draw: () => void): void {
    this.pen.save();
    this.pen.translate(this.view.x(cell.x - 0.5), this.view.y(cell.y - 0.5));
    this.pen.scale(this.scale, this.scale);
    this.pen.rotate((quarters * Math.PI) / 2);
    this.pen.beginPath();
    draw();
    this.pen.restore();
  }

  floor(): void {
    const { first, last } = this;
    this.box(first, last);
    this.fill(this.colours.floor);
    this.pen.beginPath();
    for (let x = first.x; x < last.x && this.scale >= 7; x++) {
      this.segment({ x, y: first.y - 1 }, { x, y: last.y });
    }
    for (let y = first.y; y < last.y && this.scale >= 7; y++) {
      this.segment({ x: first.x - 1, y }, { x: last.x, y });
    }
    this.stroke(this.colours.line, 1);
  }

  /** Draws the numbers of the rows and columns: beside the grid, or at the edge of the view if that is out of sight. */
  axes(): void {
    const { view, pen, first, last } = this;
    const left = Math.max(view.x(0) - 4, GUTTER);
    const bottom = Math.min(view.y(0) + 4, view.height - GUTTER);
    pen.fillStyle = this.colours.ground;
    pen.fillRect(0, 0, GUTTER, view.height);
    pen.fillRect(0, view.height - GUTTER, view.width, GUTTER);
    const stride = (pixels: number): number =>
      [1, 2, 5, 10, 20, 50].find((cells) => cells * this.scale >= pixels) ?? 100;
    const across = stride(8 + 7 * String(last.x).length);
    for (let x = Math.ceil(first.x / across) * across; x <= last.x; x += across) {
      this.write(String(x), view.x(x - 0.5), bottom + 11, "12px", this.colours.soft);
    }
    const up = stride(14);
    for (let y = Math.ceil(first.y / up) * up; y <= last.y; y += up) {
      this.write(String(y), left - GUTTER / 2, view.y(y - 0.5), "12px", this.colours.soft, GUTTER - 2);
    }
  }

  border(colour: string, pixels: number): void {
    this.box({ x: 1, y: 1 }, { x: this.size.width, y: this.size.height });
    this.stroke(colour, pixels);
  }

  private write(text: string, x: number, y: number, font: string, colour: string, widest?: number): void {
    Object.assign(this.pen, {
      font: `${font} ${FONT}`,
      fillStyle: colour,
      textAlign: "center",
      textBaseline: "middle",
    });
    this.pen.fillText(text, x, y, widest);
  }
}
