// Work outside the browser: a file, or the part of a link after the #. Both hold the same JSON.

import { Refusal } from "../engine/lane";
import { t } from "../ui/words";
import { deflate, fromBase64, inflate, toBase64Url } from "./bytes";
import { anyObject, natural, oneOf, record } from "./shape";
import { FORMAT_VERSION } from "./storage";

/** The work of some tabs, by their names. */
export type Bundle = Record<string, unknown>;

const FORMAT = "jugada-studio";
const LINK_START = "#jugada=";
const MOST_LINK_BYTES = 32 << 20;
const envelope = record({ format: oneOf(FORMAT), version: natural, work: anyObject });

export function bundleText(work: Bundle): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, work });
}

/** Throws if the text is no bundle; a `Refusal`, if it is one from a later studio. */
export function readBundle(json: string): Bundle {
  const { version, work } = envelope(JSON.parse(json));
  if (version > FORMAT_VERSION) {
    throw Refusal.of(t("newer_format"));
  }
  return work;
}

export async function linkTo(work: Bundle): Promise<string> {
  return location.href.replace(/#.*/, "") + LINK_START + toBase64Url(await deflate(bundleText(work)));
}

export function isLink(hash: string): boolean {
  return hash.startsWith(LINK_START);
}

export async function readLink(hash: string): Promise<Bundle> {
  const bytes = await inflate(fromBase64(hash.slice(LINK_START.length)), "deflate", MOST_LINK_BYTES);
  return readBundle(new TextDecoder().decode(bytes));
}
