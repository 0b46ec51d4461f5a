// Typesets an explanation from the engine.

import katex from "katex";
import "katex/dist/katex.min.css";
import { type Child, h } from "./dom";
import { t } from "./words";

type Line = { text: string; tex?: string }[];

export type Block =
  | { kind: "heading" | "paragraph" | "listing"; lines: Line[] }
  | { kind: "table"; header: Line[]; rows: Line[][]; text_columns: number }
  | { kind: "figure" };

/** Past these, typesetting would hold the page up. An export has everything. */
const MOST_LINES = 300;
const LONGEST_FORMULA = 600;
const MOST_FORMULAS = 1500;
const LARGEST_EMS = 20;

function plainText(line: Line): string {
  return line.map((span) => span.text).join("");
}

/** Returns the first paragraph that says something. */
export function summaryOf(blocks: Block[]): string {
  const texts = blocks.map((block) => (block.kind === "paragraph" ? block.lines.slice(0, 3).map(plainText) : []));
  return texts.map((lines) => lines.join("\n")).find(Boolean) ?? "";
}

/** `text` stands in for a formula that cannot be typeset. */
export function formula(tex: string, text: string): HTMLElement {
  const element = h("span", { class: "formula" });
  try {
    katex.render(tex, element, { strict: false, maxSize: LARGEST_EMS });
  } catch {
    element.textContent = text;
  }
  return element;
}

export function typeset(blocks: Block[]): Child {
  let formulas = 0;
  const inline = (line: Line): Child =>
    line.map(({ text, tex }) => {
      if (tex === undefined || text.length > LONGEST_FORMULA || ++formulas > MOST_FORMULAS) {
        return text;
      }
      return formula(tex, text);
    });
  const rest = (all: unknown[]): Child =>
    all.length > MOST_LINES && h("p", { class: "hint" }, t("more_lines", all.length - MOST_LINES));

  return blocks.map((block): Child => {
    if (block.kind === "figure") {
      return null;
    }
    if (block.kind === "table") {
      const cells = (tag: "th" | "td", lines: Line[]): Child =>
        h(
          "tr",
          {},
          lines.map((line, at) => h(tag, { class: at < block.text_columns ? "" : "number" }, inline(line))),
        );
      const rows = block.rows.slice(0, MOST_LINES).map((lines) => cells("td", lines));
      const table = h("table", {}, h("thead", {}, cells("th", block.header)), h("tbody", {}, rows));
      return [h("div", { class: "scroller" }, table), rest(block.rows)];
    }
    const lines = block.lines.slice(0, MOST_LINES);
    if (block.kind === "listing") {
      return [h("pre", {}, lines.map(plainText).join("\n")), rest(block.lines)];
    }
    const broken = lines.map((line, at) => [at > 0 && h("br"), inline(line)]);
    return [h(block.kind === "heading" ? "h3" : "p", {}, broken), rest(block.lines)];
  });
}
