import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  rectangularSelection,
  tooltips,
} from "@codemirror/view";
import { quickWorker } from "../../engine/engine-worker";
import type { Context } from "../../shell/tab";
import { clamp } from "../../ui/dom";
import { attempt } from "../../ui/notices";
import { isNarrow } from "../../ui/panes";
import { type Label, t } from "../../ui/words";
import { prefer, preferred } from "../../work/preferences";
import type { Forecast } from "../debugger/timeline";
import type { Program } from "../program";
import type { Analysis, Frame, Problem, Syntax, Vocabulary } from "../protocol";
import { BLANK_PROGRAMS, type Work, type Workspace } from "../work";
import { assistance, definitionAt, fixLabel, offsetOf, rangeOf } from "./assistance";
import { breakpoints } from "./breakpoints";
import { colouring, folding, karelLanguage } from "./language";
import { runMarks, setFrame } from "./marks";
import { inRewritten, onStatements } from "./statements";
import { showStored, storing } from "./storing";

const USUAL_FONT_PIXELS = isNarrow() ? 13 : 15;

/** Lists CodeMirror's own words. */
const PHRASES: Record<string, Label> = {
  Find: "editor_find",
  Replace: "editor_replace_with",
  next: "editor_next",
  previous: "editor_previous",
  all: "editor_all",
  "match case": "editor_match_case",
  regexp: "editor_regexp",
  "by word": "editor_by_word",
  replace: "editor_replace",
  "replace all": "editor_replace_all",
  close: "close",
  "Go to line": "editor_go_to_line",
  go: "accept",
  "Fold line": "editor_fold",
  "Unfold line": "editor_unfold",
  unfold: "editor_unfold",
  Completions: "editor_completions",
  Diagnostics: "problems",
  "No diagnostics": "no_errors",
};

export class Editor {
  readonly view: EditorView;
  private readonly language = new Compartment();
  private vocabulary: Vocabulary | null = null;
  private syntax: Syntax | null = null;
  private readonly workspace: Workspace;

  constructor(
    private readonly program: Program,
    private readonly context: Context<Work>,
  ) {
    const { lifetime } = context;
    this.workspace = program.workspace;
    this.view = new EditorView({ doc: program.code.value, extensions: this.extensions() });
    lifetime.addEventListener("abort", () => this.view.destroy());
    this.resizeFont(0);
    this.workspace.store.watch((work) => showStored(this.view, program.code.value, work.breakpoints), lifetime);
    program.analysis.watch((analysis) => this.showAnalysis(analysis), lifetime);
    attempt(async () => {
      this.vocabulary = await quickWorker.ask<Vocabulary>({ args: ["studio", "words"] });
      this.showAnalysis(program.analysis.value);
    });
  }

  showLine(line: number, column = 0): void {
    const anchor = offsetOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  showFrame(frame: Frame | null, forecast: Forecast | null): void {
    const failed = frame?.ending?.outcome === "finished" ? undefined : frame?.ending;
    const line = frame?.place?.[0] ?? failed?.loop?.line ?? failed?.line;
    const scroll =
      line === undefined ? [] : [EditorView.scrollIntoView(offsetOf(this.view.state.doc, line), { yMargin: 90 })];
    this.view.dispatch({ effects: [setFrame.of([frame, forecast]), ...scroll] });
  }

  /** Applies the fix only while the code is still the one that the problem is about. */
  apply({ fix }: Problem): void {
    if (fix && this.program.current) {
      const { from, to } = rangeOf(this.view.state.doc, fix.place);
      this.view.dispatch({
        changes: { from, to, insert: fix.text },
        selection: { anchor: from + fix.text.length },
        scrollIntoView: true,
      });
    }
  }

  /** Formats the code, or translates it. Translating back gives the user's own text, unless it was edited since. */
  async rewrite(syntax?: Syntax): Promise<void> {
    const { program, view } = this;
    const before = await program.analysisOf(program.code.value, true);
    const isTranslation = syntax !== undefined && syntax !== before.syntax && before.text.trim() !== "";
    const known = isTranslation ? this.workspace.store.value.original : null;
    const code =
      before.text.trim() === ""
        ? BLANK_PROGRAMS[syntax ?? program.syntax]
        : (known ?? (await program.rewritten(syntax)));
    const after = await program.analysisOf(code, true);
    if (program.code.value === before.text && code !== before.text) {
      const line = view.state.doc.lineAt(view.state.selection.main.head).number - 1;
      const original = isTranslation ? (known === null ? before.text : null) : this.workspace.store.value.original;
      this.workspace.store.update({
        code,
        original,
        breakpoints: inRewritten(this.workspace.store.value.breakpoints, before, after),
      });
      this.showLine(line);
    }
  }

  goToDefinition(offset = this.view.state.selection.main.head): boolean {
    const place = definitionAt(this.view, this.program, offset)?.name_place;
    if (place) {
      this.showLine(place[0], place[1]);
    }
    return place !== undefined;
  }

  toggleBreakpoint(offset = this.view.state.selection.main.head): boolean {
    const [{ breakpoints: lines }, { current }] = [this.workspace.store.value, this.program];
    const clicked = this.view.state.doc.lineAt(offset).number - 1;
    const [line = clicked] = current ? onStatements([clicked], current) : [];
    this.workspace.store.update({
      breakpoints: lines.includes(line)
        ? lines.filter((each) => each !== line)
        : [...lines, line].sort((a, b) => a - b),
    });
    return true;
  }

  clearBreakpoints(): void {
    this.workspace.store.update({ breakpoints: [] });
  }

  resizeFont(change: number): void {
    const pixels = clamp(preferred("font", USUAL_FONT_PIXELS) + change, 9, 40);
    if (change !== 0) {
      prefer("font", pixels);
    }
    this.view.dom.style.fontSize = `${pixels}px`;
    this.view.requestMeasure();
  }

  private showAnalysis(analysis: Analysis | null): void {
    const { view, program, vocabulary } = this;
    if (vocabulary && this.syntax !== program.syntax) {
      this.syntax = program.syntax;
      const language = [karelLanguage(program.syntax, vocabulary[program.syntax]), assistance(program, vocabulary)];
      view.dispatch({ effects: this.language.reconfigure(language) });
    }
    if (analysis?.text === program.code.value) {
      const lines = [...new Set(onStatements(this.workspace.store.value.breakpoints, analysis))];
      if (lines.join() !== this.workspace.store.value.breakpoints.join()) {
        this.workspace.history.update({ breakpoints: lines }, "adjusts");
      }
      const diagnostic =
        (severity: Diagnostic["severity"]) =>
        (problem: Problem): Diagnostic => ({
          ...rangeOf(view.state.doc, problem.place),
          severity,
          message: problem.message,
          actions: problem.fix && [{ name: fixLabel(problem.fix), apply: () => this.apply(problem) }],
        });
      view.dispatch(
        setDiagnostics(view.state, [
          ...analysis.errors.map(diagnostic("error")),
          ...analysis.warnings.map(diagnostic("warning")),
        ]),
      );
    }
  }

  private extensions(): Extension {
    const key = (name: string, action: () => unknown) => ({
      key: name,
      run: (): boolean => {
        attempt(action);
        return true;
      },
    });
    return [
      breakpoints(this.workspace.store.value.breakpoints, (offset) => this.toggleBreakpoint(offset)),
      lineNumbers({ domEventHandlers: { mousedown: (_, { from }) => this.toggleBreakpoint(from) } }),
      foldGutter(),
      this.language.of([]),
      [colouring, folding, runMarks, drawSelection(), rectangularSelection(), indentOnInput()],
      [bracketMatching(), closeBrackets(), search({ top: true }), highlightSelectionMatches()],
      [highlightActiveLineGutter(), highlightSpecialChars(), tooltips({ position: "fixed" })],
      EditorView.lineWrapping,
      EditorState.allowMultipleSelections.of(true),
      EditorView.clickAddsSelectionRange.of((event) => event.altKey),
      EditorState.phrases.of(Object.fromEntries(Object.entries(PHRASES).map(([phrase, label]) => [phrase, t(label)]))),
      EditorView.contentAttributes.of({ "aria-label": t("editor_label") }),
      keymap.of([
        key("Mod-k", () => this.resizeFont(-1)),
        key("Mod-l", () => this.resizeFont(1)),
        key("Mod-b", () => this.toggleBreakpoint()),
        key("Mod-j", () => this.goToDefinition()),
        key("Mod-Shift-f", () => this.rewrite()),
        { key: "Tab", run: acceptCompletion },
        indentWithTab,
        ...[closeBracketsKeymap, defaultKeymap, searchKeymap, foldKeymap, lintKeymap].flat(),
      ]),
      EditorView.domEventHandlers({
        mousedown: (event, view) =>
          (event.ctrlKey || event.metaKey) && this.goToDefinition(view.posAtCoords(event, false)),
      }),
      storing(this.workspace, this.context.keep),
    ];
  }
}
