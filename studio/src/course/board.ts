// Draws a line or a rectangle of points as buttons: to mark them, or to lead the frog over them.

import { button, row } from "../ui/controls";
import { type Child, h, range, refill } from "../ui/dom";
import { attempt } from "../ui/notices";
import { Signal, watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { canJump, keyOf, originOf, type Point, pointsOn, pointText, type Question } from "./question";

type Corners = Pick<Question, "low" | "high">;

interface Square {
  classes: (string | false | undefined)[];
  sign?: string;
  isPressed?: boolean;
  action?: () => unknown;
}

/** On a line each square shows its number. In the plane the numbers run along two sides, under the names of the axes. */
export function squares({ low, high }: Corners, names: string[], squareAt: (point: Point) => Square): HTMLElement {
  const [[left = 0, bottom = 0], [right = 0, top = 0]] = [low, high];
  const square = (point: Point): HTMLElement => {
    const { classes, sign, isPressed, action } = squareAt(point);
    return h(
      "button",
      {
        type: "button",
        class: classes.filter(Boolean).join(" "),
        disabled: !action,
        "aria-label": pointText(point),
        "aria-pressed": isPressed,
        title: pointText(point),
        "data-key": keyOf(point),
        onclick: () => attempt(() => action?.()),
      },
      point.length === 1 ? [h("small", {}, sign), pointText(point)] : sign,
    );
  };
  const columns = range(right - left + 1).map((at) => left + at);
  if (low.length === 1) {
    return h(
      "div",
      { class: "squares line", role: "group" },
      columns.map((x) => square([x])),
    );
  }
  const label = (text: string | number | undefined, tag: "small" | "em" = "small"): Child =>
    h(tag, {}, String(text ?? ""));
  return h(
    "div",
    { class: "squares plane", role: "group", style: `--columns: ${columns.length + 2}` },
    [label(names[1], "em"), columns.map(() => label("")), label("")],
    range(top - bottom + 1).map((at) => [label(top - at), columns.map((x) => square([x, top - at])), label("")]),
    [label(""), columns.map((x) => label(x)), label(names[0], "em")],
  );
}

function jumpText(jump: Point): string {
  return (jump.length === 1 && (jump[0] ?? 0) > 0 ? "+" : "") + pointText(jump);
}

/** Lets the pupil jump about, and remembers where the frog has been. */
export class FrogBoard {
  readonly element = h("div", { class: "stack" });
  /** It lists the landings so far. */
  readonly walk = new Signal<Point[]>([]);
  readonly target: Signal<Point | null>;
  /** While this is set, a click marks a point and the frog stays. */
  readonly marking = new Signal(false);
  private readonly visited = new Set<string>();

  constructor(
    private readonly question: Question,
    private readonly marks = new Signal<ReadonlySet<string>>(new Set()),
  ) {
    this.target = new Signal(question.to.length > 0 ? question.to : null);
    watchAll([this.walk, this.target, this.marking, marks], () => refill(this.element, this.parts()));
  }

  private parts(): Child {
    const { question, walk, marks } = this;
    const origin = originOf(question);
    const frog = walk.value.at(-1) ?? origin;
    const [target, avoided] = [this.target.value, question.avoid.map(keyOf)];
    const isMarking = this.marking.value;
    this.visited.add(keyOf(frog));
    const squareAt = (point: Point): Square => {
      const key = keyOf(point);
      const canLand = !isMarking && canJump(question, frog, point);
      const jump = canLand ? () => walk.set([...walk.value, point]) : undefined;
      const [isFrog, isTarget] = [key === keyOf(frog), target !== null && key === keyOf(target)];
      return {
        classes: [isFrog && "here", isTarget && "target", canLand && "landing", avoided.includes(key) && "avoided"],
        sign: isFrog ? "●" : isTarget ? "★" : avoided.includes(key) ? "✕" : this.visited.has(key) ? "•" : "",
        isPressed: question.kind === "mark" ? marks.value.has(key) : undefined,
        action: isMarking ? () => toggle(marks, point) : jump,
      };
    };
    const isStuck = !isMarking && !pointsOn(question).some((point) => canJump(question, frog, point));
    return [
      h("p", {}, `${t("course_jumps")}: `, h("strong", {}, question.jumps.map(jumpText).join(", "))),
      squares(question, ["x", "y"], squareAt),
      row(
        h("span", { role: "status" }, t("course_frog_at", walk.value.length, pointText(frog))),
        h("span", { class: "spacer" }),
        button(t("undo"), () => walk.set(walk.value.slice(0, -1)), { disabled: walk.value.length === 0, key: "undo" }),
        button(t("course_to_start"), () => walk.set([]), { disabled: walk.value.length === 0, key: "start" }),
      ),
      h(
        "p",
        { class: "hint" },
        t(isMarking ? "course_how_to_mark" : isStuck ? "course_frog_stuck" : "course_how_to_jump"),
      ),
    ];
  }
}

export function toggle(marks: Signal<ReadonlySet<string>>, point: Point): void {
  const next = new Set(marks.value);
  if (!next.delete(keyOf(point))) {
    next.add(keyOf(point));
  }
  marks.set(next);
}
