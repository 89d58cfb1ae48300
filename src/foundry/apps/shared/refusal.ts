import { notify } from "../../problems";
import { isTextBox, type Control } from "./dom";

/** Marks a box whose text was refused, and says why. With no reason, clears the mark. */
export function flagRefusal(control: Control, reason: string | null): void {
  control.toggleAttribute("data-refused", reason !== null);
  for (const [name, value] of Object.entries({ "aria-invalid": "true", "data-tooltip-text": reason })) {
    if (value !== null && reason !== null) control.setAttribute(name, value);
    else control.removeAttribute(name);
  }
  if (reason !== null) notify("warn", reason);
  else if (isTextBox(control)) control.defaultValue = control.value;
}
