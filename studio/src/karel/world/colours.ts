import { button, row } from "../../ui/controls";
import { showDialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { palette } from "../../ui/theme";
import { t } from "../../ui/words";
import { preferences } from "../../work/preferences";

export function showColours(): void {
  const names = [
    ["karel", "Karel"],
    ["beeper", t("beepers")],
    ["wall", t("walls")],
    ["floor", t("floor")],
  ] as const;
  const picker = ([name, label]: (typeof names)[number]): HTMLElement => {
    const choose = (): void => preferences.update({ colours: { ...preferences.value.colours, [name]: input.value } });
    const value = palette.value[name].replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
    const input = h("input", { type: "color", value, oninput: choose });
    return h("label", { class: "checkbox" }, input, label);
  };
  const reset = (): void => {
    preferences.update({ colours: {} });
    dialog.close();
  };
  const dialog = showDialog(t("world_colours"), [
    h("div", { class: "columns" }, names.map(picker)),
    row(button(t("usual_colours"), reset)),
  ]);
}
