import type { Complaint } from "../engine/engine-worker";
import { type Child, fill, h } from "./dom";
import { type Icon, icon } from "./icons";
import { attempt } from "./notices";

interface ButtonOptions {
  icon?: Icon;
  class?: string;
  title?: string;
  disabled?: boolean;
  /** `refill` finds the control again by this. */
  key?: string;
}

export function button(label: Child, action: () => unknown, options: ButtonOptions = {}): HTMLButtonElement {
  const { icon: picture, key, ...attributes } = options;
  return h(
    "button",
    { type: "button", ...attributes, "data-key": key, onclick: () => attempt(action) },
    picture && icon(picture),
    h("span", {}, label),
  );
}

let nextId = 0;

export function uniqueId(): string {
  return `control-${nextId++}`;
}

/** Offers a few choices side by side. */
export class Choice<Value extends string> {
  readonly element: HTMLElement;
  private readonly inputs = new Map<Value, HTMLInputElement>();

  constructor(label: string, choices: [Value, string][], value: Value, onChange: (value: Value) => void) {
    const name = uniqueId();
    const choice = ([each, text]: [Value, string]): Node => {
      const input = h("input", { type: "radio", name, onchange: () => attempt(() => onChange(each)) });
      this.inputs.set(each, input);
      return h("label", {}, input, h("span", {}, text));
    };
    this.element = h("div", { class: "choice", role: "radiogroup", "aria-label": label }, choices.map(choice));
    this.show(value);
  }

  show(value: Value): void {
    this.inputs.forEach((input, each) => (input.checked = each === value));
  }

  offer(value: Value, isOffered: boolean): void {
    this.inputs.get(value)?.parentElement?.toggleAttribute("hidden", !isOffered);
  }

  enable(value: Value, isEnabled: boolean): void {
    this.inputs.get(value)?.toggleAttribute("disabled", !isEnabled);
  }
}

export function select<Value extends string>(
  label: string,
  choices: [Value, string][],
  value: Value,
  onChange: (value: Value) => unknown,
): HTMLSelectElement {
  const element = h(
    "select",
    { "aria-label": label, title: label, onchange: () => attempt(() => onChange(element.value as Value)) },
    choices.map(([each, text]) => h("option", { value: each, selected: each === value }, text)),
  );
  return element;
}

export function checkbox(label: string, isChecked: boolean, onChange: (isChecked: boolean) => void): HTMLElement {
  const input = h("input", { type: "checkbox", checked: isChecked, onchange: () => onChange(input.checked) });
  return h("label", { class: "checkbox" }, input, label);
}

/** Makes a `checkbox` show a value that changed elsewhere. */
export function showChecked(box: HTMLElement, isChecked: boolean, isEnabled = true): void {
  Object.assign(box.firstElementChild ?? {}, { checked: isChecked, disabled: !isEnabled });
}

export function labelled(label: string, ...controls: Child[]): HTMLElement {
  return h("div", { class: "field" }, h("span", { class: "label" }, label), controls);
}

interface FieldOptions {
  hint?: string;
  placeholder?: string;
  rows?: number;
  isNumber?: boolean;
}

/** Shows a text field, with room under it for what is wrong with it. */
export class Field {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement | HTMLTextAreaElement;
  private readonly error = h("div", { class: "field-error", id: uniqueId() });

  constructor(label: string, value: string, onInput?: (value: string) => void, options: FieldOptions = {}) {
    const id = uniqueId();
    this.input = h(options.rows ? "textarea" : "input", {
      id,
      rows: options.rows,
      placeholder: options.placeholder,
      inputmode: options.isNumber ? "numeric" : undefined,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "aria-describedby": this.error.id,
      oninput: () => onInput?.(this.input.value),
    });
    this.input.value = value;
    const hint = options.hint && h("div", { class: "hint" }, options.hint);
    this.element = h("div", { class: "field" }, h("label", { for: id }, label), this.input, this.error, hint);
  }

  get value(): string {
    return this.input.value;
  }

  show(value: string): void {
    if (this.input.value !== value) {
      this.input.value = value;
      this.element.closest("details")?.setAttribute("open", "");
    }
  }

  mark(complaint: Pick<Complaint, "cause" | "excerpt"> | null): void {
    this.input.setAttribute("aria-invalid", String(complaint !== null));
    const excerpt = complaint?.excerpt?.replace(/^ +\| /gm, "");
    fill(this.error, excerpt && h("pre", { "aria-hidden": true }, excerpt), complaint?.cause);
    if (complaint) {
      this.element.closest("details")?.setAttribute("open", "");
    }
  }
}

export function section(title: string, isOpen: boolean, ...children: Child[]): HTMLElement {
  return h("details", { open: isOpen }, h("summary", {}, title), h("div", { class: "stack" }, children));
}

export function row(...children: Child[]): HTMLElement {
  return h("div", { class: "row" }, children);
}
