/** Foundry only builds a token's actor when it is asked for, so what runs unasked reads what the token stores. */
import { nextDue } from "../../rules/changes";
import { isGroup } from "../../rules/file";
import { everyPerson, hasOwnState, isPerson, type Person } from "./people";
import { activeRules } from "./settings";
import { calendar } from "./world";

const recordsIn = (part: unknown): Record<string, unknown>[] =>
  isGroup(part) ? Object.values(part).filter(isGroup) : [];

/** Whether time, or work that was cut off, may still change a token. Most of an old world's are fallen or healed. */
function hasSomethingDue({ _source: { delta }, actorId }: TokenDocument.Implementation): boolean {
  const base: unknown = game.actors.get(actorId ?? "");
  if (!isPerson(base)) return false;
  const own = isGroup(delta?.system) ? delta.system : {};
  const isBusy =
    typeof own.exportedAt === "number" ||
    recordsIn(own.handovers).some(({ stage }) => stage !== "gone" && stage !== "held") ||
    recordsIn(own.countChanges).some(({ refused }) => !refused);
  if (isBusy) return true;
  const patient = base.system.patientOfToken(own);
  // In no fight: whoever still counts its turns then has something due.
  const moment = { rules: activeRules(), now: game.time.worldTime, calendar: calendar(), fight: null };
  return Boolean(patient.regimen.carer) || nextDue(patient, moment) < Infinity;
}

/** Foundry has built the actors of the scene in view anyway. The others catch up when their scene is drawn. */
export const isInPlay = (token: TokenDocument.Implementation): boolean =>
  hasOwnState(token) && (token.parent === canvas.scene || hasSomethingDue(token));

/** As `everyPerson`, but for the tokens that are at rest. */
export const everyoneInPlay = (): Person[] => everyPerson(isInPlay);
