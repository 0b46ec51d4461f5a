// Provides the field in which a rule is typed: it colours the words of the language, and completes them.

import { quickWorker } from "../engine/engine-worker";
import { Field } from "../ui/controls";
import { type Child, fill, h } from "../ui/dom";
import { attempt } from "../ui/notices";
import { Signal } from "../ui/signal";
import { language, t } from "../ui/words";

/** studio/backend/rule_words.cpp gives these. */
interface Word {
  es: string;
  en: string;
  kind: "keyword" | "function" | "constant";
}

const TOKEN = /(#.*|->|→|[\p{L}_][\p{L}\d_]*|\d+)/u;
const LAST_NAME = /[\p{L}_][\p{L}\d_]*$/u;
const LONGEST_COLOURED = 20_000;
const MOST_OFFERS = 6;

const words = new Signal<Word[]>([]);

function folded(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

export function isRule(text: string): boolean {
  return /->|→/.test(text);
}

/** A name that the rule declares is no keyword, as the `y` of `(x, y) ->` is not. */
function declaredIn(text: string): Set<string> {
  const head = /([^;\n]*)(?:->|→)/.exec(text)?.[1] ?? "x y z w";
  const others = [...text.matchAll(/\b(?:let|sea|for|para|with|con) +(\([^)]*\)|[\p{L}\d_]+)/giu)].map(
    ([, names]) => names,
  );
  return new Set([head, ...others].join(" ").match(/[\p{L}_][\p{L}\d_]*/gu));
}

function coloured(text: string): Child {
  if (text.length > LONGEST_COLOURED || !isRule(text)) {
    return text;
  }
  const declared = declaredIn(text);
  const kinds = new Map(
    words.value.flatMap(({ es, en, kind }) => [es, en].map((word) => [folded(word), kind] as const)),
  );
  return text.split(TOKEN).map((token, at) => {
    const ofWord = declared.has(token) ? undefined : kinds.get(folded(token));
    const kind = token.startsWith("#") ? "comment" : isRule(token) ? "keyword" : /^\d/.test(token) ? "number" : ofWord;
    return at % 2 === 1 && kind ? h("span", { class: kind }, token) : token;
  });
}

/** The text area stays the control. Its letters are transparent, over a coloured copy that also gives it its height. */
export class RuleField extends Field {
  private readonly copy = h("pre", { "aria-hidden": true });
  private readonly list = h("div", { class: "row completions", role: "status" });
  private offers: string[] = [];

  constructor(
    label: string,
    value: string,
    onInput: (value: string) => void,
    options: { hint: string; placeholder?: string; lifetime: AbortSignal },
  ) {
    super(label, value, onInput, { ...options, rows: 1 });
    const frame = h("div", { class: "rule-text" });
    this.input.replaceWith(frame, this.list);
    frame.append(this.copy, this.input);
    const input: HTMLElement = this.input;
    input.addEventListener("input", () => this.onTyped(false));
    input.addEventListener("keydown", (event) => this.onKey(event));
    input.addEventListener("blur", () => this.offer([]));
    input.addEventListener("click", () => this.offer([]));
    words.watch(() => this.paint(), options.lifetime);
  }

  override show(value: string): void {
    if (value !== this.value) {
      this.offer([]);
    }
    super.show(value);
    this.paint();
  }

  private paint(): void {
    fill(this.copy, coloured(this.value), "\n");
    if (words.value.length === 0 && isRule(this.value)) {
      attempt(async () =>
        words.set((await quickWorker.ask<{ words: Word[] }>({ args: ["studio", "rule-words"] })).words),
      );
    }
  }

  private get lastName(): string {
    const caret = this.input.selectionStart ?? 0;
    return LAST_NAME.exec(this.value.slice(Math.max(0, caret - 40), caret))?.[0] ?? "";
  }

  /** Unasked, it offers only what continues two letters or more of a rule. */
  private onTyped(isAsked: boolean): void {
    this.paint();
    const typed = folded(this.lastName);
    const own = words.value.map((word) => word[language()] + (word.kind === "function" ? "(" : ""));
    const all = [...new Set([...declaredIn(this.value.slice(0, LONGEST_COLOURED)), ...own])];
    const isWhole = all.some((word) => folded(word) === typed);
    const isWanted = isAsked || (typed.length > 1 && !isWhole && isRule(this.value));
    this.offer(isWanted ? all.filter((word) => folded(word).startsWith(typed)).slice(0, MOST_OFFERS) : []);
  }

  private offer(offers: string[]): void {
    this.offers = offers;
    const choice = (word: string): Node =>
      // The text area keeps the focus, and so its caret.
      h(
        "button",
        {
          type: "button",
          tabindex: -1,
          onpointerdown: (event) => event.preventDefault(),
          onclick: () => this.accept(word),
        },
        word,
      );
    fill(this.list, offers.map(choice), offers.length > 0 && h("span", { class: "hint" }, t("completion_hint")));
  }

  private accept(word: string): void {
    const caret = this.input.selectionStart ?? 0;
    this.input.setRangeText(word, caret - this.lastName.length, caret, "end");
    this.input.dispatchEvent(new Event("input"));
    this.offer([]);
  }

  private onKey(event: KeyboardEvent): void {
    const [first] = this.offers;
    if (event.key === " " && event.ctrlKey) {
      event.preventDefault();
      this.onTyped(true);
    } else if (first && event.key === "Tab" && !event.shiftKey) {
      event.preventDefault();
      this.accept(first);
    } else if (/^(Escape|Arrow|Home|End)/.test(event.key)) {
      this.offer([]);
    }
  }
}
