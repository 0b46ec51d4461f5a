// A step about a game or a walk: something to play with, a way to answer, and what a wrong answer teaches.

import { type EngineWorker, Refusal } from "../engine/engine-worker";
import { glossary } from "../shell/help";
import { button, Choice, Field, row, section } from "../ui/controls";
import { type Child, fill, h, refill } from "../ui/dom";
import { attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { Signal } from "../ui/signal";
import { t } from "../ui/words";
import { correction, explanation, praise, type Setting } from "./activity";
import { FrogBoard, squares, toggle } from "./board";
import { gameTable } from "./game-table";
import { type Mark, markAnswer } from "./marking";
import { prose } from "./prose";
import {
  countCommand,
  gameArguments,
  keyOf,
  namesOf,
  pointsIn,
  pointsOn,
  pointText,
  type Question,
  reachCommand,
} from "./question";
import { FULL_POINTS, note, noteAttempt, progressOf } from "./work";

function notationHelp([first = "n", second]: string[]): HTMLElement {
  const entries: [string, string][] =
    second === undefined
      ? [
          [t("course_sample_multiples"), t("course_sample_multiples_is")],
          [t("course_sample_odd", first), "1, 3, 5, 7…"],
          [t("course_sample_remainder", first), "2, 9, 16, 23…"],
          [`${first} % 7 = 2`, t("course_sample_sign")],
          [t("course_sample_either", first), t("course_sample_either_is")],
        ]
      : [
          [t("course_sample_both", first, second), t("course_sample_join")],
          [t("course_sample_sum", first, second), t("course_sample_sum_is")],
          [`${first} = 2${second} + 1`, t("course_sample_compare")],
        ];
  return section(
    t("course_how_to_write"),
    false,
    h("p", { class: "hint" }, t("course_samples_about")),
    glossary(entries),
  );
}

class QuestionActivity {
  private readonly question: Question;
  private readonly feedback = h("div", { class: "stack" });
  private readonly progress = new Progress(() => this.worker.stop());
  private frog: FrogBoard | undefined;
  /** It ends the game that plays out a mistake. */
  private replay = new AbortController();

  constructor(
    private readonly setting: Setting,
    private readonly worker: EngineWorker,
  ) {
    this.question = setting.step.question;
    setting.lifetime.addEventListener("abort", () => this.replay.abort());
  }

  build(): HTMLElement {
    const views = { win: () => this.game(), mark: () => this.marks(), reach: () => this.route() };
    const { kind } = this.question;
    const body = h(
      "div",
      { class: "activity stack" },
      kind in views ? views[kind as keyof typeof views]() : this.typed(),
    );
    return this.setting.panes.pane("world", body, h("div", { class: "working" }, this.progress.element));
  }

  private tell(...content: Child[]): void {
    refill(this.feedback, content);
    this.feedback.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  private clear(): void {
    this.replay.abort();
    this.replay = new AbortController();
    fill(this.feedback);
  }

  private async handIn(answer: string): Promise<Mark> {
    const { step } = this.setting;
    const mark = await this.progress.during(markAnswer(this.worker, step, answer));
    this.clear();
    if (step.isExercise) {
      noteAttempt(step.id, answer, mark.points);
    }
    return mark;
  }

  private game(): Child {
    const { question, setting } = this;
    const onEnd = (moves: string[] | null): void =>
      attempt(async () => {
        const hasWon = moves && (await this.handIn(moves.join("\n"))).points === FULL_POINTS;
        this.tell(
          hasWon
            ? praise(setting, t("course_won"))
            : moves && correction(t(setting.step.isExercise ? "course_lost" : "course_lost_try")),
        );
      });
    return [
      gameTable(question, { position: question.position, first: "human", onEnd }, setting.lifetime),
      this.feedback,
    ];
  }

  private route(): Child {
    const { question, setting } = this;
    const { walk, element } = new FrogBoard(question);
    walk.watch((points) => {
      this.clear();
      if (keyOf(points.at(-1) ?? []) === keyOf(question.to)) {
        attempt(async () => {
          const isRight = (await this.handIn(points.map(keyOf).join(" "))).points === FULL_POINTS;
          this.tell(isRight ? praise(setting, t("course_arrived")) : correction(t("course_not_fewest", points.length)));
        });
      }
    });
    return [element, this.feedback];
  }

  private marks(): Child {
    const { question, setting } = this;
    const { id } = setting.step;
    const marks = new Signal<ReadonlySet<string>>(new Set(pointsIn(progressOf(id).draft ?? "").map(keyOf)));
    const answer = (): string => [...marks.value].join(" ");
    marks.watch(() => answer() !== (progressOf(id).draft ?? "") && note(id, { draft: answer() }));
    const check = button(t("course_check"), async () => this.respond(await this.handIn(answer())), {
      class: "primary",
      icon: "check",
    });
    if (question.game === "") {
      const frog = (this.frog = new FrogBoard(question, marks));
      const tools = new Choice(
        t("tool"),
        [
          ["jump", t("course_jump")],
          ["mark", t("course_mark")],
        ],
        "jump",
        (tool) => frog.marking.set(tool === "mark"),
      );
      return [row(tools.element, check), frog.element, this.feedback];
    }
    const board = h("div");
    marks.watch((marked) =>
      refill(
        board,
        squares(question, namesOf(question), (point) => {
          const isPressed = marked.has(keyOf(point));
          return {
            classes: [],
            isPressed,
            sign: isPressed ? t("course_losing_sign") : "",
            action: () => toggle(marks, point),
          };
        }),
      ),
    );
    return [board, h("p", { class: "hint" }, t("course_how_to_mark_heaps")), row(check), this.feedback];
  }

  private typed(): Child {
    const { question, setting } = this;
    const [{ id }, names] = [setting.step, namesOf(question)];
    const isGuess = question.kind === "guess";
    const label = !isGuess
      ? t("course_your_number")
      : t(question.game === "" ? "course_guess_walk" : "course_guess_game", pointText(names));
    const field = new Field(label, progressOf(id).draft ?? "", (draft) => note(id, { draft }), { isNumber: !isGuess });
    const submit = async (): Promise<void> => {
      field.mark(null);
      try {
        this.respond(await this.handIn(field.value));
      } catch (error) {
        if (!(error instanceof Refusal) || error.isLimit) {
          throw error;
        }
        this.clear();
        const isList = /^[^\p{L}]*$/u.test(field.value);
        const cause = t(isList ? "course_list_is_no_rule" : "course_not_understood", names.join(", "));
        field.mark({ cause: isGuess ? cause : error.complaint.cause });
        help?.setAttribute("open", "");
      }
    };
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      attempt(submit);
    };
    const help = isGuess ? notationHelp(names) : null;
    const form = h(
      "form",
      { class: "answer-form", onsubmit },
      field.element,
      h("button", { class: "primary" }, t("course_check")),
    );
    this.frog = question.game === "" ? new FrogBoard(question) : undefined;
    return [form, help, this.feedback, this.frog?.element ?? this.practice()];
  }

  /** Lets the pupil try any heap before guessing. */
  private practice(): Child {
    const { question, setting } = this;
    const table = h("div");
    let game = new AbortController();
    setting.lifetime.addEventListener("abort", () => game.abort());
    const start = (position: string): void => {
      game.abort();
      game = new AbortController();
      fill(table, position.trim() !== "" && gameTable(question, { position, first: "human" }, game.signal));
    };
    start(question.position);
    return section(t("course_practise"), false, new Field(t("position"), question.position, start).element, table);
  }

  private respond({ points, mistake, isOpen, first }: Mark): void {
    const listed = first?.map(pointText).join(", ");
    const reading = first && h("p", { class: "hint" }, listed ? t("course_takes_in", listed) : t("course_takes_none"));
    if (points === FULL_POINTS) {
      this.tell(praise(this.setting, t("course_right")), reading, this.proof());
    } else if (mistake) {
      this.tell(this.question.game === "" ? this.walkMistake(mistake) : this.gameMistake(mistake), reading);
    } else {
      this.tell(correction(t(isOpen ? "course_guess_open" : "course_wrong_number")), reading);
    }
  }

  private proof(): Child {
    const { question, worker } = this;
    const { step } = this.setting;
    if (question.kind === "guess") {
      return question.game === ""
        ? section(t("course_why"), true, prose(step.help.solution, step.filesIn("solutions/")))
        : explanation(worker, t("course_why"), true, ["game", "pattern", ...gameArguments(question)]);
    }
    return question.kind !== "mark" && explanation(worker, t("course_engine_solution"), false, countCommand(question));
  }

  /** The pupil takes the side that the answer says will win. */
  private gameMistake({ point, isLeftOut }: NonNullable<Mark["mistake"]>): Child {
    const position = pointText(point);
    const [leftOut, wronglyIn] = point.every((size) => size === "0")
      ? (["course_nothing_loses", "course_nothing_wins"] as const)
      : (["course_heap_left_out", "course_heap_wrongly_in"] as const);
    return [
      correction(t(isLeftOut ? leftOut : wronglyIn, position)),
      gameTable(this.question, { position, first: isLeftOut ? "human" : "engine" }, this.replay.signal),
    ];
  }

  private walkMistake({ point, isLeftOut }: NonNullable<Mark["mistake"]>): Child {
    const { question, frog } = this;
    const isOnBoard = pointsOn(question).some((each) => keyOf(each) === keyOf(point));
    frog?.target.set(isOnBoard ? point.map(Number) : null);
    frog?.walk.set([]);
    const text = t(isLeftOut ? "course_point_left_out" : "course_point_wrongly_in", pointText(point));
    const why = explanation(this.worker, t("show_proof"), false, reachCommand(question, point));
    return correction(
      isOnBoard && point.some((entry) => entry !== "0") ? `${text} ${t("course_try_the_star")}` : text,
      why,
    );
  }
}

export function questionActivity(setting: Setting, worker: EngineWorker): HTMLElement {
  return new QuestionActivity(setting, worker).build();
}
