import { operands, option } from "../engine/command";
import { EngineWorker, quickWorker, Refusal } from "../engine/engine-worker";
import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { markFields } from "../ui/answer";
import { button, checkbox, Choice, Field, labelled, row, section } from "../ui/controls";
import { showDialog, wholeNumber } from "../ui/dialog";
import { type Child, h, range, refill } from "../ui/dom";
import { download, type GivenFile } from "../ui/files";
import { TabLayout } from "../ui/panes";
import { Progress } from "../ui/progress";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { Explorer, MAZE_FILE, NEW_MAZE } from "./explorer";
import { mazeWorld, ProgramCheck, sendToKarel } from "./karel";
import type { Count, Maze } from "./protocol";
import { examples, gridText, history, incidental, store, type Work, workOn } from "./work";

const LONGEST_SIDE = 1000;
const MOST_BARS = 400;

function changesControl(field: Field, { board }: Explorer, lifetime: AbortSignal): HTMLElement {
  const slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": t("changes"),
    oninput: () => history.extend("slider", { n: slider.value }),
  });
  const show = (): void => {
    field.show(store.value.n);
    slider.max = String(board.size.width * board.size.height);
    slider.value = store.value.n;
  };
  watchAll([store, board.rows], show, lifetime);
  field.input.after(slider);
  field.element.classList.add("with-slider");
  return field.element;
}

function askForSize(explorer: Explorer, context: Context<Work>): void {
  const { board } = explorer;
  const field = (label: string, value: number): Field => new Field(label, String(value), undefined, { isNumber: true });
  const [width, height] = [field(t("width"), board.size.width), field(t("height"), board.size.height)];
  const action = (): void => {
    const columns = wholeNumber(t("width"), width.value, 1, LONGEST_SIDE);
    const count = wholeNumber(t("height"), height.value, 1, LONGEST_SIDE);
    const rows = range(count).map((at) =>
      (board.rows.value.at(at - count) ?? "").slice(0, columns).padEnd(columns, "1"),
    );
    context.replace({ ...store.value, grid: gridText(rows), ...NEW_MAZE }, t("maze_resized"));
  };
  showDialog(t("maze_size"), row(width.element, height.element), { accept: { label: t("accept"), action } });
}

let recipe = { size: "7x6", exits: "3", seed: "2010" };

function generator(context: Context<Work>, worker: EngineWorker, progress: Progress): Child {
  const field = (name: keyof typeof recipe, label: string): Field =>
    new Field(label, recipe[name], (value) => (recipe = { ...recipe, [name]: value }));
  const fields = {
    "--size": field("size", t("size")),
    "--exits": field("exits", t("exits")),
    "--seed": field("seed", t("seed")),
  };
  const generate = async (): Promise<void> => {
    const args = [
      "rebelde",
      "generate",
      "--json",
      ...Object.entries(fields).flatMap(([name, { value }]) => option(name, value)),
    ];
    try {
      const { grid, n } = await progress.during(worker.ask<{ grid: string[]; n: number }>({ args }));
      context.replace(workOn(grid, String(n)), t("maze_generated", recipe.seed));
    } catch (error) {
      markFields(fields, error instanceof Refusal ? error : null);
      if (!(error instanceof Refusal && error.complaint.source)) {
        throw error;
      }
    }
  };
  const surprise = (): Promise<void> => {
    recipe = { ...recipe, seed: String(Math.floor(Math.random() * 100_000)) };
    fields["--seed"].show(recipe.seed);
    return generate();
  };
  return [
    h(
      "div",
      { class: "row", "data-unsaved": true },
      Object.values(fields).map(({ element }) => element),
    ),
    row(button(t("generate"), generate), button(t("another_seed"), surprise)),
  ];
}

/** Draws the paths for each number of changes. A bar is as tall as its count is long, since they differ so much. */
function histogram({ by_changes }: Count): Child {
  const entries = Object.entries(by_changes).slice(0, MOST_BARS);
  const digits = (count: string): number => count.length + Math.log10(Number(`0.${count}`));
  const tallest = Math.max(1, ...entries.map(([, count]) => digits(count)));
  const bar = ([n, count]: [string, string]): Node => {
    const element = button(n, () => store.update({ n, question: "exits", exit: [] }), {
      title: t("paths_with", count, n),
    });
    element.setAttribute("aria-label", element.title);
    element.prepend(h("i", { style: `height: ${4 + (44 * digits(count)) / tallest}px` }));
    return element;
  };
  return [h("div", { class: "bars" }, entries.map(bar)), h("p", { class: "hint" }, t("histogram_hint"))];
}

function picture(explorer: Explorer, lifetime: AbortSignal): Child {
  const questions: [Work["question"], string][] = [
    ["exits", t("exits")],
    ["obey", t("question_obey")],
    ["count", t("question_count")],
    ["draw", t("question_draw")],
  ];
  const choice = new Choice(t("question"), questions, store.value.question, (question) =>
    store.update({ question, exit: [] }),
  );
  const under = h("div", { class: "under" });
  const show = (): void => {
    const { question, drawn } = store.value;
    const counts = explorer.counts.value;
    choice.show(question);
    const drawing = row(
      button(t("start_again"), () => store.update({ drawn: [] }), { disabled: drawn.length === 0, key: "again" }),
    );
    const hint = (text: string): Node => h("p", { class: "hint" }, text);
    const byQuestion = { exits: hint(t("exits_hint")), obey: null, count: counts && histogram(counts), draw: drawing };
    refill(under, explorer.isEditing.value ? hint(t("edit_hint")) : byQuestion[question]);
  };
  watchAll([store, explorer.isEditing, explorer.counts], show, lifetime);
  const small = h("p", { class: "note limit overlay" }, t("zoom_for_arrows"));
  explorer.board.showsArrows.watch((is) => (small.hidden = is));
  explorer.board.view.element.append(small);
  const editing = checkbox(t("edit_maze"), false, (is) => explorer.isEditing.set(is));
  const toolbar = h(
    "div",
    { class: "toolbar" },
    choice.element,
    h("span", { class: "spacer" }),
    editing,
    history.buttons(lifetime),
  );
  return [toolbar, explorer.board.view.element, under, explorer.answer.caption()];
}

async function open(context: Context<Work>, { name, bytes }: GivenFile): Promise<void> {
  const { rows, n } = await quickWorker.ask<Maze>({
    args: ["studio", "maze", ...operands(name)],
    stdin: "[]",
    files: [[name, bytes]],
  });
  context.replace(workOn(rows, n ?? store.value.n), t("opened_file", name));
}

function create(context: Context<Work>): Tab {
  const { lifetime } = context;
  const changes = new Field(t("changes"), store.value.n, (n) => history.type("n", n), { isNumber: true });
  const grid = new Field(t("map"), store.value.grid, (text) => history.type("grid", text, NEW_MAZE), {
    rows: 7,
    hint: t("map_hint"),
  });
  grid.input.setAttribute("wrap", "off");
  store.watch((work) => grid.show(work.grid), lifetime);
  const explorer = new Explorer({ "--changes": changes, [MAZE_FILE]: grid }, lifetime);
  const worker = new EngineWorker(lifetime);
  const progress = new Progress(() => worker.stop());
  const programCheck = new ProgramCheck(explorer, lifetime);

  const send = async (): Promise<void> => {
    await sendToKarel();
    context.goTo("karel");
  };
  const check = async (): Promise<void> => {
    await programCheck.run();
    layout.panes.show("answer");
  };
  const form = [
    h("p", { class: "lead" }, t("rebelde_lead")),
    changesControl(changes, explorer, lifetime),
    grid.element,
    row(button(`${t("maze_size")}…`, () => askForSize(explorer, context))),
    labelled(t("with_karel"), row(button(t("send_to_karel"), send), button(t("check_my_program"), check))),
    section(t("generate_maze"), false, generator(context, worker, progress)),
  ];
  const parts = {
    form,
    picture: picture(explorer, lifetime),
    answer: explorer.answer.element,
    progress: [explorer.answer.progress, programCheck.progress, progress],
    history,
  };
  const layout = new TabLayout("rebelde", parts, context);
  return {
    element: layout.element,
    open: async ([file]) => file && open(context, file),
    savers: () => [
      null,
      { label: t("save_map"), action: () => download(MAZE_FILE, store.value.grid) },
      { label: t("save_world"), action: async () => download("rebelde.in", await mazeWorld()) },
    ],
  };
}

export const rebelde: TabKind<Work> = {
  name: "rebelde",
  label: "tab_rebelde",
  store,
  examples,
  incidental,
  describe: ({ grid, n }) => `N = ${n} · ${grid.trim().split("\n")[0] ?? ""}`,
  help: () => [
    topic("help_rules", "help_rebelde_rules"),
    topic("help_questions", "help_rebelde_questions", "help_rebelde_karel"),
    glossary([
      ["← ↑ → ↓", t("help_maze_arrows")],
      ["Enter", t("help_maze_enter")],
      ["W A S D X", t("help_maze_letters")],
    ]),
  ],
  create,
  erase: () => history.clear(),
};
