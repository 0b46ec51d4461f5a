// Defines the pieces of a tab's help.

import { type Child, h } from "../ui/dom";
import { type Label, t } from "../ui/words";

export function topic(title: Label, ...paragraphs: Label[]): Child {
  return [h("h3", {}, t(title)), paragraphs.map((paragraph) => h("p", {}, t(paragraph)))];
}

/** Lists keys or pieces of notation, each with its meaning. */
export function glossary(entries: [term: string, meaning: string][]): HTMLElement {
  const line = ([term, meaning]: [string, string]): Node =>
    h("tr", {}, h("td", {}, h("code", {}, term)), h("td", {}, meaning));
  return h("table", { class: "glossary" }, h("tbody", {}, entries.map(line)));
}
