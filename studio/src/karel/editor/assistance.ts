// Provides completion, help on hover, definitions and fixes, from the engine's vocabulary and its reading of the code.

import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import { clamp, h } from "../../ui/dom";
import { t } from "../../ui/words";
import type { Program } from "../program";
import type { Definition, Place, Problem, Vocabulary } from "../protocol";
import { NAME, normalised } from "./language";

export function offsetOf(text: Text, line: number, column = 0): number {
  const { from, to } = text.line(clamp(line + 1, 1, text.lines));
  return Math.min(from + column, to);
}

export function rangeOf(text: Text, [line, column, lastLine, lastColumn]: Place): { from: number; to: number } {
  return { from: offsetOf(text, line, column), to: offsetOf(text, lastLine, lastColumn) };
}

export function fixLabel({ place, text }: NonNullable<Problem["fix"]>): string {
  if (text === "") {
    return t("fix_remove");
  }
  return t(place[0] === place[2] && place[1] === place[3] ? "fix_insert" : "fix_replace", text.trim());
}

function signatureOf({ name, parameters }: Definition): string {
  return parameters.length > 0 ? `${name}(${parameters.join(", ")})` : name;
}

export function definitionAt(view: EditorView, program: Program, offset: number): Definition | undefined {
  const word = view.state.wordAt(offset);
  const name = word && normalised(view.state.sliceDoc(word.from, word.to), program.syntax);
  return program.analysis.value?.functions.find((each) => normalised(each.name, program.syntax) === name);
}

function completions(program: Program, vocabulary: Vocabulary): CompletionSource {
  return (context) => {
    const { syntax, analysis } = program;
    const typed = context.matchBefore(new RegExp(`${NAME[syntax].source}$`, "u"));
    if ((!typed && !context.explicit) || syntaxTree(context.state).resolveInner(context.pos, -1).name === "comment") {
      return null;
    }
    const functions = analysis.value?.functions ?? [];
    const around = functions.findLast(({ place }) => rangeOf(context.state.doc, place).from <= context.pos);

    const options: Completion[] = [
      ...vocabulary[syntax]
        .filter(
          (word) =>
            word.is_usual &&
            NAME[syntax].test(word.text) &&
            !(word.rekarel_only && program.workspace.store.value.dialect === "classic"),
        )
        .map(({ text, kind, help, rekarel_only }) => ({
          label: text,

          info: help,
          detail: rekarel_only ? "ReKarel" : undefined,
          boost: rekarel_only ? -9 : Number(kind === "action"),
        })),
      ...functions.map((each) => ({
        label: each.name,
        detail: signatureOf(each).slice(each.name.length),
        info: each.comment || undefined,
        boost: 1,
      })),
      ...(around?.parameters ?? []).map((label) => ({ label, boost: 2 })),
    ];
    // With a word typed in full, Enter has to make a new line.
    const isWhole = options.some(({ label }) => normalised(label, syntax) === normalised(typed?.text ?? "", syntax));
    return isWhole && !context.explicit ? null : { from: typed?.from ?? context.pos, options };
  };
}

function hover(program: Program, vocabulary: Vocabulary): Extension {
  return hoverTooltip((view, offset) => {
    const range = view.state.wordAt(offset);
    if (!range || syntaxTree(view.state).resolveInner(offset, 1).name === "comment") {
      return null;
    }
    const text = normalised(view.state.sliceDoc(range.from, range.to), program.syntax);
    const definition = definitionAt(view, program, offset);
    const help = definition
      ? [
          h("code", {}, signatureOf(definition)),
          h("div", {}, definition.comment),
          h("small", {}, t("defined_at", definition.name_place[0] + 1)),
        ]
      : vocabulary[program.syntax].find((word) => word.text === text)?.help;
    return help
      ? { pos: range.from, end: range.to, above: true, create: () => ({ dom: h("div", { class: "code-help" }, help) }) }
      : null;
  });
}

export function assistance(program: Program, vocabulary: Vocabulary): Extension {
  return [autocompletion({ override: [completions(program, vocabulary)], icons: false }), hover(program, vocabulary)];
}
