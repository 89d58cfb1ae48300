import { namedApart } from "../apps/shared/opponents";
import { personAt, persons } from "../world";

/**
 * The names of those who share theirs with someone else on a card, by uuid. They are numbered as in this viewer's
 * dialogs. Someone who has since been deleted or renamed keeps the bare name.
 */
export function namesakesAmong(people: { uuid: string; name: string }[]): Map<string, string> {
  const shared = [...Map.groupBy(people, ({ name }) => name).values()].filter(({ length }) => length > 1).flat();
  const actors = shared.map(({ uuid, name }) => personAt(uuid)?.displayName === name && personAt(uuid));
  return new Map(shared.length > 0 ? namedApart(persons(actors)).map(({ uuid, name }) => [uuid, name]) : []);
}
