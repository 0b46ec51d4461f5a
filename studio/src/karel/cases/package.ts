// An omegaUp package. The work holds its name and its list of cases, and its files are an attachment.

import { operands } from "../../engine/command";
import { type EngineWorker, quickWorker, Refusal } from "../../engine/engine-worker";
import { t } from "../../ui/words";
import { attach, attached, type Attachment, attachmentId } from "../../work/attachments";
import { loadLarge, removeLarge } from "../../work/database";
import { orNull, record, text } from "../../work/shape";
import { load } from "../../work/storage";
import type { Standings } from "../protocol";
import { history, type Package, store, type Work } from "../work";

export interface PackageFiles {
  /** This names a zip, or the folder that holds the files. */
  path: string;
  files: Attachment;
}

/** Throws a `Refusal` unless the judge takes the files as a package. */
export async function readPackage(worker: EngineWorker, { path, files }: PackageFiles): Promise<Package> {
  const { cases, dialect } = await worker.ask<Standings>({ args: ["studio", "judge", ...operands(path)], files });
  return { id: attachmentId(files), path, cases, dialect };
}

export async function filesOf({ id, path }: Package): Promise<PackageFiles> {
  const files = await attached(id);
  if (!files) {
    throw Refusal.of(t("package_is_missing", path));
  }
  return { path, files };
}

/** Returns the package if one of its cases is the one that shows. */
export function shownPackage({ package: opened, shown }: Work = store.value): Package | null {
  return shown !== null && opened?.cases.includes(shown) ? opened : null;
}

/** A package that the browser keeps apart from the work, under the name `package`, becomes a part of the work. */
export async function adoptLoosePackage(): Promise<void> {
  const loose = (await loadLarge("package")) as PackageFiles | null | undefined;
  if (loose && !store.value.package) {
    const opened = await readPackage(quickWorker, loose);
    const isSaved = await attach(loose.files, opened.id);
    const shown = load("package-case", record({ name: orNull(text) }))?.name ?? null;
    history.update({ package: opened, shown }, "adjusts");
    if (isSaved) {
      await removeLarge("package");
    }
  }
}
