// Keeps files that belong to some work and are too large to be saved with it at each edit. The work holds their id.

import type { Files } from "../engine/instance";
import { type Bytes, fingerprint } from "./bytes";
import { loadLarge, saveLarge } from "./database";

export type Attachment = [path: string, bytes: Bytes][];

/** The id comes from the contents, so the same files are kept once. */
export function attachmentId(files: Files): string {
  return fingerprint(...files.flat());
}

export function attach(files: Attachment, id = attachmentId(files)): Promise<boolean> {
  return saveLarge(`attachment.${id}`, files);
}

/** Returns nothing if this browser does not hold the files. */
export async function attached(id: string): Promise<Attachment | undefined> {
  return (await loadLarge(`attachment.${id}`)) as Attachment | undefined;
}
