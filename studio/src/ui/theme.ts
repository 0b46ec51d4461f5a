import { preferences } from "../work/preferences";
import { Signal } from "./signal";

const NAMES = [
  "paper",
  "ground",
  "ink",
  "soft",
  "line",
  "accent",
  "wash",
  "on-accent",
  "alert",
  "alert-wash",
  "warm",
  "warm-wash",
  "floor",
  "wall",
  "karel",
  "beeper",
] as const;

export type Palette = Record<(typeof NAMES)[number], string>;

export const FONT = 'system-ui, "Segoe UI", Roboto, "Liberation Sans", sans-serif';

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): Palette {
  const { theme, colours } = preferences.value;
  const root = document.documentElement;
  root.dataset.theme = theme === "system" ? (systemIsDark.matches ? "dark" : "light") : theme;
  const style = getComputedStyle(root);
  return Object.fromEntries(
    NAMES.map((name) => [name, colours[name] ?? style.getPropertyValue(`--${name}`)]),
  ) as Palette;
}

/** Holds the style sheet's colours, for the canvases. */
export const palette = new Signal(applyTheme());

preferences.watch(() => palette.set(applyTheme()));
systemIsDark.addEventListener("change", () => palette.set(applyTheme()));
