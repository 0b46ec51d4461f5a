// A Karel step: an editor and a debugger on a work of their own, and the judge behind one button.

import type { EngineWorker } from "../engine/engine-worker";
import { readCase, readWorld, sourceIn } from "../karel/cases/cases";
import { KarelController } from "../karel/controller";
import { runBar } from "../karel/debugger/bar";
import { endingText, faults, problems, stackView } from "../karel/debugger/details";
import type { Dialect, FoundWorld, Standings, Syntax } from "../karel/protocol";
import { listenForUndo, undoItems } from "../karel/undoing";
import { BLANK_PROGRAMS, INCIDENTAL, newCase, newWork, type OwnCase, type Work } from "../karel/work";
import { WorldCanvas } from "../karel/world/canvas";
import { countText } from "../karel/world/painter";
import { button, select } from "../ui/controls";
import { type Child, h, refill } from "../ui/dom";
import { menuButton } from "../ui/menu";
import { split } from "../ui/panes";
import { Signal, State, watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { History } from "../work/history";
import { correction, praise, type Setting } from "./activity";
import type { Step } from "./lessons";
import { markProgram, type ProgramMark } from "./marking";
import { chosenSyntax, FULL_POINTS, note, noteAttempt, progressOf, store as course } from "./work";

const FAILURE = "failure";
const DIFFERENCES_LISTED = 3;

/** Returns the worlds that the pupil sees. A lesson's try-out has one, with nothing expected. */
export async function examplesOf(worker: EngineWorker, step: Step): Promise<OwnCase[]> {
  if (!step.isExercise) {
    const world = step.file("try.mundo");
    return world === undefined ? [] : [newCase("1", (await readWorld(["try.mundo", world])).xml)];
  }
  const { path, files } = step.package;
  const { examples } = await worker.ask<{ examples: FoundWorld[] }>({ args: ["studio", "examples", path], files });
  return examples.map(({ xml, expected }, at) => newCase(String(at + 1), xml, expected));
}

/** The editor takes just the programs that the judge does. */
async function dialectOf(worker: EngineWorker, step: Step): Promise<Dialect> {
  const { path, files } = step.package;
  return (await worker.ask<Standings>({ args: ["studio", "judge", path], files })).dialect;
}

function starter(step: Step, syntax: Syntax): string {
  return step.programs("start", syntax)[0] ?? BLANK_PROGRAMS[syntax];
}

/** Returns a world that the program fails: a shrunk one, or else the smallest case. */
async function failingWorld(worker: EngineWorker, step: Step, code: string, failed: string[]): Promise<FoundWorld> {
  const { path, files } = step.package;
  const request = { args: ["studio", "shrink", path, "program"], files: [...files, ["program", code] as const] };
  const shrunk =
    step.question.shrink && (await worker.ask<{ answer: { world: FoundWorld | null } }>(request)).answer.world;
  if (shrunk) {
    return shrunk;
  }
  const cases = await Promise.all(failed.map((name) => readCase(worker, step.package, name, [])));
  return cases.reduce((least, each) => (each.xml.length < least.xml.length ? each : least));
}

class KarelActivity {
  private readonly controller: KarelController;
  private readonly store: State<Work>;
  /** It is null once the program has changed. */
  private readonly mark = new Signal<ProgramMark | null>(null);

  constructor(
    private readonly setting: Setting,
    private readonly examples: OwnCase[],
    dialect: Work["dialect"],
  ) {
    const { step, lifetime, keep, panes } = setting;
    let code = progressOf(step.id).draft ?? starter(step, chosenSyntax());
    const store = (this.store = new State<Work>({ ...newWork(t("course_program"), code, examples), dialect }));
    const change = (work: Work): void => store.set(work);
    const context = { lifetime, keep, change, replace: change, goTo: () => undefined };
    this.controller = new KarelController({ store, history: new History(store, INCIDENTAL) }, context, panes);
    store.watch((work) => {
      if (work.code !== code) {
        code = work.code;
        note(step.id, { draft: code === starter(step, chosenSyntax()) ? null : code });
        this.mark.set(null);
      }
    });
  }

  build(): HTMLElement {
    const { controller } = this;
    const { panes } = controller;
    const columns = split(
      "course.code",
      "x",
      52,
      panes.pane("code", this.codePane()),
      panes.pane("world", this.worldPane()),
    );
    const element = h("div", { class: "lower karel" }, columns, runBar(controller));
    listenForUndo(controller, element);
    return element;
  }

  private async handIn(): Promise<void> {
    const { controller, setting, store } = this;
    const { worker } = controller.grading;
    const { code } = store.value;
    if (!(await controller.compilesOrShowsErrors())) {
      noteAttempt(setting.step.id, code, 0);
      return;
    }
    const mark = await controller.progress.during(markProgram(worker, setting.step, code));
    noteAttempt(setting.step.id, code, mark.points);
    const found =
      mark.failed.length > 0 &&
      (await controller.progress.during(failingWorld(worker, setting.step, code, mark.failed)));
    if (code !== store.value.code) {
      return;
    }
    const cases = [...this.examples, ...(found ? [newCase(FAILURE, found.xml, found.expected)] : [])];
    await controller.cases.inOrder(() =>
      controller.workspace.history.update({ cases, current: found ? cases.length - 1 : 0 }, "adjusts"),
    );
    this.mark.set(mark);
    await controller.showEnd();
  }

  /** An edited program is translated, if it compiles. */
  private async useSyntax(syntax: Syntax): Promise<void> {
    const { step } = this.setting;
    const { program, editor } = this.controller;
    course.update({ syntax });
    if (progressOf(step.id).draft === null) {
      this.store.update({ code: starter(step, syntax) });
    } else if (await this.controller.compilesOrShowsErrors()) {
      await editor.rewrite(syntax);
    }
    await program.analyse();
  }

  private codePane(): Child {
    const { controller, setting } = this;
    const { program, editor, timeline } = controller;
    const syntaxes = select<Syntax>(
      t("syntax"),
      [
        ["pascal", "Pascal"],
        ["java", "Java"],
      ],
      chosenSyntax(),
      (syntax) => this.useSyntax(syntax),
    );
    const restart = (): void => {
      setting.keep();
      this.store.update({ code: starter(setting.step, chosenSyntax()), breakpoints: [], original: null });
    };
    const tidy = async (): Promise<unknown> => (await controller.compilesOrShowsErrors()) && editor.rewrite();
    const edits = menuButton(
      t("edit"),
      () => [
        ...undoItems(controller),
        null,
        { label: t("format"), action: tidy },
        { label: t("course_restart"), action: restart },
      ],
      "quiet",
    );
    const judge =
      setting.step.isExercise && button(t("judge_all"), () => this.handIn(), { icon: "check", class: "primary" });
    const errors = h("div", { class: "caption" });
    program.analysis.watch((analysis) => {
      syntaxes.value = analysis?.syntax ?? syntaxes.value;
      refill(errors, Boolean(analysis?.errors.length || analysis?.warnings.length) && problems(controller));
    });
    const stack = stackView(controller);
    watchAll(
      [timeline.frame, program.analysis],
      () => (stack.hidden = !timeline.frame.value || !program.analysis.value?.functions.length),
    );
    return [
      h("div", { class: "toolbar" }, syntaxes, edits, h("span", { class: "spacer" }), judge),
      editor.view.dom,
      errors,
      stack,
    ];
  }

  private worldPane(): Child {
    const { controller, store } = this;
    const { cases, timeline, grading } = controller;
    const chips = h("div", { class: "chips", role: "group", "aria-label": t("cases") });
    store.watch((work) => {
      const chip = ({ name }: OwnCase): HTMLElement => {
        const label = name === FAILURE ? t("course_failure") : t("course_example", name);
        const element = button(label, () => controller.inspect({ kind: "own", name }, false), { key: name });
        element.setAttribute("aria-current", String(name === sourceIn(work).name));
        return element;
      };
      refill(chips, this.setting.step.isExercise && work.cases.map(chip));
    });
    const view = (canvas: WorldCanvas, title: string, ...more: Child[]): HTMLElement =>
      h("div", { class: "world-view" }, h("div", { class: "row" }, h("strong", {}, title), more), canvas.view.element);
    const live = new WorldCanvas(controller, () => null);
    const bag = h("span", { class: "hint" });
    live.picture.watch(
      (picture) => (bag.textContent = picture?.karel ? `${t("bag")}: ${countText(picture.karel.bag)}` : ""),
    );
    const expected = view(new WorldCanvas(controller, () => null, "expected"), t("course_expected"));
    const worlds = h("div", { class: "worlds" }, view(live, t("course_happens"), bag), expected);
    cases.scene.watch((scene) => {
      expected.hidden = !scene?.expected;
      worlds.classList.toggle("tall", scene !== null && scene.world.height >= scene.world.width);
    });
    const feedback = h("div", { class: "feedback stack" });
    watchAll([timeline.frame, timeline.forecast, grading.comparison, this.mark], () =>
      refill(feedback, this.feedback()),
    );
    return [this.setting.step.isExercise && h("div", { class: "toolbar" }, chips), worlds, feedback];
  }

  private feedback(): Child {
    const { controller, setting } = this;
    const [mark, frame] = [this.mark.value, controller.timeline.frame.value];
    if (mark?.points === FULL_POINTS) {
      return praise(setting, t("course_program_passes", mark.cases));
    }
    const isFailure = sourceIn(this.store.value).name === FAILURE;
    const score =
      mark &&
      isFailure &&
      [
        t("course_program_fails", mark.cases - mark.failed.length, mark.cases),
        mark.points > 0 && t("course_points", mark.points),
      ]
        .filter(Boolean)
        .join(" ");
    if (!frame?.ending) {
      const line =
        frame?.place &&
        `${t("line", frame.place[0] + 1)}: ${this.store.value.code.split("\n")[frame.place[0]]?.trim() ?? ""}`;
      const forecast = controller.timeline.forecast.value?.message;
      return [
        forecast && h("p", { class: "note limit" }, forecast),
        h("p", { class: "hint" }, line ?? t("course_press_run")),
      ];
    }
    if (controller.grading.comparison.value?.verdict?.letters === "AC") {
      return h("p", { class: "note" }, t("course_works_here"));
    }
    const ending = endingText(controller, frame.ending);
    const isFine = !setting.step.isExercise && frame.ending.outcome === "finished";
    return isFine
      ? h("p", { class: "note" }, ending)
      : correction(
          [score, (!score || frame.ending.outcome !== "finished") && ending].filter(Boolean).join(" "),
          faults(controller, frame.ending, DIFFERENCES_LISTED),
          h("p", { class: "hint" }, t("course_step_back")),
        );
  }
}

/** Returns nothing for a lesson with no try-out. */
export async function karelActivity(setting: Setting, worker: EngineWorker): Promise<HTMLElement | null> {
  const { step, lifetime } = setting;
  const examples = await examplesOf(worker, step);
  const dialect = step.isExercise ? await dialectOf(worker, step) : "auto";
  return examples.length > 0 && !lifetime.aborted ? new KarelActivity(setting, examples, dialect).build() : null;
}
