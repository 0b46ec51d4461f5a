import { Refusal } from "../engine/engine-worker";
import { button, Field, uniqueId } from "./controls";
import { type Child, h } from "./dom";
import { attempt } from "./notices";
import { t } from "./words";

interface DialogOptions {
  /** A `Refusal` from `action` is shown in the dialog, which stays open. */
  accept?: { label: string; action: () => unknown; isDangerous?: boolean };
  isWide?: boolean;
  /** It shows what is already done, so closing it cancels nothing. */
  isReport?: boolean;
}

export function showDialog(title: string, body: Child, options: DialogOptions = {}): HTMLDialogElement {
  const { accept, isWide, isReport = !accept } = options;
  const id = uniqueId();
  const error = h("p", { class: "field-error", role: "alert" });
  const submit = async (): Promise<void> => {
    try {
      await accept?.action();
      dialog.close();
    } catch (failure) {
      if (!(failure instanceof Refusal)) {
        throw failure;
      }
      error.textContent = failure.complaint.cause;
    }
  };
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    attempt(submit);
  };
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: isWide ? "wide" : "", "aria-labelledby": id, onclose: () => dialog.remove() },
    h(
      "form",
      { onsubmit },
      h("h2", { id }, title),
      h("div", { class: "dialog-body stack" }, body),
      error,
      h(
        "footer",
        {},
        button(t(isReport ? "close" : "cancel"), () => dialog.close()),
        accept && h("button", { class: accept.isDangerous ? "danger" : "primary" }, accept.label),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks for one text. */
export function askFor(
  title: string,
  label: string,
  value: string,
  action: (value: string) => unknown,
  options: ConstructorParameters<typeof Field>[3] = {},
): void {
  const field = new Field(label, value, undefined, options);
  showDialog(title, field.element, { accept: { label: t("accept"), action: () => action(field.value) } });
  field.input.select();
}

/** Reads a whole number from `least` to `most`, as typed. Throws a `Refusal` that names the field. */
export function wholeNumber(label: string, text: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (!(value >= least && value <= most)) {
    throw Refusal.of(t("needs_number", label, least, most));
  }
  return value;
}
