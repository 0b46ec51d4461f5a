// Draws the heaps, and the table of bits beside them.

import { askFor } from "../ui/dialog";
import { type Child, h, range } from "../ui/dom";
import { icon } from "../ui/icons";
import { menuButton, type MenuItem, showMenu } from "../ui/menu";
import { attempt } from "../ui/notices";
import { t } from "../ui/words";
import { type Pick, pickOption, splits, tailPicks } from "./counters";
import type { Match } from "./match";
import type { Heap, Turn } from "./protocol";

const MOST_COUNTERS = 60;
const MOST_BITS = 24;

function counterRows(match: Match, heap: Heap, index: number): Child {
  const counters: [row: number, at: number, element: HTMLElement][] = [];
  const preview = (pick: Pick | null): void =>
    counters.forEach(([row, at, element]) => element.classList.toggle("going", pick?.takes(row, at) ?? false));
  const take = (pick: Pick | null, row: number, at: number): Promise<void> => {
    // With no option to match, the engine is sent the plain reading of the click, and says what is wrong with it.
    const left = heap.numbers.map((size, each) => (each === row ? at : size));
    const plain = `${index + 1}: ${left.length === 1 ? at : `(${left.join(",")})`}`;
    const reversed = pick?.isReversed && `${index + 1}: ${pick.option.to.flat().reverse().join(" ")}`;
    return match.play(reversed || (pick?.option.move ?? plain));
  };

  /** A click that could mean several moves, as in Wythoff's game, asks which. In Chomp it eats from that counter. */
  const click = (element: HTMLElement, row: number, at: number): unknown => {
    const picks = heap.is_chomp || heap.numbers.length === 1 ? [] : tailPicks(heap, row, at);
    if (picks.length > 1) {
      const items = picks.map((pick) => ({ label: t("leave", pick.option.text), action: () => take(pick, row, at) }));
      showMenu(items, element.getBoundingClientRect());
      return;
    }
    return take(pickOption(heap, row, at, at), row, at);
  };

  return heap.numbers.slice(0, heap.piles).map((size, row) => {
    if (Number(size) > MOST_COUNTERS || size === "0") {
      return h("div", { class: "hint" }, size === "0" ? t("empty_heap") : t("many_counters", size));
    }
    let pressed: number | null = null;
    const counter = (at: number): HTMLElement => {
      if (heap.is_chomp && row === 0 && at === 0) {
        return h(
          "span",
          { class: "poison", role: "img", "aria-label": t("poison"), title: t("poison") },
          icon("cross"),
        );
      }
      const own = pickOption(heap, row, at, at);
      const element: HTMLElement = h("button", {
        class: own ? "piece" : "piece idle",
        disabled: !match.waitsForUser,
        tabindex: at === Number(size) - 1 ? 0 : -1,
        "data-key": `${index} ${row} ${at}`,
        "aria-label": t("counter_label", index + 1, at + 1) + (own ? `: ${t("leave", own.option.text)}` : ""),
        onclick: () => attempt(() => click(element, row, at)),
        onfocus: () => preview(element.matches(":focus-visible") ? own : null),
        onblur: () => preview(null),
        onpointerdown: (event) => {
          pressed = at;
          element.releasePointerCapture(event.pointerId);
        },
        onpointerenter: (event) =>
          preview(match.waitsForUser ? pickOption(heap, row, event.buttons ? (pressed ?? at) : at, at) : null),
        onpointerleave: () => preview(null),
        onpointerup: () => {
          const from = pressed ?? at;
          pressed = null;
          if (from !== at && match.waitsForUser) {
            attempt(() => take(pickOption(heap, row, from, at), row, Math.min(from, at)));
          }
        },
        onkeydown: ({ key }) => {
          const next = { ArrowLeft: element.previousElementSibling, ArrowRight: element.nextElementSibling }[key];
          (next as HTMLElement | null | undefined)?.focus();
        },
      });
      counters.push([row, at, element]);
      return element;
    };
    return h("div", { class: "counters-row" }, range(Number(size)).map(counter));
  });
}

function optionMenu(match: Match, heap: Heap, index: number): MenuItem[] {
  const typeMove = (): void =>
    askFor(t("type_move"), t("heap_becomes", index + 1), "", (text) => match.play(`${index + 1}: ${text}`), {
      hint: t("type_move_hint"),
    });
  return [
    { label: `${t("type_move")}…`, action: typeMove },
    null,
    ...heap.options.map(({ move, text }) => ({ label: t("leave", text), action: () => match.play(move) })),
    ...(heap.has_more ? [{ label: t("more_moves"), action: typeMove }] : []),
  ];
}

export function heapsView(match: Match, turn: Turn): Child {
  const isHinted = (index: number): boolean =>
    match.hints.value > 1 && turn.outcome !== "loss" && turn.best?.heap === index;
  // Every row has the same columns, so that counters line up and are of one size.
  const sizes = turn.heaps.flatMap(({ numbers, piles }) => numbers.slice(0, piles).map(Number));
  const style = `--columns: ${Math.max(1, ...sizes.filter((size) => size <= MOST_COUNTERS))}`;
  return turn.heaps.map((heap, index) => {
    const moves = menuButton(t("moves"), () => optionMenu(match, heap, index), "quiet");
    moves.disabled = !match.waitsForUser || heap.options.length === 0;
    moves.dataset.key = `moves ${index}`;
    const size = heap.numbers.length > 1 ? `(${heap.numbers.join(", ")})` : heap.numbers.join("");
    return h(
      "div",
      { class: isHinted(index) ? "heap hinted" : "heap", role: "group", "aria-label": t("heap", index + 1) },
      h("div", { class: "heap-name" }, h("small", {}, t("heap", index + 1)), h("strong", {}, size)),
      h("div", { class: splits(heap) ? "heap-rows splitting" : "heap-rows", style }, counterRows(match, heap, index)),
      moves,
    );
  });
}

export function binaryView({ table, is_nim }: Turn): Child[] {
  if (!table || table.columns.length > MOST_BITS) {
    return [h("p", { class: "hint" }, t(table ? "table_too_wide" : "no_table"))];
  }
  const { rows, columns, note } = table;
  const cells = (tag: "th" | "td", text: (at: number) => Child): Child =>
    columns.map(({ is_odd }, at) => h(tag, { class: is_odd ? "odd" : "" }, text(at)));
  const bitRow = ({ value, bits }: (typeof rows)[number]): Node =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, value),
      cells("td", (at) => bits[at]),
    );
  const parity = (at: number): Child => [
    String(columns[at]?.sum),
    h("small", {}, t(columns[at]?.is_odd ? "odd" : "even")),
  ];
  return [
    h(
      "table",
      { class: "binary" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", {}, t(is_nim ? "counters_column" : "value_column")),
          cells("th", (at) => String(2 ** (columns.length - 1 - at))),
        ),
      ),
      h("tbody", {}, rows.map(bitRow)),
      h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("sum")), cells("td", parity))),
    ),
    h("p", { class: "hint" }, note),
  ];
}
