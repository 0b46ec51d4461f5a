import { flag, operands, option } from "../engine/command";
import { EngineWorker, Refusal, Stopped } from "../engine/engine-worker";
import { asksForTable, letOptions } from "../rules/constants";
import { type GraphNode, graphView } from "../rules/graph";
import { sampleRule } from "../rules/samples";
import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { AnswerPanel, markFields } from "../ui/answer";
import { button } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { attempt } from "../ui/notices";
import { TabLayout } from "../ui/panes";
import { t } from "../ui/words";
import { gamesForm } from "./form";
import { Match } from "./match";
import { patternView } from "./pattern";
import { explain, moveList, playView } from "./play";
import type { Sequence } from "./protocol";
import { examples, history, incidental, store, type Work } from "./work";

const TYPING_MILLISECONDS = 300;

function create(context: Context<Work>): Tab {
  const { lifetime } = context;
  const { element: form, fields } = gamesForm(lifetime);
  const answer = new AnswerPanel(lifetime, fields);
  const match = new Match(store, history, lifetime);

  const onExplain = async (): Promise<void> => {
    layout.panes.show("answer");
    await explain(match, answer);
  };
  const play = playView(match, onExplain, lifetime);
  const values = h("div", { class: "mode pattern stack" });
  const toolbar = h("div", { class: "toolbar wide-only" }, h("span", { class: "spacer" }), history.buttons(lifetime));
  const pattern = h("div", { class: "mode" }, toolbar, values);
  match.turns.watch(() => {
    if (store.value.mode === "play") {
      const refusal = match.refusal.value instanceof Refusal ? match.refusal.value : null;
      markFields(fields, refusal);
      answer.show(refusal?.complaint.cause ?? "", moveList(match));
    }
  });

  let timer: number | undefined;
  let before = store.value;
  store.watch((work) => {
    const isTyped = (["rules", "position", "last", "lets"] as const).some((name) => work[name] !== before[name]);
    before = work;
    play.hidden = work.mode !== "play";
    pattern.hidden = work.mode === "play";
    values.className = `mode stack ${work.mode === "solve" ? "graph-pane" : "pattern"}`;
    if (!match.follow(work)) {
      answer.expire();
      values.classList.add("stale");
      clearTimeout(timer);
      timer = window.setTimeout(() => attempt(start), isTyped ? TYPING_MILLISECONDS : 0);
    }
  }, lifetime);
  lifetime.addEventListener("abort", () => clearTimeout(timer));

  const drawer = new EngineWorker(lifetime);
  async function solve(work: Work): Promise<void> {
    const args = [...flag("--misere", work.misere), ...letOptions(work.lets), ...operands(work.rules, work.position)];
    await answer.ask({
      title: t("game_name"),
      args: ["game", "solve", ...flag("--explain", !asksForTable(work.lets)), ...args],
    });
    await drawer.clear();
    const drawn = await drawer
      .ask<{ graph: GraphNode[] | null }>({ args: ["studio", "positions", ...args] })
      .catch((error: unknown) => {
        if (!(error instanceof Refusal || error instanceof Stopped)) {
          throw error;
        }
        return null;
      });
    if (work === store.value) {
      fill(values, drawn && graphView(drawn.graph), h("p", { class: "hint" }, answer.summary.value));
      values.classList.remove("stale");
    }
  }

  async function showProof(): Promise<void> {
    const { misere, lets, rules } = store.value;
    layout.panes.show("answer");
    await answer.ask({
      title: t("game_name"),
      args: ["game", "pattern", "--explain", ...flag("--misere", misere), ...letOptions(lets), ...operands(rules)],
    });
  }

  function start(): Promise<void> {
    const { mode, misere, prove, lets } = store.value;
    if (mode === "solve") {
      return solve(store.value);
    }
    const args = [
      "game",
      "sequence",
      ...option("--to", store.value.last),
      ...flag("--misere", misere),
      ...flag("--prove", prove),
      ...letOptions(lets),
      ...operands(store.value.rules),
    ];
    return mode === "play"
      ? match.load()
      : answer.ask<Sequence | { table: unknown }>(
          { title: t("game_name"), args, hasPicture: !asksForTable(lets) },
          (sequence) => {
            fill(
              values,
              sequence && !("table" in sequence)
                ? patternView(sequence, showProof)
                : h("p", { class: "hint" }, answer.summary.value),
            );
            values.classList.remove("stale");
          },
        );
  }

  const show = button(t("see_picture"), () => layout.panes.show("picture"), { class: "primary narrow-only" });
  const parts = {
    form: [form, show],
    picture: [play, pattern],
    answer: answer.element,
    progress: [answer.progress, match.progress],
    history,
  };
  const layout: TabLayout = new TabLayout("games", parts, context);
  return { element: layout.element };
}

export const games: TabKind<Work> = {
  name: "games",
  label: "tab_games",
  store,
  examples,
  incidental,
  describe: ({ rules, position }) => `${rules} · ${position}`,
  help: () => [
    topic("mode_play", "help_games_play"),
    topic("mode_solve", "help_games_solve"),
    topic("mode_pattern", "help_games_pattern"),
    topic("rules", "help_games_rules"),
    glossary([
      ["nim", t("help_rule_nim")],
      [t("rule_subtraction"), t("help_rule_subtraction")],
      ["kayles", t("help_rule_kayles")],
      ["grundy", t("help_rule_grundy")],
      ["wythoff", t("help_rule_wythoff")],
      ["chomp", t("help_rule_chomp")],
      ["euclid, fibonacci, staircase, moore:2, .137", t("help_rule_others")],
      ["n -> n - 1; n - 4", t("help_rule_own")],
      [t("rule_squares"), t("help_rule_squares")],
      [t("rule_split"), t("help_rule_split")],
      [sampleRule("total"), t("help_rule_total")],
      [sampleRule("domineering"), t("help_rule_domineering")],
      [sampleRule("coins"), t("help_rule_row_of_coins")],
    ]),
  ],
  create,
  erase: () => history.clear(),
};
