// Draws the run on the code: what comes next, how often each line ran, and what went wrong.

import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import { h } from "../../ui/dom";
import { formatted } from "../../ui/words";
import type { Forecast } from "../debugger/timeline";
import type { Frame } from "../protocol";
import { offsetOf, rangeOf } from "./assistance";

class Note extends WidgetType {
  constructor(
    private readonly text: string,
    private readonly style: string,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return other.text === this.text && other.style === this.style;
  }

  override toDOM(): HTMLElement {
    return h("div", { class: `note ${this.style}` }, this.text);
  }
}

function decorationsOf(text: Text, { place, visits, ending, state }: Frame, forecast: Forecast | null): DecorationSet {
  const onLine = (line: number, attributes: Record<string, string>): Range<Decoration> =>
    Decoration.line({ attributes }).range(offsetOf(text, line));
  const under = (line: number, widget: Note): Range<Decoration> =>
    Decoration.widget({ widget, block: true, side: 1 }).range(offsetOf(text, line, Infinity));

  const marks = visits.map(([line, count]) => onLine(line, { "data-visits": `× ${formatted(count)}` }));
  if (place) {
    const { from, to } = rangeOf(text, place);
    marks.push(onLine(place[0], { class: "next-line" }));
    if (from < to) {
      marks.push(Decoration.mark({ class: "next-statement" }).range(from, to));
    }
  }
  if (ending && ending.outcome !== "finished") {
    marks.push(
      onLine(ending.line, { class: "failed-line" }),
      under(ending.line, new Note(`${ending.message} ${state}`, "error")),
    );
  }
  if (ending?.loop) {
    marks.push(
      onLine(ending.loop.line, { class: "next-line" }),
      under(ending.loop.line, new Note(ending.loop.message, "limit")),
    );
  }
  if (!ending && forecast && forecast.line !== null) {
    marks.push(under(forecast.line, new Note(forecast.message, "limit")));
  }
  return Decoration.set(marks, true);
}

export const setFrame = StateEffect.define<[Frame | null, Forecast | null]>();

export const runMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, newDoc, docChanged }) {
    const [frame, forecast = null] = effects.find((effect) => effect.is(setFrame))?.value ?? [];
    if (frame) {
      return decorationsOf(newDoc, frame, forecast);
    }
    return frame === null || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
