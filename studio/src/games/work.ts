import { sampleRule } from "../rules/samples";
import type { Example } from "../shell/tab";
import { FormHistory } from "../ui/undo";
import { listOf, type Of, oneOf, optional, record, text, truth } from "../work/shape";
import { Store } from "../work/storage";

const workShape = record({
  mode: oneOf("play", "solve", "pattern"),
  rules: text,
  misere: truth,
  position: text,
  opponent: oneOf("engine", "friend"),
  /** Says who starts against the engine. */
  first: oneOf("human", "engine"),
  /** Holds the moves of the game under way, as `studio turn` takes them. */
  moves: listOf(text),
  /** The pattern goes up to this heap. */
  last: text,
  prove: truth,
  lets: optional(text, ""),
});

export type Work = Of<typeof workShape>;

export function gameWork(rules: string, position: string, changes: Partial<Work> = {}): () => Work {
  return () => ({
    mode: "play",
    rules,
    misere: false,
    position,
    opponent: "engine",
    first: "human",
    moves: [],
    last: "60",
    prove: false,
    lets: "",
    ...changes,
  });
}

const nim = gameWork("nim", "1 2 3 4 5");

export const examples: Example<Work>[] = [
  { label: "example_nim", work: nim },
  { label: "example_misere", work: gameWork("nim", "1 3 5 6", { misere: true }) },
  { label: "example_take_three", work: gameWork("sub:1..3", "21") },
  { label: "example_kayles", work: gameWork("kayles", "9", { last: "180" }) },
  { label: "example_wythoff", work: gameWork("wythoff", "7 10") },
  { label: "example_chomp", work: gameWork("chomp", "3x5") },
  { label: "example_one_or_four", work: gameWork("n -> n - 1; n - 4", "18", { mode: "pattern" }) },
  {
    label: "example_squares",
    work: gameWork("n -> n - k para k en 1..n si k es cuadrado", "19", { mode: "pattern", last: "200" }),
  },
  { label: "example_domineering", work: () => gameWork(sampleRule("domineering"), "")() },
  { label: "example_total", work: () => gameWork(sampleRule("total"), "")() },
  { label: "example_row_of_coins", work: () => gameWork(sampleRule("coins"), "")() },
];

export const store = new Store("games", workShape, nim);

/** Returns 0 for a turn of the player who starts, and 1 for one of the other. After a move with `+` the turn stays. */
export function playerAt({ moves }: Work, turn: number): number {
  return (turn - moves.slice(0, turn).filter((move) => move.endsWith("+")).length) % 2;
}

export function isEngines(game: Work, turn: number): boolean {
  return game.opponent === "engine" && playerAt(game, turn) === Number(game.first === "human");
}

/** Returns the game as it was before the last move that a person made. */
function beforeLastMove(game: Work): Work | null {
  const turn = game.moves.map((_, at) => isEngines(game, at)).lastIndexOf(false);
  return game.mode === "play" && turn >= 0 ? { ...game, moves: game.moves.slice(0, turn) } : null;
}

/** These fields only say what is being looked at. */
export const incidental: Partial<Work> = { mode: "play" };

export const history = new FormHistory(store, incidental, beforeLastMove);
