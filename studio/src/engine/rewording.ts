// The engine words its messages for the terminal. Where one would mislead on the page, as by naming an option,
// studio/messages/reworded.json has the sentence that the page shows in its place.

import { type Label, language, t } from "../ui/words";

type Forms = Record<"es" | "en", string>;

/** vite.config.ts defines this list. */
declare const REWORDINGS: { engine: Forms; page: Forms }[];

/** Holds the field of each option that the engine puts in a slot. */
const FIELDS: Partial<Record<string, Label>> = {
  "--avoid": "avoid",
  "--closed": "closed_walk",
  "--cost": "use_cost",
  "--exits": "exits",
  "--fewest": "limit_fewest",
  "--first": "first_landing",
  "--most": "limit_most",
  "--probability": "probability",
  "--seed": "seed",
  "--size": "size",
  "--stay": "stay",
  "--unordered": "unordered",
  "--value": "final_value",
};

const SLOT = /\{(\w+)\}/g;

interface Rule {
  /** This is the sentence's longest run of text that reads the same in JSON. */
  probe: string;
  pattern: RegExp;
  replacement: string;
}

function ruleFor(sentence: string, replacement: string): Rule {
  const parts = sentence.split(SLOT);
  const source = parts.map((part, at) => {
    if (at % 2 === 0) {
      return part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    }
    // A slot that opens the sentence takes one word, so that the text before the sentence stays.
    return `(?<${part}>${at === 1 && parts[0] === "" ? "\\S+" : ".+?"})`;
  });
  const [probe = ""] = sentence.split(/\{\w+\}|"/).sort((a, b) => b.length - a.length);
  return { probe, pattern: new RegExp(source.join(""), "g"), replacement };
}

const rules = {
  es: REWORDINGS.map(({ engine, page }) => ruleFor(engine.es, page.es)),
  en: REWORDINGS.map(({ engine, page }) => ruleFor(engine.en, page.en)),
};

function rulesIn(text: string): Rule[] {
  return rules[language()].filter(({ probe }) => text.includes(probe));
}

function applied(text: string, { pattern, replacement }: Rule): string {
  return text.replace(pattern, (...match: unknown[]) =>
    replacement.replace(SLOT, (_, slot: string) => {
      const value = (match.at(-1) as Record<string, string>)[slot] ?? "";
      return value.startsWith("--") && FIELDS[value] ? t(FIELDS[value]) : value;
    }),
  );
}

export function reworded(text: string): string {
  return rulesIn(text).reduce(applied, text);
}

/** Parses a reply of the engine, and rewords each of its strings. */
export function parseReworded(json: string): unknown {
  const found = rulesIn(json);
  const reword = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? found.reduce(applied, value) : value;
  return JSON.parse(json, found.length > 0 ? reword : undefined);
}
