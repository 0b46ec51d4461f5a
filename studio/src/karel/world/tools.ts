// Defines what pressing and dragging on the world does.

import { type Cell, cellAt, inside, sameCell } from "../../ui/grid";
import type { Drag, Point } from "../../ui/viewport";
import type { Cases } from "../cases/cases";
import { INFINITE } from "../protocol";
import type { WorldCanvas } from "./canvas";
import { type Edge, withCells, withEdges, withKarel, withMarks } from "./edits";
import type { World } from "./model";

export type Tool = "select" | "wall" | "beeper" | "karel" | "mark" | "pan";

/** With the tool that selects, a drag of the mouse draws walls if it starts within both of these from a line. */
const ON_LINE = { cells: 0.08, pixels: 4 };

function nearestEdge({ x, y }: Point): Edge & { distance: number } {
  const [across, up] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
  const cell = cellAt({ x, y });
  return across < up
    ? { layer: "east", x: Math.round(x), y: cell.y, distance: across }
    : { layer: "north", x: cell.x, y: Math.round(y), distance: up };
}

/** Returns the edges along the grid's lines, from one corner to another. */
function edgesBetween(from: Point, to: Point): Edge[] {
  const steps = (a: number, b: number): number[] =>
    Array.from({ length: Math.abs(a - b) }, (_, at) => Math.min(a, b) + at + 1);
  return [
    ...steps(from.x, to.x).map((x): Edge => ({ layer: "north", x, y: from.y })),
    ...steps(from.y, to.y).map((y): Edge => ({ layer: "east", x: to.x, y })),
  ];
}

export function addBeepers(count: number, amount: number): number {
  return count === INFINITE ? count : Math.max(0, count + amount);
}

class Gesture {
  constructor(
    private readonly canvas: WorldCanvas,
    private readonly cases: Cases,
    private readonly world: World,
    private readonly start: Point,
  ) {}

  /** `edit` gives the world for a point, and is called for each in turn. The last is kept. */
  private editing(edit: (point: Point) => World): Drag {
    const { draft } = this.canvas;
    draft.set(edit(this.start));
    return {
      move: (point) => draft.set(edit(point)),
      cancel: () => draft.set(null),
      end: () => {
        const edited = draft.value;
        draft.set(null);
        if (edited && edited !== this.world) {
          this.cases.edit(() => edited);
        }
      },
    };
  }

  private cell(point: Point): Cell {
    return inside(cellAt(point), this.world);
  }

  /** With `clicks`, a click toggles one side. A drag draws along the lines, or erases if it starts on a wall. */
  walls(clicks: boolean): Drag {
    const cornerNear = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
    let corner = cornerNear(this.start);
    let isDrag = false;
    const edges: Edge[] = [];
    return this.editing((point) => {
      isDrag ||= Math.hypot(point.x - this.start.x, point.y - this.start.y) > 0.45;
      if (isDrag) {
        edges.push(...edgesBetween(corner, cornerNear(point)));
        corner = cornerNear(point);
      }
      if (!clicks && edges.length === 0) {
        return this.world;
      }
      const first = edges[0] ?? nearestEdge(this.start);
      return withEdges(this.world, [first, ...edges], () => 1 - this.world[first.layer].get(first));
    });
  }

  painting(paint: (cells: Cell[]) => World): Drag {
    const cells: Cell[] = [];
    return this.editing((point) => {
      if (!cells.some((cell) => sameCell(cell, this.cell(point)))) {
        cells.push(this.cell(point));
        this.canvas.select(this.cell(point));
      }
      return paint(cells);
    });
  }

  beepers(amount: number): Drag {
    return this.painting((cells) => withCells(this.world, "piles", cells, (count) => addBeepers(count, amount)));
  }

  marks(): Drag {
    return this.painting((cells) => withMarks(this.world, cells, this.world.marks.get(this.cell(this.start)) === 0));
  }

  /** With `turns`, a click on Karel himself turns him. */
  karel(turns: boolean): Drag {
    const { karel } = this.world;
    let hasLeft = false;
    return this.editing((point) => {
      const cell = this.cell(point);
      this.canvas.select(cell);
      hasLeft ||= !sameCell(cell, karel);
      if (hasLeft) {
        return withKarel(this.world, cell);
      }
      return turns ? withKarel(this.world, { direction: (karel.direction + 3) % 4 }) : this.world;
    });
  }
}

export function press(tool: Tool, canvas: WorldCanvas, cases: Cases, point: Point, event: PointerEvent): Drag | null {
  const scene = cases.scene.value;
  if (!scene || tool === "pan" || !sameCell(cellAt(point), inside(cellAt(point), scene.world))) {
    return null;
  }
  const gesture = new Gesture(canvas, cases, scene.world, point);
  const isStart = canvas.moment.value === "start" && scene.source.kind === "own";
  if (tool === "wall") {
    return gesture.walls(true);
  }
  const isOnLine = nearestEdge(point).distance < Math.min(ON_LINE.cells, ON_LINE.pixels / canvas.view.scale);
  if (tool === "select" && isStart && isOnLine && event.pointerType === "mouse" && !event.shiftKey) {
    canvas.select(cellAt(point));
    return gesture.walls(false);
  }
  if (tool === "beeper") {
    return gesture.beepers(event.ctrlKey || event.shiftKey ? -1 : 1);
  }
  if (tool === "mark") {
    return gesture.marks();
  }
  if (tool === "karel" || (isStart && !event.shiftKey && sameCell(cellAt(point), scene.world.karel))) {
    return gesture.karel(tool === "karel");
  }
  canvas.select(cellAt(point), event.shiftKey);
  return { move: (next) => canvas.select(cellAt(next), true) };
}
