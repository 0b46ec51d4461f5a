// Turns the maze into a world for the Karel tab, and checks where the user's program stops in it.

import { operands } from "../engine/command";
import type { Files } from "../engine/instance";
import { EngineWorker, Refusal } from "../engine/engine-worker";
import { reworded } from "../engine/rewording";
import { dialectOption, freeName, newCase, store as karelStore } from "../karel/work";
import { refusalNote, stoppedNote } from "../ui/answer";
import { h } from "../ui/dom";
import { attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { language, t } from "../ui/words";
import { type Explorer, readMaze } from "./explorer";
import type { StopCheck } from "./protocol";
import { store } from "./work";

const LIMIT_EXIT = 3;

export async function mazeWorld(): Promise<string> {
  return (await readMaze(store.value, "--world")).world ?? "";
}

export async function sendToKarel(): Promise<void> {
  const xml = await mazeWorld();
  const { cases } = karelStore.value;
  karelStore.update({ shown: null });
  const known = cases.findIndex((each) => each.xml === xml);
  karelStore.update(
    known >= 0
      ? { current: known }
      : { cases: [...cases, newCase(freeName("rebelde", cases), xml)], current: cases.length },
  );
}

function programInUse(): string {
  return JSON.stringify([karelStore.value.code, dialectOption(karelStore.value)]);
}

/** Runs the Karel tab's program on the maze. The verdict is taken down as soon as the program or the maze changes. */
export class ProgramCheck {
  private readonly worker: EngineWorker;
  readonly progress = new Progress(() => this.worker.stop());
  /** Holds the program whose verdict shows, or is on its way. */
  private checked: { program: string } | null = null;

  constructor(
    private readonly explorer: Explorer,
    lifetime: AbortSignal,
  ) {
    this.worker = new EngineWorker(lifetime);
    store.watch(() => this.abandon(), lifetime);
    karelStore.watch(() => {
      if (this.checked && this.checked.program !== programInUse()) {
        this.abandon();
        explorer.expire();
        attempt(explorer.refresh);
      }
    }, lifetime);
  }

  async run(): Promise<void> {
    const { answer } = this.explorer;
    const world = ["rebelde.in", await mazeWorld()] as const;
    const program = [karelStore.value.name, karelStore.value.code] as const;
    this.abandon();
    const checked = (this.checked = { program: programInUse() });
    this.explorer.expire();

    const options = ["--lang", language(), "--timeout", "0", ...dialectOption(karelStore.value)];
    const args = ["karel", "run", ...options, ...operands(program[0], world[0])];
    const run = await this.progress
      .during(this.worker.run({ args, files: [program, world] }))
      .catch((error: unknown) => error as Error);
    if (checked !== this.checked) {
      return;
    }
    if (run instanceof Error) {
      answer.show(
        run instanceof Refusal ? run.message : t("stopped"),
        run instanceof Refusal ? refusalNote(run) : stoppedNote(() => this.run()),
      );
    } else if (run.exit !== 0) {
      const summary = t(run.exit === LIMIT_EXIT ? "limit_reached" : "program_failed");
      answer.show(summary, [h("p", {}, summary), h("pre", {}, reworded(run.stderr))]);
    } else {
      await showVerdict(this.explorer, world, run.stdout);
    }
  }

  private abandon(): void {
    if (this.checked) {
      this.checked = null;
      this.worker.stop();
    }
  }
}

async function showVerdict({ answer, board }: Explorer, world: Files[number], output: string): Promise<void> {
  const result = ["rebelde.out", output] as const;
  await answer.ask<StopCheck>(
    {
      title: "rebelde",
      args: ["rebelde", "check", world[0], "--result", result[0]],
      files: [world, result],
      hasPicture: true,
    },
    (check) => {
      const cells = check?.position ? [check.position] : [];
      board.overlay.set({ ringed: check?.position, [check?.valid ? "valid" : "invalid"]: cells });
    },
  );
}
