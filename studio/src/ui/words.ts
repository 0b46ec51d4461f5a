// Gives the page's own wording, from studio/messages. ARCHITECTURE.md gives the catalogue's format.

import course from "../../messages/course.json";
import frog from "../../messages/frog.json";
import games from "../../messages/games.json";
import karel from "../../messages/karel.json";
import rebelde from "../../messages/rebelde.json";
import shell from "../../messages/shell.json";
import { preferences } from "../work/preferences";

const catalogue = { ...shell, ...karel, ...rebelde, ...frog, ...games, ...course };

type Key = keyof typeof catalogue;
type Value = string | number;
type NameOf<K> = K extends `${infer Name}(${string})` ? Name : K;
type ValuesOf<Slots> = Slots extends `${string}, ${infer Rest}` ? [Value, ...ValuesOf<Rest>] : [Value];
type Arguments = { [K in Key as NameOf<K>]: K extends `${string}(${infer Slots})` ? ValuesOf<Slots> : [] };

/** Names a phrase that has no slots. */
export type Label = Exclude<Key, `${string}(${string})`>;

const phrases = new Map(
  Object.entries(catalogue).map(([key, forms]) => {
    const [name = "", ...slots] = key.split(/[(), ]+/);
    return [name, { slots, forms }];
  }),
);

export function language(): "es" | "en" {
  return preferences.value.language;
}

export function formatted(value: Value): string {
  return typeof value === "number" && value >= 10_000 ? value.toLocaleString("en") : String(value);
}

export function t(name: Label): string;
export function t<Name extends keyof Arguments>(name: Name, ...values: Arguments[Name]): string;
export function t(name: string, ...values: Value[]): string {
  const phrase = phrases.get(name);
  const valueOf = (slot: string): Value => values[phrase?.slots.indexOf(slot) ?? 0] ?? "";
  const form = phrase?.forms[language()] ?? name;
  const sentence = typeof form === "string" ? form : (form[String(valueOf("count")) === "1" ? 0 : 1] ?? "");
  return sentence.replace(/\{(\w+)\}/g, (_, slot: string) => formatted(valueOf(slot)));
}
