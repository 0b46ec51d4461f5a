import { Refusal } from "../../engine/lane";
import { h } from "../../ui/dom";
import { attempt } from "../../ui/notices";
import { t } from "../../ui/words";
import type { Bench } from "../bench";
import { beepersIn } from "./actions";
import type { WorldCanvas } from "./canvas";
import { withKarel } from "./edits";
import type { World } from "./model";
import { countText } from "./painter";

/** Shows the bag of the moment on the screen. With the keyboard in it, it is the bag at the start, which typing edits. */
export function bagField({ cases, grading, timeline }: Bench, canvas: WorldCanvas): HTMLElement {
  /** This is the bag that the field's text stands for while the user is in it, and null at other times. */
  let edited: number | null = null;
  let hasTyped = false;
  const show = (): void => {
    const [scene, moment, comparison] = [cases.scene.value, canvas.moment.value, grading.comparison.value];
    input.disabled = scene?.source.kind !== "own";
    if (edited !== null) {
      if (scene && scene.world.karel.bag !== edited) {
        [edited, hasTyped] = [scene.world.karel.bag, false];
        input.value = countText(edited);
      }
      return;
    }
    const bag =
      moment === "expected"
        ? comparison?.expected?.has_bag && comparison.expected.karel.bag
        : canvas.picture.value?.karel?.bag;
    input.value = typeof bag === "number" ? countText(bag) : "?";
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
    try {
      const bag = beepersIn(t("bag"), input.value);
      if (bag !== edited) {
        const change = hasTyped ? "continues" : "step";
        const withBag = (world: World): World => {
          edited = edited === null ? null : bag;
          return withKarel(world, { bag });
        };
        cases.edit(withBag, change);
        hasTyped = true;
      }
    } catch (failure) {
      // Half of "inf" is no number yet. Leaving the field says so.
      if (!(failure instanceof Refusal)) {
        throw failure;
      }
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
  const input = h("input", { size: 4, title: t("infinite_hint"), onfocus, oninput, onchange, onblur });
  canvas.picture.watch(show);
  return h("label", { class: "bag" }, t("bag"), input);
}
