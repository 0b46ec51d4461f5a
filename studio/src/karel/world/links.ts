// Opens the links in which karel.js and ReKarel keep a world.

import { quickWorker, Refusal } from "../../engine/engine-worker";
import { t } from "../../ui/words";
import { fromBase64 } from "../../work/bytes";
import { readWorld } from "../cases/cases";
import type { KarelController } from "../controller";
import { newCase, store, withCases } from "../work";

/** It matches a whole address too, and the line breaks that mail puts in a long one. */
const LINK = /^\s*\S*?#(mundo:|w=)(.*)$/s;

export function isWorldLink(text: string): boolean {
  return LINK.test(text);
}

function contentsOf(link: string): string | Uint8Array<ArrayBuffer> {
  const [, kind, rest = ""] = LINK.exec(link) ?? [];
  try {
    const text = decodeURIComponent(rest.trim().replace(/[\r\n]/g, ""));
    return kind === "w=" ? fromBase64(text) : text;
  } catch {
    throw Refusal.of(t("damaged_link"));
  }
}

/** Returns the XML of a link's world. */
async function worldInLink(link: string): Promise<string> {
  const contents = contentsOf(link);
  const read =
    typeof contents === "string"
      ? readWorld([t("link"), contents])
      : quickWorker.ask<{ xml: string }>({ args: ["studio", "link", "link"], files: [["link", contents]] });
  return (await read).xml;
}

export async function openWorldLink({ cases, context, panes }: KarelController, link: string): Promise<void> {
  const added = newCase(t("link").toLowerCase(), await worldInLink(link));
  await cases.inOrder(() => context.change(withCases(store.value, [added]), "own", t("opened_world_link")));
  panes.show("world");
}
