// The omegaUp package that is open. It is not part of the saved work, and has a larger storage of its own.

import type { Files } from "../../engine/instance";
import { Signal } from "../../ui/signal";
import { loadLarge, saveLarge } from "../../work/database";
import type { Standings } from "../protocol";

export interface Package {
  /** A zip, or the folder that holds the files. */
  path: string;
  files: Files;
  listing: Standings;
}

export const openPackage = new Signal<Package | null>(null);

void loadLarge("package").then((saved) => {
  if (saved && !openPackage.value) {
    openPackage.set(saved as Package);
  }
});

export function setPackage(opened: Package | null): Promise<void> {
  openPackage.set(opened);
  return saveLarge("package", opened);
}
