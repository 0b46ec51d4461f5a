import { RuleField } from "../rules/rule-field";
import { checkbox, Choice, Field, labelled, section, select, showChecked } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { type Label, t } from "../ui/words";
import { history, limitOf, LIMITS, type Setting, SETTINGS, store, type Work } from "./work";

type Text = "jumps" | "region" | "to" | "from" | "steps" | "stay" | "avoid" | "mod" | "lets" | "value";
type Flag = "list" | "first" | "probability" | "unordered" | "closed" | "cost";

const LEADS = {
  count: "frog_count_lead",
  reach: "frog_reach_lead",
  paths: "frog_paths_lead",
  expect: "frog_expect_lead",
  gaps: "frog_gaps_lead",
} as const;

/** Builds one form for all the questions. Each shows the settings that it takes. */
export function frogForm(lifetime: AbortSignal): { element: Child; fields: Record<string, Field> } {
  const fields: Record<string, Field> = {};
  const parts: [Setting, HTMLElement][] = [];
  const part = (name: Setting, element: HTMLElement): HTMLElement => {
    parts.push([name, element]);
    return element;
  };
  const field = (name: Text, label: Label, placeholder: string, hint?: Label): Field => {
    const onInput = (value: string): void => history.type(name, value);
    const options = { placeholder, hint: hint ? t(hint) : "", lifetime };
    const made = new (name === "jumps" ? RuleField : Field)(t(label), store.value[name], onInput, options);
    store.watch((work) => made.show(work[name]), lifetime);
    return (fields[name === "lets" ? "--let" : `--${name}`] = made);
  };
  const text = (name: Text & Setting, label: Label, placeholder: string, hint?: Label): HTMLElement =>
    part(name, field(name, label, placeholder, hint).element);
  const flag = (name: Flag, label: Label): HTMLElement => {
    const box = checkbox(t(label), store.value[name], (is) => store.update({ [name]: is }));
    store.watch((work) => {
      // With no exact number of jumps, the engine's probability is that of the first landing.
      const isImplied = name === "first" && work.probability && work.limit !== "exactly";
      showChecked(box, work[name] || isImplied, !isImplied);
    }, lifetime);
    return part(name, box);
  };

  const questions: [Work["question"], string][] = [
    ["count", t("frog_count")],
    ["reach", t("frog_reach")],
    ["paths", t("frog_paths")],
    ["expect", t("frog_expect")],
    ["gaps", t("frog_gaps")],
  ];
  const limits: [Work["limit"], string][] = [
    ["none", t("limit_none")],
    ["exactly", t("limit_exactly")],
    ["at-most", t("limit_at_most")],
    ["fewest", t("limit_fewest")],
    ["most", t("limit_most")],
  ];
  const limit = select(t("how_many_jumps"), limits, store.value.limit, (chosen) => store.update({ limit: chosen }));
  const steps = field("steps", "number_of_jumps", "3");
  const lead = h("p", { class: "lead" });
  const { from, stay, avoid, mod, first, probability, unordered, list, lets, closed, cost } = store.value;
  const choice = new Choice(t("question"), questions, store.value.question, (question) => store.update({ question }));
  const element = [
    choice.element,
    lead,
    text("jumps", "jumps", "(1,2) (2,1)", "jumps_hint"),
    text("region", "region", "|x|+|y| <= 10"),
    text("to", "target", "(4,4)"),
    text("value", "final_value", "x^2", "final_value_hint"),
    part("limit", h("div", { class: "stack" }, labelled(t("how_many_jumps"), limit), steps.element)),
    section(
      t("more_rules"),
      [from, stay, avoid, mod, first, probability, unordered, list, lets, closed, cost].some(Boolean),
      text("lets", "constants", "n=1..12", "constants_hint"),
      text("from", "from_point", t("origin")),
      text("stay", "stay", "y <= x"),
      text("avoid", "avoid", "(2,2) (3,1)"),
      text("mod", "modulus", "1000"),
      flag("closed", "closed_walk"),
      flag("cost", "use_cost"),
      flag("list", "list_points"),
      flag("first", "first_landing"),
      flag("probability", "probability"),
      flag("unordered", "unordered"),
    ),
  ];
  store.watch((work) => {
    choice.show(work.question);
    lead.textContent = t(LEADS[work.question]);
    parts.forEach(
      ([name, each]) => (each.hidden = !SETTINGS[work.question].includes(name) || (name === "to" && work.closed)),
    );
    steps.element.hidden = limitOf(work) !== "exactly" && limitOf(work) !== "at-most";
    limits.forEach(([each], at) =>
      limit.options[at]?.toggleAttribute("disabled", !LIMITS[work.question].includes(each)),
    );
    limit.value = limitOf(work);
    // The engine names the limit's text by its option.
    delete fields["--steps"];
    delete fields["--exactly"];
    delete fields["--at-most"];
    fields[`--${work.limit === "exactly" ? "exactly" : "at-most"}`] = steps;
  }, lifetime);
  return { element, fields };
}
