import { dataOf, isElement } from "../../base/dom";
import { ownedFrom } from "../../base/guards";
import { targetedPersons } from "../../base/people";
import { afterSaves, attempt, Problem } from "../../base/problems";
import { documentAt } from "../../base/system";
import { isSystemItem, itemFrom } from "../../data/documents/item";
import { useItem } from "../care/remedies";
import { clickToRoll } from "../fight/whom";

/** What a hotbar macro runs: the same as a click on the item's row, with the user's targets. */
export async function clickItem(uuid: unknown, event: unknown): Promise<void> {
  await afterSaves();
  await attempt(async (override) => {
    const item = itemFrom(uuid);
    const request = item.system.usualRoll;
    if (!request) return useItem(item, targetedPersons()[0], { override });
    return clickToRoll(ownedFrom(item.actor), request, event instanceof MouseEvent ? event : new MouseEvent("click"));
  });
}

async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  const command = `await game.system.api.clickItem(${JSON.stringify(item.uuid)}, typeof event === "undefined" ? null : event);`;
  if (!game.user.can("MACRO_SCRIPT")) throw new Problem("BLESSURES.Problem.noMacros");
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.implementation.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !isElement(event.target)) return;
  const id = game.user.hotbar[Number(dataOf(event.target, "slot"))];
  if (id && /\bgame\.system\b/.test(game.macros.get(id)?.command ?? "")) event.stopPropagation();
}

/**
 * A double click runs a macro once if it calls this system. The click is dropped here, not in the API, where a script
 * may well make the same call twice. Other macros are not ours to change.
 */
export function watchHotbar(_hotbar: unknown, element: HTMLElement): void {
  element.addEventListener("click", dropSecondClick, { capture: true });
}

export function onHotbarDrop(_hotbar: unknown, data: object, slot: number | string): false | void {
  const uuid = "uuid" in data && typeof data.uuid === "string" ? data.uuid : "";
  const item: unknown = uuid && documentAt(uuid);
  if (!isSystemItem(item) || !item.actor || !(item.system.usualRoll ?? item.system.isDose)) return;
  void attempt(() => assignMacro(item, Number(slot)));
  return false;
}
