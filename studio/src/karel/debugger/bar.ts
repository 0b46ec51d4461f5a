// Builds the run bar, and its keys.

import { button } from "../../ui/controls";
import { wholeNumber } from "../../ui/dialog";
import { fill, h } from "../../ui/dom";
import { type Icon, icon } from "../../ui/icons";
import { menuButton, type MenuItem } from "../../ui/menu";
import { attempt } from "../../ui/notices";
import { formatted, type Label, t } from "../../ui/words";
import { prefer, preferred } from "../../work/preferences";
import type { KarelController } from "../controller";
import { askForDepthStop } from "./stops";
import { SPEEDS, type Timeline, USUAL_SPEED } from "./timeline";

interface Control {
  label: Label;
  about: Label;
  keys?: string;
  act: (timeline: Timeline) => unknown;
}

export const CONTROLS = {
  start: { label: "run_start", about: "run_start_about", act: (run) => run.goTo(0) },
  back: { label: "run_back", about: "run_back_about", keys: "Ctrl+,", act: (run) => run.move("into", true) },
  play: { label: "run_play", about: "run_play_about", keys: "Ctrl+Enter", act: (run) => run.playOrPause() },
  step: { label: "run_step", about: "run_step_about", keys: "Ctrl+.", act: (run) => run.move("into") },
  over: { label: "run_over", about: "run_over_about", keys: "Ctrl+Shift+.", act: (run) => run.move("over") },
  out: { label: "run_out", about: "run_out_about", act: (run) => run.move("out") },
  end: { label: "run_end", about: "run_end_about", keys: "Ctrl+Shift+Enter", act: (run) => run.move("continue") },
  overBack: {
    label: "run_over_back",
    about: "run_over_back",
    keys: "Ctrl+Shift+,",
    act: (run) => run.move("over", true),
  },
  outBack: { label: "run_out_back", about: "run_out_back", act: (run) => run.move("out", true) },
  rewind: { label: "run_rewind", about: "run_rewind", act: (run) => run.move("continue", true) },
} satisfies Record<string, Control>;

function listenToKeys({ timeline, lifetime }: KarelController, bar: HTMLElement): void {
  const onKey = (event: KeyboardEvent): void => {
    const key = { Period: ".", Comma: "," }[event.code] ?? event.key;
    const name = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
    const control = (Object.values(CONTROLS) as Control[]).find(({ keys }) => keys === name);
    if (control && bar.offsetParent && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      attempt(() => control.act(timeline));
    }
  };
  addEventListener("keydown", onKey, { capture: true, signal: lifetime });
}

function moreMenu({ timeline, editor }: KarelController): MenuItem[] {
  const item = ({ about, keys, act }: Control): MenuItem => ({ label: t(about), keys, action: () => act(timeline) });
  const { depth } = timeline.stops.value;
  const clearStops = (): void => {
    timeline.stops.set({ entered: [], changed: [], depth: 0 });
    editor.clearBreakpoints();
  };
  return [
    ...[CONTROLS.over, CONTROLS.out].map(item),
    null,
    ...[CONTROLS.overBack, CONTROLS.outBack, CONTROLS.rewind].map(item),
    null,
    { label: t("stop_at_line"), keys: "Ctrl+B", action: () => editor.toggleBreakpoint() },
    {
      label: `${t("stop_at_depth")}…`,
      keys: depth > 0 ? String(depth) : undefined,
      action: () => askForDepthStop(timeline),
    },
    { label: t("clear_stops"), action: clearStops },
    null,
    { label: t("end_debugging"), disabled: !timeline.frame.value, action: () => timeline.reset() },
  ];
}

function scrubber(timeline: Timeline): HTMLElement {
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("timeline"),
    oninput: () => attempt(() => timeline.goTo(Number(slider.value))),
  });
  const goToTyped = (): Promise<void> =>
    timeline.goTo(wholeNumber(t("step"), typed.value.replace(/[, ]/g, ""), 0, Number.MAX_SAFE_INTEGER));
  const typed = h("input", { inputmode: "numeric", onchange: () => attempt(goToTyped) });
  const total = h("span");
  timeline.frame.watch((frame) => {
    slider.disabled = !frame;
    slider.max = String(frame?.explored ?? 1);
    if (!slider.matches(":active")) {
      slider.value = String(frame?.step ?? 0);
    }
    typed.value = formatted(frame?.step ?? 0);
    typed.style.width = `${Math.max(3, formatted(frame?.explored ?? 0).length) + 2}ch`;
    total.textContent = frame ? t(frame.is_whole ? "of_steps" : "of_more_steps", frame.explored) : "";
  });
  return h("div", { class: "scrubber" }, slider, h("label", {}, t("step"), typed), total);
}

function speedControl(): HTMLElement {
  const describe = (): void =>
    slider.setAttribute("aria-valuetext", (slider.title = t("steps_a_second", SPEEDS[Number(slider.value)] ?? 1)));
  const oninput = (): void => {
    prefer("speed", Number(slider.value));
    describe();
  };
  const slider = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    value: preferred("speed", USUAL_SPEED),
    oninput,
  });
  describe();
  return h("label", { class: "speed" }, h("span", {}, t("speed")), slider);
}

export function runBar(controller: KarelController): HTMLElement {
  const { timeline } = controller;
  const control = (name: keyof typeof CONTROLS & Icon, style = ""): HTMLButtonElement => {
    const { label, about, keys, act }: Control = CONTROLS[name];
    return button(t(label), () => act(timeline), {
      icon: name,
      class: style,
      title: t(about) + (keys ? ` (${keys})` : ""),
    });
  };
  const play = control("play", "primary");
  timeline.isPlaying.watch((is) =>
    fill(play, icon(is ? "pause" : "play"), h("span", {}, t(is ? "run_pause" : "run_play"))),
  );
  const buttons = [
    control("start"),
    control("back"),
    play,
    control("step"),
    control("over", "roomy-only"),
    control("out", "roomy-only"),
    control("end"),
  ];
  const bar = h(
    "div",
    { class: "runbar", role: "toolbar", "aria-label": t("debugger") },
    h(
      "div",
      { class: "buttons" },
      buttons,
      menuButton(t("more"), () => moreMenu(controller), "quiet"),
    ),
    scrubber(timeline),
    speedControl(),
    h("div", { class: "floating" }, controller.progress.element),
  );
  listenToKeys(controller, bar);
  return bar;
}
