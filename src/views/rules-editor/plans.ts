/** The editor's section on body plans. It shows one plan at a time. */
import { LOCATION_DIE } from "../../rules/anatomy";
import { HUMANOID, roleOf } from "../../rules/bodies";
import { BODY_PARTS, isOneOf, LOCATIONS, ROLES } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { locationName, planName } from "../parts";
import { type Phrase, phrase, type Wording } from "../phrase";
import { draftsIn, type PartDraft, type PlanDraft } from "./plan-drafts";
import { cellName, controlId } from "./settings";
import type { Values } from "./values";

/** The place of the humanoid plan among the others. Its faces are typed in the section on locations. */
export const HUMANOID_INDEX = -1;

export function planAt(values: Values, index: number): PlanDraft {
  const face = (id: string, end: string): string => String(values[`locations.table.${id}.${end}`]);
  const parts = BODY_PARTS.map((id) => ({
    id,
    name: "",
    role: roleOf({ location: id }) ?? "",
    from: face(id, "from"),
    to: face(id, "to"),
  }));
  return draftsIn(values)[index] ?? { id: HUMANOID, name: "", parts };
}

export const planLabel = (plan: PlanDraft): Wording => planName(plan) || phrase("BLESSURES.PlanEditor.unnamedPlan");

function partLabel({ id, name }: PartDraft, index: number, body: string): Wording {
  if (name.trim()) return name;
  return isOneOf(LOCATIONS, id)
    ? locationName(id, body)
    : phrase("BLESSURES.PlanEditor.unnamedPart", { row: index + 1 });
}

/** Each face of the die: whether it gives one part, none or several, and which. */
export function facesOf({ id: body, parts }: PlanDraft) {
  return Array.from({ length: LOCATION_DIE }, (_, index) => {
    const face = index + 1;
    const hit = parts.flatMap((part, row) =>
      part.from.trim() && Number(part.from) <= face && face <= Number(part.to.trim() || part.from)
        ? [{ label: partLabel(part, row, body), starts: Number(part.from) === face }]
        : [],
    );
    return {
      face,
      state: ["gap", "one"][hit.length] ?? "overlap",
      starts: hit[0]?.starts ?? true,
      gives: hit.length > 0 ? hit.map(({ label }) => label) : phrase("BLESSURES.PlanEditor.nothing"),
    };
  });
}

const columnName = (field: string): Phrase => phrase(`BLESSURES.PlanEditor.Column.${field}`);

const controlAt = (path: string) => ({ path, id: controlId(path) });

function partView(part: PartDraft, row: number, path: string, body: string) {
  const cell = (field: keyof PartDraft) => ({
    ...controlAt(`${path}.${field}`),
    value: part[field],
    label: cellName(partLabel(part, row, body), columnName(field)),
  });
  return {
    row,
    cells: {
      name: { ...cell("name"), blank: isOneOf(LOCATIONS, part.id) ? locationName(part.id, body) : "" },
      role: cell("role"),
      from: cell("from"),
      to: cell("to"),
    },
    roles: ROLES.map((id) => ({ id, label: phrase(`BLESSURES.Role.${id}`), selected: id === part.role })),
    remove: phrase("BLESSURES.PlanEditor.removePart", { part: partLabel(part, row, body) }),
  };
}

export function plansView(values: Values, shown: number) {
  const drafts = draftsIn(values);
  const plan = planAt(values, shown);
  const isHumanoid = plan.id === HUMANOID;
  const path = `bodies.${shown}`;
  return {
    tabs: [planAt(values, HUMANOID_INDEX), ...drafts].map((one, at) => ({
      index: at - 1,
      label: planLabel(one),
      chosen: isHumanoid ? at === 0 : at - 1 === shown,
    })),
    isHumanoid,
    name: { ...controlAt(`${path}.name`), value: plan.name, blank: planName({ id: plan.id, name: "" }) },
    table: controlAt(`${path}.parts`),
    faces: plan.parts.length > 0 ? facesOf(plan) : null,
    parts: plan.parts.map((part, row) => partView(part, row, `${path}.parts.${row}`, plan.id)),
    noMorePlans: drafts.length >= LIMITS.bodies,
    noMoreParts: plan.parts.length >= LIMITS.parts,
  };
}

/** The index of the plan that a field belongs to. */
export function planIndexOf(field: string): number | undefined {
  const index = /^bodies\.(\d+)/.exec(field)?.[1];
  return index === undefined ? undefined : Number(index);
}

/** Names a field of a plan for a message: "Dragon, Tail, first face". */
export function planFieldLabel(field: string, values: Values): Wording | undefined {
  const index = planIndexOf(field);
  if (index === undefined) return undefined;
  const plan = planAt(values, index);
  const [row, column = ""] = field.split(".").slice(3);
  const part = plan.parts[Number(row)];
  if (!part) return planLabel(plan);
  const names = { plan: planLabel(plan), part: partLabel(part, Number(row), plan.id), column: columnName(column) };
  return phrase("BLESSURES.PlanEditor.field", names);
}
