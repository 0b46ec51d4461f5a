import { EngineWorker } from "../engine/engine-worker";
import { topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { fill, h } from "../ui/dom";
import { type GivenFile, pickFiles } from "../ui/files";
import { attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { t } from "../ui/words";
import { allLessons, stepsOf } from "./lessons";
import { isForCourse, openFiles } from "./opening";
import { overview } from "./overview";
import { stepPage } from "./step-page";
import { blankWork, FULL_POINTS, store, type Work } from "./work";

function create(context: Context<Work>): Tab {
  const worker = new EngineWorker(context.lifetime);
  const progress = new Progress(() => worker.stop());
  const page = h("div", { class: "mode" });
  let visit = new AbortController();
  context.lifetime.addEventListener("abort", () => visit.abort());

  const show = async ({ at, lessons: attachment }: Work): Promise<void> => {
    visit.abort();
    const { signal: lifetime } = (visit = new AbortController());
    page.inert = true;
    const lessons = await allLessons(attachment);
    const lesson = lessons.find((each) => stepsOf(each).some(({ id }) => id === at));
    const step = lesson && stepsOf(lesson).find(({ id }) => id === at);
    let content;
    try {
      content = lesson && step && (await stepPage(lessons, lesson, step, { lifetime, keep: context.keep }));
    } finally {
      if (!lifetime.aborted) {
        fill(page, content ?? overview(lessons));
        page.inert = false;
      }
    }
  };
  let shown: string | undefined;
  store.watch((work) => {
    const wanted = JSON.stringify([work.at, work.lessons]);
    if (wanted !== shown) {
      shown = wanted;
      attempt(() => show(work));
    }
  }, context.lifetime);

  const open = (files: GivenFile[]): Promise<void> => progress.during(openFiles(worker, files, context));
  const removal = {
    label: t("course_remove_lessons"),
    action: () => context.change({ ...store.value, lessons: null }, "own", t("course_removed")),
  };
  return {
    element: h("div", { class: "tab course" }, page, h("div", { class: "working" }, progress.element)),
    open,
    openers: () => [
      { label: t("course_review"), action: async () => open(await pickFiles()) },
      ...(store.value.lessons === null ? [] : [removal]),
    ],
  };
}

function describe({ name, steps }: Work): string {
  const solved = Object.values(steps).filter(({ points }) => points === FULL_POINTS).length;
  return [name, t("course_solved", solved)].filter(Boolean).join(" · ");
}

export const course: TabKind<Work> = {
  name: "course",
  label: "tab_course",
  store,
  examples: [{ label: "course_from_scratch", work: blankWork }],
  incidental: { at: null },
  attachment: { idIn: (work) => work.lessons ?? undefined, without: (work) => ({ ...work, lessons: null }) },
  claims: isForCourse,
  describe,
  help: () => [
    topic("course_lessons", "course_help_lessons"),
    topic("course_help_teacher", "course_help_teacher_text", "course_help_coach_text"),
  ],
  create,
};
