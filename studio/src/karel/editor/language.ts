// Provides colours, indenting and folding. The words come from the engine; whether a program is right is not decided
// here.

import {
  foldService,
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import { countColumn, type EditorState, type Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import type { Syntax, Word } from "../protocol";

const COMMENTS: Record<Syntax, Record<string, string>> = {
  pascal: { "{": "}", "(*": "*)" },
  java: { "/*": "*/", "//": "\n" },
};

export const NAME: Record<Syntax, RegExp> = { pascal: /[\p{L}_][\p{L}\d_-]*/u, java: /[\p{L}_][\p{L}\d_]*/u };

const TOKENS: Record<Word["kind"], string> = {
  action: "macroName",
  question: "atom",
  global: "atom",
  keyword: "keyword",
  opener: "keyword",
  closer: "keyword",
  otherwise: "keyword",
};

export const colouring = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, class: "code-keyword" },
    { tag: tags.macroName, class: "code-action" },
    { tag: tags.atom, class: "code-question" },
    { tag: tags.number, class: "code-number" },
    { tag: tags.comment, class: "code-comment" },
  ]),
);

/** Pascal does not tell capitals from small letters. */
export function normalised(name: string, syntax: Syntax): string {
  return syntax === "pascal" ? name.toLowerCase() : name;
}

interface State {
  /** Holds what ends the comment that is open. */
  closer: string | null;
  /** Holds the indenting of the line on which each open block started. */
  blocks: number[];
  /** Holds the indenting that the next line gets, and that of the line on which the open statement started. */
  next: number;
  statement: number | null;
}

function skipComment(stream: StringStream, state: State, closer: string): string {
  const end = stream.string.indexOf(closer, stream.pos);
  stream.pos = end < 0 ? stream.string.length : end + closer.length;
  state.closer = end < 0 && closer !== "\n" ? closer : null;
  return "comment";
}

function track(state: State, text: string, kind: Word["kind"] | undefined, indentation: number): void {
  if (kind === "opener") {
    state.blocks.push(indentation);
    [state.next, state.statement] = [indentation + 2, null];
  } else if (kind === "closer" || text === ";") {
    const closed = kind === "closer" ? state.blocks.pop() : undefined;
    [state.next, state.statement] = [closed ?? (state.blocks.at(-1) ?? -2) + 2, null];
  } else {
    state.statement ??= indentation;
    state.next = indentation + 2;
  }
}

export function karelLanguage(syntax: Syntax, words: Word[]): Extension {
  const kinds = new Map(words.map(({ text, kind }) => [text, kind]));
  const name = new RegExp(`^${NAME[syntax].source}`, "u");
  const comments = Object.entries(COMMENTS[syntax]);
  const realigning = words.filter(({ kind }) => ["opener", "closer", "otherwise"].includes(kind));
  const patterns = realigning.map(({ text }) => text.replace(/[{}]/, "\\$&"));
  return StreamLanguage.define<State>({
    startState: () => ({ closer: null, blocks: [], next: 0, statement: null }),
    token(stream, state) {
      if (state.closer === null && stream.eatSpace()) {
        return null;
      }
      const closer = state.closer ?? comments.find(([opener]) => stream.match(opener))?.[1];
      if (closer) {
        return skipComment(stream, state, closer);
      }
      const isNumber = stream.match(/^\d+/);
      const isWord = !isNumber && stream.match(name);
      if (!isNumber && !isWord) {
        stream.next();
      }
      const text = normalised(stream.current(), syntax);
      const kind = kinds.get(text);
      track(state, text, kind, stream.indentation());
      return isNumber ? "number" : isWord && kind ? TOKENS[kind] : null;
    },
    indent(state, line) {
      const kind = kinds.get(normalised(/^\s*([{}]|[\p{L}\d_-]*)/u.exec(line)?.[1] ?? "", syntax));
      if (state.closer !== null) {
        return null;
      }
      if (kind === "closer") {
        return state.blocks.at(-1) ?? 0;
      }
      return kind === "opener" || kind === "otherwise" ? (state.statement ?? state.next) : state.next;
    },
    languageData: {
      wordChars: syntax === "pascal" ? "-" : "",
      commentTokens: syntax === "pascal" ? { block: { open: "{", close: "}" } } : { line: "//" },
      closeBrackets: { brackets: ["(", "{"] },
      // One more letter makes it a name, which goes back where it was.
      indentOnInput: new RegExp(`^\\s*(${patterns.join("|")}).?$`, "i"),
    },
  });
}

function indentationOf(state: EditorState, line: number): number | null {
  const { text } = state.doc.line(line);
  return text.trim() === "" ? null : countColumn(/^\s*/.exec(text)?.[0] ?? "", state.tabSize);
}

/** A line folds the more indented ones under it. */
export const folding = foldService.of((state, from, to) => {
  const first = state.doc.lineAt(from).number;
  const own = indentationOf(state, first) ?? Infinity;
  let last = first;
  for (let line = first + 1; line <= state.doc.lines; line++) {
    const indentation = indentationOf(state, line);
    if (indentation !== null && indentation <= own) {
      break;
    }
    last = indentation === null ? last : line;
  }
  return last > first ? { from: to, to: state.doc.line(last).to } : null;
});
