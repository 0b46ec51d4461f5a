import { checkbox, Choice, Field, labelled, section, select, showChecked } from "../ui/controls";
import { type Child, h } from "../ui/dom";
import { type Label, t } from "../ui/words";
import { history, type Setting, SETTINGS, store, type Work } from "./work";

type Text = "jumps" | "region" | "to" | "from" | "steps" | "stay" | "avoid" | "mod";
type Flag = "list" | "first" | "probability" | "unordered";

const LEADS = {
  count: "frog_count_lead",
  reach: "frog_reach_lead",
  paths: "frog_paths_lead",
  gaps: "frog_gaps_lead",
} as const;

/** Builds one form for the four questions. Each shows the settings that it takes. */
export function frogForm(lifetime: AbortSignal): { element: Child; fields: Record<string, Field> } {
  const fields: Record<string, Field> = {};
  const parts: [Setting, HTMLElement][] = [];
  const part = (name: Setting, element: HTMLElement): HTMLElement => {
    parts.push([name, element]);
    return element;
  };
  const field = (name: Text, label: Label, placeholder: string, hint?: Label): Field => {
    const made = new Field(t(label), store.value[name], (value) => history.type(name, value), {
      placeholder,
      hint: hint && t(hint),
    });
    store.watch((work) => made.show(work[name]), lifetime);
    return (fields[`--${name}`] = made);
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
    ["gaps", t("frog_gaps")],
  ];
  const limits: [Work["limit"], string][] = [
    ["none", t("limit_none")],
    ["exactly", t("limit_exactly")],
    ["at-most", t("limit_at_most")],
    ["fewest", t("limit_fewest")],
  ];
  const limit = select(t("how_many_jumps"), limits, store.value.limit, (chosen) => store.update({ limit: chosen }));
  const steps = field("steps", "number_of_jumps", "3");
  const lead = h("p", { class: "lead" });
  const { from, stay, avoid, mod, first, probability, unordered, list } = store.value;
  const choice = new Choice(t("question"), questions, store.value.question, (question) => store.update({ question }));
  const element = [
    choice.element,
    lead,
    text("jumps", "jumps", "(1,2) (2,1)", "jumps_hint"),
    text("region", "region", "|x|+|y| <= 10"),
    text("to", "target", "(4,4)"),
    part("limit", h("div", { class: "stack" }, labelled(t("how_many_jumps"), limit), steps.element)),
    section(
      t("more_rules"),
      [from, stay, avoid, mod, first, probability, unordered, list].some(Boolean),
      text("from", "from_point", t("origin")),
      text("stay", "stay", "y <= x"),
      text("avoid", "avoid", "(2,2) (3,1)"),
      text("mod", "modulus", "1000"),
      flag("list", "list_points"),
      flag("first", "first_landing"),
      flag("probability", "probability"),
      flag("unordered", "unordered"),
    ),
  ];
  store.watch((work) => {
    const isFewestOffered = work.question !== "count";
    choice.show(work.question);
    lead.textContent = t(LEADS[work.question]);
    parts.forEach(([name, each]) => (each.hidden = !SETTINGS[work.question].includes(name)));
    steps.element.hidden = work.limit === "none" || work.limit === "fewest";
    limit.lastElementChild?.toggleAttribute("disabled", !isFewestOffered);
    limit.value = work.limit === "fewest" && !isFewestOffered ? "none" : work.limit;
    // The engine names the limit's text by its option.
    delete fields["--steps"];
    delete fields["--exactly"];
    delete fields["--at-most"];
    fields[`--${work.limit === "exactly" ? "exactly" : "at-most"}`] = steps;
  }, lifetime);
  return { element, fields };
}
