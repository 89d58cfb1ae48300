import type { Addition } from "../../../rules/ids";
import { INFECTION } from "../../../rules/state";
import { typedNumber } from "../../../views/sheet/entry";
import { say, t } from "../../base/i18n";
import { isPerson } from "../../base/people";
import { isOn } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { itemsOf, type SystemItem } from "../../data/documents/item";
import type { SheetField } from "../../data/items/base";
import { findAilment, isKeptFromReader, isSecretAilment } from "../../data/items/known-ailments";
import { itemEffectRows } from "../../features/effects/rows";
import { fieldAt, isBonus } from "../../ui/save-field";
import { itemRollButtons } from "../context/items";

const figureOf = (value: number, field: unknown): string =>
  (value > 0 && isBonus(field) ? "+" : "") + typedNumber(value, game.i18n.lang);

/** What its bearer would roll with it just now. Whoever knows an actor only by sight is not told. */
function bearerOf(item: SystemItem) {
  const { actor } = item;
  if (!isPerson(actor) || actor.limited || item.system.rolls.length === 0) return null;
  return { name: actor.displayName, rolls: itemRollButtons(actor, item, fighterOf(actor)) };
}

/** The fields that go with an addition. */
const BELONGS_TO: Record<string, Addition> = {
  slot: "armour",
  covers: "armour",
  protection: "armour",
  penetration: "armour",
  ignoreArmour: "armour",
  price: "belongings",
  weight: "belongings",
  ammunition: "belongings",
  area: "checks",
  craft: "surgeon",
  secret: "secrets",
};

/** A secret that is already kept can always be let out. */
function isOffered(item: SystemItem, { path }: SheetField): boolean {
  const addition = BELONGS_TO[path.split(".")[0] ?? ""];
  return !addition || isOn(addition) || foundry.utils.getProperty(item._source, `system.${path}`) === true;
}

/** The controls of an item's sheet. Labels, hints and bounds come from its data model. */
function controlsOf(item: SystemItem) {
  const controls = item.system.sheetFields
    .filter((field) => isOffered(item, field))
    .map(({ path, choices, blank }) => {
      const value: unknown = foundry.utils.getProperty(item._source, `system.${path}`);
      const field = fieldAt(item, path);
      return {
        field,
        name: `system.${path}`,
        value: typeof value === "number" ? figureOf(value, field) : (value ?? ""),
        options:
          choices &&
          Object.entries(choices).map(([id, label]) => ({
            value: id,
            label: typeof label === "string" ? t(label) : say(label),
            ticked: Array.isArray(value) && value.includes(id),
          })),
        blank: blank && t(blank),
      };
    });
  return {
    figures: controls.filter(({ options, value }) => !options && typeof value !== "boolean"),
    choices: controls.filter(({ options, value }) => options && !Array.isArray(value)),
    lists: controls.filter(({ value }) => Array.isArray(value)),
    flags: controls.filter(({ value }) => typeof value === "boolean"),
  };
}

/** A remedy stores only its ailment's key. The name is looked for on its bearer, in the world, then in compendia. */
async function ailmentName(key: string, bearer: Actor.Implementation | null): Promise<string> {
  if (key === INFECTION) return t("BLESSURES.Record.infection");
  const known = bearer && itemsOf(bearer, "ailment").find(({ system }) => system.key === key);
  const isKept = !known && isKeptFromReader({ key, secret: isSecretAilment(key) }, null);
  return (isKept ? undefined : (known ?? (await findAilment(key))))?.name ?? t("BLESSURES.ItemSheet.unknownAilment");
}

export async function itemContext(item: SystemItem): Promise<object> {
  const { facts, advice, ailmentLink: link } = item.system;
  return {
    facts,
    advice,
    bearer: bearerOf(item),
    effects: itemEffectRows(item),
    isVeiled: item.system.isVeiled,
    controls: controlsOf(item),
    link: link && { kind: link.kind, name: link.key && (link.name || (await ailmentName(link.key, item.actor))) },
  };
}
