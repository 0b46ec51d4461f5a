// Keeps earlier work. Each entry is a record of its own, so no window overwrites another's, and only erasing removes
// one.

import { fingerprint } from "./bytes";
import { loadAllLarge, saveLarge } from "./database";
import { anyObject, listOf, type Of, oneOf, optional, record, text } from "./shape";

const PREFIX = "shelf";

/** Says why some work left the screen. Work that was only `viewed` is still as its file or its link gave it. */
export const REASONS = ["replaced", "undone", "viewed"] as const;
export type Reason = (typeof REASONS)[number];

const shape = listOf(
  record({ tab: text, time: text, work: anyObject, reason: optional(oneOf(...REASONS), "replaced") }),
);
export type Entry = Of<typeof shape>[number];

/** Returns the entries, newest first. */
export async function archivedWork(): Promise<Entry[]> {
  const entries = (await loadAllLarge(PREFIX)).flatMap((saved) => {
    try {
      return shape(saved);
    } catch {
      return [];
    }
  });
  return entries.sort((a, b) => b.time.localeCompare(a.time));
}

export function archive(tab: string, work: object, reason: Reason): void {
  const name = [PREFIX, tab, reason, fingerprint(JSON.stringify(work))].join(".");
  void saveLarge(name, [{ tab, time: new Date().toISOString(), work, reason }]);
}
