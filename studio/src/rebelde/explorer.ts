import { valued } from "../engine/command";
import { quickWorker, Refusal } from "../engine/engine-worker";
import { AnswerPanel, markFields, refusalNote } from "../ui/answer";
import type { Field } from "../ui/controls";
import { h } from "../ui/dom";
import type { Question } from "../ui/exports";
import { ARROW_KEYS, type Cell, cellsOf, flatCells, plus, sameCell } from "../ui/grid";
import { announce, attempt, toast } from "../ui/notices";
import { coalesced, Signal } from "../ui/signal";
import { t } from "../ui/words";
import { MazeBoard, type Overlay, START } from "./board";
import type { Count, Exits, Maze, Solution } from "./protocol";
import { gridText, store, type Work } from "./work";

export const MAZE_FILE = "rebelde.txt";
/** What depends on the old maze goes with it. */
export const NEW_MAZE = { exit: [], drawn: [] };
/** Lists the keys that write a cell, by its digit. */
const CELL_KEYS = ["0x", "1w", "2d", "3s", "4a"];

export function readMaze({ grid, n, drawn }: Work, ...options: string[]): Promise<Maze> {
  const args = ["studio", "maze", MAZE_FILE, ...valued("--changes", n.trim() || "0"), ...options];
  return quickWorker.ask({ args, stdin: JSON.stringify(drawn), files: [[MAZE_FILE, grid]] });
}

function pathEnd(): Cell {
  return cellsOf(store.value.drawn).at(-1) ?? START;
}

/** Keeps the picture and the answer in step with the work, and turns clicks on the maze into changes to it. */
export class Explorer {
  readonly board: MazeBoard;
  readonly answer: AnswerPanel;
  readonly isEditing = new Signal(false);
  /** Holds the number of paths for each N, once they are counted. */
  readonly counts = new Signal<Count | null>(null);
  /** Holds the valid and invalid exits, for the maze and the N that they were found for. */
  private exits: { key: string; marks: Pick<Required<Overlay>, "valid" | "invalid"> } | null = null;

  /** Holds the steps that were drawn and wait for the engine's word. */
  private drawing: Promise<unknown> = Promise.resolve();
  /** Holds the text of the map that the board shows. */
  private shownGrid = "";
  /** While the map or N is wrong, the board may show an earlier map. */
  private isOutdated = false;

  constructor(
    private readonly fields: Record<string, Field>,
    private readonly lifetime: AbortSignal,
  ) {
    this.answer = new AnswerPanel(lifetime, fields);
    this.board = new MazeBoard(
      {
        choose: (cell) => this.choose(cell),
        draws: (cell) => store.value.question === "draw" && !this.isEditing.value && sameCell(cell, pathEnd()),
        key: (event, cursor) => this.onKey(event, cursor),
      },
      lifetime,
    );
    let before = store.value;
    store.watch((work) => {
      const isSameQuestion = work.grid === before.grid && work.n === before.n && work.question === before.question;
      before = work;
      this.expire(isSameQuestion ? this.board.overlay.value : {});
      attempt(this.refresh);
    }, lifetime);
  }

  /** Takes down what was found, until the next answer comes. */
  expire(kept: Overlay = {}): void {
    this.answer.expire();
    this.counts.set(null);
    this.board.overlay.set(kept);
  }

  readonly refresh = coalesced(async () => {
    const work = store.value;
    const maze = await readMaze(work).catch((error: unknown) =>
      error instanceof Refusal ? error : Promise.reject(error as Error),
    );
    if (work !== store.value || this.lifetime.aborted) {
      return;
    }
    markFields(this.fields, maze instanceof Refusal ? maze : null);
    this.isOutdated = maze instanceof Refusal && work.grid !== this.shownGrid;
    this.board.view.canvas.classList.toggle("stale", this.isOutdated);
    if (maze instanceof Refusal) {
      this.board.overlay.set({});
      this.answer.show(maze.complaint.cause, refusalNote(maze));
    } else {
      this.shownGrid = work.grid;
      this.board.rows.set(maze.rows);
      attempt(() => this.ask(work, maze));
    }
  });

  private async ask(work: Work, { obedient, drawn }: Maze): Promise<void> {
    const { board, answer } = this;
    const question = (command: string, ...options: string[]): Question => ({
      title: "rebelde",
      args: ["rebelde", command, MAZE_FILE, ...options],
      files: [[MAZE_FILE, work.grid]],
      hasPicture: true,
    });
    const changes = ["--changes", work.n.trim() || "0"];
    const key = `${work.n} ${work.grid}`;
    const marks = work.question === "exits" && this.exits?.key === key ? this.exits.marks : {};
    board.overlay.set(marks);

    if (work.question === "obey") {
      board.overlay.set(obedient);
      answer.show(obedient.message);
    } else if (work.question === "draw") {
      this.showDrawn(drawn);
    } else if (work.question === "count") {
      await answer.ask<Count>({ ...question("count"), hasPicture: false }, (count) => this.counts.set(count));
    } else if (work.exit.length === 2) {
      const [x = 0, y = 0] = work.exit;
      await answer.ask<Solution>(question("solve", ...changes, "--exit", `${x},${y}`, "--explain"), (found) => {
        const own = found?.path
          ? { valid: [[x, y] as [number, number]] }
          : { invalid: found ? [[x, y] as [number, number]] : [] };
        board.overlay.set({
          ...own,
          ...marks,
          ringed: [x, y],
          path: found?.path,
          changes: found?.changes?.map(({ at }) => at),
        });
      });
    } else {
      await answer.ask<Exits>(question("exits", ...changes), (found) => {
        this.exits = found && { key, marks: { valid: found.exits, invalid: found.proofs.map(({ exit }) => exit) } };
        board.overlay.set(this.exits?.marks ?? {});
      });
    }
  }

  private showDrawn({ path, changes, message, is_solved }: Maze["drawn"]): void {
    const end = path.at(-1);
    this.board.overlay.set({ path, changes, ringed: end, valid: is_solved && end ? [end] : [] });
    this.answer.show(message, [
      h("p", { class: is_solved ? "note good" : "" }, message),
      h("p", { class: "hint" }, t("draw_hint")),
    ]);
  }

  private write(cell: Cell, digit: number): void {
    if (this.isOutdated) {
      throw Refusal.of(t("mend_map"));
    }
    // The board changes at once, so that the next edit starts from this one.
    this.board.rows.set(this.board.rowsWith(cell, digit));
    this.shownGrid = gridText(this.board.rows.value);
    store.update({ grid: this.shownGrid, ...NEW_MAZE });
    announce(this.board.describe(cell));
  }

  private choose(cell: Cell): void {
    const { question, exit } = store.value;
    if (this.isEditing.value) {
      this.write(cell, (this.board.digit(cell) + 1) % CELL_KEYS.length);
    } else if (question === "draw") {
      this.draw(() => cell);
    } else if (this.board.digit(cell) === 0) {
      const isChosen = question === "exits" && String(exit) === String(flatCells([cell]));
      store.update({ question: "exits", exit: isChosen ? [] : flatCells([cell]) });
    } else if (exit.length > 0) {
      store.update({ exit: [] });
    }
  }

  /**
   * Steps to the cell that `next` gives for the path's end. Going back to the cell before takes the last step back, and
   * so does null. Whether any other step is allowed, the engine says before it is saved.
   */
  private draw(next: (end: Cell) => Cell | null): void {
    const step = async (): Promise<void> => {
      const work = store.value;
      const [before, cell] = [[START, ...cellsOf(work.drawn)].at(-2), next(pathEnd())];
      if (before && (!cell || sameCell(cell, before))) {
        store.update({ drawn: work.drawn.slice(0, -2) });
      } else if (cell && !sameCell(cell, pathEnd())) {
        const { path, refusal } = (await readMaze({ ...work, drawn: [...work.drawn, cell.x, cell.y] })).drawn;
        if (refusal) {
          toast(refusal);
        }
        const drawn = path.slice(1).flat();
        if (work === store.value && String(drawn) !== String(work.drawn)) {
          store.update({ drawn });
        }
      }
      this.board.moveCursor(pathEnd());
    };
    const stepping = this.drawing.then(step);
    this.drawing = stepping.catch(() => undefined);
    attempt(() => stepping);
  }

  private onKey({ key, ctrlKey, metaKey }: KeyboardEvent, cursor: Cell): boolean {
    if (ctrlKey || metaKey) {
      return false;
    }
    if (this.isEditing.value) {
      const digit = CELL_KEYS.findIndex((keys) => key.length === 1 && keys.includes(key.toLowerCase()));
      if (digit >= 0) {
        this.write(cursor, digit);
      }
      return digit >= 0;
    }
    const step = ARROW_KEYS[key];
    if (store.value.question !== "draw" || !(step ?? key === "Backspace")) {
      return false;
    }
    this.draw((end) => (step ? plus(end, step) : null));
    return true;
  }
}
