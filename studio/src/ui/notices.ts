// Gives short messages to the eye, and to a screen reader.

import { Refusal, Stopped } from "../engine/engine-worker";
import { h } from "./dom";
import { t } from "./words";

const SHOWN_MILLISECONDS = 8000;
const MOST_SHOWN = 3;

export const toasts = h("div", { class: "toasts" });
export const announcer = h("div", { class: "unseen", role: "status", id: "announcer" });

export function announce(text: string): void {
  announcer.textContent = text;
}

interface ToastOptions {
  /** It stays for longer. */
  isError?: boolean;
  undo?: () => void;
}

export function toast(text: string, { isError = false, undo }: ToastOptions = {}): void {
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
  toasts.append(element);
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
      toast(error.isLimit ? `${t("limit_reached")} ${error.message}` : error.message, { isError: true });
    } else if (!(error instanceof Stopped)) {
      toast(t("page_bug", String(error)), { isError: true });
      reportError(error);
    }
  });
}
