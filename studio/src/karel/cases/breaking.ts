// Finds a small world that breaks the editor's program, and opens it in the debugger.

import { operands, valued } from "../../engine/command";
import { EngineWorker } from "../../engine/engine-worker";
import { button, section } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { type Block, typeset } from "../../ui/document";
import { type Child, h } from "../../ui/dom";
import { Signal } from "../../ui/signal";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import type { FoundWorld } from "../protocol";
import { dialectOption, newCase, store } from "../work";
import type { Source } from "./cases";
import { filesOf, shownPackage } from "./package";

interface Finding {
  xml: string;
  /** They tell where the world comes from, and what was assumed. */
  blocks: Block[];
  /** This case of the package was showing before. */
  from: Source;
}

export class Breaking {
  readonly finding = new Signal<Finding | null>(null);
  readonly worker: EngineWorker;
  /** Each search goes on with other worlds. */
  private searches = 0;

  constructor(private readonly controller: KarelController) {
    this.worker = new EngineWorker(controller.lifetime);
  }

  shrink(name: string): Promise<void> {
    return this.find(["shrink", ...valued("--case", name)], t("shrink"), t("shrunk_name", name));
  }

  stress(): Promise<void> {
    return this.find(["stress", "--seed", String(++this.searches)], t("stress"), t("breaking_name"));
  }

  private async find(command: string[], title: string, name: string): Promise<void> {
    const { cases, program, progress } = this.controller;
    await cases.settled();
    const opened = shownPackage();
    if (!opened || !(await this.controller.compilesOrShowsErrors())) {
      return;
    }
    const from: Source = { kind: "package", name: store.value.shown ?? "" };
    const [{ path, files }, solution] = [await filesOf(opened), program.file];
    const args = ["studio", ...command, ...dialectOption(store.value), ...operands(path, solution[0])];
    await this.worker.clear();
    const { answer, blocks } = await progress.during(
      this.worker.ask<{ answer: { world: FoundWorld | null }; blocks: Block[] }>({ args, files: [...files, solution] }),
    );
    if (!answer.world) {
      showDialog(title, h("div", { class: "document" }, typeset(blocks)), { isWide: true });
      return;
    }
    const { xml, expected } = answer.world;
    const known = store.value.cases.find((each) => each.xml === xml && each.expected === expected);
    this.finding.set({ xml, blocks, from });
    await (known ? cases.open({ kind: "own", name: known.name }) : cases.add([newCase(name, xml, expected)]));
    await this.controller.showEnd();
  }
}

/** Returns what is known of the world on the screen, if a search found it. */
export function findingNote(controller: KarelController): Child {
  const finding = controller.breaking.finding.value;
  if (!finding || finding.xml !== controller.cases.scene.value?.xml) {
    return null;
  }
  const back = button(t("back_to_package"), () => controller.inspect(finding.from, false), { class: "link" });
  return h(
    "div",
    { class: "note finding" },
    h("p", {}, t("world_is_new"), " ", store.value.package && back),
    section(t("what_was_assumed"), false, h("div", { class: "document" }, typeset(finding.blocks))),
  );
}
