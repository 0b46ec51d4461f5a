import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from "@codemirror/state";
import { gutter, GutterMarker } from "@codemirror/view";
import { h } from "../../ui/dom";
import { offsetOf } from "./assistance";

const dot = new (class extends GutterMarker {
  override toDOM(): Node {
    return h("span", { class: "breakpoint" });
  }
})();

/** The lines count from 0. */
export const setBreakpoints = StateEffect.define<number[]>();

/**
 * Holds a deleted statement with a breakpoint: its text, and how many equal lines came before it in what was deleted.
 */
interface Cut {
  text: string;
  rank: number;
}

interface Breakpoints {
  lines: number[];
  /** These get their breakpoints back when they are pasted, or moved, or typed over with the same text. */
  cut: Cut[];
}

function tidy(text: Text, lines: number[]): number[] {
  return [...new Set(lines)].filter((line) => line < text.lines).sort((a, b) => a - b);
}

/** Returns the indices of the lines that hold just this statement. */
function linesWith(statement: string, text: string): number[] {
  return text.split("\n").flatMap((line, at) => (line.trim() === statement ? at : []));
}

/** Returns the line that a statement has moved to, or the statement if it was deleted. */
function follow(line: number, { startState: { doc }, newDoc, changes }: Transaction): number | Cut {
  const { from, to, text } = doc.line(line + 1);
  const [start, end] = [from + Math.max(0, text.search(/\S/)), from + text.trimEnd().length];
  let found: number | Cut = newDoc.lineAt(changes.mapPos(start, 1)).number - 1;
  changes.iterChanges((first, last, _from, _to, inserted) => {
    const isRetyped = first >= from && last <= to && inserted.length > 0;
    if (first <= start && last >= end && start < end && !isRetyped) {
      found = { text: text.trim(), rank: linesWith(text.trim(), doc.sliceString(first, start)).length };
    }
  });
  return found;
}

function afterEdit(before: Breakpoints, transaction: Transaction): Breakpoints {
  const followed = before.lines.map((line) => follow(line, transaction));
  const lines = followed.filter((each) => typeof each === "number");
  const deleted = followed.filter((each) => typeof each !== "number");
  let cut = deleted.length > 0 ? deleted : before.cut;
  transaction.changes.iterChanges((_first, _last, from, _to, inserted) => {
    cut = cut.filter(({ text, rank }) => {
      const at = linesWith(text, inserted.toString())[rank];
      if (at !== undefined) {
        lines.push(transaction.newDoc.lineAt(from).number - 1 + at);
      }
      return at === undefined;
    });
  });
  return { lines: tidy(transaction.newDoc, lines), cut };
}

const field = StateField.define<Breakpoints>({
  create: () => ({ lines: [], cut: [] }),
  update(before, transaction) {
    const chosen = transaction.effects.find((effect) => effect.is(setBreakpoints))?.value;
    if (chosen) {
      return { lines: tidy(transaction.newDoc, chosen), cut: transaction.docChanged ? [] : before.cut };
    }
    return transaction.docChanged ? afterEdit(before, transaction) : before;
  },
});

export function breakpointsOf(state: EditorState): number[] {
  return state.field(field).lines;
}

/** `toggle` gets the offset of the line that is clicked. */
export function breakpoints(lines: number[], toggle: (offset: number) => boolean): Extension {
  return [
    field.init(({ doc }) => ({ lines: tidy(doc, lines), cut: [] })),
    gutter({
      class: "breakpoints",
      markers: ({ state }) => RangeSet.of(breakpointsOf(state).map((line) => dot.range(offsetOf(state.doc, line)))),
      renderEmptyElements: true,
      domEventHandlers: { mousedown: (_, { from }) => toggle(from) },
    }),
  ];
}
