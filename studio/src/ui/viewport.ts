// Provides a canvas that looks at a part of the plane, and that pans and zooms by mouse and by touch.

import { button } from "./controls";
import { clamp, h } from "./dom";
import { attempt } from "./notices";
import { palette, type Palette } from "./theme";
import { t } from "./words";

/** A point lies in the plane, where y grows upwards. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export interface Drag {
  move(point: Point): void;
  end?(): void;
  /** A second finger turned it into a pinch. */
  cancel?(): void;
}

export interface Scenery {
  label: string;
  /** The scales are in pixels to a unit. */
  scales: [least: number, most: number];
  paint(pen: CanvasRenderingContext2D, colours: Palette): void;
  /** Null pans the view. */
  press(point: Point, event: PointerEvent): Drag | null;
  /** It is called for a press that would have panned, and did not move. */
  tap?(point: Point): void;
  /** The view has changed. */
  moved?(): void;
}

/** The numbers of the axes get this room at the left and at the bottom. */
export const GUTTER = 28;
const ZOOMERS_PIXELS = 48;
const TAP_PIXELS = 6;

export class Viewport {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  centre: Point = { x: 0, y: 0 };
  scale = 32;
  width = 0;
  height = 0;
  /** Holds what the view was last asked to show. It follows a change of size until the user moves it. */
  private fitted: { box: Box; largest: number } | null = null;
  private readonly pointers = new Map<number, Point>();
  private drag: Drag | null = null;
  private travelled = 0;
  private isPaintDue = false;

  constructor(
    private readonly scenery: Scenery,
    lifetime: AbortSignal,
    fitAgain: () => void,
  ) {
    this.canvas = h("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": scenery.label,
      onpointerdown: (event) => this.onDown(event),
      onpointermove: (event) => this.onMove(event),
      onpointerup: (event) => this.onUp(event),
      onpointercancel: (event) => this.onUp(event),
    });
    this.canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    const zoomers = h(
      "div",
      { class: "zoomers" },
      button(t("zoom_in"), () => this.zoom(1.4), { icon: "plus", title: t("zoom_in") }),
      button(t("zoom_out"), () => this.zoom(1 / 1.4), { icon: "minus", title: t("zoom_out") }),
      button(t("fit"), fitAgain, { icon: "fit", title: t("fit") }),
    );
    this.element = h("div", { class: "viewport" }, this.canvas, zoomers);
    const observer = new ResizeObserver(() => this.onResize());
    observer.observe(this.element);
    lifetime.addEventListener("abort", () => observer.disconnect());
    palette.watch(() => this.repaint(), lifetime);
  }

  x(x: number): number {
    return (this.width + GUTTER) / 2 + (x - this.centre.x) * this.scale;
  }

  y(y: number): number {
    return (this.height - GUTTER) / 2 - (y - this.centre.y) * this.scale;
  }

  get visible(): Box {
    const [across, up] = [(this.width - GUTTER) / 2 / this.scale, (this.height - GUTTER) / 2 / this.scale];
    const { x, y } = this.centre;
    return { left: x - across, right: x + across, bottom: y - up, top: y + up };
  }

  pointAt({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (clientX - left - this.x(0)) / this.scale, y: (this.y(0) - (clientY - top)) / this.scale };
  }

  fit(box: Box, largest = this.scenery.scales[1]): void {
    const across = (this.width - GUTTER - ZOOMERS_PIXELS - 8) / (box.right - box.left);
    const up = (this.height - GUTTER - 16) / (box.top - box.bottom);
    const scale = clamp(Math.min(across, up, largest), ...this.scenery.scales);
    this.look({ x: (box.left + box.right + ZOOMERS_PIXELS / scale) / 2, y: (box.bottom + box.top) / 2 }, scale);
    this.fitted = { box, largest };
  }

  look(centre: Point, scale = this.scale): void {
    this.centre = centre;
    this.scale = clamp(scale, ...this.scenery.scales);
    this.fitted = null;
    this.repaint();
    this.scenery.moved?.();
  }

  /** Pans as little as it can to show the point, with some room around it. */
  reveal({ x, y }: Point, room: number): void {
    const { left, right, bottom, top } = this.visible;
    const across = clamp(0, x + room - right, x - room - left);
    const up = clamp(0, y + room - top, y - room - bottom);
    if (this.width > 0 && (across !== 0 || up !== 0)) {
      this.look({ x: this.centre.x + across, y: this.centre.y + up });
    }
  }

  zoom(factor: number, around = this.centre): void {
    const ratio = this.scale / clamp(this.scale * factor, ...this.scenery.scales);
    const { x, y } = this.centre;
    this.look({ x: around.x + (x - around.x) * ratio, y: around.y + (y - around.y) * ratio }, this.scale / ratio);
  }

  /** Returns whether it was + or -. */
  zoomByKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const factor = ctrlKey || metaKey ? undefined : { "+": 1.4, "=": 1.4, "-": 1 / 1.4 }[key];
    if (factor) {
      this.zoom(factor);
    }
    return factor !== undefined;
  }

  repaint(): void {
    if (!this.isPaintDue) {
      this.isPaintDue = true;
      requestAnimationFrame(() => this.paint());
    }
  }

  private paint(): void {
    this.isPaintDue = false;
    const pen = this.canvas.getContext("2d");
    if (pen && this.width > 0) {
      // Setting the size clears the canvas and the pen's state.
      this.canvas.width = Math.round(this.width * devicePixelRatio);
      this.canvas.height = Math.round(this.height * devicePixelRatio);
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.lineCap = pen.lineJoin = "round";
      this.scenery.paint(pen, palette.value);
    }
  }

  private onResize(): void {
    if (this.element.clientWidth > 0) {
      [this.width, this.height] = [this.element.clientWidth, this.element.clientHeight];
      if (this.fitted) {
        this.fit(this.fitted.box, this.fitted.largest);
      } else {
        this.look(this.centre);
      }
    }
  }

  private pan(across: number, down: number): void {
    this.look({ x: this.centre.x - across / this.scale, y: this.centre.y + down / this.scale });
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
    if (event.ctrlKey || event.metaKey) {
      this.zoom(Math.exp(-clamp(event.deltaY * unit, -30, 30) / 120), this.pointAt(event));
    } else {
      this.pan(-event.deltaX * unit, -event.deltaY * unit);
    }
  }

  private onDown(event: PointerEvent): void {
    if (event.button > 1) {
      return;
    }
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    this.drag?.cancel?.();
    const isFirst = this.pointers.size === 1 && event.button === 0;
    this.travelled = isFirst ? 0 : Infinity;
    this.drag = null;
    if (isFirst) {
      attempt(() => (this.drag = this.scenery.press(this.pointAt(event), event)));
    }
  }

  private onMove(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) {
      return;
    }
    const now = { x: event.clientX, y: event.clientY };
    this.pointers.set(event.pointerId, now);
    this.travelled += Math.hypot(now.x - before.x, now.y - before.y);
    const other = [...this.pointers.values()].find((pointer) => pointer !== now);
    if (this.drag) {
      this.drag.move(this.pointAt(event));
    } else if (other) {
      const apart = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - other.x, y - other.y));
      this.zoom(
        apart(now) / apart(before),
        this.pointAt({ clientX: (now.x + other.x) / 2, clientY: (now.y + other.y) / 2 }),
      );
      this.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    } else if (this.travelled > TAP_PIXELS) {
      this.pan(now.x - before.x, now.y - before.y);
    }
  }

  private onUp(event: PointerEvent): void {
    const { drag } = this;
    this.drag = null;
    if (!this.pointers.delete(event.pointerId)) {
      return;
    }
    if (event.type === "pointercancel") {
      drag?.cancel?.();
    } else if (drag) {
      attempt(() => drag.end?.());
    } else if (this.travelled <= TAP_PIXELS) {
      attempt(() => this.scenery.tap?.(this.pointAt(event)));
    }
  }
}
