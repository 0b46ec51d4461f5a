// The maze as a world for the Karel tab, and a check of where the user's program stops in it.

import type { Lane } from "../engine/lane";
import { shownCase } from "../karel/cases/package";
import { dialectOption, freeName, newCase, store as karelStore } from "../karel/work";
import { h } from "../ui/dom";
import { attempt } from "../ui/notices";
import type { Progress } from "../ui/progress";
import { language, t } from "../ui/words";
import { type Explorer, readMaze } from "./explorer";
import type { StopCheck } from "./protocol";

const LIMIT_EXIT = 3;

export async function mazeWorld(): Promise<string> {
  return (await readMaze("--world")).world ?? "";
}

export async function sendToKarel(): Promise<void> {
  const xml = await mazeWorld();
  const { cases } = karelStore.value;
  shownCase.set({ name: null });
  const known = cases.findIndex((each) => each.xml === xml);
  karelStore.update(
    known >= 0
      ? { current: known }
      : { cases: [...cases, newCase(freeName("rebelde", cases), xml)], current: cases.length },
  );
}

/** The verdict is taken down as soon as the program changes. */
export async function checkProgram(
  explorer: Explorer,
  lane: Lane,
  progress: Progress,
  lifetime: AbortSignal,
): Promise<void> {
  const { answer, board } = explorer;
  const world = ["rebelde.in", await mazeWorld()] as const;
  const program = [karelStore.value.name, karelStore.value.code] as const;
  const shown = new AbortController();
  const takeDown = ({ code }: { code: string }): void => {
    if (code !== program[1]) {
      shown.abort();
      attempt(explorer.refresh);
    }
  };
  karelStore.watch(takeDown, AbortSignal.any([shown.signal, lifetime]));

  const args = ["karel", "run", program[0], world[0], "--lang", language(), "--timeout", "0", ...dialectOption()];
  const run = await progress.during(lane.run({ args, files: [program, world] }));
  if (run.exit !== 0) {
    const summary = t(run.exit === LIMIT_EXIT ? "limit_reached" : "program_failed");
    board.overlay.set({});
    answer.show(summary, [h("p", {}, summary), h("pre", {}, run.stderr)]);
    return;
  }
  const result = ["rebelde.out", run.stdout] as const;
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
