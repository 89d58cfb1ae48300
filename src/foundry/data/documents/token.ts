import { convert, migrate, type Stored } from "../../../migrations/documents";
import { DATA_FORMAT } from "../../../migrations/format";
import { isGroup } from "../../../rules/file";
import { modeOf } from "../../../rules/reading";
import { linkedTokens } from "../../base/on-the-map";
import { isPerson } from "../../base/people";
import { isOurs, SYSTEM_ID } from "../../base/system";

const FORMAT_FLAG = `flags.${SYSTEM_ID}.format`;

/** Format 1 put no flag on its tokens. */
export const tokenFormat = (token: object): number => Number(foundry.utils.getProperty(token, FORMAT_FLAG) ?? 1);

/**
 * Foundry runs no model over what an unlinked token has of its own (its delta), so that is converted here. The format
 * is a flag of the token, which lasts when the delta is emptied, and which a new token gets here too.
 */
function migrateToken(token: Stored): void {
  const format = tokenFormat(token);
  if (format >= DATA_FORMAT) return;
  const { delta, actorId } = token;
  const type = game.actors?.get(String(actorId))?.type ?? "npc";
  if (isGroup(delta) && isGroup(delta.system) && isOurs({ type })) {
    const subject = { kind: "Actor", type, system: delta.system } as const;
    // A delta that states a format must state the new one, or the token's whole actor would be converted again.
    delta.system = "format" in delta.system ? (migrate(subject) ?? delta.system) : convert(subject, format);
  }
  foundry.utils.setProperty(token, FORMAT_FLAG, DATA_FORMAT);
}

export class BlessuresToken extends TokenDocument {
  /** Unlike `migrateData`, this is only ever given a whole token. */
  protected override _initializeSource(
    data: TokenDocument.CreateData,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): TokenDocument.Source {
    try {
      if (isGroup(data) && !(data instanceof TokenDocument)) migrateToken(data);
    } catch (error) {
      // The token stays on its scene, in its old format, and the upgrade names it.
      console.warn(error);
    }
    return super._initializeSource(data, options);
  }

  /** Foundry only lets a stored figure be typed in. A boss's hit points are counted, and can be all the same. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    const actor: unknown = bar?.attribute === "hp" && this.actor;
    return bar && isPerson(actor) ? { ...bar, editable: modeOf(actor.system.patient).hasHitPoints } : bar;
  }
}

/** The names that this client is replacing, by actor. */
const formerNames = new WeakMap<Actor.Implementation, string>();

export function renamePrototype(actor: Actor.Implementation, changes: Actor.UpdateData): void {
  const { name } = changes;
  if (actor.type !== "character" || actor.isToken || !name || name === actor.name) return;
  formerNames.set(actor, actor.name);
  if (actor.prototypeToken.name === actor.name && !foundry.utils.hasProperty(changes, "prototypeToken.name"))
    foundry.utils.setProperty(changes, "prototypeToken.name", name);
}

export function renameTokens(actor: Actor.Implementation, changed: object): void {
  const former = formerNames.get(actor);
  if (!("name" in changed) || !formerNames.delete(actor) || actor.inCompendium) return;
  for (const token of linkedTokens(actor).filter(({ name }) => name === former))
    token.update({ name: actor.name }).catch(console.warn);
}
