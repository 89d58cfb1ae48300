/** What each `data-action` of an actor's sheet does. */
import { ACTIONS as ACTION_IDS, FATES, isOneOf, NPC_STATES, RATINGS, SEVERITIES } from "../../../rules";
import { idFrom, locationFrom } from "../../actions/arguments";
import { breather } from "../../actions/rest";
import { firstAid } from "../../actions/heal";
import { inflict } from "../../actions/inflict";
import { joinFight } from "../../actions/join-fight";
import { giveOrder } from "../../actions/order";
import { useItem } from "../../actions/use-item";
import { findAilment } from "../../ailments";
import type { Person } from "../../documents/person";
import { healingSpellOf, isSystemItem, type SystemItem } from "../../documents/item";
import { t } from "../../i18n";
import { askToDelete, Problem } from "../../problems";
import { activeRules } from "../../settings";
import { GrowthDialog } from "../dialogs/growth";
import { HealDialog } from "../dialogs/heal";
import { MarkDialog } from "../dialogs/mark";
import { PatientDialog } from "../dialogs/patient";
import { askForDays } from "../dialogs/rest-request";
import { RollDialog } from "../dialogs/roll";
import { closeWound, WoundDialog } from "../dialogs/wound";
import { showInfirmary } from "../infirmary/infirmary";
import { buttonActions, type Click } from "../shared/buttons";
import { clickToRoll } from "../shared/click-to-roll";
import { dataOf } from "../shared/dom";
import { EFFECT_BUTTONS } from "../shared/effect-buttons";
import { patientsFor } from "../shared/people";
import { openSheet } from "../shared/windows";
import { GOODS_BUTTONS } from "./goods";
import { LISTED_TYPES, mayHeal } from "./items";
import type { PersonSheet } from "./sheet";
import { SurgeonDialog } from "../dialogs/surgeon";

type Handler = (sheet: PersonSheet, click: Click) => unknown;

function itemAt(actor: Person, button: HTMLElement): SystemItem | undefined {
  const item: unknown = actor.items.get(dataOf(button, "item-id"));
  return isSystemItem(item) ? item : undefined;
}

const onItem =
  (handler: (item: SystemItem, actor: Person, click: Click) => unknown): Handler =>
  ({ person: actor }, click) => {
    const item = itemAt(actor, click.button);
    return item && handler(item, actor, click);
  };

const ROLLS: Record<string, Handler> = {
  roll({ person }, { button, event }) {
    const action = idFrom(button.dataset.roll, ACTION_IDS, "action");
    const rating = RATINGS.find((id) => id === button.dataset.rating);
    return clickToRoll(person, { action, rating, item: itemAt(person, button) }, event);
  },
  joinFight: ({ person }) => joinFight(person),
  showBuild: (sheet, { button }) => sheet.showBuild(button.dataset.pace),
  growth: ({ person }) => new GrowthDialog(person).open(),
  rollWithOptions: ({ person }) => new RollDialog(person, { action: "attack" }).open(),
};

const WOUNDS: Record<string, Handler> = {
  pickRegion: (sheet, { button }) => sheet.pick(locationFrom(button.dataset.location, [sheet.person.system])),
  closePicker: (sheet) => sheet.pick(null),
  async inflict(sheet, { button }) {
    const wound = { ...sheet.picker, severity: idFrom(button.dataset.severity, SEVERITIES, "severity") };
    const ailment = wound.ailmentKey ? await findAilment(wound.ailmentKey) : undefined;
    await Promise.all([inflict(sheet.person, wound, ailment), sheet.picker && sheet.pick(null)]);
  },
  editWound: ({ person }, { button }) => new WoundDialog(person, dataOf(button, "wound-id")).open(),
  closeWound: ({ person }, { button }) => closeWound(person, dataOf(button, "wound-id")),
  ritual: ({ person }, { button }) => giveOrder(person, { type: "ritual", wound: dataOf(button, "wound-id") }),
  reveal: ({ person }, { button }) => giveOrder(person, { type: "reveal", wound: dataOf(button, "wound-id") }),
  editMark: ({ person }, { button }) => new MarkDialog(person, button.dataset.markId).open(),
  fate: ({ person }, { button }) =>
    giveOrder(person, { type: "fate", fate: idFrom(button.dataset.fate, FATES, "fate") }),
  setState: ({ person }, { button }) =>
    button.ariaPressed !== "true" &&
    giveOrder(person, { type: "npcState", state: idFrom(button.dataset.state, NPC_STATES, "state") }),
  makeBoss({ person }) {
    const { bossThreshold: threshold, hitPoints } = activeRules().npc;
    return person.update(foundry.utils.expandObject({ system: { mode: "hitPoints", threshold, hitPoints } }));
  },
};

const CARE: Record<string, Handler> = {
  breather: ({ person }) => breather([person]),
  firstAid: ({ person: healer }) =>
    new PatientDialog({
      title: t("BLESSURES.Care.firstAid"),
      question: "BLESSURES.PatientDialog.firstAid",
      people: () => patientsFor([healer], true),
      choose: (patient, override) => firstAid(patient, { healer, override }),
    }).open(),
  surgeon: ({ person: healer }) => new SurgeonDialog({ healer }).open(),
  heal({ person: healer }) {
    if (!mayHeal(healer)) throw new Problem("BLESSURES.Care.noSpell");
    return new HealDialog(healer, { spell: healingSpellOf(healer) }).open();
  },
  rest: ({ person }) => (game.user.isGM ? showInfirmary() : askForDays(person)),
};

const ITEMS: Record<string, Handler> = {
  async createItem(sheet, { button }) {
    const type = dataOf(button, "item-type");
    if (!isOneOf(LISTED_TYPES, type)) return;
    // A search would hide the new row.
    sheet.search = "";
    const item = await Item.implementation.create({ type, name: t(`TYPES.Item.${type}`) }, { parent: sheet.person });
    if (item) await openSheet(item);
  },
  openItem: onItem(openSheet),
  describeItem: (sheet, { button }) => sheet.describe(dataOf(button, "item-id")),
  describeEffect: (sheet, { button }) => sheet.describe(dataOf(button, "effect-key")),
  deleteItem: onItem((item) => askToDelete(item, "BLESSURES.Items.deleteTitle", "BLESSURES.Items.deleteQuestion")),
  equip: onItem(
    (item) =>
      item.system.worn !== null && item.update(foundry.utils.expandObject({ "system.equipped": !item.system.worn })),
  ),
  useItem: onItem((item) => useItem(item)),
  giveItem: onItem((item, giver) =>
    new PatientDialog({
      title: item.name,
      question: "BLESSURES.PatientDialog.give",
      people: () => patientsFor([], false).filter((person) => person !== giver),
      choose: (patient, override) => useItem(item, patient, { override }),
    }).open(),
  ),
};

export const ACTIONS = buttonActions<PersonSheet>({
  ...ROLLS,
  ...WOUNDS,
  ...CARE,
  ...ITEMS,
  ...GOODS_BUTTONS,
  ...EFFECT_BUTTONS,
});
