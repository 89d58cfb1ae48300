/** The body plans as typed in the editor, right or wrong, and what its buttons do to them. */
import { HUMANOID } from "../../rules/bodies";
import { isOneOf, LOCATIONS } from "../../rules/ids";
import type { BodyPlan } from "../../rules/ruleset";
import { isBird } from "../parts";
import { fold } from "../vocabulary";

const PART_FIELDS = ["name", "role", "from", "to"] as const;
export type PartDraft = Record<"id" | (typeof PART_FIELDS)[number], string>;

/** What the GM adds has a blank id until the rules are checked. */
export interface PlanDraft {
  id: string;
  name: string;
  parts: PartDraft[];
}

export const draftOf = ({ id, name, parts }: BodyPlan): PlanDraft => ({
  id,
  name,
  parts: parts.map((part) => ({
    id: part.id,
    name: part.name,
    role: part.role,
    from: String(part.from ?? ""),
    to: String(part.to ?? ""),
  })),
});

/** The editor keeps all the plans as one value, since their number varies. */
export const draftsIn = ({ bodies }: Record<string, unknown>): PlanDraft[] => JSON.parse(String(bodies));

/** Writes what a control holds, by its name: `bodies.2.name` or `bodies.2.parts.0.role`. */
export function typeInto(plans: PlanDraft[], path: string, text: string): void {
  const [, planIndex, group, partIndex, field] = path.split(".");
  const plan = plans[Number(planIndex)];
  const part = plan?.parts[Number(partIndex)];
  if (plan && group === "name") plan.name = text;
  else if (part && isOneOf(PART_FIELDS, field)) part[field] = text;
}

export const newPart = (): PartDraft => ({ id: "", name: "", role: "arm", from: "", to: "" });

/** The copy's own parts get new ids, so that renaming one leaves the original alone. */
export const copyOfPlan = ({ id, parts }: PlanDraft, name: string, plans: PlanDraft[] = []): PlanDraft => ({
  id: isBird(id) ? freshId("bird", "body", new Set(["bird", ...plans.map((plan) => plan.id)])) : "",
  name,
  parts: parts.map((part) => ({ ...part, id: part.name ? "" : part.id })),
});

/** "Œil gauche" gives `oeilGauche`, then `oeilGauche2`. */
export function freshId(name: string, fallback: string, taken: Set<string>): string {
  const words = fold(name).match(/[a-z\d]+/g) ?? [];
  const joined = words.map((word, index) => (index > 0 ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  const stem = (/^[a-z]/.test(joined) ? joined : fallback + joined).slice(0, 36);
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}${count}`;
  taken.add(id);
  return id;
}

/** Gives an id to what is new, and to a part that has been renamed while its id means something else elsewhere. */
export function withIds(plans: PlanDraft[]): PlanDraft[] {
  const planIds = new Set([HUMANOID, ...plans.map(({ id }) => id)]);
  const partIds = new Set([...LOCATIONS, ...plans.flatMap(({ parts }) => parts.map(({ id }) => id))]);
  const names = new Map<string, string>(LOCATIONS.map((id) => [id, ""]));
  const identified = (part: PartDraft): PartDraft => {
    const name = part.name.trim();
    const id = part.id && (names.get(part.id) ?? name) === name ? part.id : freshId(name, "part", partIds);
    names.set(id, name);
    // One face is enough for a part that has only one.
    return { ...part, id, to: part.to.trim() || part.from };
  };
  return plans.map(({ id, name, parts }) => ({
    id: id || freshId(name, "body", planIds),
    name,
    parts: parts.map(identified),
  }));
}
