// Draws a window of the lattice. Places are measured from an origin near the view, so they are exact as doubles.

import { clamp } from "../ui/dom";
import { FONT, type Palette } from "../ui/theme";
import { GUTTER, type Point, type Viewport } from "../ui/viewport";
import type { Shapes, Window } from "./protocol";

export interface Scene {
  window: Window;
  origin: [bigint, bigint];
  /** The start is null if it is in another slice. */
  start: Point | null;
  /** The arrows end here. */
  tips: Point[];
  /** Whether the tips can be dragged. */
  hasHandles: boolean;
  walk: Point[];
  chosen: Point | null;
}

const LONGEST_LABEL = 9;
const HEAD_PIXELS = 9;
const BAND_PIXELS = 30;

function shortened(number: bigint): string {
  const digits = String(number).replace("-", "−");
  return digits.length > LONGEST_LABEL ? `${number < 0 ? "−" : ""}…${digits.slice(-5)}` : digits;
}

/**
 * Returns the least distance between dots, from a sample. They come sorted, so each is near its neighbours in the list.
 */
function spacingOf({ points }: Window): number {
  const [sample, neighbours] = [60, 400];
  let least = Infinity;
  const first = Math.max(0, 2 * Math.floor(points.length / 4) - sample);
  for (let one = first; one < Math.min(points.length, first + 2 * sample); one += 2) {
    for (let other = one + 2; other < Math.min(points.length, one + 2 * neighbours); other += 2) {
      const apart = (axis: number): number => (points[one + axis] ?? 0) - (points[other + axis] ?? 0);
      least = Math.min(least, Math.hypot(apart(0), apart(1)));
    }
  }
  return least;
}

export class Painter {
  private readonly corner: Point;
  private readonly isLine: boolean;

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly colours: Palette,
    private readonly scene: Scene,
  ) {
    const [x = "0", y = "0"] = scene.window.corner;
    this.corner = { x: Number(BigInt(x) - scene.origin[0]), y: Number(BigInt(y) - scene.origin[1]) };
    this.isLine = scene.window.start.length === 1;
  }

  paint(): void {
    const { pen, view, colours, scene } = this;
    const { window, start, chosen } = scene;
    pen.fillStyle = colours.floor;
    pen.fillRect(0, 0, view.width, view.height);
    this.shapes(window.region, colours.wash);
    this.shapes(window.walls, colours["alert-wash"]);
    this.lattice();

    const spacing = Math.min(spacingOf(window), window.holes.length > 0 ? 1.2 : Infinity);
    const apart = spacing * view.scale;
    const radius = clamp(Math.min(0.32 * apart, (this.isLine ? 3 : 1.5) + 0.1 * apart), 1, 6.5);
    this.dots(window.points, (x, y) => pen.arc(x, y, radius, 0, 2 * Math.PI), radius);
    pen.globalAlpha = scene.walk.length > 0 ? 0.45 : 1;
    this.finish(colours.accent, 0);
    pen.globalAlpha = 1;
    this.dots(window.holes, (x, y) => pen.arc(x, y, radius, 0, 2 * Math.PI), radius);
    this.finish(colours.warm, Math.min(2, radius / 2));
    this.dots(window.avoided, (x, y) => pen.rect(x - radius, y - radius, 2 * radius, 2 * radius), 0);
    this.finish(colours.alert, 0);
    this.dots(window.targets, (x, y) => pen.rect(x - radius - 4, y - radius - 4, 2 * radius + 8, 2 * radius + 8), 0);
    this.finish(colours.ink, 2);

    scene.walk.slice(1).forEach((point, at) => this.arrow(scene.walk[at] ?? point, point, colours.warm));
    if (start) {
      scene.tips.forEach((tip) => this.arrow(start, tip, colours.karel, scene.hasHandles));
      this.ring(start, radius + 3, colours.karel, true);
    }
    if (chosen) {
      this.ring(chosen, radius + 6, colours.ink, false);
    }
    this.labels();
  }

  private finish(colour: string, outline: number): void {
    Object.assign(this.pen, { fillStyle: colour, strokeStyle: colour, lineWidth: outline });
    if (outline > 0) {
      this.pen.stroke();
    } else {
      this.pen.fill();
    }
  }

  private shapes(shapes: Shapes, colour: string): void {
    const { pen, view, corner } = this;
    const side = Number(this.scene.window.side);
    pen.save();
    if (this.isLine) {
      pen.beginPath();
      pen.rect(0, view.y(0) - BAND_PIXELS / 2, view.width, BAND_PIXELS);
      pen.clip();
    }
    pen.beginPath();
    for (const shape of shapes) {
      shape.forEach(([x, y], at) =>
        pen[at === 0 ? "moveTo" : "lineTo"](view.x(corner.x + x * side), view.y(corner.y + y * side)),
      );
      pen.closePath();
    }
    this.finish(colour, 0);
    // The outline hides the seams, and shows a region that is only a line.
    this.finish(colour, 2);
    pen.restore();
  }

  private dots(flat: number[], draw: (x: number, y: number) => void, lead: number): void {
    const { pen, view, corner } = this;
    pen.beginPath();
    for (let at = 0; at < flat.length; at += 2) {
      const [x, y] = [view.x(corner.x + (flat[at] ?? 0)), view.y(corner.y + (flat[at + 1] ?? 0))];
      if (x > -10 && x < view.width + 10 && y > -10 && y < view.height + 10) {
        pen.moveTo(x + lead, y);
        draw(x, y);
      }
    }
  }

  /** Returns the round numbers of an axis that are in view: each exact, and as a place. */
  private ticks(axis: 0 | 1, pixels: number): [bigint, number][] {
    const { left, right, bottom, top } = this.view.visible;
    const [low, high] = axis === 0 ? [left, right] : [bottom, top];
    const power = 10 ** Math.max(0, Math.floor(Math.log10(pixels / this.view.scale)));
    const stride = BigInt(
      [1, 2, 5, 10].map((factor) => factor * power).find((units) => units * this.view.scale >= pixels) ?? power,
    );
    const origin = this.scene.origin[axis];
    const ticks: [bigint, number][] = [];
    for (
      let tick = ((origin + BigInt(Math.floor(low))) / stride - 1n) * stride;
      Number(tick - origin) <= high;
      tick += stride
    ) {
      if (Number(tick - origin) >= low) {
        ticks.push([tick, Number(tick - origin)]);
      }
    }
    return ticks;
  }

  private lattice(): void {
    const { pen, view, colours, isLine } = this;
    const [top, bottom] = isLine ? [view.y(0) - 5, view.y(0) + 5] : [0, view.height];
    for (const isAxis of [false, true]) {
      pen.beginPath();
      for (const [, x] of this.ticks(0, 14).filter(([tick]) => (tick === 0n) === isAxis)) {
        pen.moveTo(view.x(x), top);
        pen.lineTo(view.x(x), bottom);
      }
      for (const [, y] of this.ticks(1, 14).filter(([tick]) => (tick === 0n) === isAxis && (isAxis || !isLine))) {
        pen.moveTo(0, view.y(y));
        pen.lineTo(view.width, view.y(y));
      }
      pen.globalAlpha = isAxis || isLine ? 1 : 0.55;
      this.finish(isAxis ? colours.soft : colours.line, 1);
    }
    pen.globalAlpha = 1;
  }

  private labels(): void {
    const { pen, view, colours, isLine } = this;
    Object.assign(pen, {
      font: `12px ${FONT}`,
      textBaseline: "middle",

      fillStyle: colours.soft,
    });
    const write = (text: string, x: number, y: number, textAlign: CanvasTextAlign): void => {
      pen.textAlign = textAlign;

      pen.fillText(text, x, y);
    };
    if (!isLine) {
      const longest = Math.max(0, ...this.ticks(1, 28).map(([tick]) => pen.measureText(shortened(tick)).width));
      pen.fillStyle = colours.ground;
      pen.fillRect(0, 0, Math.max(GUTTER, longest + 10), view.height);
      pen.fillRect(0, view.height - GUTTER, view.width, GUTTER);
      pen.fillStyle = colours.soft;
    }
    const widest = Math.max(...this.ticks(0, 14).map(([tick]) => shortened(tick).length));
    for (const [tick, x] of this.ticks(0, 12 + 8 * widest)) {
      write(shortened(tick), view.x(x), isLine ? view.y(0) + BAND_PIXELS : view.height - GUTTER / 2, "center");
    }
    for (const [tick, y] of isLine ? [] : this.ticks(1, 28)) {
      write(shortened(tick), 6, view.y(y), "left");
    }
  }

  private ring({ x, y }: Point, radius: number, colour: string, isFull: boolean): void {
    this.pen.beginPath();
    this.pen.arc(this.view.x(x), this.view.y(y), radius, 0, 2 * Math.PI);
    this.finish(colour, isFull ? 0 : 2);
  }

  /** On the line it is an arc. A handle marks a tip that can be dragged. */
  private arrow(from: Point, to: Point, colour: string, hasHandle = false): void {
    const { pen, view } = this;
    const [x0, y0, x1, y1] = [view.x(from.x), view.y(from.y), view.x(to.x), view.y(to.y)];
    const bend = {
      x: (x0 + x1) / 2,
      y: (y0 + y1) / 2 - (this.isLine ? Math.min(Math.abs(x1 - x0) * 0.6, view.height * 0.6) : 0),
    };
    const angle = Math.atan2(y1 - bend.y, x1 - bend.x);
    const head = Math.min(HEAD_PIXELS, Math.hypot(x1 - x0, y1 - y0) / 2.5);
    pen.beginPath();
    pen.moveTo(x0, y0);
    pen.quadraticCurveTo(bend.x, bend.y, x1, y1);
    for (const turn of [-0.5, 0.5]) {
      pen.moveTo(x1, y1);
      pen.lineTo(x1 - head * Math.cos(angle + turn), y1 - head * Math.sin(angle + turn));
    }
    this.finish(colour, 2.2);
    if (hasHandle && head === HEAD_PIXELS) {
      pen.globalAlpha = 0.18;
      this.ring(to, 10, colour, true);
      pen.globalAlpha = 1;
    }
  }
}
