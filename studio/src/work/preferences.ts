import { natural, oneOf, record, tableOf, text } from "./shape";
import { Store } from "./storage";

const shape = record({
  language: oneOf("es", "en"),
  theme: oneOf("system", "light", "dark"),
  tab: oneOf("karel", "rebelde", "frog", "games", "course"),
  /** Holds sizes of panes, of the code's font and the like, by name. */
  numbers: tableOf(natural),
  /** Holds the world's colours that differ from the theme's. */
  colours: tableOf(text),
});

export const preferences = new Store("preferences", shape, (): ReturnType<typeof shape> => ({
  language: "es",
  theme: "system",
  tab: "karel",
  numbers: {},
  colours: {},
}));

export function preferred(name: string, otherwise: number): number {
  return preferences.value.numbers[name] ?? otherwise;
}

export function prefer(name: string, value: number): void {
  preferences.update({ numbers: { ...preferences.value.numbers, [name]: Math.round(value) } });
}
