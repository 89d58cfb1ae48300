/** Foundry converts old data as it loads it, and saves none of that. These functions save it. */
import { DATA_FORMAT } from "../../../migrations/format";
import { replacement } from "../../base/compat";
import { worldFormat } from "../../base/settings";
import { type Holder, isOurs, SYSTEM_ID } from "../../base/system";
import { tokenFormat } from "./token";

type Token = TokenDocument.Implementation;

export const SAVING = { diff: false, render: false, blessuresUpgrade: true };

/** Whether an update only saves converted data. It holds every key, though nothing has happened. */
export const isUpgrade = (options: object): boolean => "blessuresUpgrade" in options;

const saves = new WeakMap<Holder | Token, Promise<boolean>>();

/** Every world is format 0 until it is first opened. */
export const worldIsOlder = (): boolean => worldFormat() > 0 && worldFormat() < DATA_FORMAT;

async function saveSystem(document: Holder): Promise<boolean> {
  const { system } = document.toObject();
  // A step has failed, or the data is from a later version. Either way Foundry has dropped the keys that it does not know.
  if (!("format" in system) || system.format !== DATA_FORMAT) return false;
  return Boolean(await document.update(replacement("system", system), { ...SAVING }));
}

/** The delta and its format go in one write. It is merged: replacing a delta would cut the token's actor down to it. */
export function tokenUpdate(token: Token): TokenDocument.UpdateData {
  const system = { ...token.toObject().delta?.system };
  const flags = { [SYSTEM_ID]: { format: DATA_FORMAT } };
  return { _id: token.id, flags, ...(Object.keys(system).length > 0 && { delta: { system } }) };
}

async function saveToken(token: Token): Promise<boolean> {
  return tokenFormat(token) === DATA_FORMAT && Boolean(await token.update(tokenUpdate(token), { ...SAVING }));
}

/** Saves a document as it was converted, once per session. Gives false if that could not be done. */
export function saveConverted(document: Holder | Token): Promise<boolean> {
  const save = saves.get(document) ?? (document instanceof TokenDocument ? saveToken(document) : saveSystem(document));
  saves.set(document, save);
  return save;
}

/**
 * For `_preUpdate`. A change must not land on data that is still stored in an older format, or the next load would
 * convert it too. That can be so until a GM has opened the world, and in a module's compendium.
 */
export async function saveBeforeUpdate(document: Holder, changed: object, options: object): Promise<void> {
  const mayBeOld = worldIsOlder() || document.inCompendium;
  if (!mayBeOld || !("system" in changed) || isUpgrade(options) || !isOurs(document)) return;
  await saveConverted((document.documentName === "Actor" && document.token) || document);
}
