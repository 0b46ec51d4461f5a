// Puts panes side by side on a wide screen, and one at a time on a narrow or low one.

import type { Context } from "../shell/tab";
import { prefer, preferred } from "../work/preferences";
import { Choice } from "./controls";
import { type Child, clamp, h } from "./dom";
import type { Progress } from "./progress";
import type { FormHistory } from "./undo";
import { t } from "./words";

/** The style sheets have the same condition. */
export function isNarrow(): boolean {
  return matchMedia("(width < 700px), (height < 480px)").matches;
}

/** Builds two parts and a divider that moves. `name` is where its place is saved. */
export function split(
  name: string,
  axis: "x" | "y",
  percent: number,
  first: HTMLElement,
  second: HTMLElement,
): HTMLElement {
  const place = (wanted: number): void => {
    percent = clamp(wanted, 15, 85);
    first.style.setProperty("--first-size", `${percent}%`);
    divider.setAttribute("aria-valuenow", String(Math.round(percent)));
  };
  const divider = h("div", {
    class: "divider",
    role: "separator",
    tabindex: 0,
    "aria-label": t("divider"),
    "aria-orientation": axis === "x" ? "vertical" : "horizontal",
    onpointerdown: (event) => divider.setPointerCapture(event.pointerId),
    onpointermove: ({ pointerId, clientX, clientY }) => {
      if (divider.hasPointerCapture(pointerId)) {
        const box = element.getBoundingClientRect();
        place(100 * (axis === "x" ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
      }
    },
    onpointerup: () => prefer(name, percent),
    onkeydown: (event) => {
      const change = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key];
      if (change) {
        event.preventDefault();
        place(percent + change);
        prefer(name, percent);
      }
    },
  });
  const element = h("div", { class: `split along-${axis}` }, first, divider, second);
  place(preferred(name, percent));
  return element;
}

/** Shows the panes of a tab, and the switch that picks one of them on a narrow screen. */
export class Panes<Name extends string> {
  readonly picker: HTMLElement;
  private readonly choice: Choice<Name>;
  private readonly panes: [Name, HTMLElement][] = [];

  constructor(
    private readonly labels: [Name, string][],
    private shown: Name,
  ) {
    this.choice = new Choice(t("panes"), labels, shown, (name) => this.show(name));
    this.picker = h("div", { class: "pane-picker" }, this.choice.element);
  }

  pane(name: Name, ...children: Child[]): HTMLElement {
    const label = this.labels.find(([each]) => each === name)?.[1];
    const element = h("section", { class: `pane pane-${name}`, "aria-label": label }, children);
    // A keyboard on the screen can make it low, and the pane that is being typed in must stay.
    element.addEventListener("focusin", () => this.show(name));
    this.panes.push([name, element]);
    this.show(this.shown);
    return element;
  }

  has(name: Name): boolean {
    return this.labels.some(([each]) => each === name);
  }

  /** Hides a pane that has nothing to show, and its place in the switch. */
  offer(name: Name, isOffered: boolean, otherwise: Name): void {
    this.choice.offer(name, isOffered);
    this.panes.forEach(([each, element]) => (element.hidden = each === name ? !isOffered : element.hidden));
    this.show(!isOffered && this.shown === name ? otherwise : this.shown);
  }

  show(name: Name): void {
    this.shown = name;
    this.choice.show(name);
    this.panes.forEach(([each, element]) => element.classList.toggle("shown", each === name));
  }
}

interface TabLayoutParts {
  form: Child;
  picture: Child;
  answer: Child;
  /** They float over whichever pane shows. */
  progress: Progress[];
  history: Pick<FormHistory<object>, "buttons" | "attach">;
}

/** Lays out Rebelde, the frog and the games. */
export class TabLayout {
  readonly element: HTMLElement;
  readonly panes = new Panes(
    [
      ["form", t("pane_form")],
      ["picture", t("pane_picture")],
      ["answer", t("pane_answer")],
    ],
    "picture",
  );

  constructor(
    name: string,
    { form, picture, answer, progress, history }: TabLayoutParts,
    context: Pick<Context<object>, "lifetime" | "keep">,
  ) {
    const { panes } = this;
    const right = split(`${name}.rows`, "y", 60, panes.pane("picture", picture), panes.pane("answer", answer));
    const left = panes.pane("form", h("div", { class: "form stack" }, form));
    const working = h(
      "div",
      { class: "working" },
      progress.map(({ element }) => element),
    );
    const columns = split(`${name}.columns`, "x", 27, left, right);
    this.element = h("div", { class: `tab ${name}` }, panes.picker, columns, working);
    panes.picker.append(history.buttons(context.lifetime));
    history.attach(this.element, context);
  }
}
