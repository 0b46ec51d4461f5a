// Undoes and redoes all the changes to a store, in the order in which they were made.

import type { State } from "../ui/signal";

const MOST_STEPS = 2000;

/** A change is a `step` of its own, `continues` the last one, or `adjusts` the work with no edit by the user. */
export type Change = "step" | "continues" | "adjusts";

interface Step<Value> {
  before: Value;
  after: Value;
}

export class History<Value extends object> {
  private done: Step<Value>[] = [];
  private undone: Step<Value>[] = [];
  private change: Change = "step";

  /** A change of the `incidental` fields alone is no step. A step restores them too, which shows where it was made. */
  constructor(
    private readonly store: State<Value>,
    incidental: Partial<Value>,
  ) {
    let last = store.value;
    store.watch((after) => {
      const [before, { change }] = [last, this];
      [last, this.change] = [after, "step"];
      const differs = (key: string): boolean => before[key as keyof Value] !== after[key as keyof Value];
      if (change !== "adjusts" && Object.keys(after).some((key) => !(key in incidental) && differs(key))) {
        const continued = change === "continues" && this.undone.length === 0 ? this.done.pop() : undefined;
        this.done.push({ before: continued?.before ?? before, after });
        this.done.splice(0, this.done.length - MOST_STEPS);
        this.undone = [];
      }
    });
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Returns the step that `undo` would take back. */
  get latest(): Step<Value> | undefined {
    return this.done.at(-1);
  }

  update(changes: Partial<Value>, change: Change): void {
    this.change = change;
    this.store.update(changes);
  }

  undo(): void {
    this.move(this.done, this.undone, "before");
  }

  redo(): void {
    this.move(this.undone, this.done, "after");
  }

  clear(): void {
    this.done = [];
    this.undone = [];
  }

  private move(from: Step<Value>[], to: Step<Value>[], side: keyof Step<Value>): void {
    const step = from.pop();
    if (step) {
      to.push(step);
      this.update(step[side], "adjusts");
    }
  }
}
