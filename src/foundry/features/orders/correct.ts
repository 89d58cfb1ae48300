/** The GM corrects a blow on its card. */
import { corrected, type Correction } from "../../../rules/armour";
import { HUMANOID } from "../../../rules/bodies";
import { stumpUnder } from "../../../rules/changes";
import { DAMAGE_TYPES, SEVERITIES } from "../../../rules/ids";
import type { Blow } from "../../../rules/state";
import { flagIn, idFrom, ifGiven, locationFrom, optionsFrom } from "../../base/arguments";
import { isCheckbox } from "../../base/dom";
import { requireGM } from "../../base/guards";
import { personAt } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { askingAboutLater, type Revision } from "../../engine/cards/overtaken";
import { receiptKey } from "../../engine/saving/plan";
import type { ActionMessage } from "./message";
import { outcomeOn } from "./outcomes";

/**
 * A blow that has landed is worked out again with the rules of its day. It moves to a part of the victim's present
 * body, which is the one that the card offers.
 */
function correctedOn({ id }: ActionMessage, uuid: string, blow: Blow, correction: Correction): Blow {
  const victim = personAt(uuid)?.system;
  const step = victim?.receipt(receiptKey(id ?? "", uuid))?.details.step;
  const bearer = victim ?? { body: HUMANOID };
  if (correction.location && correction.location !== blow.location) locationFrom(correction.location, [bearer]);
  return corrected(blow, correction, bearer, { ...(step?.rules ?? activeRules()), bodies: activeRules().bodies });
}

async function correctNow(message: ActionMessage, index: number, correction: Correction, options: Revision) {
  requireGM();
  message.system.requireRevisable();
  const { orders, undone } = message.system.toObject();
  const { actor = "", order: blow } = orders[index] ?? {};
  if (blow?.type !== "wound") throw new Problem("BLESSURES.Problem.noBlow");
  if (undone) throw new Problem("BLESSURES.Problem.correctUndone");
  const next = correctedOn(message, actor, blow, correction);
  const [victim, wound] = [personAt(actor)?.system.storedPatient, outcomeOn(message, actor)?.[0]?.wound ?? ""];
  if (correction.severed && (!next.severed || (victim && stumpUnder(wound, next, victim, activeRules()))))
    throw new Problem("BLESSURES.Problem.cannotSever");
  Object.assign(blow, next);
  // Drawn at random and not counted up, since two GMs can correct the same card at once.
  const revision = Math.ceil(Math.random() * 100_000);
  await message.system.revise({ orders, revision, undone: false, ruling: "stands" }, options);
}

const oneAtATime = new foundry.utils.Semaphore(1);

/** `index` is the blow's place among the card's orders. Each correction waits for the last, so as to build on it. */
export const correct = (...given: Parameters<typeof correctNow>): Promise<void> => oneAtATime.add(correctNow, ...given);

export function correctFromControl(message: ActionMessage, control: HTMLElement): Promise<void> {
  const { field = "", index } = control.dataset;
  const correction = correctionFrom({ [field]: isCheckbox(control) ? control.checked : Reflect.get(control, "value") });
  return askingAboutLater((options) => correct(message, Number(index), correction, options));
}

export function correctionFrom(changes: unknown): Correction {
  const given = optionsFrom(changes, ["severity", "location", "damageType", "severed", "ignoreArmour"]);
  return {
    severity: ifGiven(given.severity, (value) => idFrom(value, SEVERITIES, "severity")),
    location: ifGiven(given.location, locationFrom),
    damageType: ifGiven(given.damageType, (value) => idFrom(value, DAMAGE_TYPES, "damageType")),
    severed: flagIn(given, "severed"),
    ignoreArmour: flagIn(given, "ignoreArmour"),
  };
}
