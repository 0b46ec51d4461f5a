// Shows the maze on the screen.

import {
  ARROW_KEYS,
  type Cell,
  cellAt,
  cellText,
  centreOf,
  GridPen,
  inside,
  plus,
  sameCell,
  type Size,
} from "../ui/grid";
import { announce, attempt } from "../ui/notices";
import { Signal } from "../ui/signal";
import { type Drag, type Point, Viewport } from "../ui/viewport";
import { t } from "../ui/words";
import { cellOf, type Pair } from "./protocol";

/** Holds what an answer adds to the maze. */
export interface Overlay {
  path?: Pair[];
  changes?: Pair[];
  valid?: Pair[];
  invalid?: Pair[];
  /** A ring points at this cell. */
  ringed?: Pair;
}

export interface Handlers {
  /** A click or Enter calls it. */
  choose(cell: Cell): void;
  /** Whether a drag from here draws, and does not pan. */
  draws(cell: Cell): boolean;
  /** Returns whether it used the key. */
  key(event: KeyboardEvent, cursor: Cell): boolean;
}

export const START = { x: 1, y: 1 };
const MOST_FITTED = 120;
/** In smaller cells an arrow cannot be read. */
const LEAST_ARROW_PIXELS = 8;

export class MazeBoard {
  readonly view: Viewport;
  readonly rows = new Signal<string[]>([]);
  readonly overlay = new Signal<Overlay>({});
  readonly showsArrows = new Signal(true);
  private cursor: Cell = START;

  constructor(
    private readonly handlers: Handlers,
    lifetime: AbortSignal,
  ) {
    this.view = new Viewport(
      {
        label: t("maze_label"),
        scales: [2, 120],
        paint: (pen, colours) => this.paint(new GridPen(pen, this.view, colours, this.size)),
        press: (point) => this.press(point),
        tap: (point) => this.choose(cellAt(point)),
        moved: () => this.showsArrows.set(this.view.scale >= LEAST_ARROW_PIXELS),
      },
      lifetime,
      () => this.fit(),
    );
    const { canvas } = this.view;
    canvas.addEventListener("keydown", (event) => attempt(() => this.onKey(event)));
    ["focus", "blur"].forEach((type) => canvas.addEventListener(type, () => this.view.repaint()));
    let fitted = "";
    this.rows.watch(() => {
      this.cursor = inside(this.cursor, this.size);
      if (fitted !== (fitted = JSON.stringify(this.size))) {
        this.fit();
      }
      this.view.repaint();
    });
    this.overlay.watch(() => this.view.repaint());
  }

  get size(): Size {
    return { width: this.rows.value[0]?.length ?? 1, height: this.rows.value.length || 1 };
  }

  digit({ x, y }: Cell): number {
    return Number(this.rows.value.at(-y)?.[x - 1]);
  }

  /** Returns the rows with one cell changed. */
  rowsWith({ x, y }: Cell, digit: number): string[] {
    const rows = this.rows.value;
    return rows.map((row, at) => (at === rows.length - y ? `${row.slice(0, x - 1)}${digit}${row.slice(x)}` : row));
  }

  moveCursor(cell: Cell): void {
    this.cursor = inside(cell, this.size);
    this.view.reveal(centreOf(this.cursor), 0.5);
    this.view.repaint();
  }

  describe(cell: Cell): string {
    const direction = [t("north"), t("east"), t("south"), t("west")][this.digit(cell) - 1];
    return direction ? t("cell_arrow", cellText(cell), direction) : t("cell_exit", cellText(cell));
  }

  private fit(): void {
    const { width, height } = this.size;
    const [across, up] = [Math.min(width, MOST_FITTED), Math.min(height, MOST_FITTED)];
    this.view.fit({ left: 0, bottom: 0, right: across, top: up }, 84);
  }

  private choose(cell: Cell): void {
    if (this.rows.value.length > 0 && sameCell(cell, inside(cell, this.size))) {
      this.cursor = cell;
      this.view.repaint();
      this.handlers.choose(cell);
    }
  }

  private press(point: Point): Drag | null {
    let last = cellAt(point);
    if (!sameCell(last, inside(last, this.size)) || !this.handlers.draws(last)) {
      return null;
    }
    this.cursor = last;
    return {
      move: (next) => {
        const cell = cellAt(next);
        // A step counts only well inside a cell, so that cutting a corner enters nothing by accident.
        if (!sameCell(cell, last) && Math.hypot(next.x - centreOf(cell).x, next.y - centreOf(cell).y) < 0.45) {
          this.choose((last = cell));
        }
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    const step = ARROW_KEYS[event.key];
    if (event.altKey) {
      return;
    }
    if (this.handlers.key(event, this.cursor) || this.view.zoomByKey(event)) {
      event.preventDefault();
    } else if (step) {
      event.preventDefault();
      this.moveCursor(plus(this.cursor, step));
      announce(this.describe(this.cursor));
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      this.choose(this.cursor);
    }
  }

  private paint(grid: GridPen): void {
    if (this.rows.value.length === 0) {
      return;
    }
    const { path = [], changes = [], ringed } = this.overlay.value;
    const { colours, pen } = grid;
    grid.floor();
    this.paintExits(grid);
    grid.box(START, START, 2);
    grid.fill(colours.karel, 0.14);
    pen.beginPath();
    path.map(cellOf).forEach((cell, at, cells) => grid.segment(centreOf(cells[at - 1] ?? cell), centreOf(cell)));
    grid.stroke(colours.karel, Math.max(2, 0.42 * grid.scale), grid.scale < LEAST_ARROW_PIXELS ? 1 : 0.3);
    this.paintSigns(grid);
    grid.border(colours.wall, Math.max(2, Math.min(4, 0.08 * grid.scale)));
    grid.text(t("maze_start"), { x: 0.5, y: 0.13 }, 0.17, colours.karel);
    changes.map(cellOf).forEach(({ x, y }, at) => {
      if (grid.shows({ x, y })) {
        grid.disc({ x: x - 0.22, y: y - 0.22 }, 0.19);
        grid.fill(colours.warm);
        grid.text(String(at + 1), { x: x - 0.22, y: y - 0.22 }, at < 99 ? 0.24 : 0.16, colours["on-accent"]);
      }
    });
    if (ringed) {
      grid.disc(centreOf(cellOf(ringed)), 0.43);
      grid.stroke(colours.karel, 3);
    }
    if (this.view.canvas.matches(":focus-visible")) {
      grid.box(this.cursor, this.cursor, 2);
      grid.stroke(colours.accent, 2.5);
    }
    grid.axes();
  }

  private paintExits(grid: GridPen): void {
    const { valid = [], invalid = [] } = this.overlay.value;
    for (const [cells, colour] of [
      [valid, grid.colours.beeper],
      [invalid, grid.colours.alert],
    ] as const) {
      for (const cell of cells.map(cellOf).filter((each) => grid.shows(each))) {
        grid.box(cell, cell, 1);
        grid.fill(colour, 0.2);
      }
    }
  }

  private paintSigns(grid: GridPen): void {
    const { colours, first, last } = grid;
    const { valid = [], invalid = [] } = this.overlay.value;
    const signs = new Map([
      ...valid.map((cell) => [String(cell), "✓"] as const),
      ...invalid.map((cell) => [String(cell), "✕"] as const),
    ]);
    const arrow = new Path2D("M0 .2v-.4M-.14-.06 0-.2l.14.14");
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        const digit = this.digit({ x, y });
        if (digit === 0) {
          const sign = signs.get(`${x},${y}`);
          const colour = sign === "✓" ? colours.beeper : sign ? colours.alert : colours.soft;
          grid.box({ x, y }, { x, y }, 0.1 * grid.scale);
          grid.stroke(colour, Math.max(1.5, 0.035 * grid.scale));
          grid.text(sign ?? "X", { x: x - 0.5, y: y - 0.42 }, 0.36, colour);
          grid.text(t("maze_exit"), { x: x - 0.5, y: y - 0.74 }, 0.17, colour);
        } else if (grid.scale >= LEAST_ARROW_PIXELS) {
          grid.turned({ x, y }, digit - 1, () => {
            Object.assign(grid.pen, { strokeStyle: colours.ink, lineWidth: 0.055 });
            grid.pen.stroke(arrow);
          });
        }
      }
    }
  }
}
