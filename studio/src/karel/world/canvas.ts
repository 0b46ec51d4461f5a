import { type Cell, cellText, centreOf, cellsOf, GridPen, inside, sameCell } from "../../ui/grid";
import { announce } from "../../ui/notices";
import { Signal, watchAll } from "../../ui/signal";
import { type Drag, type Point, Viewport } from "../../ui/viewport";
import { t } from "../../ui/words";
import { preferences, preferred } from "../../work/preferences";
import type { KarelController } from "../controller";
import { EAST, NORTH, SOUTH, WEST } from "../protocol";
import { CellMap, partInUse, type Rectangle, rectangleOf, type World } from "./model";
import { countText, paintWorld, type Picture } from "./painter";

export type Moment = "start" | "now" | "expected";

const LARGEST_FITTED_CELL = 64;
const LEGIBLE_CELL = 24;
/** A world up to this side is shown whole. */
const SMALL_SIDE = 20;

function directionText(direction: number): string {
  return [t("west"), t("north"), t("east"), t("south")][direction] ?? "";
}

/** Shows the world on the screen, and the selected cells. */
export class WorldCanvas {
  readonly view: Viewport;
  readonly moment = new Signal<Moment>("start");
  /** The selection runs from the anchor to the cursor. */
  readonly selection = new Signal({ anchor: { x: 1, y: 1 }, cursor: { x: 1, y: 1 } });
  readonly picture = new Signal<Picture | null>(null);
  /** Holds an edit that is still being dragged. */
  readonly draft = new Signal<World | null>(null);
  private isSelectionShown = false;

  /** With a `fixed` moment it shows no other, and does not follow the run. */
  constructor(
    private readonly controller: KarelController,
    press: (point: Point, event: PointerEvent) => Drag | null,
    private readonly fixed?: Moment,
  ) {
    const { cases, timeline, lifetime } = controller;
    this.view = new Viewport(
      {
        label: t(fixed === "expected" ? "moment_expected" : "world_label"),
        scales: [3, 120],
        press,
        paint: (pen, colours) => {
          const picture = this.picture.value;
          if (picture) {
            paintWorld(
              new GridPen(pen, this.view, colours, picture.world),
              picture,
              this.isSelectionShown ? this.area : null,
            );
          }
        },
      },
      lifetime,
      () => this.fit(),
    );
    this.view.canvas.addEventListener("focus", () => this.select(this.selection.value.cursor, true));

    let shownCase: object | undefined;
    let shownWorld: World | undefined;
    cases.scene.watch((scene) => {
      // Edits are to the world at the start, so that is where they have to be seen.
      if (shownWorld !== (shownWorld = scene?.world)) {
        this.moment.set("start");
      }
      if (scene && scene.source !== shownCase) {
        shownCase = scene.source;
        this.selection.set({
          anchor: inside(scene.world.karel, scene.world),
          cursor: inside(scene.world.karel, scene.world),
        });
        this.fit();
      }
    });
    timeline.frame.watch((frame) => {
      this.moment.set(frame ? "now" : "start");
      if (frame && !fixed) {
        this.view.reveal(centreOf(frame.karel), 0.5);
      }
    });
    controller.grading.comparison.watch((comparison) => {
      const cell = comparison?.differences.flatMap(({ cells }) => cellsOf(cells ?? []))[0];
      if (cell) {
        this.bringIntoView(cell);
      }
    });
    controller.pointedCell.watch((cell) => {
      if (cell) {
        this.select(cell);
        this.bringIntoView(cell);
      }
    });
    const signals = [cases.scene, this.moment, this.draft, controller.grading.comparison, timeline.stops, preferences];
    watchAll(signals, () => this.picture.set(this.compose()), lifetime);
    watchAll([this.picture, this.selection], () => this.view.repaint());
  }

  get area(): Rectangle {
    const { anchor, cursor } = this.selection.value;
    const world = this.controller.cases.scene.value?.world;
    return rectangleOf(world ? [inside(anchor, world), inside(cursor, world)] : [anchor]);
  }

  select(cell: Cell, extend = false): void {
    const world = this.controller.cases.scene.value?.world;
    if (world) {
      const cursor = inside(cell, world);
      this.isSelectionShown = true;
      this.selection.set({ anchor: extend ? this.selection.value.anchor : cursor, cursor });
      announce(this.describe());
    }
  }

  fit(): void {
    const world = this.controller.cases.scene.value?.world;
    if (world) {
      const { low, high } = partInUse(world);
      const span = (from: number, to: number, side: number): [number, number] =>
        side <= SMALL_SIDE ? [0, side] : [Math.max(0, from - 3), Math.min(side, Math.max(to + 2, from + 7))];
      const [[left, right], [bottom, top]] = [span(low.x, high.x, world.width), span(low.y, high.y, world.height)];
      this.view.fit({ left, right, bottom, top }, LARGEST_FITTED_CELL);
      if (this.view.width > 0 && this.view.scale <= 3) {
        this.view.reveal(centreOf(world.karel), 2);
      }
    }
  }

  /** Describes the selected cell in words. */
  describe(): string {
    const picture = this.picture.value;
    const { low, high } = this.area;
    if (!picture || !sameCell(low, high)) {
      return picture ? t("selected_cells", cellText(low), cellText(high)) : "";
    }
    const { world, karel } = picture;
    const { x, y } = low;
    const walls = [
      [NORTH, y === world.height || world.north.get(low)],
      [EAST, x === world.width || world.east.get(low)],
      [SOUTH, y === 1 || world.north.get({ x, y: y - 1 })],
      [WEST, x === 1 || world.east.get({ x: x - 1, y })],
    ].flatMap(([side, isThere]) => (isThere ? [directionText(Number(side))] : []));
    const facts = [
      t("cell_beepers", cellText(low), countText(picture.piles.get(low))),
      karel &&
        sameCell(karel, low) &&
        (karel.direction === null ? "Karel" : t("cell_karel", directionText(karel.direction))),
      walls.length > 0 && t("cell_walls", walls.length, walls.join(", ")),
      world.marks.get(low) !== 0 && t("cell_marked"),
      picture.wrong.some((cell) => sameCell(cell, low)) && t("cell_wrong"),
    ];
    return facts.filter(Boolean).join(" · ");
  }

  /** Centres the view on a cell, unless the cell already shows and its number can be read. */
  private bringIntoView(cell: Cell): void {
    const { view } = this;
    const { left, right, bottom, top } = view.visible;
    const isInView = cell.x - 1 >= left && cell.x <= right && cell.y - 1 >= bottom && cell.y <= top;
    const world = this.controller.cases.scene.value?.world;
    const isSmall = world && Math.max(world.width, world.height) <= SMALL_SIDE;
    if (view.width > 0 ? !isInView || (view.scale < LEGIBLE_CELL && !isSmall) : !isSmall) {
      view.look(centreOf(cell), Math.max(view.scale, LEGIBLE_CELL));
    }
  }

  private compose(): Picture | null {
    const { cases, timeline, grading } = this.controller;
    const world = this.draft.value ?? cases.scene.value?.world;
    if (!world) {
      return null;
    }
    const { entered, changed } = timeline.stops.value;
    const start = {
      world,
      piles: world.piles,
      karel: world.karel,
      hasCrashed: false,
      trail: [],
      wrong: [],
      stops: [...entered, ...changed],
    };
    const [frame, comparison] = [timeline.frame.value, grading.comparison.value];
    const wrong =
      frame && comparison
        ? comparison.differences.flatMap(({ cells, is_direction, is_bag }) =>
            is_direction || is_bag ? [frame.karel] : cellsOf(cells ?? []),
          )
        : [];
    if (this.draft.value) {
      return start;
    }
    const moment = this.fixed ?? this.moment.value;
    if (moment === "expected" && comparison?.expected) {
      const { piles, karel, has_position, has_direction } = comparison.expected;
      const known = { ...karel, direction: has_direction ? karel.direction : null };
      return {
        ...start,
        piles: CellMap.of(piles),
        karel: has_position ? known : null,
        wrong: frame?.ending && !this.fixed ? wrong : [],
      };
    }
    if (moment === "now" && frame) {
      return {
        ...start,
        piles: CellMap.of(frame.piles, world.piles),
        karel: frame.karel,
        hasCrashed: frame.ending !== null && frame.ending.outcome !== "finished",
        trail: preferred("trail", 1) ? frame.trail : [],
        wrong: frame.ending ? wrong : [],
      };
    }
    return start;
  }
}
