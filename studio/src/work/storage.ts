// The browser's storage, which may be full or blocked. Each key carries the version of its format.

import { Signal } from "../ui/signal";
import type { Shape } from "./shape";

export const FORMAT_VERSION = 1;
const PREFIX = `jugada.v${FORMAT_VERSION}.`;

/** The names whose latest value could not be saved. */
export const unsaved = new Signal<string[]>([]);
/** Set when something saved could not be read. Its text is kept under another key. */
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

export function load<Value>(name: string, shape: Shape<Value>): Value | null {
  let json: string | null = null;
  try {
    json = localStorage.getItem(PREFIX + name);
    return json === null ? null : shape(JSON.parse(json));
  } catch {
    if (json === null) {
      noteSaving(name, false);
    } else {
      write(`${name}.damaged`, json);
      hasDamage.set(true);
    }
    return null;
  }
}

export function eraseStorage(): void {
  try {
    Object.keys(localStorage)
      .filter((key) => key.startsWith("jugada."))
      .forEach((key) => localStorage.removeItem(key));
    unsaved.set([]);
  } catch {
    // A blocked storage holds nothing.
  }
}

/** Tells of what another window of the studio saves. */
export function onSavedElsewhere(listener: (name: string, isErased: boolean) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) {
      listener(key.slice(PREFIX.length), newValue === null);
    }
  });
}

/** A value that is saved at each change. */
export class Store<Value extends object> extends Signal<Value> {
  constructor(
    readonly name: string,
    readonly shape: Shape<Value>,
    private readonly initial: () => Value,
  ) {
    super(load(name, shape) ?? initial());
  }

  override set(value: Value): void {
    noteSaving(this.name, write(this.name, JSON.stringify(value)));
    super.set(value);
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes });
  }

  saved(): Value {
    return load(this.name, this.shape) ?? this.initial();
  }

  reload(): void {
    super.set(this.saved());
  }
}
