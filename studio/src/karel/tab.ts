import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { type Child, h } from "../ui/dom";
import { split } from "../ui/panes";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { Bench } from "./bench";
import { caseBar } from "./cases/bar";
import { setPackage } from "./cases/package";
import { CONTROLS, runBar } from "./debugger/bar";
import { detailsView, endingText, stackView } from "./debugger/details";
import { forgetHistory } from "./editor/editor";
import { codePane } from "./editor/pane";
import { openers, openFiles } from "./opening";
import { savers } from "./saving";
import { examples, store, type Work } from "./work";
import { KEYS } from "./world/actions";
import { worldPane } from "./world/pane";

/** On a narrow screen the code is out of sight, so the world's pane says where the run is. */
function caption(bench: Bench): HTMLElement {
  const { timeline, program, grading } = bench;
  const element = h("p", { class: "caption narrow-only" });
  watchAll([timeline.frame, grading.comparison], () => {
    const frame = timeline.frame.value;
    const line = frame?.place?.[0] ?? 0;
    const code = frame && `${t("line", line + 1)}: ${program.code.value.split("\n")[line]?.trim() ?? ""}`;
    element.classList.toggle("one-line", !frame?.ending);
    element.textContent = frame?.ending ? endingText(bench, frame.ending) : code;
  });
  return element;
}

function create(context: Context<Work>): Tab {
  const bench = new Bench(context.lifetime);
  const { panes } = bench;
  const world = panes.pane("world", caseBar(bench), worldPane(bench), caption(bench));
  const top = split("karel.columns", "x", 46, panes.pane("code", codePane(bench)), world);
  const details = panes.pane("details", split("karel.details", "x", 30, stackView(bench), detailsView(bench)));
  const bottom = h("div", { class: "lower" }, runBar(bench), details);
  return {
    element: h("div", { class: "tab karel" }, panes.picker, split("karel.rows", "y", 70, top, bottom)),
    open: (files) => openFiles(bench, context, files),
    settled: () => bench.cases.settled(),
    openers: () => openers(bench),
    savers: () => savers(bench),
  };
}

function help(): Child {
  const controls = Object.values(CONTROLS).flatMap((control): [string, string][] =>
    "keys" in control ? [[control.keys, t(control.about)]] : [],
  );
  return [
    topic("help_karel_start", "help_karel_start_text"),
    topic("help_karel_code", "help_karel_code_text"),
    topic("help_karel_debug", "help_karel_debug_text", "help_karel_stops_text"),
    glossary([...controls, ["Ctrl+B", t("stop_at_line")]]),
    topic("help_karel_world", "help_karel_world_text"),
    glossary([
      ["← ↑ → ↓", t("help_arrows")],
      ["0 … 9", t("help_digits")],
      ...Object.entries(KEYS).map(([key, label]): [string, string] => [
        key === "Delete" ? t("key_delete") : key,
        t(label),
      ]),
    ]),
    topic("help_karel_judge", "help_karel_judge_text", "help_karel_teacher_text"),
  ];
}

export const karel: TabKind<Work> = {
  name: "karel",
  label: "tab_karel",
  store,
  examples,
  incidental: { current: 0 },
  describe: ({ name, code }) => `${name} · ${t("lines_of_code", code.trim().split("\n").length)}`,
  help,
  create,
  erase: () => {
    forgetHistory();
    return setPackage(null);
  },
};
