import { flag, operands, option } from "../engine/command";
import { EngineWorker, Refusal, Stopped } from "../engine/engine-worker";
import { letOptions } from "../rules/constants";
import { announce, attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { Signal, type State } from "../ui/signal";
import { t } from "../ui/words";
import type { History } from "../work/history";
import type { Turn } from "./protocol";
import { isEngines, playerAt, type Work } from "./work";

/** The pause is long enough to see what the engine is answering. */
const THINKING_MILLISECONDS = 700;

/** This mark before a move has the engine leave split heaps in the order given, which is that of the row. */
const IN_ORDER = "=";

function isSameGame(one: Work, other: Work): boolean {
  return (["mode", "rules", "misere", "position", "opponent", "first", "lets"] as const).every(
    (name) => one[name] === other[name],
  );
}

/** Runs a game. The saved work holds its moves, and the engine gives the turn after each. */
export class Match {
  /** They run from the first position to the current one. There are none while the rules or the position are wrong. */
  readonly turns = new Signal<Turn[]>([]);
  readonly refusal = new Signal<Refusal | Stopped | null>(null);
  /** Says how many of this turn's hints are shown. */
  readonly hints = new Signal(0);
  private readonly worker: EngineWorker;
  readonly progress = new Progress(() => this.worker.stop());
  /** Holds the work that the turns were played from. */
  private source: Work | null = null;
  private latest = 0;
  private timer: number | undefined;

  constructor(
    private readonly store: State<Work>,
    private readonly history: History<Work>,
    lifetime: AbortSignal,
  ) {
    this.worker = new EngineWorker(lifetime);
    lifetime.addEventListener("abort", () => this.abandon());
  }

  get turn(): Turn | undefined {
    return this.turns.value.at(-1);
  }

  /** Returns the number of the turn that is being played, from 0. */
  get count(): number {
    return this.turns.value.length - 1;
  }

  /** The store gets a move only after the move is shown. */
  private get game(): Work {
    return { ...this.store.value, moves: this.source?.moves ?? [] };
  }

  isEngines(turn: number): boolean {
    return isEngines(this.game, turn);
  }

  playerOf(turn: number): string {
    const player = playerAt(this.game, turn);
    const name = this.turn?.board?.players[player];
    const who =
      this.store.value.opponent === "friend" ? t("player", player + 1) : t(this.isEngines(turn) ? "computer" : "you");
    return name ? `${who} (${name})` : who;
  }

  get waitsForUser(): boolean {
    return Boolean(this.turn?.best) && !this.isEngines(this.count);
  }

  /** Returns the first turn whose player could win, and left the other a position that is not lost. */
  get blunder(): number | null {
    const at = this.turns.value.findIndex(({ outcome }, index, turns) => {
      const kept = playerAt(this.game, index) === playerAt(this.game, index + 1) ? "win" : "loss";
      return outcome === "win" && (turns[index + 1]?.outcome ?? kept) !== kept;
    });
    return at < 0 ? null : at;
  }

  /** Shows the work's last turn and returns true, if that turn is known. Otherwise it clears the board. */
  follow(work: Work): boolean {
    const { source, count } = this;
    const isKnown =
      source !== null &&
      isSameGame(source, work) &&
      work.moves.length <= count &&
      work.moves.every((move, turn) => move === source.moves[turn]);
    if (!isKnown || work.moves.length < count) {
      this.abandon();
      this.show(isKnown ? this.turns.value.slice(0, work.moves.length + 1) : []);
    }
    return isKnown;
  }

  /** Plays the saved moves again, as far as the rules allow them. */
  async load(): Promise<void> {
    const ticket = this.abandon();
    await this.worker.clear();
    const turns: Turn[] = [];
    try {
      for (const move of [undefined, ...this.store.value.moves]) {
        if (ticket === this.latest) {
          turns.push(await this.ask(turns.at(-1) ?? this.store.value, move));
        }
      }
    } catch (error) {
      if (ticket === this.latest && (turns.length === 0 || error instanceof Stopped)) {
        this.show([], error as Refusal | Stopped);
        return;
      }
    }
    if (ticket === this.latest) {
      this.show(turns);
    }
  }

  /** Throws a `Refusal` if the rules do not allow it. */
  async play(typed: string): Promise<void> {
    const move = IN_ORDER + typed;
    const [turns, ticket] = [this.turns.value, this.abandon()];
    const next = await this.ask(this.turn ?? this.store.value, move);
    if (ticket === this.latest) {
      const moves = [...this.store.value.moves.slice(0, turns.length - 1), move];
      this.show([...turns, next], null, { ...this.store.value, moves });
      this.history.update({ moves }, this.isEngines(turns.length - 1) ? "adjusts" : "step");
      announce(`${this.playerOf(turns.length - 1)}: ${next.made ?? ""}. ${this.status()}`);
    }
  }

  /** Goes back to before the move of that turn. */
  backTo(turn: number): void {
    this.store.update({ moves: this.store.value.moves.slice(0, turn) });
  }

  status(): string {
    const { turn, count } = this;
    const isAgainstEngine = this.store.value.opponent === "engine";
    if (turn?.best) {
      return isAgainstEngine
        ? t(this.isEngines(count) ? "engine_thinks" : "your_turn")
        : t("turn_of", this.playerOf(count));
    }
    if (turn?.board && turn.outcome === "draw") {
      return t(turn.board.has_winner ? "drawn_game" : "game_over");
    }
    const winner = turn?.outcome === "win" ? count : count + 1;
    return isAgainstEngine
      ? t(this.isEngines(winner) ? "engine_won" : "you_won")
      : t("player_won", this.playerOf(winner));
  }

  private abandon(): number {
    clearTimeout(this.timer);
    return ++this.latest;
  }

  private ask({ position, trail = "" }: Pick<Turn, "position" | "trail">, move?: string): Promise<Turn> {
    const { rules, misere, lets } = this.store.value;
    const args = [
      "studio",
      "turn",
      ...flag("--misere", misere),
      ...letOptions(lets),
      ...option("--trail", trail),
      ...(move === undefined ? [] : [`--move=${move}`]),
      ...operands(rules, position),
    ];
    return this.progress.during(this.worker.ask<Turn>({ args }));
  }

  private show(turns: Turn[], refusal: Refusal | Stopped | null = null, source = this.store.value): void {
    this.source = source;
    this.refusal.set(refusal);
    this.turns.set(turns);
    this.hints.set(0);
    const best = this.turn?.best;
    if (best && !refusal && this.isEngines(this.count)) {
      this.timer = window.setTimeout(() => attempt(() => this.reply(best.move)), THINKING_MILLISECONDS);
    }
  }

  /** Nobody else can make the engine's move, so its failure stays on the board. */
  private async reply(move: string): Promise<void> {
    const playing = this.play(move);
    const ticket = this.latest;
    try {
      await playing;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Stopped)) {
        throw error;
      }
      if (ticket === this.latest) {
        this.show(this.turns.value, error);
      }
    }
  }
}
