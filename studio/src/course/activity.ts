// Defines what the activities of all kinds share.

import { type EngineWorker } from "../engine/engine-worker";
import type { Context } from "../shell/tab";
import { button, section } from "../ui/controls";
import { type Block, typeset } from "../ui/document";
import { type Child, fill, h } from "../ui/dom";
import { announce, attempt } from "../ui/notices";
import type { Panes } from "../ui/panes";
import { t } from "../ui/words";
import type { Pane } from "../karel/controller";
import type { Step } from "./lessons";

/** Holds what a step's page gives to its activity. */
export interface Setting extends Pick<Context<object>, "lifetime" | "keep"> {
  step: Step;
  panes: Panes<Pane>;
  /** Opens the step that follows. */
  goOn: () => void;
}

export function praise({ goOn }: Setting, text: string): HTMLElement {
  announce(text);
  const next = button(t("course_next"), goOn, { class: "primary", key: "next" });
  return h("div", { class: "note good row", role: "status" }, h("strong", {}, text), next);
}

export function correction(text: string, ...more: Child[]): HTMLElement {
  announce(text);
  return h("div", { class: "note limit stack", role: "status" }, h("p", {}, text), more);
}

/** Shows the engine's written solution to a command. */
export function explanation(worker: EngineWorker, title: string, isOpen: boolean, command: string[]): HTMLElement {
  const body = h("div", { class: "document" });
  const element = section(title, isOpen, body);
  const [area = "", name = "", ...rest] = command;
  attempt(async () => {
    const { blocks } = await worker.ask<{ blocks: Block[] }>({ args: [area, name, "--explain", ...rest] });
    // The first block restates the question in the engine's notation.
    fill(body, typeset(blocks.slice(1)));
  });
  return element;
}
