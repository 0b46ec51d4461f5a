// Draws a position that is not of heaps. A click on a cell keeps the moves that change it, and the last one is played.

import { type Child, h, refill } from "../ui/dom";
import { attempt } from "../ui/notices";
import { t } from "../ui/words";
import type { Match } from "./match";
import type { Board } from "./protocol";

const MOST_BUTTONS = 12;

export function boardView(match: Match, board: Board): Child {
  const { cells, options } = board;
  const picked = new Set<number>();
  const fitting = (wanted: number[]): Board["options"] =>
    options.filter((option) => wanted.every((cell) => option.cells.includes(cell)));
  const least = (axis: 0 | 1): number => Math.min(...cells.map(({ at }) => at?.[axis] ?? 0));
  const [top, left] = [least(0), least(1)];
  const preview = (changed: number[]): void =>
    squares.forEach((square, at) => square.classList.toggle("going", changed.includes(at)));

  const click = (at: number): unknown => {
    if (!picked.delete(at)) {
      // A cell that goes with none of the picked ones starts the choice again.
      if (fitting([...picked, at]).length === 0) {
        picked.clear();
      }
      picked.add(at);
    }
    const [only, other] = fitting([...picked]);
    showChoice();
    return picked.has(at) && only && !other && board.hidden_options === 0 && match.play(only.move);
  };
  const squares = cells.map(({ label, at: place, sets }, at) =>
    h(
      "button",
      {
        type: "button",
        class: sets.map((set) => `in-${Math.min(set, 1)}`).join(" "),
        style: place ? `grid-area: ${place[0] - top + 1} / ${place[1] - left + 1}` : undefined,
        disabled: !match.waitsForUser || fitting([at]).length === 0,
        "data-key": `cell ${at}`,
        onclick: () => attempt(() => click(at)),
      },
      place ? place.join(",") : label,
    ),
  );

  const moves = h("div", { class: "row board-moves" });
  let showsAll = false;
  function showChoice(): void {
    const found = match.waitsForUser ? fitting([...picked]) : [];
    const moveButton = ({ move, text, cells: changed }: Board["options"][number]): Node =>
      h(
        "button",
        {
          type: "button",
          onclick: () => attempt(() => match.play(move)),
          onpointerenter: () => preview(changed),
          onpointerleave: () => preview([]),
        },
        text,
      );
    const onMore = (): void => {
      showsAll = true;
      showChoice();
    };
    const count = showsAll || found.length <= MOST_BUTTONS ? found.length : 0;
    squares.forEach((square, at) => square.setAttribute("aria-pressed", String(picked.has(at))));
    refill(
      moves,
      found.slice(0, count).map(moveButton),
      count < found.length && h("button", { type: "button", onclick: onMore }, t("show_moves", found.length)),
      found.length > 0 &&
        board.hidden_options > 0 &&
        h("span", { class: "hint" }, t("hidden_moves", board.hidden_options)),
    );
  }
  showChoice();

  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: cells[0]?.at ? "board-cells squares" : "board-cells", role: "group", "aria-label": t("position") },
      squares,
    ),
    h("p", { class: "board-text hint" }, board.text),
    board.players.length > 0 && !board.ending && h("p", {}, t("turn_of", match.playerOf(match.count))),
    board.lead !== null && h("p", {}, t("score_lead", match.playerOf(0), board.lead)),
    board.ending && h("p", { class: "note" }, board.ending),
    match.waitsForUser && cells.length > 0 && h("p", { class: "hint" }, t("board_hint")),
    moves,
  );
}
