/** The questions that stand in for targeting a token. */
import { needsTarget } from "../../../rules/fight";
import { addMenuEntry } from "../../base/compat";
import { ownedFrom, patientFrom, requireGM } from "../../base/guards";
import { t } from "../../base/i18n";
import { messageOfKind } from "../../base/messages";
import { tokenOf, tokenPicture } from "../../base/on-the-map";
import type { Person } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { opponentsOf } from "../../ui/opponents";
import { PatientDialog } from "../../ui/patient-dialog";
import { acceptsBurn, HealDialog } from "../care/heal-dialog";
import { type ActionMessage, isAction } from "../orders/message";
import { act } from "./act";
import { applyTo, mayApplyTo } from "./afterwards";
import { planRoll, quickRequest, type RollRequest } from "./plan";
import { RollDialog } from "./roll-dialog";

/** Anyone else can be targeted, or chosen in the roll dialog. */
const MOST_OFFERED = 30;

function askWhom(actor: Person, question: string, choose: (target: Person, override: boolean) => Promise<unknown>) {
  const title = t("BLESSURES.RollDialog.title", { name: actor.displayName });
  const people = (): Person[] => opponentsOf(actor).slice(0, MOST_OFFERED);
  return new PatientDialog({ title, question, people, choose }).open();
}

const askWhomToAttack = (npc: Person, request: RollRequest): Promise<void> =>
  askWhom(npc, "BLESSURES.Opponents.attack", (target, override) =>
    act(npc, { ...request, targets: [target], override }),
  );

export const askWhoTakesIt = (message: ActionMessage): Promise<void> =>
  askWhom(ownedFrom(message.system.source), "BLESSURES.Opponents.takes", (target) => applyTo(message, target));

function successAt(element: HTMLElement): ActionMessage | undefined {
  const message = messageOfKind(isAction, element.dataset.messageId);
  return message && mayApplyTo(message) ? message : undefined;
}

/** Only what may be a blow has a button for this, so that other cards stay plain. The menu offers it for any success. */
export function addApplyEntry(_log: unknown, entries: object[]): void {
  addMenuEntry(entries, {
    label: "BLESSURES.Opponents.applyTo",
    icon: "fa-solid fa-crosshairs",
    visible: (element) => successAt(element) !== undefined,
    choose: (element) => {
      const message = successAt(element);
      return message && askWhoTakesIt(message);
    },
  });
}

/** A table that plays on a map sees this only during a fight, and for someone who is not on that map. */
export const mayJoinFight = (actor: Person): boolean =>
  game.user.isGM && !actor.inCompendium && !tokenOf(actor) && (!canvas.scene || Boolean(game.combat));

export async function joinFight(actor: Person): Promise<void> {
  requireGM();
  patientFrom(actor);
  const combat = game.combat ?? (await Combat.implementation.create({ scene: null, active: true }));
  if (combat?.combatants.some((combatant) => combatant.actor === actor))
    throw new Problem("BLESSURES.Opponents.alreadyFighting", { name: actor.displayName });
  // With no token, the tracker would show the actor's own name and portrait.
  const disguise = actor.displayName === actor.name ? {} : { name: actor.displayName, img: tokenPicture(actor) };
  await combat?.createEmbeddedDocuments("Combatant", [{ actorId: actor.id, ...disguise }]);
}

const MODIFIERS = ["shiftKey", "ctrlKey", "metaKey"];

/** `act`, for someone who can be asked a question first, and told of a refusal. */
export async function clickToRoll(actor: Person, request: RollRequest, event?: Event | null): Promise<void> {
  const { item } = request;
  if (item?.isOfType("spell") && item.system.heals) return new HealDialog(actor, { spell: item }).open();
  if (event && MODIFIERS.some((key) => Reflect.get(event, key))) return new RollDialog(actor, request).open();
  if (request.action === "cast" && !(await acceptsBurn(actor))) return;
  if (request.manoeuvre && needsTarget(request.manoeuvre) && !quickRequest(actor, request).targets?.length)
    return askWhomToAttack(actor, request);
  if (actor.type === "npc" && planRoll(actor, quickRequest(actor, request)).aimless)
    return askWhomToAttack(actor, request);
  await attempt((override) => act(actor, { ...request, override }));
}
