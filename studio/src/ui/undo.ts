// Undo and Redo for a whole tab. The history watches the tab's store, so no edit can go round it.

import { listOf, record } from "../work/shape";
import type { Store } from "../work/storage";
import { button } from "./controls";
import { h } from "./dom";
import { attempt } from "./notices";
import { Signal, watchAll } from "./signal";
import { t } from "./words";

const MOST_STEPS = 5000;
const MOST_CHARACTERS = 50_000_000;
/** A longer pause in typing starts a new step. */
const PAUSE_MILLISECONDS = 2000;

type TextField<Work> = { [Name in keyof Work]: string extends Work[Name] ? Name : never }[keyof Work] & string;

function isOneCharacterApart(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  let at = 0;
  while (at < short.length && short[at] === long[at]) {
    at++;
  }
  return long.length === short.length + 1 && short.slice(at) === long.slice(at + 1);
}

function charactersIn(work: object): number {
  return Object.values(work).reduce((sum: number, value) => sum + String(value).length, 0);
}

export class UndoHistory<Work extends object> {
  /** The work before each edit, and before each Undo; the latest is last. */
  private readonly steps = new Signal<{ past: Work[]; future: Work[] }>({ past: [], future: [] });
  private present: Work;
  private isRecording = true;
  private run: { name: string; time: number } | null = null;

  /**
   * A change to the fields in `viewing` is no edit. With no step left, `stepBack` may give the work one move earlier.
   */
  constructor(
    private readonly store: Store<Work>,
    private readonly viewing: (keyof Work)[],
    private readonly stepBack: (work: Work) => Work | null = () => null,
  ) {
    this.present = store.value;
    store.watch((work) => this.record(work));
    this.recover();
    addEventListener("pagehide", () => this.keep());
  }

  /** Characters that are typed, or erased, one by one are a single step. Whatever replaces text starts another. */
  type(name: TextField<Work>, text: string, others: Partial<Work> = {}): void {
    const before = this.store.value[name] as string;
    const isSingle = isOneCharacterApart(before, text);
    const run = `${name} ${isSingle && text.length < before.length ? "erased" : "typed"}`;
    this.run = isSingle ? this.run : null;
    this.extend(run, { ...others, [name]: text });
  }

  /** Makes an edit that joins the last step, if that was part of the same run a moment ago. */
  extend(name: string, changes: Partial<Work>): void {
    const time = performance.now();
    if (this.run?.name === name && time - this.run.time < PAUSE_MILLISECONDS) {
      this.amend(changes);
    } else {
      this.store.update(changes);
    }
    this.run = { name, time };
  }

  /** Makes a change that is no step of its own, such as the computer's move. */
  amend(changes: Partial<Work>): void {
    this.isRecording = false;
    try {
      this.store.update(changes);
    } finally {
      this.isRecording = true;
    }
  }

  undo(): void {
    const { past, future } = this.steps.value;
    const work = past.at(-1) ?? this.stepBack(this.present);
    if (work) {
      this.travel(work, past.slice(0, -1), [...future, this.present]);
    }
  }

  redo(): void {
    const { past, future } = this.steps.value;
    const work = future.at(-1);
    if (work) {
      this.travel(work, [...past, this.present], future.slice(0, -1));
    }
  }

  erase(): void {
    this.run = null;
    this.steps.set({ past: [], future: [] });
    this.keep();
  }

  buttons(lifetime: AbortSignal): HTMLElement {
    const undo = button(t("undo"), () => this.undo(), { icon: "undo", title: `${t("undo")} (Ctrl+Z)` });
    const redo = button(t("redo"), () => this.redo(), { icon: "redo", title: `${t("redo")} (Ctrl+Y)` });
    const enable = (): void => {
      undo.disabled = this.steps.value.past.length === 0 && !this.stepBack(this.store.value);
      redo.disabled = this.steps.value.future.length === 0;
    };
    watchAll([this.steps, this.store], enable, lifetime);
    return h("div", { class: "undo-buttons" }, undo, redo);
  }

  /** The keys act wherever the focus is while `tab` shows, except in a dialog or a field that is not saved. */
  listen(tab: HTMLElement, lifetime: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      const isElsewhere = tab.hidden || document.activeElement?.closest("dialog, [data-unsaved]");
      if ((key === "z" || key === "y") && !isElsewhere) {
        event.preventDefault();
        attempt(() => (key === "y" || event.shiftKey ? this.redo() : this.undo()));
      }
    };
    addEventListener("keydown", onKey, { signal: lifetime });
  }

  private travel(work: Work, past: Work[], future: Work[]): void {
    this.run = null;
    this.steps.set({ past, future });
    this.amend(work);
  }

  private record(work: Work): void {
    const before = this.present;
    this.present = work;
    const isEdited = (name: keyof Work): boolean =>
      !this.viewing.includes(name) && String(work[name]) !== String(before[name]);
    if (this.isRecording && (Object.keys(work) as (keyof Work)[]).some(isEdited)) {
      const past = [...this.steps.value.past, before];
      let characters = 0;
      const fitting = [...past].reverse().filter((each) => (characters += charactersIn(each)) <= MOST_CHARACTERS);
      this.run = null;
      this.steps.set({ past: fitting.slice(0, MOST_STEPS).reverse(), future: [] });
    }
  }

  private get key(): string {
    return `jugada.undo.${this.store.name}`;
  }

  /** The steps outlive a reload in the window's own storage, if they fit there. */
  private keep(): void {
    const { past, future } = this.steps.value;
    try {
      sessionStorage.removeItem(this.key);
      if (past.length + future.length > 0) {
        sessionStorage.setItem(this.key, JSON.stringify(this.steps.value));
      }
    } catch {
      // The work itself is saved elsewhere.
    }
  }

  private recover(): void {
    const works = listOf(this.store.shape);
    try {
      this.steps.set(record({ past: works, future: works })(JSON.parse(sessionStorage.getItem(this.key) ?? "")));
    } catch {
      // A new window has no steps.
    }
  }
}
