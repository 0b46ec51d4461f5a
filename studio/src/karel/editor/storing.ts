// Keeps the editor and the store alike. The editor has no history of its own: its edits are steps in that of the work.

import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Change } from "../../work/history";
import type { Workspace } from "../work";
import { breakpointsOf, setBreakpoints } from "./breakpoints";

/** Keystrokes closer together than this are undone together, up to a line at a time. */
const TYPING_MILLISECONDS = 1000;
/** Deleting so many characters at once, or all of them, leaves the code as it was in Earlier work. */
const LARGE_DELETION = 20;

/** A transaction with this only brings the editor up to date with the store. */
const fromStore = Annotation.define<true>();

function deletesMuch({ changes, startState }: ViewUpdate): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => (deleted += to - from));
  return deleted > 0 && deleted >= Math.min(LARGE_DELETION, startState.doc.length);
}

/** `keep` archives the work. */
export function storing({ history }: Workspace, keep: () => void): Extension {
  let typing: { step: unknown; until: number; isDeleting: boolean } | null = null;
  return EditorView.updateListener.of((update) => {
    const is = (event: string): boolean => update.transactions.some((each) => each.isUserEvent(event));
    if (!update.docChanged || update.transactions.some((each) => each.annotation(fromStore))) {
      typing = update.selectionSet ? null : typing;
      return;
    }
    const isLarge = deletesMuch(update);
    if (isLarge) {
      keep();
    }
    const isDeleting = is("delete");
    const goesOn = typing?.step === history.latest && Date.now() < (typing?.until ?? 0) && !isLarge;
    const change: Change = goesOn && (typing?.isDeleting ? isDeleting : is("input.type")) ? "continues" : "step";
    const { state } = update;
    history.update({ code: state.doc.toString(), breakpoints: breakpointsOf(state), original: null }, change);
    typing = { step: history.latest, until: Date.now() + TYPING_MILLISECONDS, isDeleting };
  });
}

/** Changes no more of the text than differs, and puts the cursor there. `code` is the work's, with LF line ends. */
export function showStored(view: EditorView, code: string, breakpoints: number[]): void {
  const shown = view.state.doc.toString();
  const annotations = fromStore.of(true);
  const effects = setBreakpoints.of(breakpoints);
  if (shown === code) {
    if (breakpoints.join() !== breakpointsOf(view.state).join()) {
      view.dispatch({ annotations, effects });
    }
    return;
  }
  const shorter = Math.min(shown.length, code.length);
  let [from, kept] = [0, 0];
  while (from < shorter && shown[from] === code[from]) {
    from++;
  }
  while (from + kept < shorter && shown[shown.length - 1 - kept] === code[code.length - 1 - kept]) {
    kept++;
  }
  const insert = code.slice(from, code.length - kept);
  view.dispatch({
    annotations,
    effects,
    changes: { from, to: shown.length - kept, insert },
    selection: { anchor: insert.trim().includes("\n") ? from : from + insert.length },
    scrollIntoView: true,
  });
}
