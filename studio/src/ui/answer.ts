import { EngineWorker, Refusal, Stopped } from "../engine/engine-worker";
import { button, type Field } from "./controls";
import { type Block, summaryOf, typeset } from "./document";
import { type Child, fill, h } from "./dom";
import { commandBar, type Question } from "./exports";
import { announce } from "./notices";
import { Progress } from "./progress";
import { Signal } from "./signal";
import { t } from "./words";

export function refusalNote(refusal: Refusal): HTMLElement {
  return refusal.isLimit
    ? h("div", { class: "note limit" }, h("strong", {}, t("limit_reached")), " ", refusal.complaint.cause)
    : h("div", { class: "note error" }, h("strong", {}, t("check_input")), " ", refusal.complaint.cause);
}

export function stoppedNote(retry: () => Promise<void>): HTMLElement {
  return h("div", { class: "note limit" }, t("stopped"), " ", button(t("try_again"), retry));
}

/** Marks the field that the refusal names, and clears the others. */
export function markFields(fields: Record<string, Field>, refusal: Refusal | null): void {
  for (const [source, field] of Object.entries(fields)) {
    field.mark(refusal?.complaint.source === source ? refusal.complaint : null);
  }
}

/** Asks the engine, and shows the latest answer with its explanation and its command. */
export class AnswerPanel {
  readonly element: HTMLElement;
  /** Holds the answer in a sentence. */
  readonly summary = new Signal("");
  /** Whether what shows answers an earlier question. */
  private readonly isStale = new Signal(false);
  private readonly worker: EngineWorker;
  readonly progress = new Progress(() => this.worker.stop());
  private readonly body = h("div", { class: "document", tabindex: 0 });
  private readonly footer = h("div");
  private latest = 0;

  /** `fields` are by the name that the engine gives their text. */
  constructor(
    lifetime: AbortSignal,
    private readonly fields: Record<string, Field> = {},
  ) {
    this.element = h("div", { class: "answer" }, this.body, this.footer);
    this.isStale.watch((isStale) => this.element.classList.toggle("stale", isStale));
    this.worker = new EngineWorker(lifetime);
  }

  /** Greys the answer and abandons any question, since the input has changed. */
  expire(): void {
    this.latest++;
    this.element.setAttribute("aria-busy", "true");
    this.isStale.set(true);
  }

  /** Shows something of the page's own, and abandons any question. */
  show(summary: string, content: Child = h("p", {}, summary)): void {
    this.latest++;
    void this.worker.clear();
    this.present(summary, content, null);
  }

  /** `onAnswer` gets the answer's JSON, or null if there is no answer; it is not called if a later question came. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It names the command's JSON.
  async ask<Answer>(question: Question, onAnswer?: (answer: Answer | null) => void): Promise<void> {
    this.expire();
    const ticket = this.latest;
    await this.worker.clear();
    if (ticket !== this.latest) {
      return;
    }
    const asking = this.progress.during(this.worker.ask<{ answer: Answer; blocks: Block[] }>(question));
    const reply = await asking.catch((error: unknown) => error as Error);
    if (ticket !== this.latest) {
      return;
    }
    markFields(this.fields, reply instanceof Refusal ? reply : null);
    if (reply instanceof Refusal) {
      this.present(reply.complaint.cause, refusalNote(reply), reply.isLimit && commandBar(question, false));
    } else if (reply instanceof Stopped) {
      this.present(
        t("stopped"),
        stoppedNote(() => this.ask(question, onAnswer)),
        commandBar(question, false),
      );
    } else if (reply instanceof Error) {
      throw reply;
    } else {
      // Every document opens with the question as it was read.
      const asked = h("div", { class: "asked" }, typeset(reply.blocks.slice(0, 1)));
      const blocks = reply.blocks.slice(1);
      this.present(summaryOf(blocks), [asked, typeset(blocks)], commandBar(question));
    }
    onAnswer?.(reply instanceof Error ? null : reply.answer);
  }

  private present(summary: string, content: Child, footer: Child): void {
    this.element.setAttribute("aria-busy", "false");
    this.isStale.set(false);
    fill(this.body, content);
    fill(this.footer, footer);
    this.body.scrollTop = 0;
    this.summary.set(summary);
    announce(summary);
  }

  /** Returns the summary, for under the picture, where the answer is out of sight. */
  caption(): HTMLElement {
    const element = h("p", { class: "caption narrow-only" });
    this.summary.watch((text) => (element.textContent = text));
    this.isStale.watch((isStale) => element.classList.toggle("stale", isStale));
    return element;
  }
}
