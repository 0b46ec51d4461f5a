// Provides Undo and Redo for a tab that has a form: its buttons, its keys, and which keystrokes make one step.

import type { Context } from "../shell/tab";
import { History } from "../work/history";
import type { Store } from "../work/storage";
import { button } from "./controls";
import { h } from "./dom";
import { attempt } from "./notices";
import { t } from "./words";

/** A longer pause in typing starts a new step. */
const PAUSE_MILLISECONDS = 2000;
/** Deleting so many characters at once leaves the work as it was in Earlier work. */
const LARGE_DELETION = 4;

type TextField<Work> = { [Name in keyof Work]: string extends Work[Name] ? Name : never }[keyof Work] & string;

/** Returns how many characters are removed and added between what two texts share at their ends. */
function difference(before: string, after: string): { removed: number; added: number } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) {
    head++;
  }
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return { removed: before.length - head - tail, added: after.length - head - tail };
}

export class FormHistory<Work extends object> extends History<Work> {
  private run: { name: string; step: unknown; until: number } | null = null;
  /** This is the work that the last Undo left. */
  private reached: Work | null = null;
  private keep = (): void => undefined;

  /** With no step left, as after a reload, `stepBack` may give the work one move earlier. */
  constructor(
    private readonly work: Store<Work>,
    incidental: Partial<Work>,
    private readonly stepBack: (work: Work) => Work | null = () => null,
  ) {
    super(work, incidental);
  }

  /**
   * Characters that are typed, or erased, one by one are a single step, and whatever replaces text starts another.
   * `cleared` empties the lists that depended on the old text.
   */
  type(name: TextField<Work>, text: string, cleared: Partial<Work> = {}): void {
    const before = this.work.value;
    const { removed, added } = difference(before[name] as string, text);
    if (removed >= LARGE_DELETION || Object.keys(cleared).some((list) => String(before[list as keyof Work]) !== "")) {
      this.keep();
    }
    this.run = removed + added === 1 ? this.run : null;
    this.extend(`${name} ${removed === 1 && added === 0 ? "erased" : "typed"}`, { ...cleared, [name]: text });
  }

  /** Makes an edit that joins the last step, if that was part of the same run a moment ago. */
  extend(name: string, changes: Partial<Work>): void {
    const { run } = this;
    const goesOn = run?.name === name && run.step === this.latest && performance.now() < run.until;
    this.update(changes, goesOn ? "continues" : "step");
    this.run = { name, step: this.latest, until: performance.now() + PAUSE_MILLISECONDS };
  }

  override undo(): void {
    const earlier = this.latest?.before ?? this.stepBack(this.work.value);
    if (!earlier) {
      return;
    }
    // The next edit, or a reload, would leave no way back to what is undone.
    if (this.work.value !== this.reached) {
      this.keep();
    }
    if (this.canUndo) {
      super.undo();
    } else {
      this.update(earlier, "adjusts");
    }
    this.reached = this.work.value;
  }

  buttons(lifetime: AbortSignal): HTMLElement {
    const undo = button(t("undo"), () => this.undo(), { icon: "undo", title: `${t("undo")} (Ctrl+Z)` });
    const redo = button(t("redo"), () => this.redo(), { icon: "redo", title: `${t("redo")} (Ctrl+Y)` });
    this.work.watch((work) => {
      undo.disabled = !this.canUndo && !this.stepBack(work);
      redo.disabled = !this.canRedo;
    }, lifetime);
    return h("div", { class: "undo-buttons" }, undo, redo);
  }

  /** The keys act wherever the focus is while `tab` shows, except in a dialog or in a field that is not saved. */
  attach(tab: HTMLElement, { lifetime, keep }: Pick<Context<Work>, "lifetime" | "keep">): void {
    const onKey = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      const isElsewhere = tab.hidden || document.querySelector("dialog[open], [data-unsaved]:focus-within");
      if ((key === "z" || key === "y") && !isElsewhere) {
        event.preventDefault();
        attempt(() => (key === "y" || event.shiftKey ? this.redo() : this.undo()));
      }
    };
    addEventListener("keydown", onKey, { signal: lifetime });
    this.keep = keep;
  }
}
