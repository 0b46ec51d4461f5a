// Undo and redo, which act on the latest edit wherever it was made and wherever the keyboard is.

import type { MenuItem } from "../ui/menu";
import { announce, attempt } from "../ui/notices";
import { t } from "../ui/words";
import type { KarelController } from "./controller";

type Way = "undo" | "redo";

export function travel({ cases, context, panes, workspace }: KarelController, way: Way): Promise<void> {
  const { store, history } = workspace;
  return cases.inOrder(() => {
    const before = store.value;
    // The next edit, or a reload, would leave no way back to what is undone.
    if (way === "undo" && history.canUndo && !history.canRedo) {
      context.keep();
    }
    history[way]();
    if (store.value === before) {
      announce(t("nothing_to_undo"));
    } else if (store.value.code !== before.code) {
      panes.show("code");
    } else if (store.value.cases !== before.cases) {
      panes.show("world");
    }
  });
}

export function undoItems(controller: KarelController): MenuItem[] {
  return [
    { label: t("undo"), keys: "Ctrl+Z", action: () => travel(controller, "undo") },
    { label: t("redo"), keys: "Ctrl+Y", action: () => travel(controller, "redo") },
  ];
}

/** A dialog, and a field whose text is no part of the work, keep the browser's own undo. */
export function listenForUndo(controller: KarelController, tab: HTMLElement): void {
  const take = (event: Event, way: Way | undefined): void => {
    const isOtherField = (event.target as Element).matches(
      "input:not([type]):not(.bag *), .cm-textfield, [data-unsaved]",
    );
    if (way && !tab.closest("[hidden]") && !isOtherField && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      attempt(() => travel(controller, way));
    }
  };
  const onKey = (event: KeyboardEvent): void => {
    const ways: Partial<Record<string, Way>> = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    take(event, (event.ctrlKey || event.metaKey) && !event.altKey ? ways[event.key.toLowerCase()] : undefined);
  };
  const byInput: Partial<Record<string, Way>> = { historyUndo: "undo", historyRedo: "redo" };
  const options = { capture: true, signal: controller.lifetime };
  addEventListener("keydown", onKey, options);
  addEventListener("beforeinput", (event) => take(event, byInput[event.inputType]), options);
}
