/** Marks are set on the controls in place: drawing the form again would take the caret from whoever is typing. */
import { controlId } from "../../../views/rules-editor/form";

export function markChanged(form: HTMLElement, paths: string[]): void {
  for (const setting of form.querySelectorAll<HTMLElement>("[data-setting]"))
    setting.toggleAttribute("data-changed", paths.includes(setting.dataset.setting ?? ""));
}

export function markProblems(form: HTMLElement, problems: { path: string; text: string }[]): void {
  for (const note of form.querySelectorAll<HTMLElement>("[data-error-for]")) {
    const path = note.dataset.errorFor ?? "";
    note.textContent = problems.find((problem) => problem.path === path)?.text ?? "";
    form.querySelector(`[name="${path}"]`)?.setAttribute("aria-invalid", String(note.textContent !== ""));
  }
}

export function reveal(form: HTMLElement, path: string): void {
  const control = form.querySelector<HTMLElement>(`#${controlId(path)}`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}
