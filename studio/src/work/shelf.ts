// Work that an example, a file or a link replaced, newest first.

import { anyObject, listOf, record, text } from "./shape";
import { load, trySaving } from "./storage";

const MOST_ENTRIES = 12;
/** The shelf must leave the storage's room to the current work. */
const MOST_CHARACTERS = 1_000_000;

const shape = listOf(record({ tab: text, time: text, work: anyObject }));
let entries = load("shelf", shape) ?? [];

export function shelved(): typeof entries {
  return entries;
}

export function shelve(tab: string, work: object): void {
  const json = JSON.stringify(work);
  const others = (load("shelf", shape) ?? entries).filter((entry) => JSON.stringify(entry.work) !== json);
  entries = [{ tab, time: new Date().toISOString(), work: { ...work } }, ...others].slice(0, MOST_ENTRIES);
  const saved = [...entries];
  while (saved.length > 0 && (JSON.stringify(saved).length > MOST_CHARACTERS || !trySaving("shelf", saved))) {
    saved.pop();
  }
}

export function forgetShelf(): void {
  entries = [];
}
