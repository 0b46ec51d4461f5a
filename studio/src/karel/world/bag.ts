import { h } from "../../ui/dom";
import { attempt } from "../../ui/notices";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import { beepersIn } from "./actions";
import type { WorldCanvas } from "./canvas";
import { withKarel } from "./edits";
import type { World } from "./model";
import { countText } from "./painter";

/** Returns null for a text that is no number yet, such as half of "inf". Leaving the field says what is wrong. */
function beepersIfAny(text: string): number | null {
  try {
    return beepersIn(t("bag"), text);
  } catch {
    return null;
  }
}

/** Shows the bag of the moment on the screen. With the keyboard in it, it is the bag at the start, which typing edits. */
export function bagField({ cases, grading, timeline }: KarelController, canvas: WorldCanvas): HTMLElement {
  /** This is the bag that the field's text stands for while the user is in it, and null at other times. */
  let edited: number | null = null;
  let hasTyped = false;
  const write = (bag: number | null): void => {
    input.value = bag === null ? "?" : countText(bag);
    input.removeAttribute("data-unsaved");
  };
  const show = (): void => {
    const [scene, moment, comparison] = [cases.scene.value, canvas.moment.value, grading.comparison.value];
    input.disabled = scene?.source.kind !== "own";
    if (edited !== null) {
      if (scene && scene.world.karel.bag !== edited) {
        [edited, hasTyped] = [scene.world.karel.bag, false];
        write(edited);
      }
      return;
    }
    const bag =
      moment === "expected"
        ? comparison?.expected?.has_bag && comparison.expected.karel.bag
        : canvas.picture.value?.karel?.bag;
    write(typeof bag === "number" ? bag : null);
    const isWrong =
      moment !== "start" && timeline.frame.value?.ending && comparison?.differences.some(({ is_bag }) => is_bag);
    input.setAttribute("aria-invalid", String(Boolean(isWrong)));
  };
  const onfocus = (): void => {
    if (edited === null) {
      canvas.moment.set("start");
      [edited, hasTyped] = [cases.scene.value?.world.karel.bag ?? 0, false];
      input.select();
    }
  };
  const oninput = (): void => {
    const bag = beepersIfAny(input.value);
    input.toggleAttribute("data-unsaved", bag === null || bag === edited);
    if (bag !== null && bag !== edited) {
      const withBag = (world: World): World => {
        edited = edited === null ? null : bag;
        return withKarel(world, { bag });
      };
      attempt(() => cases.edit(withBag, hasTyped ? "continues" : "step"));
      hasTyped = true;
    }
  };
  // Typing that changed no bag is the latest edit all the same, so it is what Ctrl+Z takes back.
  const onkeydown = (event: KeyboardEvent): void => {
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && input.hasAttribute("data-unsaved")) {
      event.preventDefault();
      write(edited);
    }
  };
  const onblur = (): void => {
    // The field keeps its text while the user is in another window.
    if (document.activeElement !== input) {
      edited = null;
      show();
    }
  };
  const onchange = (): void => {
    const typed = input.value;
    hasTyped = false;
    attempt(() => beepersIn(t("bag"), typed));
  };
  const input = h("input", { size: 4, title: t("infinite_hint"), onfocus, oninput, onkeydown, onchange, onblur });
  canvas.picture.watch(show);
  return h("label", { class: "bag" }, t("bag"), input);
}
