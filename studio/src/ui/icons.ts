import { svg } from "./dom";

/** Each icon is strokes on a square of 16. */
const PATHS = {
  start: "M4 3v10M13 3.5v9L7 8z",
  back: "M10 3.5 5.5 8l4.5 4.5",
  play: "M4.5 3v10L13 8z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  step: "M6 3.5 10.5 8 6 12.5",
  over: "M2.5 10a5.5 5.5 0 0 1 10.7-1.5M13.5 5v4h-4M8 12h.01",
  out: "M8 10V2.5M5 5.5l3-3 3 3M8 13.5h.01",
  end: "M12 3v10M3 3.5v9L9 8z",
  stop: "M4 4h8v8H4z",
  more: "M4.5 6.5 8 10l3.5-3.5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  check: "M3 8.5 6.5 12 13 4.5",
  cross: "M4 4l8 8M12 4l-8 8",
  undo: "M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  logo: "M8 2.5l4.5 10.5L8 10.5 3.5 13z",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
