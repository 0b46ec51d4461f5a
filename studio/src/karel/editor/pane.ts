import { openSearchPanel } from "@codemirror/search";
import { button, select } from "../../ui/controls";
import { type Child, h } from "../../ui/dom";
import { menuButton, type MenuItem } from "../../ui/menu";
import { t } from "../../ui/words";
import type { KarelController } from "../controller";
import type { Syntax } from "../protocol";
import { undoItems } from "../undoing";
import { store, type Work } from "../work";

const DIALECT_NAMES = { classic: "omegaUp", rekarel: "ReKarel" };

function editMenu(controller: KarelController): MenuItem[] {
  const { editor } = controller;
  return [
    ...undoItems(controller),
    null,
    { label: t("find_and_replace"), keys: "Ctrl+F", action: () => openSearchPanel(editor.view) },
    { label: t("go_to_definition"), keys: "Ctrl+J", action: () => editor.goToDefinition() },
    null,
    { label: t("larger_text"), keys: "Ctrl+L", action: () => editor.resizeFont(1) },
    { label: t("smaller_text"), keys: "Ctrl+K", action: () => editor.resizeFont(-1) },
  ];
}

export function codePane(controller: KarelController): Child {
  const { program, editor } = controller;
  const rewrite = async (syntax?: Syntax): Promise<void> => {
    try {
      if (program.code.value.trim() === "" || (await controller.compilesOrShowsErrors())) {
        await editor.rewrite(syntax);
      }
    } finally {
      await program.analyse();
    }
  };
  const syntaxes = select<Syntax>(
    t("syntax"),
    [
      ["pascal", "Pascal"],
      ["java", "Java"],
    ],
    program.syntax,
    rewrite,
  );
  const dialects = select<Work["dialect"]>(
    t("dialect"),
    [
      ["auto", ""],
      ["classic", t("only_dialect", DIALECT_NAMES.classic)],
      ["rekarel", t("only_dialect", DIALECT_NAMES.rekarel)],
    ],
    store.value.dialect,
    (dialect) => store.update({ dialect }),
  );
  store.watch(({ dialect }) => (dialects.value = dialect), controller.lifetime);
  program.analysis.watch((analysis) => {
    syntaxes.value = program.syntax;
    // With errors, the dialect is only the one that got further.
    if (!analysis?.errors.length || store.value.dialect !== "auto") {
      const active = store.value.dialect === "auto" ? DIALECT_NAMES[analysis?.dialect ?? "classic"] : "…";
      const [option, text] = [dialects.options[0], t("automatic_dialect", active)];
      if (option && option.text !== text) {
        option.text = text;
      }
    }
  });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    syntaxes,
    dialects,
    h("span", { class: "spacer" }),
    button(t("format"), () => rewrite(), { class: "quiet", title: "Ctrl+Shift+F" }),
    menuButton(t("edit"), () => editMenu(controller), "quiet"),
  );
  const firstError = h("p", { class: "caption narrow-only field-error" });
  program.analysis.watch((analysis) => {
    const error = analysis?.errors[0];
    firstError.textContent = error ? `${t("line", error.place[0] + 1)}: ${error.message}` : "";
  });
  return [toolbar, editor.view.dom, firstError];
}
