import catalogue from "../../../areas/games/messages/game_command.json";
import { RuleField } from "../rules/rule-field";
import { checkbox, Choice, Field, labelled, section, showChecked } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { type Label, language, t } from "../ui/words";
import { history, store, type Work } from "./work";

/** Builds one form for playing, for solving and for finding the pattern. Every control follows the store. */
export function gamesForm(lifetime: AbortSignal): { element: Child; fields: Record<string, Field> } {
  const field = (name: "rules" | "position" | "last" | "lets", label: Label, hint?: Label): Field => {
    const onInput = (text: string): void => history.type(name, text, name === "last" ? {} : { moves: [] });
    const options = { hint: hint ? t(hint) : "", lifetime };
    const made = new (name === "rules" ? RuleField : Field)(t(label), store.value[name], onInput, options);
    store.watch((work) => made.show(work[name]), lifetime);
    return made;
  };
  const choice = <Value extends string>(
    label: Label,
    choices: Record<Value, Label>,
    valueIn: (work: Work) => NoInfer<Value>,
    changes: (value: Value) => Partial<Work>,
  ): HTMLElement => {
    const labels = (Object.keys(choices) as Value[]).map((value): [Value, string] => [value, t(choices[value])]);
    const made = new Choice(t(label), labels, valueIn(store.value), (value) => store.update(changes(value)));
    store.watch((work) => made.show(valueIn(work)), lifetime);
    return made.element;
  };

  const rules = field("rules", "rules", "rules_hint");
  const position = field("position", "position", "position_hint");
  const last = field("last", "last_heap");
  const lets = field("lets", "constants", "constants_hint");
  const mode = choice(
    "question",
    { play: "mode_play", solve: "mode_solve", pattern: "mode_pattern" },
    (work) => work.mode,
    (chosen) => ({ mode: chosen }),
  );
  const ending = choice(
    "no_move",
    { normal: "normal_play", misere: "misere_play" },
    (work) => (work.misere ? "misere" : "normal"),
    (chosen) => ({ misere: chosen === "misere", moves: [] }),
  );
  const opponent = choice(
    "opponent",
    { engine: "computer", friend: "friend" },
    (work) => work.opponent,
    (chosen) => ({ opponent: chosen }),
  );
  const starter = choice(
    "who_starts",
    { human: "you", engine: "computer" },
    (work) => work.first,
    (chosen) => ({ first: chosen, moves: [] }),
  );
  const first = labelled(t("who_starts"), starter);
  const prove = checkbox(t("prove"), store.value.prove, (is) => store.update({ prove: is }));
  const forPlay = h("div", { class: "stack" }, labelled(t("opponent"), opponent), first);
  const forPattern = h("div", { class: "stack" }, last.element, prove);
  store.watch((work) => {
    position.element.hidden = work.mode === "pattern";
    forPlay.hidden = work.mode !== "play";
    forPattern.hidden = work.mode !== "pattern";
    first.hidden = work.opponent !== "engine";
    showChecked(prove, work.prove);
  }, lifetime);
  return {
    element: [
      mode,
      rules.element,
      labelled(t("no_move"), ending),
      position.element,
      forPlay,
      forPattern,
      section(t("more_rules"), store.value.lets !== "", lets.element),
    ],
    fields: {
      [catalogue.the_rules[language()]]: rules,
      [catalogue.the_position[language()]]: position,
      "--to": last,
      "--let": lets,
    },
  };
}
