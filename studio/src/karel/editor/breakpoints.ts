import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, gutter, GutterMarker } from "@codemirror/view";
import { h } from "../../ui/dom";
import { offsetOf } from "./assistance";

const dot = new (class extends GutterMarker {
  override toDOM(): Node {
    return h("span", { class: "breakpoint" });
  }
})();

/** Lines, from 0. */
export const setBreakpoints = StateEffect.define<number[]>();

function dotsAt(state: EditorState, lines: number[]): RangeSet<GutterMarker> {
  return RangeSet.of(
    lines.filter((line) => line < state.doc.lines).map((line) => dot.range(offsetOf(state.doc, line))),
    true,
  );
}

/** They move with the text. */
const field = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(dots, transaction) {
    const { state, effects, changes } = transaction;
    const chosen = effects.find((effect) => effect.is(setBreakpoints))?.value;
    if (chosen ?? transaction.docChanged) {
      const moved = linesOf(dots, (offset) => state.doc.lineAt(changes.mapPos(offset, 1)).number - 1);
      return dotsAt(state, chosen ?? moved);
    }
    return dots;
  },
});

function linesOf(dots: RangeSet<GutterMarker>, lineAt: (offset: number) => number): number[] {
  const lines = new Set<number>();
  dots.between(0, Infinity, (from) => void lines.add(lineAt(from)));
  return [...lines];
}

export function breakpointsOf(state: EditorState): number[] {
  return linesOf(state.field(field), (offset) => state.doc.lineAt(offset).number - 1);
}

export function toggleBreakpoint(view: EditorView, { from }: { from: number } = view.state.selection.main): boolean {
  const [line, lines] = [view.state.doc.lineAt(from).number - 1, breakpointsOf(view.state)];
  view.dispatch({
    effects: setBreakpoints.of(lines.includes(line) ? lines.filter((each) => each !== line) : [...lines, line]),
  });
  return true;
}

export function breakpoints(lines: number[]): Extension {
  return [
    field.init((state) => dotsAt(state, lines)),
    gutter({
      class: "breakpoints",
      markers: (view) => view.state.field(field),
      renderEmptyElements: true,
      domEventHandlers: { mousedown: (view, line) => toggleBreakpoint(view, line) },
    }),
  ];
}
