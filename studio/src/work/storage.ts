// Wraps the browser's storage, which may be full or blocked. Each key carries the version of its format.

import { Signal, State } from "../ui/signal";
import type { Shape } from "./shape";

export const FORMAT_VERSION = 1;
const PREFIX = `jugada.v${FORMAT_VERSION}.`;
const ERASED = "erased";

/** Holds the names whose latest value could not be saved. */
export const unsaved = new Signal<string[]>([]);
/** It is set when something saved could not be read. Its text is kept under another key. */
export const hasDamage = new Signal(false);

export function noteSaving(name: string, isSaved: boolean): void {
  if (unsaved.value.includes(name) === isSaved) {
    unsaved.set(isSaved ? unsaved.value.filter((other) => other !== name) : [...unsaved.value, name]);
  }
}

function write(name: string, json: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, json);
    return true;
  } catch {
    return false;
  }
}

/** Returns null if nothing is saved under the name, or if the storage is blocked. */
function read(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    noteSaving(name, false);
    return null;
  }
}

export function load<Value>(name: string, shape: Shape<Value>): Value | null {
  const json = read(name);
  try {
    return json === null ? null : shape(JSON.parse(json));
  } catch {
    write(`${name}.damaged`, json ?? "");
    hasDamage.set(true);
    return null;
  }
}

/** The other windows hear of it through `onErasedElsewhere`. */
export function eraseStorage(): void {
  try {
    Object.keys(localStorage)
      .filter((key) => key.startsWith("jugada."))
      .forEach((key) => localStorage.removeItem(key));
    localStorage.setItem(PREFIX + ERASED, "true");
    localStorage.removeItem(PREFIX + ERASED);
  } catch {
    // A blocked storage holds nothing.
  }
}

/** Tells of what another window of the studio saves. */
export function onSavedElsewhere(listener: (name: string) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) {
      listener(key.slice(PREFIX.length));
    }
  });
}

export function onErasedElsewhere(listener: () => void): void {
  onSavedElsewhere((name) => name === ERASED && listener());
}

/**
 * Holds a value that is saved at each change. Each window has its own, and the storage holds the one that changed last.
 */
export class Store<Value extends object> extends State<Value> {
  /** This says whether a change is worth saving over another window's work. */
  isEdit: (next: Value) => boolean = () => true;
  /** This gets another window's work just before it is overwritten. */
  rescue: (theirs: Value) => void = () => undefined;
  /** This gives fields that are saved beside the value's own, and are no part of it. */
  annex: (value: Value) => object = () => ({});
  /** This counts the times that the value was saved. */
  readonly savings = new Signal(0);
  /** This is the text that this window last read or wrote. */
  private known: string | null;

  constructor(
    readonly name: string,
    readonly shape: Shape<Value>,
    private readonly initial: () => Value,
  ) {
    const known = read(name);
    super(load(name, shape) ?? initial());
    this.known = known;
  }

  override set(value: Value): void {
    if (!this.savedElsewhere() || this.isEdit(value)) {
      this.save(value);
    }
    super.set(value);
  }

  /** Saves the value, over another window's too. */
  save(value = this.value): void {
    const theirs = this.savedElsewhere();
    if (theirs) {
      this.rescue(theirs);
    }
    const json = JSON.stringify({ ...value, ...this.annex(value) });
    const isSaved = write(this.name, json);
    this.known = isSaved ? json : read(this.name);
    noteSaving(this.name, isSaved);
    this.savings.set(this.savings.value + 1);
  }

  /** Returns what another window has saved since this one last did. */
  savedElsewhere(): Value | null {
    return read(this.name) === this.known ? null : load(this.name, this.shape);
  }

  /** Takes another value than the saved one, and saves nothing. */
  startFrom(value: Value): void {
    super.set(value);
  }

  /** Goes back to the initial value, and saves nothing. */
  forget(): void {
    this.known = null;
    super.set(this.initial());
  }
}
