// Shows Markdown that anybody may have written. HTML stays text, a link leads nowhere, and only given pictures show.

import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { type Bytes, toBase64 } from "../work/bytes";
import { formula } from "./document";
import { type Child, h } from "./dom";
import { extensionOf } from "./files";

/** Holds the files that lie beside a text, by name. */
export type Pictures = ReadonlyMap<string, Bytes>;

const PICTURE_TYPES = new Map(
  Object.entries({ png: "png", jpg: "jpeg", jpeg: "jpeg", gif: "gif", webp: "webp", svg: "svg+xml" }),
);
const FORMULA = /^\$\$([^$]{1,600})\$\$|^\$([^$\n]{1,600})\$(?!\d)/;

const reader = new Marked({
  extensions: [
    {
      name: "formula",
      level: "inline",
      start: (source) => source.indexOf("$"),
      tokenizer(source) {
        const found = FORMULA.exec(source);
        return found ? { type: "formula", raw: found[0], tex: found[1] ?? found[2] } : undefined;
      },
    },
  ],
});

function withoutEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) =>
    new DOMParser().parseFromString(`.${entity}`, "text/html").body.textContent.slice(1),
  );
}

function picture({ href, text }: Tokens.Image, pictures: Pictures): Child {
  const name = href.replace(/^\.\//, "").replaceAll("%20", " ");
  const [bytes, type] = [pictures.get(name), PICTURE_TYPES.get(extensionOf(name))];
  return bytes && type
    ? h("img", { src: `data:image/${type};base64,${toBase64(bytes)}`, alt: text })
    : h("span", { class: "hint" }, `[${text || href}]`);
}

export function markdown(source: string, pictures: Pictures = new Map()): Child {
  const all = (tokens: Token[] = []): Child => tokens.map(one);
  const cells = (tag: "th" | "td", row: Tokens.TableCell[]): Child =>
    h(
      "tr",
      {},
      row.map(({ tokens }) => h(tag, {}, all(tokens))),
    );
  const one = (given: Token): Child => {
    if (given.type === "formula") {
      return formula(String(given.tex), given.raw);
    }
    const token = given as MarkedToken;
    switch (token.type) {
      case "heading":
        return h("h3", {}, all(token.tokens));
      case "paragraph":
        return h("p", {}, all(token.tokens));
      case "blockquote":
        return h("div", { class: "note" }, all(token.tokens));
      case "strong":
      case "em":
      case "del":
        return h(token.type, {}, all(token.tokens));
      case "list":
        return h(
          token.ordered ? "ol" : "ul",
          { start: token.start || undefined },
          token.items.map(({ tokens }) => h("li", {}, all(tokens))),
        );
      case "table": {
        const body = h(
          "tbody",
          {},
          token.rows.map((row) => cells("td", row)),
        );
        return h("div", { class: "scroller" }, h("table", {}, h("thead", {}, cells("th", token.header)), body));
      }
      case "code":
        return h("pre", { tabindex: 0 }, token.text);
      case "codespan":
        return h("code", {}, token.text);
      case "image":
        return picture(token, pictures);
      case "link":
        return [all(token.tokens), token.text !== token.href && ` (${token.href})`];
      case "text":
        return token.tokens ? all(token.tokens) : withoutEntities(token.text);
      case "escape":
        return token.text;
      case "br":
      case "hr":
        return h(token.type);
      case "space":
      case "def":
        return null;
      default:
        return token.type === "html" && token.block ? h("p", {}, token.raw) : token.raw;
    }
  };
  return all(reader.lexer(source));
}
