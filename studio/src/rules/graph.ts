// Draws the positions of a rule, a row for each number of moves from the start.

import { type Child, h, svg } from "../ui/dom";
import { type Label, t } from "../ui/words";

/** studio/backend/position_graph.hpp gives these, in order of depth. */
export interface GraphNode {
  label: string;
  kind: "plain" | "target" | "forbidden" | "loss" | "win" | "draw";
  depth: number;
  moves: number[];
}

interface Box {
  x: number;
  y: number;
  width: number;
}

const [LETTER, HEIGHT, GAP, ROW, MARGIN] = [7.3, 24, 18, 66, 56];
const LONGEST_LABEL = 30;
const KEYS: [GraphNode["kind"], Label][] = [
  ["target", "target"],
  ["forbidden", "legend_forbidden"],
  ["loss", "graph_loss"],
  ["win", "graph_win"],
  ["draw", "graph_draw"],
];

function shown({ label }: GraphNode): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

/** Each row is centred on x = 0. */
function boxesOf(nodes: GraphNode[]): Box[] {
  const widthOf = (node: GraphNode): number => LETTER * shown(node).length + 16;
  const span = (row: GraphNode[]): number => row.reduce((sum, node) => sum + widthOf(node) + GAP, 0);
  return nodes.map((node) => {
    const row = nodes.filter(({ depth }) => depth === node.depth);
    const x = span(row.slice(0, row.indexOf(node))) + (widthOf(node) + GAP - span(row)) / 2;
    return { x, y: ROW * node.depth, width: widthOf(node) };
  });
}

/** An arrow bends to its right, so that it stays clear of the one that comes back. */
function arrow(from: Box, to: Box): string {
  const half = HEIGHT / 2;
  if (from === to) {
    return `M${from.x - 8} ${from.y - half}c-12 -24 28 -24 16 0`;
  }
  if (from.y === to.y) {
    const side = from.x < to.x ? 1 : -1;
    const y = from.y + side * half;
    return `M${from.x} ${y}Q${(from.x + to.x) / 2} ${y + side * 30} ${to.x} ${y}`;
  }
  const down = Math.sign(to.y - from.y);
  const bend = (Math.abs(to.y - from.y) > ROW ? 80 : 6) * -down;
  return `M${from.x - 4 * down} ${from.y + down * half}Q${(from.x + to.x) / 2 + bend} ${(from.y + to.y) / 2} ${to.x - 4 * down} ${to.y - down * half}`;
}

export function graphView(nodes: GraphNode[] | null): Child {
  if (!nodes) {
    return h("p", { class: "hint" }, t("graph_too_large"));
  }
  const boxes = boxesOf(nodes);
  const width = 2 * Math.max(...boxes.map((box) => box.x + box.width / 2)) + 2 * MARGIN;
  const height = Math.max(...boxes.map(({ y }) => y)) + MARGIN + HEIGHT;
  const tip = svg(
    "marker",
    { id: "arrow-tip", refX: 7, refY: 3, markerWidth: 7, markerHeight: 6, orient: "auto" },
    svg("path", { d: "M0 0L7 3L0 6z" }),
  );
  const arrows = boxes.map((from, at) =>
    boxes.map((to, next) => nodes[at]?.moves.includes(next) && svg("path", { class: "arrow", d: arrow(from, to) })),
  );
  const drawn = nodes.map((node, at) => {
    const { x = 0, y = 0, width: across = 0 } = boxes[at] ?? {};
    return svg(
      "g",
      { class: node.depth === 0 ? `${node.kind} start` : node.kind },
      svg("title", {}, node.label),
      svg("rect", {
        x: x - across / 2,
        y: y - HEIGHT / 2,
        width: across,
        height: HEIGHT,
        rx: node.kind === "loss" ? 0 : 12,
      }),
      svg("text", { x, y: y + 4, "text-anchor": "middle" }, shown(node)),
    );
  });
  const viewBox = `${-width / 2} ${-(MARGIN + HEIGHT) / 2} ${width} ${height}`;
  const keys = KEYS.filter(([kind]) => nodes.some((node) => node.kind === kind));
  return [
    h(
      "div",
      { class: "scroller", tabindex: 0 },
      svg(
        "svg",
        { class: "graph", width, height, viewBox, role: "img", "aria-label": t("graph_label", nodes.length) },
        tip,
        arrows,
        drawn,
      ),
    ),
    h(
      "div",
      { class: "row" },
      keys.map(([kind, label]) => h("span", { class: `graph-key ${kind}` }, t(label))),
    ),
    h("p", { class: "hint" }, t("graph_hint")),
  ];
}
