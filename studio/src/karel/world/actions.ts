// Defines what can be done to the selected cells, by key or from a menu. The keys are ReKarel's.

import { Refusal } from "../../engine/engine-worker";
import { Field, row } from "../../ui/controls";
import { askFor, showDialog, wholeNumber } from "../../ui/dialog";
import { ARROW_KEYS, centreOf, plus } from "../../ui/grid";
import type { MenuItem } from "../../ui/menu";
import { announce, attempt } from "../../ui/notices";
import { type Label, t } from "../../ui/words";
import { prefer, preferred } from "../../work/preferences";
import type { Cases } from "../cases/cases";
import { EAST, INFINITE, NORTH, SOUTH, WEST } from "../protocol";
import type { WorldCanvas } from "./canvas";
import { cleared, clip, type Clipping, pasted, toggleWalls, withArea, withKarel, withMarks } from "./edits";
import type { Rectangle, World } from "./model";
import { NOTE_COLOURS } from "./painter";
import { addBeepers } from "./tools";

/** Digits typed closer together than this make one number. */
const TYPING_MILLISECONDS = 1200;
const LARGEST_TYPED = 999_999_999;

export const KEYS = {
  E: "add_beeper",
  Q: "remove_beeper",
  C: "set_beepers",
  T: "infinite_beepers",
  R: "random_beepers",
  "Alt+R": "random_range",
  W: "wall_north",
  D: "wall_east",
  S: "wall_south",
  A: "wall_west",
  X: "walls_around",
  P: "place_karel",
  G: "turn_karel",
  Z: "mark_cells",
  V: "unmark_cells",
  M: "colour_cells",
  N: "uncolour_cells",
  Delete: "clear_cells",
  "Ctrl+C": "copy",
  "Ctrl+X": "cut",
  "Ctrl+V": "paste",
} as const satisfies Record<string, Label>;

type Key = keyof typeof KEYS;

const ALIASES: Partial<Record<string, Key>> = { Backspace: "Delete" };
const GROUP_ENDS: Key[] = ["Alt+R", "X", "G", "N"];

/** It outlives the tab, so that cells can be carried from one world to another. */
let clipboard: Clipping | null = null;

export function forgetClipboard(): void {
  clipboard = null;
}

/** Reads a number of beepers as typed, where ∞ or any word that starts with "inf" is infinitely many. */
export function beepersIn(label: string, text: string): number {
  return /^\s*(∞|inf\w*)\s*$/i.test(text) ? INFINITE : wholeNumber(label, text, 0, 2 ** 31 - 1);
}

function askForRandomRange(): void {
  const least = new Field(t("least"), String(preferred("random.least", 1)), undefined, { isNumber: true });
  const most = new Field(t("most"), String(preferred("random.most", 99)), undefined, { isNumber: true });
  const action = (): void => {
    const low = wholeNumber(t("least"), least.value, 0, LARGEST_TYPED);
    prefer("random.most", wholeNumber(t("most"), most.value, low, LARGEST_TYPED));
    prefer("random.least", low);
  };
  showDialog(t("random_range"), row(least.element, most.element), { accept: { label: t("accept"), action } });
}

function randomBeepers(): number {
  const least = preferred("random.least", 1);
  return least + Math.floor(Math.random() * Math.max(1, preferred("random.most", 99) - least + 1));
}

export class Actions {
  private typing = { until: 0, number: 0 };

  private readonly byKey: Record<Key, () => void> = {
    E: () => this.piles((count) => addBeepers(count, 1)),
    Q: () => this.piles((count) => addBeepers(count, -1)),
    C: () => this.askForBeepers(),
    T: () => this.piles(() => INFINITE),
    R: () => this.piles(randomBeepers),
    "Alt+R": askForRandomRange,
    W: () => this.walls(NORTH),
    D: () => this.walls(EAST),
    S: () => this.walls(SOUTH),
    A: () => this.walls(WEST),
    X: () => this.walls(NORTH, EAST, SOUTH, WEST),
    P: () => this.edit((world) => withKarel(world, this.canvas.selection.value.anchor)),
    G: () =>
      this.edit((world) =>
        withKarel(world, { ...this.canvas.selection.value.anchor, direction: (world.karel.direction + 3) % 4 }),
      ),
    Z: () => this.edit((world, area) => withMarks(world, area, true)),
    V: () => this.edit((world, area) => withMarks(world, area, false)),
    M: () =>
      this.edit((world, area) =>
        withArea(world, "notes", area, () => (world.notes.get(area.low) % NOTE_COLOURS.length) + 1),
      ),
    N: () => this.edit((world, area) => withArea(world, "notes", area, () => 0)),
    Delete: () => this.edit(cleared),
    "Ctrl+C": () => this.copy(),
    "Ctrl+X": () => {
      this.copy();
      this.edit(cleared);
    },
    "Ctrl+V": () => this.edit((world, area) => (clipboard ? pasted(world, clipboard, area.low) : world)),
  };

  constructor(
    private readonly canvas: WorldCanvas,
    private readonly cases: Cases,
  ) {
    // With Shift each key selects the cell under the mouse again, which does not start another number.
    let selected = "";
    canvas.selection.watch((selection) => {
      if (selected !== (selected = JSON.stringify(selection))) {
        this.typing.until = 0;
      }
    });
    let mouse: PointerEvent | null = null;
    const element = canvas.view.canvas;
    element.addEventListener("pointermove", (event) => (mouse = event));
    element.addEventListener("pointerleave", () => (mouse = null));
    element.addEventListener("keydown", (event) => attempt(() => this.onKey(event, mouse)));
  }

  menu(): MenuItem[] {
    return (Object.keys(KEYS) as Key[]).flatMap((key) => {
      const item = { label: t(KEYS[key]), keys: key === "Delete" ? t("key_delete") : key, action: this.byKey[key] };
      return GROUP_ENDS.includes(key) ? [item, null] : [item];
    });
  }

  private onKey(event: KeyboardEvent, mouse: PointerEvent | null): void {
    const { canvas } = this;
    const hasControl = event.ctrlKey || event.metaKey;
    // Alt and Shift change what a key types, so those are told by their place on the keyboard.
    const placed = /^(?:Digit|Key)(.)$/.exec(event.code)?.[1];
    const key =
      (event.altKey || event.shiftKey) && placed
        ? placed
        : event.key.length === 1
          ? event.key.toUpperCase()
          : event.key;
    const name = (hasControl ? (event.shiftKey ? "Ctrl+Shift+" : "Ctrl+") : event.altKey ? "Alt+" : "") + key;
    const step = ARROW_KEYS[name];
    const digit = /^(Alt\+)?(\d)$/.exec(name);
    const action = (this.byKey as Partial<Record<string, () => void>>)[ALIASES[name] ?? name];
    if (step ?? digit ?? action ?? name === "Alt+Backspace") {
      event.preventDefault();
    }
    if (event.shiftKey && !hasControl && mouse && (digit ?? action)) {
      const { x, y } = canvas.view.pointAt(mouse);
      canvas.select({ x: Math.ceil(x), y: Math.ceil(y) });
    }

    if (step) {
      canvas.select(plus(canvas.selection.value.cursor, step), event.shiftKey);
      canvas.view.reveal(centreOf(canvas.selection.value.cursor), 0.5);
    } else if (digit?.[1]) {
      this.piles((count) => Math.max(count, 0) * 10 + Number(digit[2]));
    } else if (digit) {
      this.type(Number(digit[2]), event.timeStamp);
    } else if (name === "Alt+Backspace") {
      this.piles((count) => (count === INFINITE ? count : Math.floor(count / 10)));
    } else if (action) {
      this.typing.until = 0;
      action();
    } else {
      canvas.view.zoomByKey(event);
    }
  }

  private type(digit: number, time: number): void {
    const number = time < this.typing.until ? this.typing.number * 10 + digit : digit;
    if (number > LARGEST_TYPED) {
      throw Refusal.of(t("needs_number", t("beepers"), 0, LARGEST_TYPED));
    }
    this.typing = { until: time + TYPING_MILLISECONDS, number };
    this.piles(() => number);
  }

  private askForBeepers(): void {
    const set = (text: string): void => {
      const count = beepersIn(t("beepers"), text);
      this.piles(() => count);
    };
    askFor(t("set_beepers"), t("beepers"), "", set, { hint: t("infinite_hint") });
  }

  private copy(): void {
    const picture = this.canvas.picture.value;
    clipboard = picture && clip({ ...picture.world, piles: picture.piles }, this.canvas.area);
    announce(t("copied"));
  }

  private edit(change: (world: World, area: Rectangle) => World): void {
    const { area } = this.canvas;
    this.cases.edit((world) => {
      queueMicrotask(() => announce(this.canvas.describe()));
      return change(world, area);
    });
  }

  private piles(change: (count: number) => number): void {
    this.edit((world, area) => withArea(world, "piles", area, change));
  }

  private walls(...sides: number[]): void {
    this.edit((world, area) => toggleWalls(world, area, ...sides));
  }
}
