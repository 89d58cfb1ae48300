import { type Test, testOf } from "../../../rules/asks";
import { ACTIONS } from "../../../rules/ids";
import { actionOfRating, shownRatings } from "../../../rules/ratings";
import { testName } from "../../../views/chat/ask-card";
import { BOUNDS } from "../../../views/numbers";
import { listed } from "../../../views/sheet/choices";
import { numberEntry } from "../../../views/sheet/entry";
import type { Control } from "../../base/dom";
import { type Person, persons, targetedPersons } from "../../base/people";
import { activeRules, currentThreshold } from "../../base/settings";
import { templatePath } from "../../base/system";
import { itemsOf } from "../../data/documents/item";
import { namedApart } from "../../ui/opponents";
import { allies } from "../../ui/people";
import { AskingDialog } from "./asking-dialog";

/** Beyond these, a rival is reached by targeting its token. */
const MOST_RIVALS = 60;

type Tests = Map<string, Test>;

const ratingTests = (rules = activeRules()): Tests =>
  new Map(
    shownRatings(rules).map((rating) => [`rating ${rating}`, { ...testOf(actionOfRating(rating, rules)), rating }]),
  );
const ACTION_TESTS: Tests = new Map(ACTIONS.map((action) => [`action ${action}`, testOf(action)]));

function skillTests(people: Person[]): Tests {
  const known: Item.Implementation[] = game.items.contents;
  const skills = [
    ...people.flatMap((actor) => itemsOf(actor, "skill")),
    ...known.filter((item) => item.isOfType("skill")),
  ];
  return new Map(listed(skills, game.i18n.lang).map(({ name, system }) => [`skill ${name}`, system.test]));
}

const testOptions = (tests: Tests, chosen?: string) =>
  [...tests].map(([id, test]) => ({ id, label: testName(test), chosen: id === chosen }));

function rivals(): Person[] {
  const onTheMap = canvas.tokens?.placeables.map(({ actor }) => actor) ?? [];
  const fighting = game.combat?.turns.map(({ actor }) => actor) ?? [];
  const npcs = canvas.scene ? [] : game.actors.filter(({ type }) => type === "npc");
  return persons([...targetedPersons(), ...fighting, ...allies(), ...onTheMap, ...npcs]).slice(0, MOST_RIVALS);
}

/** Asks several actors for one roll. */
export class AskDialog extends AskingDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "BLESSURES.Ask.title", icon: "fa-solid fa-bullhorn" },
    position: { width: 460 },
  };
  static override PARTS = { form: { template: templatePath("dialogs/ask") } };

  protected override readonly subject = "ask";

  get #rival(): Person | undefined {
    return rivals().find(({ uuid }) => uuid === this.answers.get("rival"));
  }

  get #skills(): Tests {
    return skillTests(persons([...this.shown, this.#rival]));
  }

  /** The list overrides the ratings, until one of those is clicked. */
  get #chosen(): string {
    const other = this.answers.get("other") ?? "";
    if (this.#testAt(other)) return other;
    const usual = ["rating perception", ...ratingTests().keys()].find((id) => ratingTests().has(id));
    return this.answers.get("rating") ?? usual ?? "";
  }

  #testAt(id = ""): Test | undefined {
    return ratingTests().get(id) ?? ACTION_TESTS.get(id) ?? this.#skills.get(id);
  }

  /** A rival sets the threshold, or rolls against the same one. */
  get #threshold() {
    const text = this.answers.get("threshold");
    if (this.#rival || text === undefined) return { value: undefined, problem: undefined };
    return numberEntry(text, BOUNDS.threshold, game.i18n.lang);
  }

  protected override answer(control: Control): void {
    if (control.name === "rating") this.answers.delete("other");
    super.answer(control);
  }

  protected override view(): object {
    const shared = this.askingView(this.#rival);
    const [chosen, rival, skills] = [this.#chosen, this.#rival, this.#skills];
    const every = new Map([...ratingTests(), ...skills, ...ACTION_TESTS]);
    return {
      ...shared,
      ratings: testOptions(ratingTests(), chosen),
      skills: testOptions(skills, chosen),
      actions: testOptions(ACTION_TESTS, chosen),
      threshold: this.answers.get("threshold") ?? currentThreshold(),
      problem: this.#threshold.problem,
      rivals: namedApart(rivals()).map((one) => ({ ...one, chosen: one.uuid === rival?.uuid })),
      npc: rival?.isOfType("npc") && { threshold: rival.system.threshold },
      rivalTests: rival?.type === "character" && testOptions(every, this.answers.get("rivalTest")),
    };
  }

  protected override async confirm(): Promise<void> {
    const { value: threshold, problem } = this.#threshold;
    const test = this.#testAt(this.#chosen);
    if (this.pointsAt({ threshold: problem }) || !test) return;
    await this.post({ test, threshold, rival: this.#rival, rivalTest: this.#testAt(this.answers.get("rivalTest")) });
  }
}
