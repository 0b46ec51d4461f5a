// Gives short messages to the eye, and to a screen reader.

import { Refusal, Stopped } from "../engine/engine-worker";
import { h } from "./dom";
import { t } from "./words";

const SHOWN_MILLISECONDS = 8000;
const MOST_SHOWN = 3;

export const toasts = h("div", { class: "toasts" });
export const announcer = h("div", { class: "unseen", role: "status", id: "announcer" });

// Notices have their own strip, which takes room from the page. It keeps its height during a click or a drag, so that
// nothing moves under the pointer. A list's popup may swallow the end of the click.
addEventListener(
  "pointerdown",
  ({ target }) => (toasts.style.height = target instanceof HTMLSelectElement ? "" : `${toasts.offsetHeight}px`),
  { capture: true },
);
for (const type of ["pointerup", "pointercancel", "contextmenu", "keydown"]) {
  addEventListener(type, () => setTimeout(() => (toasts.style.height = "")), { capture: true });
}

export function announce(text: string): void {
  announcer.textContent = text;
}

interface ToastOptions {
  /** It stays for longer. */
  isError?: boolean;
  /** It is about the work as it is now, and goes at the next edit. */
  untilEdit?: boolean;
  undo?: () => void;
}

/** Returns the notices that the next edit ends. */
export function passingToasts(): Element[] {
  return [...toasts.querySelectorAll(".passing")];
}

export function toast(text: string, { isError = false, untilEdit = false, undo }: ToastOptions = {}): void {
  const element = h(
    "div",
    {
      class: isError ? "toast error" : "toast",
      role: isError ? "alert" : "status",
      onclick: (event) => {
        if (event.target instanceof HTMLButtonElement) {
          element.remove();
        }
      },
    },
    h("span", {}, text),
    undo && h("button", { onclick: undo }, t("undo")),
    h("button", {}, t("close")),
  );
  [...toasts.children]
    .filter((old, index, all) => old.firstChild?.textContent === text || index <= all.length - MOST_SHOWN)
    .forEach((old) => old.remove());
  element.classList.toggle("passing", untilEdit);
  toasts.append(element);
  toasts.scrollTop = element.offsetTop;
  const expire = (): void => {
    if (element.matches(":hover, :focus-within")) {
      setTimeout(expire, SHOWN_MILLISECONDS);
    } else {
      element.remove();
    }
  };
  setTimeout(expire, (isError ? 2 : 1) * SHOWN_MILLISECONDS);
}

/** Starts some work, and tells the user if it fails. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch((error: unknown) => {
    if (error instanceof Refusal) {
      const text = error.isLimit ? `${t("limit_reached")} ${error.message}` : error.message;
      toast(text, { isError: true, untilEdit: true });
    } else if (!(error instanceof Stopped)) {
      toast(t("page_bug", String(error)), { isError: true });
      reportError(error);
    }
  });
}
