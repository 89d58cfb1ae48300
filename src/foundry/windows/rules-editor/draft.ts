/** What the GM has typed and not yet saved. It outlives the window, so closing it loses nothing. */
import { RULESETS } from "../../../rules/rulesets";
import { baseOf } from "../../../views/rules-editor/form";
import { draftsIn, typeInto } from "../../../views/rules-editor/plan-drafts";
import { ratingsIn, typeIntoRatings } from "../../../views/rules-editor/ratings";
import { formValues, sameValues, type Values } from "../../../views/rules-editor/values";
import { ownRules } from "../../base/settings";

const isPlainGame = (values: Values): boolean => sameValues(values, formValues(RULESETS[baseOf(values)]));

class Draft {
  /** Null while the form shows the rules in force. */
  #unsaved: Values | null = null;
  /** The GM's own unsaved work that a game, a reset or a file last replaced. */
  #replaced: Values | null = null;

  get values(): Values {
    return this.#unsaved ?? formValues(ownRules());
  }

  set values(values: Values) {
    this.#unsaved = sameValues(values, formValues(ownRules())) ? null : values;
  }

  get status() {
    return { isUnsaved: this.#unsaved !== null, canRestore: this.#replaced !== null };
  }

  /** Takes in what the controls hold. The form shows one body plan, and nothing of an addition that is off. */
  read(form: HTMLElement): void {
    const { values } = this;
    const controls = (selector: string) => form.querySelectorAll<HTMLInputElement>(selector);
    for (const { name, type, value, checked } of controls("[data-setting] [name]"))
      values[name] = type === "checkbox" ? checked : value;
    const [plans, ratings] = [draftsIn(values), ratingsIn(values)];
    for (const { name, value } of controls(".plan [name]")) typeInto(plans, name, value);
    for (const { name, value, checked } of controls("[name^='ratings.']"))
      typeIntoRatings(ratings, name, value, checked);
    this.values = { ...values, bodies: JSON.stringify(plans), ratings: JSON.stringify(ratings) };
  }

  replaceWith(values: Values): void {
    if (this.#unsaved && !isPlainGame(this.#unsaved)) this.#replaced = this.#unsaved;
    this.values = values;
  }

  /** Gives the work that was replaced, once. */
  takeReplaced(): Values | null {
    const replaced = this.#replaced;
    this.#replaced = null;
    return replaced;
  }

  clear(): void {
    this.#unsaved = this.#replaced = null;
  }
}

export const draft = new Draft();
