/** Foundry only builds a token's actor when it is asked for, so these read what the token stores. */
import { isGroup } from "../../rules/file";

type Group = Record<string, unknown>;

function groupAt(data: object | null | undefined, path: string): Group {
  const value: unknown = foundry.utils.getProperty(data ?? {}, path);
  return isGroup(value) ? value : {};
}

/** Whether time, or work that was cut off, may still change a token. Most of an old world's are dead or healed. */
export function hasSomethingDue({ _source, actorId }: TokenDocument.Implementation): boolean {
  const [base, own] = [groupAt(game.actors.get(actorId ?? "")?._source, "system"), groupAt(_source.delta, "system")];
  const part = (name: string): Group => ({ ...groupAt(base, name), ...groupAt(own, name) });
  const records = (name: string): Group[] => Object.keys(part(name)).map((id) => part(`${name}.${id}`));
  const { mode, carer } = part("regimen");
  const isHealing = ({ state, restOwed }: Group): unknown => state === "open" || (restOwed && mode !== "active");
  return (
    (!part("fate").dead && records("wounds").some(isHealing)) ||
    records("effects").some(({ over, removed }) => !over && !removed) ||
    records("handovers").some(({ stage }) => stage !== "gone" && stage !== "held") ||
    records("countChanges").some(({ refused }) => !refused) ||
    Boolean(carer || part("casting").streak) ||
    typeof own.exportedAt === "number"
  );
}
