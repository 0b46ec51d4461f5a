import catalogue from "../../../messages/game_command.json";
import { flag, operands, option } from "../engine/command";
import { Refusal } from "../engine/lane";
import { glossary, topic } from "../shell/help";
import type { Context, Tab, TabKind } from "../shell/tab";
import { AnswerPanel, markFields } from "../ui/answer";
import { button, checkbox, Choice, Field, labelled } from "../ui/controls";
import { fill, h } from "../ui/dom";
import { attempt } from "../ui/notices";
import { Workbench } from "../ui/panes";
import { type Label, language, t } from "../ui/words";
import { Match } from "./match";
import { patternView } from "./pattern";
import { explain, history, playView } from "./play";
import type { Sequence } from "./protocol";
import { examples, store, type Work } from "./work";

const TYPING_MILLISECONDS = 300;

function create({ lifetime }: Context<Work>): Tab {
  let timer: number | undefined;
  const restart = (changes: Partial<Work>, delay = 0): void => {
    store.update(changes);
    match.clear();
    clearTimeout(timer);
    timer = window.setTimeout(() => attempt(start), delay);
  };
  lifetime.addEventListener("abort", () => clearTimeout(timer));
  const field = (name: "rules" | "position" | "last", label: Label, hint?: Label): Field =>
    new Field(
      t(label),
      store.value[name],
      (value) => restart(name === "last" ? { last: value } : { [name]: value, moves: [] }, TYPING_MILLISECONDS),
      {
        hint: hint && t(hint),
        rows: name === "rules" ? 2 : undefined,
      },
    );
  const [rules, position, last] = [
    field("rules", "rules", "rules_hint"),
    field("position", "position", "position_hint"),
    field("last", "last_heap"),
  ];
  const fields = {
    [catalogue.the_rules[language()]]: rules,
    [catalogue.the_position[language()]]: position,
    "--to": last,
  };
  const answer = new AnswerPanel(lifetime, fields);
  const match = new Match(lifetime);

  const choice = <Value extends string>(
    label: Label,
    choices: [Value, Label][],
    value: Value,
    changes: (value: Value) => Partial<Work>,
  ): HTMLElement =>
    labelled(
      t(label),
      new Choice(
        t(label),
        choices.map(([each, text]): [Value, string] => [each, t(text)]),
        value,
        (chosen) => restart(changes(chosen)),
      ).element,
    );
  const work = store.value;
  const first = choice(
    "who_starts",
    [
      ["human", "you"],
      ["engine", "computer"],
    ],
    work.first,
    (chosen) => ({ first: chosen, moves: [] }),
  );
  const opponent = choice(
    "opponent",
    [
      ["engine", "computer"],
      ["friend", "friend"],
    ],
    work.opponent,
    (chosen) => ({ opponent: chosen }),
  );
  const forPlay = h("div", { class: "stack" }, position.element, opponent, first);
  const forPattern = h(
    "div",
    { class: "stack" },
    last.element,
    checkbox(t("prove"), work.prove, (prove) => restart({ prove })),
  );
  const modes: [Work["mode"], string][] = [
    ["play", t("mode_play")],
    ["pattern", t("mode_pattern")],
  ];
  const form = [
    new Choice(t("question"), modes, work.mode, (mode) => restart({ mode })).element,
    rules.element,
    choice(
      "no_move",
      [
        ["normal", "normal_play"],
        ["misere", "misere_play"],
      ],
      work.misere ? "misere" : "normal",
      (play) => ({ misere: play === "misere", moves: [] }),
    ),
    forPlay,
    forPattern,
    button(t("see_picture"), () => bench.panes.show("picture"), { class: "primary narrow-only" }),
  ];

  const play = playView(match, async () => {
    bench.panes.show("answer");
    await explain(match, answer);
  });
  const pattern = h("div", { class: "mode pattern stack" });
  match.turns.watch(() => {
    if (store.value.mode === "play") {
      const refusal = match.refusal.value instanceof Refusal ? match.refusal.value : null;
      markFields(fields, refusal);
      answer.show(refusal?.complaint.cause ?? "", history(match));
    }
  });
  store.watch(({ mode, opponent: other }) => {
    forPlay.hidden = play.hidden = mode !== "play";
    forPattern.hidden = pattern.hidden = mode !== "pattern";
    first.hidden = other !== "engine";
  }, lifetime);

  function start(): Promise<void> {
    const { mode, misere, prove } = store.value;
    const args = [
      "game",
      "sequence",
      ...option("--to", store.value.last),
      ...flag("--misere", misere),
      ...flag("--prove", prove),
      ...operands(store.value.rules),
    ];
    return mode === "play"
      ? match.load()
      : answer.ask<Sequence>({ title: t("game_name"), args, hasPicture: true }, (sequence) =>
          fill(pattern, sequence ? patternView(sequence) : h("p", { class: "hint" }, answer.summary.value)),
        );
  }
  attempt(start);
  const bench: Workbench = new Workbench("games", form, [play, pattern], answer.element);
  return { element: bench.element };
}

export const games: TabKind<Work> = {
  name: "games",
  label: "tab_games",
  store,
  examples,
  describe: ({ rules, position }) => `${rules} · ${position}`,
  help: () => [
    topic("mode_play", "help_games_play"),
    topic("mode_pattern", "help_games_pattern"),
    topic("rules", "help_games_rules"),
    glossary([
      ["nim", t("help_rule_nim")],
      ["sub:1,3,4", t("help_rule_subtraction")],
      ["kayles", t("help_rule_kayles")],
      ["grundy", t("help_rule_grundy")],
      ["wythoff", t("help_rule_wythoff")],
      ["chomp", t("help_rule_chomp")],
      ["euclid, fibonacci, staircase, moore:2, .137", t("help_rule_others")],
      ["n -> n - 1; n - 4", t("help_rule_own")],
      [t("rule_squares"), t("help_rule_squares")],
      [t("rule_split"), t("help_rule_split")],
    ]),
  ],
  create,
};
