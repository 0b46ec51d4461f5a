import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { type Child, h } from "../ui/dom";
import { extensionOf } from "../ui/files";
import { attempt } from "../ui/notices";
import { Panes, split } from "../ui/panes";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { KarelController, type Pane } from "./controller";
import { caseBar } from "./cases/bar";
import { forgetClass, visitBar } from "./cases/class";
import { adoptLoosePackage } from "./cases/package";
import { statementPane } from "./cases/statement";
import { CONTROLS, runBar } from "./debugger/bar";
import { detailsView, endingText, stackView } from "./debugger/details";
import { codePane } from "./editor/pane";
import { isProgramName } from "./file-sorting";
import { forgetContest, openers, openFiles } from "./opening";
import { openWorldLink } from "./world/links";
import { savers } from "./saving";
import { listenForUndo } from "./undoing";
import { examples, history, INCIDENTAL, store, type Work } from "./work";
import { forgetClipboard, KEYS } from "./world/actions";
import { worldPane } from "./world/pane";

const LONGEST_QUOTE = 40;

/** On a narrow screen the code is out of sight, so the world's pane says where the run is. */
function caption(controller: KarelController): HTMLElement {
  const { timeline, program, grading } = controller;
  const element = h("p", { class: "caption narrow-only" });
  watchAll([timeline.frame, timeline.forecast, grading.comparison], () => {
    const frame = timeline.frame.value;
    const line = frame?.place?.[0] ?? 0;
    const code = frame && `${t("line", line + 1)}: ${program.code.value.split("\n")[line]?.trim() ?? ""}`;
    const outcome = frame?.ending ? endingText(controller, frame.ending) : timeline.forecast.value?.message;
    element.classList.toggle("one-line", outcome === undefined);
    element.textContent = outcome ?? code;
  });
  return element;
}

function create(context: Context<Work>): Tab {
  const panes = new Panes<Pane>(
    [
      ["statement", t("statement")],
      ["code", t("pane_code")],
      ["world", t("world")],
      ["details", t("details")],
    ],
    "world",
  );
  const controller = new KarelController({ store, history }, context, panes);
  const world = panes.pane("world", caseBar(controller), worldPane(controller), caption(controller));
  const top = split("karel.columns", "x", 46, panes.pane("code", codePane(controller)), world);
  const details = panes.pane(
    "details",
    split("karel.details", "x", 30, stackView(controller), detailsView(controller)),
  );
  const bottom = h("div", { class: "lower" }, runBar(controller), details);
  const rows = split("karel.rows", "y", 70, top, bottom);
  const columns = split("karel.statement", "x", 27, statementPane(controller), rows);
  const element = h("div", { class: "tab karel" }, visitBar(controller), panes.picker, columns);
  listenForUndo(controller, element);
  return {
    element,
    open: (files) => openFiles(controller, files),
    openLink: (link) => openWorldLink(controller, link),
    settled: () => controller.cases.settled(),
    openers: () => openers(controller),
    savers: () => savers(controller),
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
    glossary([...controls, ["Ctrl+B", t("stop_at_line")], ["Ctrl+Z", t("undo")], ["Ctrl+Y", t("redo")]]),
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

/** Returns the first line of some code that the editor does not have, which tells one version from another. */
function ownLine(code: string): string | undefined {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const shown = new Set(linesOf(store.value.code));
  const line = linesOf(code).find((each) => each !== "" && !shown.has(each));
  return line && t("quoted_line", line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line);
}

function describe({ name, code, cases, package: opened }: Work): string {
  const parts = [
    name,
    t("lines_of_code", code.trim().split("\n").length),
    t("world_count", cases.length),
    opened?.path.replace(/.*\//, ""),
    ownLine(code),
  ];
  return parts.filter(Boolean).join(" · ");
}

attempt(adoptLoosePackage);

export const karel: TabKind<Work> = {
  name: "karel",
  label: "tab_karel",
  store,
  examples,
  incidental: INCIDENTAL,
  attachment: { idIn: (work) => work.package?.id, without: (work) => ({ ...work, package: null, shown: null }) },
  claims: (files) => files.length > 1 || files.some(({ name }) => isProgramName(name) || extensionOf(name) === "zip"),
  describe,
  help,
  create,
  erase: () => {
    history.clear();
    forgetClass();
    forgetContest();
    forgetClipboard();
  },
};
