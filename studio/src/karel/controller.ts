import type { Context } from "../shell/tab";
import type { Cell } from "../ui/grid";
import { toast } from "../ui/notices";
import type { Panes } from "../ui/panes";
import { Progress } from "../ui/progress";
import { Signal, watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { Breaking } from "./cases/breaking";
import { Cases, type Source } from "./cases/cases";
import { Grading } from "./cases/grading";
import { Timeline } from "./debugger/timeline";
import { Editor } from "./editor/editor";
import { Program } from "./program";
import type { Work, Workspace } from "./work";

export type Pane = "statement" | "code" | "world" | "details";
export type Detail = "problems" | "counters" | "result" | "scores";

/** Holds the parts of the Karel tab or of an exercise, and does what takes more than one of them. */
export class KarelController {
  readonly lifetime: AbortSignal;
  /** The tab has one Stop button, which stops all of its slow work. */
  readonly progress = new Progress(() => {
    this.timeline.halt();
    this.grading.stop();
    this.breaking.worker.stop();
    this.cases.worker.stop();
  });
  readonly program: Program;
  readonly cases: Cases;
  readonly timeline: Timeline;
  readonly grading: Grading;
  readonly breaking: Breaking;
  readonly editor: Editor;
  readonly detail = new Signal<Detail>("problems");
  /** The user has asked to see this cell. */
  readonly pointedCell = new Signal<Cell | null>(null);

  /** `panes` may lack the details. */
  constructor(
    readonly workspace: Workspace,
    readonly context: Context<Work>,
    readonly panes: Panes<Pane>,
  ) {
    const lifetime = (this.lifetime = context.lifetime);
    this.program = new Program(workspace, lifetime);
    this.cases = new Cases(workspace, context);
    this.timeline = new Timeline(this.program, this.cases, this.progress, () => this.showErrors(), lifetime);
    this.grading = new Grading(this.program, this.cases, this.timeline, this.progress, lifetime);
    this.breaking = new Breaking(this);
    this.editor = new Editor(this.program, context);
    this.cases.scene.watch((scene) => this.program.prefer(scene?.dialect ?? "classic"));
    watchAll([this.timeline.frame, this.timeline.forecast], () => {
      // An edit ends the run from inside the editor's own update, which cannot take another.
      queueMicrotask(() => this.editor.showFrame(this.timeline.frame.value, this.timeline.forecast.value));
      if ((this.timeline.frame.value?.ending ?? this.timeline.forecast.value) && this.detail.value === "problems") {
        this.detail.set("result");
      }
    });
    this.program.code.watch(() => {
      if (this.detail.value !== "problems") {
        this.detail.set("problems");
      }
    });
  }

  showLine(line: number, column: number): void {
    this.panes.show("code");
    this.editor.showLine(line, column);
  }

  showCell(cell: Cell): void {
    this.panes.show("world");
    this.pointedCell.set(cell);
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
    await this.progress.during(this.cases.open(source));
    this.panes.show("world");
    if (toEnd) {
      await this.showEnd();
    }
  }

  async showEnd(): Promise<void> {
    this.panes.show("world");
    await this.timeline.goTo(null);
    this.detail.set(this.timeline.frame.value ? "result" : "problems");
  }

  private showErrors(): void {
    this.detail.set("problems");
    this.panes.show(this.panes.has("details") ? "details" : "code");
    toast(t("mend_errors"), { untilEdit: true });
  }
}
