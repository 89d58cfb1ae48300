/** Marks are set on the controls in place: drawing the form again would take the caret from whoever is typing. */
import type { TypedProblem } from "../../../views/rules-editor/form";
import type { PlanDraft } from "../../../views/rules-editor/plan-drafts";
import { facesOf, planLabel } from "../../../views/rules-editor/plans";
import { controlId } from "../../../views/rules-editor/settings";
import { say } from "../../base/i18n";

export function markChanged(form: HTMLElement, paths: string[]): void {
  for (const setting of form.querySelectorAll<HTMLElement>("[data-setting]"))
    setting.toggleAttribute("data-changed", paths.includes(setting.dataset.setting ?? ""));
}

export function markProblems(form: HTMLElement, problems: TypedProblem[]): void {
  for (const note of form.querySelectorAll<HTMLElement>("[data-error-for]")) {
    const path = note.dataset.errorFor ?? "";
    note.textContent = say(problems.find((problem) => problem.path === path)?.text ?? "");
    form.querySelector(`[name="${path}"]`)?.setAttribute("aria-invalid", String(note.textContent !== ""));
  }
}

/** The faces of the die and the name on the plan's button follow what is typed. */
export function markPlan(form: HTMLElement, plan: PlanDraft): void {
  for (const { face, state, starts, gives } of facesOf(plan)) {
    const cell = form.querySelector<HTMLElement>(`[data-face="${face}"]`);
    if (cell) Object.assign(cell.dataset, { state, starts: String(starts), tooltipText: say(gives) });
  }
  form.querySelector(".plan-tabs [aria-pressed=true]")?.replaceChildren(say(planLabel(plan)));
}

export function focusControl(form: HTMLElement, path: string): void {
  const control = form.querySelector<HTMLElement>(`#${controlId(path)}`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}
