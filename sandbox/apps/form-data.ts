import type { Data } from "../shared/data";

type Control = HTMLInputElement;

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" || value === "null" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    return control.checked ? cast(value, dataset.dtype) : null;
  }
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map((option) => option.value);
  return cast(value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : undefined));
}

export class FormDataExtended extends FormData {
  /** Typed values under flat keys. A repeated name gives an array. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const controls = ([...form.elements] as Control[]).filter(
      (control) => control.name && !control.matches("button, fieldset") && (disabled || !control.matches(":disabled")),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const named = controls.filter((control) => control.name === name);
      const isRadio = named.every(({ type }) => type === "radio");
      const values = (isRadio ? named.filter(({ checked }) => checked) : named).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
}
