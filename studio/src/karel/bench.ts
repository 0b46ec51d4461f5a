import { toast } from "../ui/notices";
import { Panes } from "../ui/panes";
import { Signal } from "../ui/signal";
import { t } from "../ui/words";
import { Cases, type Source } from "./cases/cases";
import { Grading } from "./cases/grading";
import { Timeline } from "./debugger/timeline";
import { Editor } from "./editor/editor";
import { Program } from "./program";

export type Detail = "problems" | "counters" | "result" | "scores";

/** The parts of the Karel tab, and what takes more than one of them. */
export class Bench {
  readonly program = new Program();
  readonly cases: Cases;
  readonly timeline: Timeline;
  readonly grading: Grading;
  readonly editor: Editor;
  readonly detail = new Signal<Detail>("problems");
  readonly panes = new Panes(
    [
      ["code", t("pane_code")],
      ["world", t("world")],
      ["details", t("details")],
    ],
    "world",
  );

  constructor(readonly lifetime: AbortSignal) {
    this.cases = new Cases(lifetime);
    this.timeline = new Timeline(this.program, this.cases, () => this.showErrors(), lifetime);
    this.grading = new Grading(this.program, this.cases, this.timeline, lifetime);
    this.editor = new Editor(this.program, lifetime);
    this.cases.scene.watch((scene) => this.program.prefer(scene?.dialect ?? "classic"));
    this.timeline.frame.watch((frame) => {
      // An edit ends the run from inside the editor's own update, which cannot take another.
      queueMicrotask(() => this.editor.showFrame(this.timeline.frame.value));
      if (frame?.ending && this.detail.value === "problems") {
        this.detail.set("result");
      }
    });
    this.program.code.watch(() => this.detail.set("problems"));
  }

  showLine(line: number, column: number): void {
    this.panes.show("code");
    this.editor.showLine(line, column);
  }

  async compilesOrShowsErrors(): Promise<boolean> {
    const compiles = await this.program.compiles();
    if (!compiles) {
      this.showErrors();
    }
    return compiles;
  }

  async judgeAll(): Promise<void> {
    if (await this.compilesOrShowsErrors()) {
      await this.grading.judgeAll();
      this.detail.set("scores");
      this.panes.show("details");
    }
  }

  /** Opens a case; with `toEnd`, in the debugger at the end of its run. */
  async inspect(source: Source, toEnd: boolean): Promise<void> {
    await this.grading.progress.during(this.cases.open(source));
    this.panes.show("world");
    if (toEnd) {
      await this.timeline.goTo(null);
      this.detail.set(this.timeline.frame.value ? "result" : "problems");
    }
  }

  private showErrors(): void {
    this.detail.set("problems");
    this.panes.show("details");
    toast(t("mend_errors"));
  }
}
