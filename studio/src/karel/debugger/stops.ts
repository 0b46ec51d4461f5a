import { askFor, wholeNumber } from "../../ui/dialog";
import { type Cell, cellText, sameCell } from "../../ui/grid";
import type { MenuItem } from "../../ui/menu";
import { t } from "../../ui/words";
import type { Timeline } from "./timeline";

const DEEPEST = 100_000_000;

export function cellStopItems(timeline: Timeline, { x, y }: Cell): MenuItem[] {
  const stops = timeline.stops.value;
  const toggle = (kind: "entered" | "changed", label: string): MenuItem => {
    const others = stops[kind].filter((cell) => !sameCell(cell, { x, y }));
    const isSet = others.length < stops[kind].length;
    return {
      label,
      keys: isSet ? "✓" : undefined,
      action: () => timeline.stops.set({ ...stops, [kind]: isSet ? others : [...others, { x, y }] }),
    };
  };
  return [
    {
      label: t("last_change", cellText({ x, y })),
      disabled: !timeline.frame.value,
      action: () => timeline.goToLastChange({ x, y }),
    },
    toggle("entered", t("stop_on_entering")),
    toggle("changed", t("stop_on_change")),
  ];
}

export function askForDepthStop({ stops }: Timeline): void {
  const set = (text: string): void =>
    stops.set({ ...stops.value, depth: text.trim() === "" ? 0 : wholeNumber(t("count_depth"), text, 0, DEEPEST) });
  askFor(t("stop_at_depth"), t("count_depth"), String(stops.value.depth || ""), set, {
    hint: t("depth_hint"),
    isNumber: true,
  });
}
