// Plays one game against the engine, with no hints.

import { Refusal } from "../engine/engine-worker";
import { binaryView, heapsView } from "../games/heap-views";
import { Match } from "../games/match";
import { review } from "../games/play";
import { gameWork } from "../games/work";
import { refusalNote, stoppedNote } from "../ui/answer";
import { button, row, section } from "../ui/controls";
import { h, refill } from "../ui/dom";
import { attempt } from "../ui/notices";
import { State } from "../ui/signal";
import { t } from "../ui/words";
import { History } from "../work/history";
import type { Question } from "./question";

interface Play {
  position: string;
  first: "human" | "engine";
  /** It gets the moves of a game that is over, and null when another is under way. */
  onEnd?: (moves: string[] | null) => void;
}

export function gameTable(question: Question, { position, first, onEnd }: Play, lifetime: AbortSignal): HTMLElement {
  const store = new State(gameWork(question.game, position, { misere: question.misere, first })());
  const match = new Match(store, new History(store, {}), lifetime);
  let ended: unknown = null;
  store.watch((work) => {
    if (!match.follow(work)) {
      attempt(() => match.load());
    }
    const moves = match.turn && !match.turn.best ? work.moves : null;
    if (moves !== ended) {
      ended = moves;
      onEnd?.(moves);
    }
  });
  const element = h("div", { class: "game-table stack" });
  match.turns.watch((turns) => {
    const [{ turn, count }, refusal] = [match, match.refusal.value];
    const lastOwn = turns.slice(1).findLastIndex((_, at) => !match.isEngines(at));
    const told = turns
      .slice(1)
      .map(({ made }, at) => h("p", { class: "hint" }, `${match.playerOf(at)}: ${made ?? ""}.`));
    const isOver = turn && !turn.best;
    refill(
      element,
      row(
        h("strong", { class: "headline" }, turn && match.status()),
        h("span", { class: "spacer" }),
        button(t("undo"), () => match.backTo(lastOwn), { disabled: lastOwn < 0, key: "undo" }),
        button(t("new_game"), () => match.backTo(0), {
          disabled: count < 1,
          class: isOver ? "primary" : "",
          key: "new",
        }),
      ),
      refusal && (refusal instanceof Refusal ? refusalNote(refusal) : stoppedNote(() => match.load())),
      turn && h("div", { class: "heaps" }, heapsView(match, turn), h("span", { tabindex: -1, "data-key": "board" })),
      h(
        "div",
        {},
        told.slice(-2),
        count < 1 && match.waitsForUser && h("p", { class: "hint" }, t("course_how_to_take")),
      ),
      isOver && count === 0 && h("p", {}, t("course_no_moves")),
      isOver && match.blunder !== null && section(t("course_where_lost"), false, review(match)),
      turn && question.binary && h("div", { class: "scroller" }, binaryView(turn)[0]),
      match.progress.element,
    );
  });
  return element;
}
