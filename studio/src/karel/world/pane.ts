import { button, Choice } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { type Cell, cellAt, centreOf } from "../../ui/grid";
import { menuButton, type MenuItem, showMenu } from "../../ui/menu";
import { watchAll } from "../../ui/signal";
import { t } from "../../ui/words";
import { prefer, preferred } from "../../work/preferences";
import type { KarelController } from "../controller";
import { cellStopItems } from "../debugger/stops";
import { undoItems } from "../undoing";
import { Actions } from "./actions";
import { bagField } from "./bag";
import { type Moment, WorldCanvas } from "./canvas";
import { showColours } from "./colours";
import { holds } from "./model";
import { showWorldSettings } from "./settings";
import { press, type Tool } from "./tools";

function viewMenu(canvas: WorldCanvas): MenuItem[] {
  const goTo = (cell: Cell | null | undefined) => () => canvas.view.look(centreOf(cell ?? { x: 1, y: 1 }));
  const hasTrail = preferred("trail", 1);
  return [
    { label: t("fit_world"), action: () => canvas.fit() },
    { label: t("go_to_karel"), action: goTo(canvas.picture.value?.karel) },
    { label: t("go_to_origin"), action: goTo(null) },
    { label: t("go_to_selection"), action: goTo(canvas.selection.value.cursor) },
    null,
    { label: t(hasTrail ? "hide_trail" : "show_trail"), action: () => prefer("trail", 1 - hasTrail) },
    { label: `${t("world_colours")}…`, action: showColours },
  ];
}

function momentChoice({ timeline, grading }: KarelController, canvas: WorldCanvas): HTMLElement {
  const moments: [Moment, string][] = [
    ["start", t("moment_start")],
    ["now", t("moment_now")],
    ["expected", t("moment_expected")],
  ];
  const choice = new Choice(t("moment"), moments, "start", (moment) => canvas.moment.set(moment));
  watchAll([canvas.moment, grading.comparison], () => {
    choice.show(canvas.moment.value);
    choice.enable("now", timeline.frame.value !== null);
    choice.enable("expected", Boolean(grading.comparison.value?.expected));
  });
  return choice.element;
}

export function worldPane(controller: KarelController): Child {
  const { cases } = controller;
  let tool: Tool = "select";
  const canvas: WorldCanvas = new WorldCanvas(controller, (point, event) => press(tool, canvas, cases, point, event));
  const actions = new Actions(canvas, cases);
  const cellMenu = (): MenuItem[] => [
    ...cellStopItems(controller.timeline, canvas.selection.value.cursor),
    null,
    ...actions.menu(),
    ...undoItems(controller),
  ];
  canvas.view.canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const cell = cellAt(canvas.view.pointAt(event));
    if (event.button === 2 && !holds(canvas.area, cell)) {
      canvas.select(cell);
    }
    showMenu(cellMenu(), { left: event.clientX, top: event.clientY, bottom: event.clientY });
  });

  const tools: [Tool, string][] = [
    ["select", t("tool_select")],
    ["wall", t("tool_wall")],
    ["beeper", t("tool_beeper")],
    ["karel", "Karel"],
    ["mark", t("tool_mark")],
    ["pan", t("tool_pan")],
  ];
  const description = h("span", { class: "description" });
  watchAll([canvas.picture, canvas.selection], () => (description.textContent = canvas.describe()));
  return [
    h(
      "div",
      { class: "toolbar" },
      new Choice(t("tool"), tools, tool, (chosen) => (tool = chosen)).element,
      h("span", { class: "spacer" }),
      menuButton(t("cell"), cellMenu, "quiet"),
      menuButton(t("view"), () => viewMenu(canvas), "quiet"),
      button(t("settings"), () => showWorldSettings(cases), { class: "quiet" }),
    ),
    canvas.view.element,
    h("div", { class: "toolbar status" }, momentChoice(controller, canvas), description, bagField(controller, canvas)),
  ];
}
