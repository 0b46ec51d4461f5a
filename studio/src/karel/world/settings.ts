import { checkbox, Field, labelled, select } from "../../ui/controls";
import { showDialog, wholeNumber } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { type Label, t } from "../../ui/words";
import { type Cases, written } from "../cases/cases";
import { DUMPS, LIMITS, type WorldSettings } from "../protocol";
import { withSettings } from "./edits";

export const LIMIT_LABELS: Record<(typeof LIMITS)[number], Label> = {
  steps: "count_steps",
  depth: "count_depth",
  memory: "count_memory",
  arguments: "count_arguments",
  move: "count_move",
  turn: "count_turn",
  pick: "count_pick",
  drop: "count_drop",
};

const DUMP_LABELS: Record<(typeof DUMPS)[number], Label> = {
  ...LIMIT_LABELS,
  all_piles: "dump_all_piles",
  marked_piles: "dump_marked_piles",
  position: "dump_position",
  direction: "dump_direction",
  bag: "bag",
};

const LONGEST_SIDE = 100_000_000;

export function showWorldSettings(cases: Cases): void {
  const world = cases.scene.value?.world;
  if (!world) {
    return;
  }
  const number = (label: Label, value: string | number, placeholder?: string): Field =>
    new Field(t(label), String(value), undefined, { isNumber: true, placeholder });
  const [width, height] = [number("width", world.width), number("height", world.height)];
  const limits = LIMITS.map((name) => [name, number(LIMIT_LABELS[name], world.limits[name], t("no_limit"))] as const);
  const dumps = { ...world.dumps };
  let version = world.whole_piles ? "1.1" : "1.0";
  const versions: [string, string][] = [
    ["1.0", t("version_old")],
    ["1.1", t("version_new")],
  ];

  const action = async (): Promise<void> => {
    const changed = withSettings(world, {
      width: wholeNumber(t("width"), width.value, 1, LONGEST_SIDE),
      height: wholeNumber(t("height"), height.value, 1, LONGEST_SIDE),
      limits: Object.fromEntries(limits.map(([name, field]) => [name, field.value])) as WorldSettings["limits"],
      dumps,
      whole_piles: version === "1.1",
    });
    const { world: accepted } = await written(changed);
    cases.edit(() => ({ ...changed, limits: accepted.limits }));
  };
  showDialog(
    t("world_settings"),
    [
      h("div", { class: "columns" }, width.element, height.element),
      h("h3", {}, t("result_shows")),
      h(
        "div",
        { class: "columns" },
        DUMPS.map((name) => checkbox(t(DUMP_LABELS[name]), dumps[name], (is) => (dumps[name] = is))),
      ),
      h("h3", {}, t("limits")),
      h(
        "div",
        { class: "columns" },
        limits.map(([, field]) => field.element),
      ),
      labelled(
        t("xml_version"),
        select(t("xml_version"), versions, version, (chosen) => (version = chosen)),
      ),
    ],
    { accept: { label: t("accept"), action }, isWide: true },
  );
}
