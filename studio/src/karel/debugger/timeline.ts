import { Lane } from "../../engine/lane";
import { type Cell, flatCells } from "../../ui/grid";
import { announce, toast } from "../../ui/notices";
import { Progress } from "../../ui/progress";
import { coalesced, Signal } from "../../ui/signal";
import { formatted, t } from "../../ui/words";
import { preferred } from "../../work/preferences";
import { type Cases, worldFile } from "../cases/cases";
import type { Program } from "../program";
import type { DebugRequest, Ending, Frame } from "../protocol";
import { dialectOption, store } from "../work";

export interface Stops {
  entered: Cell[];
  changed: Cell[];
  /** 0 is none. */
  depth: number;
}

/** In steps a second. */
export const SPEEDS = [1, 2, 4, 8, 16, 32, 100, 1000, 10_000, 100_000];
export const USUAL_SPEED = 3;
const FRAMES_A_SECOND = 32;
const CALLS_AT_FIRST = 50;

/** With its counts in groups of three digits, like those around it. */
function legible(ending: Ending): Ending {
  const grouped = (text: string): string => text.replace(/\b\d{5,15}\b/g, (digits) => formatted(Number(digits)));
  const { message, loop } = ending;
  return { ...ending, message: grouped(message), loop: loop && { ...loop, message: grouped(loop.message) } };
}

/** The run under the debugger. The engine holds its checkpoints; this only knows which step is shown. */
export class Timeline {
  /** Null until the run starts, and after any edit. */
  readonly frame = new Signal<Frame | null>(null);
  readonly isPlaying = new Signal(false);
  readonly stops = new Signal<Stops>({ entered: [], changed: [], depth: 0 });
  readonly progress = new Progress(() => this.halt());
  private readonly lane = new Lane();
  private calls = CALLS_AT_FIRST;
  /** Both change when what is under way has to be dropped. */
  private run = 0;
  private playing = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private wantedStep: number | null = 0;

  constructor(
    private readonly program: Program,
    private readonly cases: Cases,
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

  /** Back to editing. */
  reset(): void {
    this.pause();
    this.run++;
    this.calls = CALLS_AT_FIRST;
    void this.lane.clear();
    if (this.frame.value) {
      this.frame.set(null);
    }
  }

  /** The first step forwards only starts the run. */
  async move(move: NonNullable<DebugRequest["move"]>, back = false): Promise<void> {
    this.pause();
    await this.ask((frame) =>
      frame || move === "continue" ? { step: frame?.step ?? 0, move, back, ...this.stopList() } : { step: 0 },
    );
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
      let isGoing = await this.ask((frame) => ({ step: frame && !frame.ending ? frame.step : 0 }));
      const first = this.frame.value;
      isGoing &&= !(
        first?.step === 0 &&
        store.value.breakpoints.includes(first.place?.[0] ?? -1) &&
        !this.hasWaitedAtStart
      );
      this.hasWaitedAtStart = !isGoing;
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

  /** No step leads to the first, so a breakpoint there is seen to here, once. */
  private hasWaitedAtStart = false;

  private readonly seek = coalesced(async () => {
    await this.ask(() => ({ step: this.wantedStep }));
  });

  private pause(): void {
    this.playing++;
    this.isPlaying.set(false);
  }

  private halt(): void {
    this.pause();
    this.run++;
    this.lane.stop();
  }

  private stopList(): Partial<DebugRequest> {
    const { entered, changed, depth } = this.stops.value;
    return { lines: store.value.breakpoints, entered: flatCells(entered), changed: flatCells(changed), depth };
  }

  private tell(): void {
    const frame = this.frame.value;
    if (frame) {
      announce(`${frame.ending?.message ?? t("at_step", frame.step, (frame.place?.[0] ?? 0) + 1)} ${frame.state}`);
    }
  }

  /** Requests take turns, each from the frame that the one before left. Returns whether the answer is now shown. */
  private ask(
    request: (frame: Frame | null) => DebugRequest,
    isWanted: (frame: Frame) => boolean = () => true,
  ): Promise<boolean> {
    const { run } = this;
    const work = async (): Promise<boolean> => {
      const scene = await this.cases.settled();
      if (!(await this.program.compiles())) {
        this.onErrors();
        return false;
      }
      if (!scene || run !== this.run) {
        return false;
      }
      const files = [this.program.file, worldFile(scene)];
      const frame = await this.progress.during(
        this.lane.ask<Frame>({
          args: ["studio", "debug", ...files.map(([name]) => name), ...dialectOption()],
          stdin: JSON.stringify({ ...request(this.frame.value), calls: this.calls }),
          files,
        }),
      );
      const isShown = run === this.run && isWanted(frame);
      if (isShown) {
        this.frame.set({ ...frame, ending: frame.ending && legible(frame.ending) });
      }
      return isShown;
    };
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}
