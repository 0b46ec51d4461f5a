import { button } from "./controls";
import { clamp, h } from "./dom";
import { icon } from "./icons";
import { attempt } from "./notices";

export interface MenuAction {
  label: string;
  action: () => unknown;
  keys?: string;
  disabled?: boolean;
}

/** Null is a line between groups. */
export type MenuItem = MenuAction | null;

const MARGIN = 6;
let closeOpenMenu: (() => void) | null = null;

/** Shows the menu under the rectangle, or over it if there is no room. */
export function showMenu(items: MenuItem[], near: Pick<DOMRect, "left" | "top" | "bottom">): void {
  closeOpenMenu?.();
  const opener = document.activeElement as HTMLElement | null;
  const lifetime = new AbortController();
  const close = (): void => {
    lifetime.abort();
    menu.remove();
    opener?.focus({ preventScroll: true });
    closeOpenMenu = null;
  };
  const entry = ({ label, action, keys, disabled }: MenuAction): HTMLElement => {
    const onclick = (): void => {
      close();
      attempt(action);
    };
    return h("button", { role: "menuitem", disabled, onclick }, label, keys && h("kbd", { "aria-hidden": true }, keys));
  };
  const onkeydown = (event: KeyboardEvent): void => {
    const entries = [...menu.querySelectorAll<HTMLElement>("button:enabled")];
    const at = entries.indexOf(document.activeElement as HTMLElement);
    const next = { ArrowDown: (at + 1) % entries.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) {
      entries.at(next)?.focus();
    } else if (event.key === "Escape" || event.key === "Tab") {
      close();
    } else {
      return;
    }
    event.preventDefault();
  };
  const menu = h(
    "div",
    { class: "menu", role: "menu", onkeydown },
    items.map((item) => (item ? entry(item) : h("hr"))),
  );
  (opener?.closest("dialog") ?? document.body).append(menu);

  const { width, height } = menu.getBoundingClientRect();
  const fitsBelow = near.bottom + height + MARGIN < innerHeight;
  const top = fitsBelow || near.top < height ? near.bottom + 2 : near.top - height - 2;
  menu.style.left = `${clamp(near.left, MARGIN, innerWidth - width - MARGIN)}px`;
  menu.style.top = `${clamp(top, MARGIN, innerHeight - height - MARGIN)}px`;
  menu.querySelector<HTMLElement>("button:enabled")?.focus();
  const onPress = (event: PointerEvent): void => {
    if (!menu.contains(event.target as Node)) {
      close();
    }
  };
  addEventListener("pointerdown", onPress, { capture: true, signal: lifetime.signal });
  closeOpenMenu = close;
}

export function menuButton(label: string, items: () => MenuItem[], style = ""): HTMLButtonElement {
  const element = button(label, () => showMenu(items(), element.getBoundingClientRect()), { class: style });
  element.setAttribute("aria-haspopup", "menu");
  element.append(icon("more"));
  return element;
}
