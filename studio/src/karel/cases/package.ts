// The omegaUp package that is open. It is not part of the saved work, and has a larger storage of its own.

import type { Files } from "../../engine/instance";
import { Signal } from "../../ui/signal";
import { loadLarge, saveLarge } from "../../work/database";
import { orNull, record, text } from "../../work/shape";
import { Store } from "../../work/storage";
import type { Standings } from "../protocol";
import { store } from "../work";

export interface Package {
  /** A zip, or the folder that holds the files. */
  path: string;
  files: Files;
  listing: Standings;
}

export const openPackage = new Signal<Package | null>(null);

export const packageIsLoaded = loadLarge("package").then((saved) => {
  if (saved && !openPackage.value) {
    openPackage.set(saved as Package);
  }
});

/** The package's case that is on the screen, if one is. */
export const shownCase = new Store("package-case", record({ name: orNull(text) }), () => ({ name: null }));

// Work that brings other worlds shows them.
let ownWorlds = store.value.cases;
store.watch(({ cases }) => {
  if (ownWorlds !== (ownWorlds = cases) && shownCase.value.name !== null) {
    shownCase.set({ name: null });
  }
});

export function setPackage(opened: Package | null): Promise<void> {
  openPackage.set(opened);
  return saveLarge("package", opened);
}
