import { flag, operands } from "../engine/command";
import { Lane, Refusal, Stopped } from "../engine/lane";
import { announce, attempt } from "../ui/notices";
import { Progress } from "../ui/progress";
import { Signal } from "../ui/signal";
import { t } from "../ui/words";
import type { Turn } from "./protocol";
import { store } from "./work";

/** Long enough to see what the engine is answering. */
const THINKING_MILLISECONDS = 700;

/** A game under way. The saved work holds its moves, and the engine gives the turn after each. */
export class Match {
  /** From the first position to the current one. Empty while the rules or the position are wrong. */
  readonly turns = new Signal<Turn[]>([]);
  readonly refusal = new Signal<Refusal | Stopped | null>(null);
  /** How many of this turn's hints are shown. */
  readonly hints = new Signal(0);
  private readonly lane: Lane;
  readonly progress = new Progress(() => this.lane.stop());
  private latest = 0;
  private timer: number | undefined;

  constructor(lifetime: AbortSignal) {
    this.lane = new Lane(lifetime);
    lifetime.addEventListener("abort", () => this.abandon());
  }

  get turn(): Turn | undefined {
    return this.turns.value.at(-1);
  }

  /** The number of the turn that is being played, from 0. */
  get count(): number {
    return this.turns.value.length - 1;
  }

  isEngines(turn: number): boolean {
    const { opponent, first } = store.value;
    return opponent === "engine" && turn % 2 === Number(first === "human");
  }

  playerOf(turn: number): string {
    return store.value.opponent === "friend"
      ? t("player", (turn % 2) + 1)
      : t(this.isEngines(turn) ? "computer" : "you");
  }

  get waitsForUser(): boolean {
    return Boolean(this.turn?.best) && !this.isEngines(this.count);
  }

  /** The first turn whose player could win, and left the other a position that is not lost. */
  get blunder(): number | null {
    const at = this.turns.value.findIndex(
      ({ outcome }, index, turns) => outcome === "win" && (turns[index + 1]?.outcome ?? "loss") !== "loss",
    );
    return at < 0 ? null : at;
  }

  /** The rules or the position have changed, and the board is no longer theirs. */
  clear(): void {
    this.abandon();
    this.show([]);
  }

  /** Plays the saved moves again, as far as the rules allow them. */
  async load(): Promise<void> {
    const ticket = this.abandon();
    await this.lane.clear();
    const turns: Turn[] = [];
    try {
      for (const move of [undefined, ...store.value.moves]) {
        if (ticket === this.latest) {
          turns.push(await this.ask(turns.at(-1)?.position ?? store.value.position, move));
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
  async play(move: string): Promise<void> {
    const [turns, ticket] = [this.turns.value, this.abandon()];
    const next = await this.ask(this.turn?.position ?? "", move);
    if (ticket === this.latest) {
      store.update({ moves: [...store.value.moves.slice(0, turns.length - 1), move] });
      this.show([...turns, next]);
      announce(`${this.playerOf(turns.length - 1)}: ${next.made ?? ""}. ${this.status()}`);
    }
  }

  /** To before the move of that turn. */
  backTo(turn: number): void {
    this.abandon();
    store.update({ moves: store.value.moves.slice(0, turn) });
    this.show(this.turns.value.slice(0, turn + 1));
  }

  /** The last turn before this one that a person played. */
  get undoable(): number | null {
    const turn = this.count - (this.isEngines(this.count - 1) ? 2 : 1);
    return turn >= 0 ? turn : null;
  }

  status(): string {
    const { turn, count } = this;
    const isAgainstEngine = store.value.opponent === "engine";
    if (turn?.best) {
      return isAgainstEngine
        ? t(this.isEngines(count) ? "engine_thinks" : "your_turn")
        : t("turn_of", this.playerOf(count));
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

  private ask(position: string, move?: string): Promise<Turn> {
    const { rules, misere } = store.value;
    const args = [
      "studio",
      "turn",
      ...flag("--misere", misere),
      ...(move === undefined ? [] : [`--move=${move}`]),
      ...operands(rules, position),
    ];
    return this.progress.during(this.lane.ask<Turn>({ args }));
  }

  private show(turns: Turn[], refusal: Refusal | Stopped | null = null): void {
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
