import { flag, option } from "../engine/command";
import { EngineWorker, Refusal, Stopped } from "../engine/engine-worker";
import type { GraphNode } from "../rules/graph";
import { ARROW_KEYS } from "../ui/grid";
import { attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { Signal, watchAll } from "../ui/signal";
import { type Drag, type Point, Viewport } from "../ui/viewport";
import { t } from "../ui/words";
import { Painter } from "./painter";
import { type Reach, type Vector, vectorText, type Window } from "./protocol";
import { optionsFor, type Setting, SETTINGS, store } from "./work";

const PLOTTED: Setting[] = ["jumps", "region", "to", "from", "limit", "stay", "avoid", "lets"];
const LONGEST_WALK = 300;
const HANDLE_PIXELS = 14;
const SETTLING_MILLISECONDS = 60;

/** Shows the lattice on the screen. It asks the engine only for the part in view. */
export class Plot {
  readonly view: Viewport;
  readonly window = new Signal<Window | null>(null);
  /** A rule is drawn as a graph, which is null if it is too large. */
  readonly graph = new Signal<{ graph: GraphNode[] | null } | null>(null);
  /** Says why there is nothing to draw, if it is a limit. */
  readonly limit = new Signal("");
  readonly chosen = new Signal<Vector | null>(null);
  /** Holds the further coordinates, and the value given to the letter n. */
  readonly cut = new Signal({ slice: "", n: "5" });
  /** Only while this is set does a drag move a jump. */
  readonly isEditing = new Signal(false);
  /** A picture that the user stopped is not asked for again by a mere change of the view. */
  readonly isStopped = new Signal(false);
  private readonly worker: EngineWorker;
  readonly progress = new Progress(() => this.worker.stop());
  private origin: [bigint, bigint] = [0n, 0n];
  private walk: Vector[] = [];
  private draggedJumps: Vector[] | null = null;
  private latest = 0;
  private timer: number | undefined;
  private needsFrame = true;
  /** Whether the picture is that of an earlier question. */
  private isStale = false;

  constructor(lifetime: AbortSignal) {
    this.worker = new EngineWorker(lifetime);
    this.view = new Viewport(
      {
        label: t("plot_label"),
        scales: [1e-9, 80],
        paint: (pen, colours) => {
          const window = this.window.value;
          const place = (vector: Vector | null): Point[] =>
            vector && this.isInSlice(vector) ? [this.placeOf(vector)] : [];
          if (window) {
            const [start = null, chosen = null] = [place(window.start)[0], place(this.chosen.value)[0]];
            const walk = this.walk.map((vector) => this.placeOf(vector));
            new Painter(pen, this.view, colours, {
              window,
              origin: this.origin,
              start,
              chosen,
              tips: this.tips(),
              hasHandles: this.isEditing.value,
              walk,
            }).paint();
          }
        },
        press: (point) => this.press(point),
        tap: (point) => this.chosen.set(this.vectorAt(this.nearestDot(point))),
        moved: () => this.onMoved(),
      },
      lifetime,
      () => this.refresh(true),
    );
    this.view.canvas.addEventListener("keydown", (event) => this.onKey(event));
    lifetime.addEventListener("abort", () => clearTimeout(this.timer));
    watchAll([this.chosen, this.isEditing], () => this.view.repaint());
  }

  /** The question has changed, so the picture is greyed until the new one comes. */
  expire(reframe: boolean): void {
    this.isStopped.set(false);
    this.markStale(true);
    this.refresh(reframe);
  }

  /** With `reframe`, the engine chooses the window. */
  private refresh(reframe: boolean): void {
    this.needsFrame ||= reframe;
    this.latest++;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => attempt(() => this.ask()), SETTLING_MILLISECONDS);
  }

  lookAt(vector: Vector): void {
    this.view.look({ x: 0, y: 0 });
    this.origin = [BigInt(vector[0] ?? 0), BigInt(vector[1] ?? 0)];
    this.cut.set({ ...this.cut.value, slice: vector.slice(2).join(",") });
    this.expire(false);
    this.chosen.set(vector);
  }

  showWalk(reach: Reach | null): void {
    const steps = reach?.steps ?? [];
    const isShort = steps.reduce((sum, { times }) => sum + Number(times), 0) <= LONGEST_WALK;
    const jumps = isShort ? steps.flatMap(({ jump, times }) => Array<Vector>(Number(times)).fill(jump)) : [];
    const walk = [this.window.value?.start ?? []];
    jumps.forEach((jump) =>
      walk.push(jump.map((entry, axis) => String(BigInt(entry) + BigInt(walk.at(-1)?.[axis] ?? 0)))),
    );
    // With walls the order matters, and only the engine's own path will do.
    this.walk = reach?.path === undefined ? (jumps.length > 0 ? walk : []) : isShort ? (reach.path ?? []) : [];
    this.view.repaint();
  }

  private markStale(isStale: boolean): void {
    this.isStale = isStale;
    this.view.canvas.classList.toggle("stale", isStale);
  }

  private get isLine(): boolean {
    return this.window.value?.start.length === 1;
  }

  private isInSlice(vector: Vector): boolean {
    return String(vector.slice(2)) === String(this.window.value?.corner.slice(2));
  }

  private placeOf([x = "0", y = "0"]: Vector): Point {
    return { x: Number(BigInt(x) - this.origin[0]), y: Number(BigInt(y) - this.origin[1]) };
  }

  private vectorAt({ x, y }: Point): Vector {
    const plane = [this.origin[0] + BigInt(Math.round(x)), this.origin[1] + BigInt(Math.round(y))].map(String);
    return [...plane, ...(this.window.value?.corner.slice(2) ?? [])].slice(0, this.window.value?.start.length);
  }

  /** When the integers are too close to aim at, a click means the dot under it. */
  private nearestDot(point: Point): Point {
    const window = this.window.value;
    const corner = this.placeOf(window?.corner ?? []);
    const flat = window && this.view.scale < 8 ? [...window.points, ...window.holes] : [];
    let best = { point, distance: 4 / this.view.scale };
    for (let at = 0; at < flat.length; at += 2) {
      const dot = { x: corner.x + (flat[at] ?? 0), y: corner.y + (flat[at + 1] ?? 0) };
      const distance = Math.hypot(dot.x - point.x, this.isLine ? 0 : dot.y - point.y);
      best = distance < best.distance ? { point: dot, distance } : best;
    }
    return best.point;
  }

  private tips(): Point[] {
    const window = this.window.value;
    const start = this.placeOf(window?.start ?? []);
    const jumps = window && window.start.length <= 2 ? (this.draggedJumps ?? window.jumps) : [];
    return jumps.map(([x = "0", y = "0"]) => ({ x: start.x + Number(x), y: start.y + Number(y) }));
  }

  private press(point: Point): Drag | null {
    const window = this.window.value;
    const distances = this.tips().map(({ x, y }) => Math.hypot(x - point.x, y - point.y) * this.view.scale);
    const index = distances.indexOf(Math.min(...distances));
    if (!window || !this.isEditing.value || this.isStale || !((distances[index] ?? Infinity) <= HANDLE_PIXELS)) {
      return null;
    }
    const cancel = (): void => {
      this.draggedJumps = null;
      this.view.repaint();
    };
    return {
      cancel,
      move: (next) => {
        const jump = this.vectorAt(next).map((entry, axis) => String(BigInt(entry) - BigInt(window.start[axis] ?? 0)));
        if (this.draggedJumps ?? Math.hypot(next.x - point.x, next.y - point.y) * this.view.scale > 4) {
          this.draggedJumps = window.jumps.map((each, at) => (at === index ? jump : each));
          this.view.repaint();
        }
      },
      end: () => {
        const jumps = this.draggedJumps;
        if (jumps) {
          this.window.set({ ...window, jumps });
          store.update({ jumps: jumps.map(vectorText).join(" ") });
          this.needsFrame = false;
        } else {
          this.chosen.set(this.vectorAt(this.nearestDot(point)));
        }
        cancel();
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    const [step, window] = [ARROW_KEYS[event.key], this.window.value];
    if (step && window) {
      event.preventDefault();
      const from = this.placeOf(this.chosen.value ?? window.start);
      const { left, right, bottom, top } = this.view.visible;
      const isInView = from.x >= left && from.x <= right && from.y >= bottom && from.y <= top;
      const to = isInView ? { x: from.x + step.x, y: from.y + step.y } : this.view.centre;
      this.chosen.set(this.vectorAt(to));
      this.view.reveal(to, 1);
    } else if (this.view.zoomByKey(event)) {
      event.preventDefault();
    }
  }

  private onMoved(): void {
    if (this.isLine) {
      this.view.centre.y = 0;
    }
    if (!this.isStopped.value && !this.graph.value) {
      this.refresh(false);
    }
  }

  private windowOptions(): string[] {
    const { view } = this;
    const side = Math.ceil((this.isLine ? view.width : Math.max(view.width, view.height)) / view.scale) + 4;
    const corner = [view.centre.x, view.centre.y].map(
      (centre, axis) => (this.origin[axis] ?? 0n) + BigInt(Math.floor(centre - side / 2)),
    );
    return ["--corner", vectorText(corner), "--side", String(side)];
  }

  private async ask(): Promise<void> {
    const { latest, needsFrame } = this;
    await this.worker.clear();
    if (latest !== this.latest || (this.view.width === 0 && !needsFrame)) {
      return;
    }
    const work = store.value;
    const settings = optionsFor(
      work,
      SETTINGS[work.question].filter((name) => PLOTTED.includes(name)),
    ).filter((word) => word !== "--fewest" && word !== "--most");
    const endsAtTarget =
      work.question === "expect" ||
      (work.question === "paths" && (work.first || (work.probability && work.limit !== "exactly")));
    const { slice, n } = this.cut.value;
    const args = [
      "studio",
      "window",
      ...settings,
      ...flag("--first", endsAtTarget),
      ...option("--slice", slice),
      ...option("--n", n),
      ...(needsFrame ? [] : this.windowOptions()),
    ];
    try {
      const window = await this.progress.during(this.worker.ask<Window | { graph: GraphNode[] | null }>({ args }));
      if (latest === this.latest) {
        this.graph.set("graph" in window ? window : null);
        if ("graph" in window) {
          this.window.set(null);
        } else {
          this.show(window, needsFrame);
        }
      }
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Stopped)) {
        throw error;
      }
      if (latest === this.latest) {
        this.showFailure(error);
      }
    }
  }

  private showFailure(error: Refusal | Stopped): void {
    // The answer's panel tells of bad input in the form.
    const isOwn =
      error instanceof Refusal && (error.isLimit || ["--slice", "--n"].includes(error.complaint.source ?? ""));
    this.limit.set(
      isOwn ? `${t("no_plot")} ${error.complaint.cause}` : t(error instanceof Refusal ? "no_plot" : "plot_stopped"),
    );
    this.graph.set(null);
    this.isStopped.set(error instanceof Stopped);
    this.window.set(null);
    this.markStale(false);
    this.view.repaint();
  }

  private show(window: Window, isFrame: boolean): void {
    this.limit.set(window.omits_points ? t("too_many_points") : window.omits_holes ? t("too_many_holes") : "");
    this.window.set(window);
    this.markStale(false);
    if (isFrame) {
      const [half, [x = "0", y = "0"]] = [BigInt(window.side) / 2n, window.corner];
      const radius = Math.min(Number(half), 1e12);
      this.needsFrame = false;
      this.origin = [BigInt(x) + half, this.isLine ? 0n : BigInt(y) + half];
      const up = this.isLine ? radius / 1000 : radius;
      this.view.fit({ left: -radius, right: radius, bottom: -up, top: up }, 48);
    }
    this.view.repaint();
  }
}
