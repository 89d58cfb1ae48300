import type { Stored } from "../../../migrations/documents";
import { DATA_FORMAT } from "../../../migrations/format";
import { convert, migrate } from "../../../migrations/migrate";
import { isGroup } from "../../../rules/file";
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
}
