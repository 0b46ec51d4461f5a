import { flag } from "../engine/command";
import { quickWorker } from "../engine/engine-worker";
import { asksForTable } from "../rules/constants";
import { graphView } from "../rules/graph";
import { isRule } from "../rules/rule-field";
import { sampleRule } from "../rules/samples";
import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { AnswerPanel } from "../ui/answer";
import { button, checkbox } from "../ui/controls";
import { askFor } from "../ui/dialog";
import { type Child, fill, h } from "../ui/dom";
import type { Question } from "../ui/exports";
import { attempt } from "../ui/notices";
import { TabLayout } from "../ui/panes";
import { watchAll } from "../ui/signal";
import { t } from "../ui/words";
import { frogForm } from "./form";
import { Plot } from "./plot";
import { type Reach, type Vector, vectorText, type Window } from "./protocol";
import { examples, history, incidental, optionsFor, SETTINGS, store, type Work } from "./work";

const TYPING_MILLISECONDS = 250;

function question(work: Work, options = optionsFor(work)): Question {
  return {
    title: t("tab_frog").toLowerCase(),
    args: ["frog", work.question, ...options, ...flag("--explain", !asksForTable(work.lets))],
    hasPicture: work.question === "count" && !isRule(work.jumps) && work.lets === "",
  };
}

/** Whether the same frog reaches one point. */
function pointQuestion(point: Vector, n: string): Question {
  const work = store.value;
  const rules = SETTINGS[work.question].filter(
    (name) => SETTINGS.reach.includes(name) && name !== "to" && name !== "closed",
  );
  const settled = { ...work, steps: work.steps.trim() === "n" ? n : work.steps };
  return question({ ...work, question: "reach" }, [...optionsFor(settled, rules), "--to", vectorText(point)]);
}

function legend(window: Window | null): Child {
  const key = (isShown: unknown, style: string, label: string): Child =>
    Boolean(isShown) && h("span", {}, h("i", { class: `key ${style}` }), label);
  return (
    window && [
      key(true, "start", t("legend_start")),
      key(true, "reached", t("legend_reached")),
      key(window.holes.length, "hole", t("legend_hole")),
      key(window.targets.length, "target", t("target")),
      key(window.region.length, "region", t("region")),
      key(window.walls.length + window.avoided.length, "forbidden", t("legend_forbidden")),
    ]
  );
}

function cutField(plot: Plot, name: "slice" | "n", describe: (window: Window) => string | false): HTMLElement {
  const oninput = (): void => {
    plot.cut.set({ ...plot.cut.value, [name]: input.value });
    plot.expire(false);
    plot.chosen.set(name === "n" ? plot.chosen.value : null);
  };
  const input = h("input", { size: 6, oninput, "data-unsaved": true });
  const label = h("span");
  const element = h("label", { class: "inline", hidden: true }, label, input);
  watchAll([plot.window, plot.cut], () => {
    const window = plot.window.value;
    if (window) {
      label.textContent = describe(window) || "";
      element.hidden = label.textContent === "";
      input.placeholder = name === "slice" ? window.corner.slice(2).join(",") : "0";
    }
    input.value = plot.cut.value[name];
  });
  return element;
}

function picture(plot: Plot, answer: AnswerPanel, lifetime: AbortSignal): Child {
  const goTo = async (text: string): Promise<void> => {
    const args = [
      "studio",
      "window",
      "--jumps",
      vectorText(plot.window.value?.start.map(() => "1") ?? ["1"]),
      "--from",
      text,
      "--corner",
      "0,0",
      "--side",
      "1",
    ];
    plot.lookAt((await quickWorker.ask<Window>({ args })).start);
  };
  const keys = h("div", { class: "legend" });
  const note = h("p", { class: "hint" });
  const editing = checkbox(t("edit_jumps"), false, (is) => plot.isEditing.set(is));
  plot.window.watch((window) => fill(keys, legend(window)));
  watchAll([plot.limit, plot.isEditing], () => {
    note.textContent = plot.limit.value || t(plot.isEditing.value ? "edit_jumps_hint" : "plot_hint");
    note.classList.toggle("tip", plot.limit.value === "");
  });
  const retry = button(t("draw_again"), () => plot.expire(false), { class: "link" });
  plot.isStopped.watch((isStopped) => (retry.hidden = !isStopped));
  const axes = ({ start }: Window): string | false =>
    start.length > 2 &&
    t("slice", start.length <= 4 ? ["z", "w"].slice(0, start.length - 2).join(", ") : `x3…x${start.length}`);
  const goButton = button(
    `${t("go_to_point")}…`,
    () => askFor(t("go_to_point"), t("point"), "", goTo, { placeholder: "(10^20, 3)" }),
    { class: "quiet" },
  );
  const under = h("div", { class: "under" }, keys, note, retry);
  const graph = h("div", { class: "mode graph-pane stack" });
  watchAll([plot.graph, plot.window], () => {
    const [drawn, window] = [plot.graph.value, plot.window.value];
    fill(graph, drawn && graphView(drawn.graph));
    graph.hidden = !drawn;
    [plot.view.element, under, goButton].forEach((element) => (element.hidden = drawn !== null));
    editing.hidden = drawn !== null || (window !== null && (window.jumps.length === 0 || window.start.length > 2));
  });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    editing,
    h("span", { class: "spacer" }),
    cutField(plot, "slice", axes),
    cutField(plot, "n", ({ has_parameter }) => has_parameter && t("drawn_for_n")),
    goButton,
    history.buttons(lifetime),
  );
  return [toolbar, plot.view.element, graph, under, answer.caption()];
}

function create(context: Context<Work>): Tab {
  const { lifetime } = context;
  const { element: form, fields } = frogForm(lifetime);
  const answer = new AnswerPanel(lifetime, fields);
  const plot = new Plot(lifetime);
  const back = h("div", { class: "toolbar" });

  let timer: number | undefined;
  const ask = (delay: number): void => {
    const point = plot.chosen.value;
    back.hidden = !point;
    fill(
      back,
      point && [
        h("strong", { class: "cut" }, t("about_point", vectorText(point))),
        button(t("back_to_question"), () => plot.chosen.set(null)),
      ],
    );
    plot.showWalk(null);
    answer.expire();
    clearTimeout(timer);
    const asked = point ? pointQuestion(point, plot.cut.value.n) : question(store.value);
    timer = window.setTimeout(
      () => attempt(() => answer.ask<Reach | null>(asked, (reach) => plot.showWalk(reach))),
      delay,
    );
  };
  lifetime.addEventListener("abort", () => clearTimeout(timer));
  store.watch(() => {
    plot.cut.set({ ...plot.cut.value, slice: "" });
    plot.chosen.set(null);
    plot.expire(true);
    ask(TYPING_MILLISECONDS);
  }, lifetime);
  plot.chosen.watch(() => ask(0));

  const show = button(t("see_answer"), () => layout.panes.show("answer"), { class: "primary narrow-only" });
  const parts = {
    form: [form, show],
    picture: picture(plot, answer, lifetime),
    answer: [back, answer.element],
    progress: [answer.progress, plot.progress],
    history,
  };
  const layout: TabLayout = new TabLayout("frog", parts, context);
  return { element: layout.element };
}

export const frog: TabKind<Work> = {
  name: "frog",
  label: "tab_frog",
  store,
  examples,
  incidental,
  describe: ({ jumps, region }) => `${jumps} · ${region}`,
  help: () => [
    topic("help_rules", "help_frog_rules"),
    glossary([
      ["(7,2) (2,7)", t("help_frog_points")],
      ["6 9 20", t("help_frog_line")],
      ["(±1,±2)", t("help_frog_signs")],
      ["10^100+3", t("help_frog_numbers")],
      ["0 < x <= 2y, x^2+y^2 < 50", t("help_frog_regions")],
      ["|x|+|y| <= n", t("help_frog_formula")],
      ["(x+7,y+2) (x+2,y+7)", t("help_frog_results")],
      [sampleRule("cube"), t("help_frog_graph")],
      [sampleRule("ruin"), t("help_frog_chances")],
      [sampleRule("tours"), t("help_frog_tours")],
    ]),
    topic("pane_picture", "help_frog_plot"),
  ],
  create,
  erase: () => history.clear(),
};
