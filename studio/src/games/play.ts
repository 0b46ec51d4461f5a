// Builds the mode in which a game is played.

import { flag, operands } from "../engine/command";
import { Refusal } from "../engine/engine-worker";
import { letOptions } from "../rules/constants";
import { type AnswerPanel, refusalNote, stoppedNote } from "../ui/answer";
import { button, row } from "../ui/controls";
import { type Child, h, refill } from "../ui/dom";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { prefer, preferred } from "../work/preferences";
import { boardView } from "./board";
import { binaryView, heapsView } from "./heap-views";
import type { Match } from "./match";
import { history, store } from "./work";

export function explain(match: Match, answer: AnswerPanel): Promise<void> {
  const { rules, misere, lets } = store.value;
  const { position = "", is_nim = false } = match.turn ?? {};
  const options = [...flag("--misere", misere), "--explain", "--your-turn"];
  const args = is_nim
    ? ["nim", ...position.split(" "), ...options]
    : ["game", "solve", ...options, ...letOptions(lets), ...operands(rules, position)];
  return answer.ask({ title: t("game_name"), args });
}

export function review(match: Match): Child {
  const { blunder } = match;
  const [before, after] = blunder === null ? [] : match.turns.value.slice(blunder);
  if (blunder === null || !before?.best || !after) {
    return match.count > 0 && h("p", { class: "note good" }, t("no_blunder"));
  }
  const text = t("blunder", blunder + 1, match.playerOf(blunder), after.made ?? "", before.best.text);
  return h(
    "p",
    { class: "note limit" },
    text,
    " ",
    button(t("back_to_blunder"), () => match.backTo(blunder)),
  );
}

/** Lists the moves so far, each of which can be taken back. */
export function moveList(match: Match): Child {
  const entry = (made: string | null, turn: number): Node =>
    h(
      "li",
      {},
      h("strong", {}, `${match.playerOf(turn)}: `),
      `${made ?? ""} `,
      !match.isEngines(turn) && button(t("back_to_move"), () => match.backTo(turn), { class: "link" }),
    );
  const moves = match.turns.value.slice(1).map(({ made }, turn) => entry(made, turn));
  return [
    h("h3", {}, t("moves")),
    moves.length > 0 ? h("ol", {}, moves) : !match.turn?.board && h("p", { class: "hint" }, t("play_hint")),
  ];
}

export function playView(match: Match, onExplain: () => Promise<void>, lifetime: AbortSignal): HTMLElement {
  const status = h("strong", { class: "headline" });
  const buttons = row();
  const notes = h("div", { class: "stack" });
  const heaps = h("div", { class: "heaps" });
  const table = h("div", { class: "stack" });
  const ontoggle = (): void => prefer("binary", Number(bits.open));
  const bits = h(
    "details",
    { open: preferred("binary", 1) === 1, ontoggle },
    h("summary", {}, t("binary_table")),
    table,
  );

  watchAll([match.turns, match.hints], () => {
    const { turn, refusal, hints } = match;
    const left = (turn?.hints.length ?? 0) - hints.value;
    status.textContent = turn && !refusal.value ? match.status() : "";
    bits.hidden = !turn || Boolean(turn.board);
    refill(
      buttons,
      button(t(hints.value === 0 ? "hint" : "another_hint"), () => hints.set(hints.value + 1), {
        disabled: !match.waitsForUser || left === 0,
        key: "hint",
      }),
      button(t("explain"), onExplain, { disabled: !turn?.best || Boolean(turn.trail), key: "explain" }),
      button(t("new_game"), () => match.backTo(0), {
        disabled: match.count < 1,
        class: turn && !turn.best ? "primary" : "",
        key: "new",
      }),
    );
    refill(
      notes,
      refusal.value &&
        (refusal.value instanceof Refusal ? refusalNote(refusal.value) : stoppedNote(() => match.load())),
      turn?.made && h("p", { class: "hint" }, `${match.playerOf(match.count - 1)}: ${turn.made}.`),
      turn && !turn.best && turn.board?.has_winner !== false && review(match),
      hints.value > 0 && h("p", { class: "note", role: "status" }, turn?.hints.slice(0, hints.value).join(" ")),
    );
    refill(
      heaps,
      turn && (turn.board ? boardView(match, turn.board) : heapsView(match, turn)),
      h("span", { tabindex: -1, "data-key": "board" }),
    );
    refill(table, turn && binaryView(turn));
  });
  return h(
    "div",
    { class: "mode" },
    h("div", { class: "toolbar" }, status, h("span", { class: "spacer" }), buttons, history.buttons(lifetime)),
    h("div", { class: "table-top" }, h("div", { class: "stack" }, heaps, notes), bits),
  );
}
