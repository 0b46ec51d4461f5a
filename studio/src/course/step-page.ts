// Builds the page of one step: its text with its hints, and its activity.

import { EngineWorker } from "../engine/engine-worker";
import type { Pane } from "../karel/controller";
import type { Context } from "../shell/tab";
import { button, row } from "../ui/controls";
import { type Child, h, refill } from "../ui/dom";
import { Panes, split } from "../ui/panes";
import { t } from "../ui/words";
import { karelActivity } from "./karel-activity";
import { type Lesson, type Step, stepsOf } from "./lessons";
import { prose } from "./prose";
import { questionActivity } from "./question-activity";
import { chosenSyntax, isSolved, note, progressOf, store } from "./work";

export function stepButton(lesson: Lesson, step: Step): HTMLElement {
  const number = lesson.exercises.indexOf(step) + 1;
  const isDone = isSolved(step.id);
  const element = button(number === 0 ? t("course_idea") : String(number), () => store.update({ at: step.id }), {
    class: isDone ? "solved" : "",
    icon: isDone ? "check" : undefined,
    title: step.title,
    key: step.id,
  });
  element.setAttribute("aria-current", String(step.id === store.value.at));
  element.setAttribute(
    "aria-label",
    number === 0 ? t("course_idea") : t(isDone ? "course_exercise_solved" : "course_exercise", number),
  );
  return element;
}

function textView(step: Step, panes: Panes<Pane>, lifetime: AbortSignal): HTMLElement {
  const { hints, solution } = step.help;
  const element = h("div", { class: "step-text stack", tabindex: 0 });
  let showsSolution = false;
  const reveal = (changes: Parameters<typeof note>[1]): void => {
    note(step.id, changes);
    [...element.querySelectorAll(".revealed")].at(-1)?.scrollIntoView({ block: "nearest" });
  };
  const showSolution = (): void => {
    showsSolution = true;
    reveal({ sawSolution: progressOf(step.id).sawSolution || !isSolved(step.id) });
  };
  const revealed = (title: string, text: string, more?: Child): Child =>
    h("div", { class: "note revealed" }, h("strong", {}, title), prose(text, step.filesIn("solutions/")), more);
  const help = (): Child => {
    const { hints: seen, attempts } = progressOf(step.id);
    const [program] = step.programs("solutions/solution", chosenSyntax());
    return [
      hints.slice(0, seen).map((hint, at) => revealed(`${t("hint")} ${at + 1}`, hint)),
      showsSolution && revealed(t("course_solution"), solution, program && h("pre", { tabindex: 0 }, program)),
      row(
        seen < hints.length &&
          button(t(seen === 0 ? "hint" : "another_hint"), () => reveal({ hints: seen + 1 }), { key: "hint" }),
        !showsSolution &&
          button(t("course_show_solution"), showSolution, { disabled: attempts === 0, key: "solution" }),
      ),
      attempts === 0 && h("p", { class: "hint" }, t("course_attempt_first")),
    ];
  };
  const go = button(t("course_try_it"), () => panes.show(panes.has("code") ? "code" : "world"), {
    class: "primary narrow-only",
  });
  let shown = "";
  store.watch(() => {
    const { hints: seen, attempts } = progressOf(step.id);
    const state = [chosenSyntax(), seen, attempts > 0, showsSolution].join();
    if (state !== shown) {
      shown = state;
      refill(
        element,
        prose(step.text, step.filesIn(step.isExercise ? "statements/" : "")),
        go,
        step.isExercise && help(),
      );
    }
  }, lifetime);
  return element;
}

export async function stepPage(
  lessons: Lesson[],
  lesson: Lesson,
  step: Step,
  { lifetime, keep }: Pick<Context<object>, "lifetime" | "keep">,
): Promise<Child> {
  const isProgram = step.question.kind === "program";
  const labels: [Pane, string][] = isProgram
    ? [
        ["code", t("pane_code")],
        ["world", t("world")],
      ]
    : [["world", t("course_board")]];
  const panes = new Panes<Pane>([["statement", t("course_text")], ...labels], "statement");
  const steps = lessons.filter(({ subject }) => subject === lesson.subject).flatMap(stepsOf);
  const goOn = (): void => store.update({ at: steps[steps.indexOf(step) + 1]?.id ?? null });
  const setting = { step, panes, lifetime, keep, goOn };
  const worker = new EngineWorker(lifetime);
  const activity = isProgram ? await karelActivity(setting, worker) : questionActivity(setting, worker);

  const chips = h("div", { class: "steps", role: "group", "aria-label": t("course_steps") });
  store.watch(
    () =>
      refill(
        chips,
        stepsOf(lesson).map((each) => stepButton(lesson, each)),
      ),
    lifetime,
  );
  const bar = h(
    "div",
    { class: "toolbar step-bar" },
    button(t("course_lessons"), () => store.update({ at: null }), { icon: "menu", class: "quiet" }),
    h("strong", { class: "cut" }, lesson.opening.title),
    chips,
    button(t("course_next"), goOn, { icon: "step", class: "quiet" }),
  );
  const text = panes.pane("statement", textView(step, panes, lifetime));
  return activity
    ? [
        bar,
        panes.picker,
        split(isProgram ? "course.text" : "course.question", "x", isProgram ? 29 : 40, text, activity),
      ]
    : [bar, text];
}
