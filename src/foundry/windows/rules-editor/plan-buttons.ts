/** What the buttons of the section on body plans do. */
import { copyOfPlan, draftsIn, newPart, type PlanDraft } from "../../../views/rules-editor/plan-drafts";
import { HUMANOID_INDEX, planAt, planLabel } from "../../../views/rules-editor/plans";
import type { Values } from "../../../views/rules-editor/values";
import { t } from "../../base/i18n";

interface Pressed {
  plans: PlanDraft[];
  /** The index of the plan to show next. */
  shown: number;
  /** The path of the control that takes the caret, if the button is not to keep it. */
  focus?: string;
}

export function pressPlanButton({ verb, index }: DOMStringMap, values: Values, shown: number): Pressed {
  const plans = draftsIn(values);
  const parts = plans[shown]?.parts ?? [];
  const model = planAt(values, shown);
  switch (verb) {
    case "copy":
      plans.push(copyOfPlan(model, t("BLESSURES.PlanEditor.copyName", { name: planLabel(model) }), plans));
      return { plans, shown: plans.length - 1, focus: `bodies.${plans.length - 1}.name` };
    case "remove":
      return { plans: plans.toSpliced(shown, 1), shown: HUMANOID_INDEX, focus: "bodies" };
    case "addPart":
      parts.push(newPart());
      return { plans, shown, focus: `bodies.${shown}.parts.${parts.length - 1}.name` };
    case "removePart":
      parts.splice(Number(index), 1);
      return { plans, shown, focus: `bodies.${shown}.parts` };
    default:
      return { plans, shown: Number(index) };
  }
}
