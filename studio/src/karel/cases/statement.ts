// Shows the open package's statement beside the editor.

import { operands } from "../../engine/command";
import { EngineWorker } from "../../engine/engine-worker";
import { button } from "../../ui/controls";
import { fill, h } from "../../ui/dom";
import { markdown } from "../../ui/markdown";
import { attempt, toast } from "../../ui/notices";
import type { Panes } from "../../ui/panes";
import { Signal, watchAll } from "../../ui/signal";
import { language, t } from "../../ui/words";
import { prefer, preferences, preferred } from "../../work/preferences";
import type { KarelController, Pane } from "../controller";
import { type Package, store } from "../work";
import { filesOf } from "./package";

const hasStatement = new Signal(false);

/** omegaUp's Markdown lets a heading touch its `#`, and setters dress it with a few tags. Other HTML stays as text. */
function asPlainMarkdown(text: string): string {
  return text
    .replace(/^(#+)(?=[^#\s])/gm, "$1 ")
    .replace(/<\/?(b|strong)>/gi, "**")
    .replace(/<\/?(center|details|summary|br|p|div) ?\/?>/gi, "\n");
}

export function showStatement(panes: Panes<Pane>): void {
  if (hasStatement.value) {
    prefer("statement", 1);
    panes.show("statement");
  } else {
    toast(t("no_statement"));
  }
}

export function statementPane({ panes, lifetime }: KarelController): HTMLElement {
  const worker = new EngineWorker(lifetime);
  const body = h("div", { class: "document prose", tabindex: 0 });
  const closer = button(t("close"), () => prefer("statement", 0), { class: "quiet" });
  const bar = h("div", { class: "toolbar wide-only" }, h("strong", { class: "cut" }, t("statement")), closer);
  const element = panes.pane("statement", bar, body);

  const load = async (opened: Package): Promise<void> => {
    const { path, files } = await filesOf(opened);
    const reply = await worker.attempt({ args: ["studio", "statement", ...operands(path)], files });
    const texts = new Map((JSON.parse(reply.stdout) as { texts: [language: string, text: string][] }).texts);
    const text = texts.get(language()) ?? texts.get("es") ?? [...texts.values()][0];
    if (text !== undefined && opened.id === shown) {
      fill(body, markdown(asPlainMarkdown(text), new Map(reply.files)));
      hasStatement.set(true);
    }
    worker.stop();
  };
  let shown: string | undefined;
  hasStatement.set(false);
  store.watch(({ package: opened }) => {
    if (opened?.id !== shown) {
      shown = opened?.id;
      worker.stop();
      hasStatement.set(false);
      attempt(() => opened && load(opened));
    }
  }, lifetime);
  const offer = (): void => panes.offer("statement", hasStatement.value && preferred("statement", 1) === 1, "world");
  watchAll([hasStatement, preferences], offer, lifetime);
  return element;
}
