import { EngineWorker } from "../../engine/engine-worker";
import { type Cell, flatCells } from "../../ui/grid";
import { announce, toast } from "../../ui/notices";
import type { Progress } from "../../ui/progress";
import { coalesced, Signal } from "../../ui/signal";
import { formatted, t } from "../../ui/words";
import { preferred } from "../../work/preferences";
import { type Cases, worldFile } from "../cases/cases";
import type { Program } from "../program";
import type { DebugRequest, Ending, Frame } from "../protocol";
import { dialectOption } from "../work";

export interface Stops {
  entered: Cell[];
  changed: Cell[];
  /** A depth of 0 means none. */
  depth: number;
}

/** Holds a warning that the run is heading for a limit, with the line that is to blame. */
export interface Forecast {
  line: number | null;
  message: string;
}

/** The speeds are in steps a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 32, 100, 1000, 10_000, 100_000];
export const USUAL_SPEED = 3;
const FRAMES_A_SECOND = 32;
const CALLS_AT_FIRST = 50;

/** Returns the ending with its counts in groups of three digits, like those around it. */
function legible(ending: Ending): Ending {
  const grouped = (text: string): string => text.replace(/\b\d{5,15}\b/g, (digits) => formatted(Number(digits)));
  const { message, loop } = ending;
  return { ...ending, message: grouped(message), loop: loop && { ...loop, message: grouped(loop.message) } };
}

function forecastOf({ outcome, loop, line }: Ending): Forecast | null {
  if (outcome === "instruction_limit") {
    return { line: loop?.line ?? null, message: loop ? t("will_loop", loop.line + 1) : t("will_reach_limit") };
  }
  return ["call_depth", "stack_memory"].includes(outcome) ? { line, message: t("will_overflow", line + 1) } : null;
}

/** Follows the run under the debugger. The engine holds its checkpoints; this only knows which step is shown. */
export class Timeline {
  /** It is null until the run starts, and after any edit. */
  readonly frame = new Signal<Frame | null>(null);
  readonly isPlaying = new Signal(false);
  readonly stops = new Signal<Stops>({ entered: [], changed: [], depth: 0 });
  /** It is known from the start of a run, and is null for a run that ends by itself or by a crash. */
  readonly forecast = new Signal<Forecast | null>(null);
  private readonly worker = new EngineWorker();
  private calls = CALLS_AT_FIRST;
  /** Both change when what is under way has to be dropped. */
  private run = 0;
  private playing = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** A move that is asked for while the run starts goes on from its first step. */
  private isStarting = false;
  private wantedStep: number | null = 0;

  constructor(
    private readonly program: Program,
    private readonly cases: Cases,
    private readonly progress: Progress,
    private readonly onErrors: () => void,
    lifetime: AbortSignal,
  ) {
    lifetime.addEventListener("abort", () => this.halt());
    program.code.watch(() => this.reset());
    let shown: unknown;
    cases.scene.watch((scene) => {
      if (scene?.world !== shown) {
        shown = scene?.world;
        this.reset();
      }
    });
  }

  /** Goes back to editing. */
  reset(): void {
    this.pause();
    this.run++;
    this.calls = CALLS_AT_FIRST;
    void this.worker.clear();
    if (this.frame.value) {
      this.frame.set(null);
    }
    if (this.forecast.value) {
      this.forecast.set(null);
    }
  }

  halt(): void {
    this.pause();
    this.run++;
    this.worker.stop();
  }

  /** The first step forwards only starts the run. */
  async move(move: NonNullable<DebugRequest["move"]>, back = false): Promise<void> {
    this.pause();
    const isStart = !this.frame.value && !this.isStarting;
    this.isStarting ||= isStart;
    const hasStarted = !isStart || (await this.ask(() => ({ step: 0 })).finally(() => (this.isStarting = false)));
    if (hasStarted && (!isStart || (move === "continue" && !this.isAtBreakpoint()))) {
      await this.ask((frame) => ({ step: frame?.step ?? 0, move, back, ...this.stopList() }));
    }
    this.tell();
  }

  /** Null is the end. While a slider is dragged, only the latest step is asked for. */
  async goTo(step: number | null): Promise<void> {
    this.pause();
    this.wantedStep = step;
    await this.seek();
    this.tell();
  }

  async goToLastChange(cell: Cell): Promise<void> {
    this.pause();
    const before = this.frame.value?.step ?? 0;
    // The change may be the one that the shown step has just made; but asking again goes on to the one before.
    const from = this.frame.value?.is_stop ? before : before + 1;
    const found = await this.ask(
      () => ({ step: from, move: "continue", back: true, changed: flatCells([cell]) }),
      (frame) => frame.is_stop,
    );
    if (found) {
      this.tell();
    } else {
      toast(t("no_earlier_change"));
    }
  }

  async showMoreCalls(): Promise<void> {
    this.calls *= 4;
    await this.ask((frame) => ({ step: frame?.step ?? 0 }));
  }

  async playOrPause(): Promise<void> {
    if (this.isPlaying.value) {
      this.pause();
      this.tell();
      return;
    }
    const turn = ++this.playing;
    this.isPlaying.set(true);
    try {
      const isStart = !this.frame.value || this.frame.value.ending !== null;
      let isGoing = await this.ask((frame) => ({ step: frame && !frame.ending ? frame.step : 0 }));
      if (isGoing) {
        await this.foretell();
      }
      isGoing &&= !(isStart && this.isAtBreakpoint());
      for (let last = performance.now(); isGoing && !this.frame.value?.ending;) {
        const speed = SPEEDS[preferred("speed", USUAL_SPEED)] ?? 1;
        const count = Math.ceil(speed / FRAMES_A_SECOND);
        await new Promise((resolve) => setTimeout(resolve, last + (1000 * count) / speed - performance.now()));
        last = performance.now();
        isGoing =
          turn === this.playing &&
          (await this.ask((frame) => ({ step: frame?.step ?? 0, move: "into", count, ...this.stopList() }))) &&
          !this.frame.value?.is_stop;
      }
    } finally {
      if (turn === this.playing) {
        this.pause();
        this.tell();
      }
    }
  }

  private readonly seek = coalesced(async () => {
    await this.ask(() => ({ step: this.wantedStep }));
  });

  private pause(): void {
    this.playing++;
    if (this.isPlaying.value) {
      this.isPlaying.set(false);
    }
  }

  /** No step leads to the first, so the engine never stops at a breakpoint there. */
  private isAtBreakpoint(): boolean {
    return this.program.workspace.store.value.breakpoints.includes(this.frame.value?.place?.[0] ?? -1);
  }

  /** The engine has already run to the end, or as far as it goes unasked, while the user watches the first steps. */
  private async foretell(): Promise<void> {
    const [{ run }, frame] = [this, this.frame.value];
    if (!frame || frame.ending || this.forecast.value) {
      return;
    }
    let forecast: Forecast | null = { line: null, message: t("has_not_ended", frame.explored) };
    if (frame.is_whole) {
      const ending = (await this.inTurn(() => ({ step: null })))?.ending;
      forecast = ending ? forecastOf(ending) : null;
    }
    if (forecast && run === this.run) {
      this.forecast.set(forecast);
      announce(forecast.message);
    }
  }

  private stopList(): Partial<DebugRequest> {
    const { entered, changed, depth } = this.stops.value;
    return {
      lines: this.program.workspace.store.value.breakpoints,
      entered: flatCells(entered),
      changed: flatCells(changed),
      depth,
    };
  }

  private tell(): void {
    const frame = this.frame.value;
    if (frame) {
      announce(`${frame.ending?.message ?? t("at_step", frame.step, (frame.place?.[0] ?? 0) + 1)} ${frame.state}`);
    }
  }

  /** Returns whether the answer is now shown. */
  private async ask(
    request: (frame: Frame | null) => DebugRequest,
    isWanted: (frame: Frame) => boolean = () => true,
  ): Promise<boolean> {
    let isShown = false;
    await this.inTurn(request, (frame) => {
      isShown = isWanted(frame);
      if (isShown) {
        this.frame.set({ ...frame, ending: frame.ending && legible(frame.ending) });
      }
    });
    return isShown;
  }

  /** Requests take turns, each from the frame that the one before left. Returns null if the run is no longer wanted. */
  private inTurn(request: (frame: Frame | null) => DebugRequest, show?: (frame: Frame) => void): Promise<Frame | null> {
    const { run } = this;
    const work = async (): Promise<Frame | null> => {
      const scene = await this.cases.settled();
      if (!(await this.program.compiles())) {
        this.onErrors();
        return null;
      }
      if (!scene || run !== this.run) {
        return null;
      }
      const files = [this.program.file, worldFile(scene)];
      const frame = await this.progress.during(
        this.worker.ask<Frame>({
          args: [
            "studio",
            "debug",
            ...files.map(([name]) => name),
            ...dialectOption(this.program.workspace.store.value),
          ],
          stdin: JSON.stringify({ ...request(this.frame.value), calls: this.calls }),
          files,
        }),
      );
      if (run !== this.run) {
        return null;
      }
      show?.(frame);
      return frame;
    };
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
