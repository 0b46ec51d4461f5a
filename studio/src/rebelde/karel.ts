// The maze as a world for the Karel tab, and a check of where the user's program stops in it.

import type { Lane } from "../engine/lane";
import { dialectOption, freeName, newCase, store as karelStore } from "../karel/work";
import type { Progress } from "../ui/progress";
import { type Explorer, readMaze } from "./explorer";
import type { StopCheck } from "./protocol";

async function mazeWorld(): Promise<string> {
  return (await readMaze("--world")).world ?? "";
}

export async function sendToKarel(): Promise<void> {
  const xml = await mazeWorld();
  const { cases } = karelStore.value;
  const known = cases.findIndex((each) => each.xml === xml);
  karelStore.update(
    known >= 0
      ? { current: known }
      : { cases: [...cases, newCase(freeName("rebelde", cases), xml)], current: cases.length },
  );
}

export async function checkProgram({ answer, board }: Explorer, lane: Lane, progress: Progress): Promise<void> {
  const world = ["rebelde.in", await mazeWorld()] as const;
  const program = [karelStore.value.name, karelStore.value.code] as const;
  const run = await progress.during(
    lane.attempt({ args: ["karel", "run", program[0], world[0], ...dialectOption()], files: [program, world] }),
  );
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
