// Builds the list of lessons.

import type { Syntax } from "../karel/protocol";
import { button, Choice, Field, labelled } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { type Label, t } from "../ui/words";
import { type Lesson, SUBJECTS } from "./lessons";
import { stepButton } from "./step-page";
import { chosenSyntax, isSolved, progressOf, store } from "./work";

const TITLES: Record<Lesson["subject"], [Label, Label]> = {
  karel: ["tab_karel", "course_about_karel"],
  games: ["tab_games", "course_about_games"],
  walks: ["course_walks", "course_about_walks"],
  own: ["course_own", "course_about_own"],
};

function subjectView(subject: Lesson["subject"], lessons: Lesson[]): Child {
  const exercises = lessons.flatMap((lesson) => lesson.exercises);
  const solved = exercises.filter(({ id }) => isSolved(id)).length;
  const open = lessons.find((lesson) => lesson.exercises.some(({ id }) => !isSolved(id)));
  const isBegun = open?.exercises.some(({ id }) => progressOf(id).attempts > 0 || progressOf(id).draft !== null);
  const next = isBegun ? open?.exercises.find(({ id }) => !isSolved(id)) : open?.opening;
  const entry = (lesson: Lesson): Child =>
    h(
      "li",
      {},
      button(lesson.opening.title, () => store.update({ at: lesson.opening.id }), { class: "link" }),
      h(
        "div",
        { class: "steps" },
        lesson.exercises.map((step) => stepButton(lesson, step)),
      ),
    );
  const [title, about] = TITLES[subject];
  return h(
    "section",
    { class: `subject stack ${subject}-subject`, "aria-label": t(title) },
    h(
      "div",
      { class: "row" },
      h("h2", {}, t(title)),
      h("span", { class: "hint spacer" }, t("course_solved_of", solved, exercises.length)),
      next &&
        button(t(solved > 0 || isBegun ? "course_continue" : "course_begin"), () => store.update({ at: next.id }), {
          class: "primary",
        }),
    ),
    h("p", { class: "lead" }, t(about)),
    h("ol", {}, lessons.map(entry)),
  );
}

export function overview(lessons: Lesson[]): Child {
  const name = new Field(t("course_your_name"), store.value.name, (text) => store.update({ name: text }));
  const syntaxes = new Choice<Syntax>(
    t("syntax"),
    [
      ["pascal", "Pascal"],
      ["java", "Java"],
    ],
    chosenSyntax(),
    (syntax) => store.update({ syntax }),
  );
  const subjects = SUBJECTS.map((subject) => {
    const own = lessons.filter((lesson) => lesson.subject === subject);
    return own.length > 0 && subjectView(subject, own);
  });
  return h(
    "div",
    { class: "overview stack" },
    h(
      "div",
      { class: "row pupil" },
      h("p", {}, t("course_welcome")),
      name.element,
      labelled(t("course_karel_syntax"), syntaxes.element),
    ),
    h("div", { class: "subjects" }, subjects),
    h("p", { class: "hint" }, t("course_saving")),
  );
}
