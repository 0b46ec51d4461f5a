// Work that an example, a file or a link replaced, newest first.

import { loadLarge, saveLarge } from "./database";
import { anyObject, listOf, type Of, record, text } from "./shape";
import { unsaved } from "./storage";

const NAME = "shelf";
const MOST_OF_A_TAB = 10;

const shape = listOf(record({ tab: text, time: text, work: anyObject }));
type Entries = Of<typeof shape>;

/** Changes take turns. The result is what this window last wrote, which serves if the browser could not save it. */
let latest: Promise<Entries> = Promise.resolve([]);

export async function shelved(): Promise<Entries> {
  const written = await latest;
  try {
    return unsaved.value.includes(NAME) ? written : shape(await loadLarge(NAME));
  } catch {
    return [];
  }
}

export function shelve(tab: string, work: object): void {
  const json = JSON.stringify(work);
  latest = shelved().then(async (entries) => {
    const own = entries.filter((entry) => entry.tab === tab && JSON.stringify(entry.work) !== json);
    const kept = entries.filter((entry) => entry.tab !== tab || own.slice(0, MOST_OF_A_TAB - 1).includes(entry));
    const all = [{ tab, time: new Date().toISOString(), work: { ...work } }, ...kept];
    await saveLarge(NAME, all);
    return all;
  });
}

export async function forgetShelf(): Promise<void> {
  await (latest = latest.then(() => saveLarge(NAME, null)).then(() => []));
}
