/** Editing a wound by hand. It changes the fields that were edited, and takes no consequence away unless told to. */
import { hasLocation, limbOf } from "../anatomy";
import { locationOn, placeAt } from "../bodies";
import type { Origin } from "../ids";
import { exhaustionOf, heartFails } from "../reading/condition";
import { feelsWounds, isTracked } from "../reading/modes";
import type { Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import type { Refusal } from "../state/event";
import type { OrderOf, WoundEdit } from "../state/orders";
import type { Patient } from "../state/patient";
import { canBeSecret, canSever, isAilment, isHidden, NO_AILMENT, NO_COMA, NOT_DYING, type Wound } from "../state/wound";
import { skipHopelessRolls } from "./coma";
import { effectsOf, fell, sever, startTimers, stumpUnder, sufferLocation } from "./consequences";
import { type Draft, record, tell } from "./draft";
import { damageOf, isVetoed } from "./harm";
import { close, stopDying } from "./mend";
import { bankProgress } from "./progress";

type Consequence = "dying" | "coma" | "severed" | "scar";

/** A secret, a ritual, a failing heart and a death that is due are not a player's to write off. */
export const awaitsGM = (wound: Wound): boolean =>
  isHidden(wound) || wound.needsRitual || wound.dyingAsked || heartFails(wound);

/** A wound that is no longer to be secret counts as revealed, so that its earlier cards name it too. */
function secrecyOf(wound: Wound, wanted: boolean | undefined, origin: Origin): Pick<Wound, "secret" | "revealed"> {
  const hides = (wanted ?? isHidden(wound)) && canBeSecret(origin);
  return { secret: wound.secret || hides, revealed: wound.secret && !hides };
}

function edited(wound: Wound, edit: WoundEdit, patient: Patient, rules: Ruleset): Wound {
  const { severity = wound.severity, damageType = wound.damageType, origin = wound.origin } = edit;
  const { name = wound.name, note = wound.note, needsRitual = wound.needsRitual } = edit;
  const { location = wound.location } = edit;
  // Choosing the part on which a wound is already shown does not move it.
  const stays = edit.location === undefined || location === locationOn(wound, patient, rules);
  const located = (stays && origin === wound.origin) || hasLocation(origin, rules);
  return {
    ...wound,
    severity,
    damageType,
    origin,
    name,
    note,
    ...(!(stays && located) && placeAt(located ? location : "general", patient, rules)),
    worst: severity === wound.severity ? wound.worst : severity,
    needsRitual: needsRitual && origin === "cursed",
    ...secrecyOf(wound, edit.secret, origin),
  };
}

/** What a wound has caused that it would no longer account for once edited. Whoever edits it is asked about these. */
export function consequencesAtStake(id: string, edit: WoundEdit, patient: Patient, rules: Ruleset): Consequence[] {
  const wound = patient.wounds[id];
  if (!wound) return [];
  const next = edited(wound, edit, patient, rules);
  const [had, has] = [effectsOf(wound.worst, wound), effectsOf(next.worst, next)];
  const mark = patient.marks[id];
  const unmarks = had.mark && !has.mark;
  const found: (Consequence | false)[] = [
    wound.dyingAt !== null && had.dying && !has.dying && "dying",
    wound.comaSince !== null && had.coma && !has.coma && "coma",
    mark?.kind === "severed" && edit.severed !== false && (unmarks || !limbOf(next)) && "severed",
    // A mark that someone has named or given a malus is theirs to remove.
    mark?.kind === "scar" && !mark.name && !mark.malus && unmarks && "scar",
  ];
  return found.filter((consequence) => consequence !== false);
}

function clear(draft: Draft, id: string, wound: Wound, consequences: Consequence[]): void {
  if (consequences.includes("dying")) stopDying(draft, id, wound);
  if (consequences.includes("coma")) Object.assign(wound, NO_COMA);
  if (!consequences.includes("severed") && !consequences.includes("scar")) return;
  if (wound.worst === "critical") followWithMark(draft, id, wound, false);
  else delete draft.patient.marks[id];
}

function followWithMark(draft: Draft, id: string, wound: Wound, severed: boolean | undefined): void {
  const mark = draft.patient.marks[id];
  if (mark && severed === false && mark.kind === "severed") Object.assign(mark, { kind: "scar", prosthesis: "" });
  if (mark && (mark.kind !== "severed" || limbOf(wound)))
    Object.assign(mark, { location: wound.location, role: wound.role });
  const isWhole = mark?.kind !== "severed" && !stumpUnder(id, wound, draft.patient, draft.rules);
  if (severed && isWhole && canSever({ ...wound, severity: wound.worst })) sever(draft, id, wound);
}

export function editWound(draft: Draft, id: string, wound: Wound, { edit }: OrderOf<"edit">): Refusal | void {
  const { patient, rules } = draft;
  const [old, next] = [{ ...wound }, edited(wound, edit, patient, rules)];
  const reshaped = next.severity !== old.severity || next.location !== old.location || next.role !== old.role;
  if (draft.byPlayer && awaitsGM(old) && (reshaped || next.needsRitual !== old.needsRitual)) return "forTheGM";
  if (draft.byPlayer && (isHidden(old) || isHidden(next))) return "forTheGM";
  const exhaustion = exhaustionOf(patient);
  if (exhaustion && next.origin === "exhaustion" && old.origin !== "exhaustion")
    return tell(draft, "alreadyAffected", exhaustion[0]);
  const worse = !atLeast(old.severity, next.severity);
  if (worse && isVetoed(draft, next)) return;

  const atStake = consequencesAtStake(id, edit, patient, rules);
  skipHopelessRolls(draft, false);
  bankProgress(draft, wound);
  Object.assign(wound, edited(wound, edit, patient, rules));
  if (next.severity !== old.severity)
    Object.assign(wound, { progress: 0, damage: damageOf(next.severity, null, draft) });
  if (!isAilment(wound)) Object.assign(wound, { ailment: NO_AILMENT, worsensAt: null });
  for (const effect of Object.values(patient.effects)) if (wound.secret && effect.wound === id) effect.secret = id;
  record(draft, wound, "edited");
  tell(draft, worse ? "worsened" : "edited", id);
  if (worse) fell(draft, wound);
  if (isTracked(patient) && edit.clears) clear(draft, id, wound, atStake);
  if (feelsWounds(patient, rules) && next.severity !== old.severity) startTimers(draft, id, wound);
  if (!isTracked(patient)) return;
  if (reshaped || edit.severed !== undefined) followWithMark(draft, id, wound, edit.severed);
  if (reshaped) sufferLocation(draft, id, wound, effectsOf(old.worst, old));
}

/** Closes a wound by hand, and with it the coma that it caused. */
export function closeByHand(draft: Draft, id: string, wound: Wound): Refusal | void {
  if (draft.byPlayer && awaitsGM(wound)) return "forTheGM";
  skipHopelessRolls(draft, false);
  Object.assign(wound, NOT_DYING, NO_COMA);
  close(draft, id, wound, "edited");
}
