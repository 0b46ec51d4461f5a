// Work leaves the browser as a file, or as the part of a link after the #. Both hold the same JSON.

import { Refusal } from "../engine/engine-worker";
import { t } from "../ui/words";
import { type Attachment, attachmentId } from "./attachments";
import { deflate, fromBase64, inflate, toBase64Url } from "./bytes";
import { anyObject, listOf, natural, oneOf, optional, record, tableOf, text } from "./shape";
import { FORMAT_VERSION } from "./storage";

export interface Bundle {
  /** Holds the work of some tabs, by their names. */
  work: Record<string, unknown>;
  /** Holds the files that the work refers to, by their ids. */
  attachments: [id: string, files: Attachment][];
}

const FORMAT = "jugada-studio";
const LINK_START = "#jugada=";
const MOST_LINK_BYTES = 32 << 20;
const heading = record({ format: oneOf(FORMAT), version: natural });
const contents = record({
  work: anyObject,
  attachments: optional(tableOf(listOf(record({ path: text, base64: text }))), {}),
});

export function bundleText({ work, attachments }: Bundle): string {
  const encoded = attachments.map(
    ([id, files]) => [id, files.map(([path, bytes]) => ({ path, base64: toBase64Url(bytes) }))] as const,
  );
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, work, attachments: Object.fromEntries(encoded) });
}

/** Throws if the text is no bundle; a `Refusal`, if it is one from a later studio. */
export function readBundle(json: string): Bundle {
  const data: unknown = JSON.parse(json);
  if (heading(data).version > FORMAT_VERSION) {
    throw Refusal.of(t("newer_format"));
  }
  const { work, attachments } = contents(data);
  const decoded = Object.entries(attachments).map(([id, files]): [string, Attachment] => [
    id,
    files.map(({ path, base64 }) => [path, fromBase64(base64)]),
  ]);
  if (decoded.some(([id, files]) => id !== attachmentId(files))) {
    throw new TypeError("an attachment is damaged");
  }
  return { work, attachments: decoded };
}

export async function linkTo(bundle: Bundle): Promise<string> {
  return location.href.replace(/#.*/, "") + LINK_START + toBase64Url(await deflate(bundleText(bundle)));
}

export function isLink(hash: string): boolean {
  return hash.startsWith(LINK_START);
}

export async function readLink(hash: string): Promise<Bundle> {
  const bytes = await inflate(fromBase64(hash.slice(LINK_START.length)), MOST_LINK_BYTES);
  return readBundle(new TextDecoder().decode(bytes));
}
