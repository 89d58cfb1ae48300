/** What each `data-action` of an actor's sheet does. */
import { ACTIONS as ACTION_IDS, FATES, isOneOf, LOCATIONS, RATINGS, SEVERITIES } from "../../../rules";
import { idFrom } from "../../actions/arguments";
import { breather } from "../../actions/breather";
import { firstAid } from "../../actions/heal";
import { inflict } from "../../actions/inflict";
import { giveOrder } from "../../actions/order";
import { useItem } from "../../actions/use-item";
import type { Person } from "../../documents/actor";
import { isSystemItem, type SystemItem } from "../../documents/item";
import { t } from "../../i18n";
import { Problem } from "../../problems";
import { activeRules } from "../../settings";
import { HealDialog } from "../dialogs/heal";
import { MarkDialog } from "../dialogs/mark";
import { PatientDialog } from "../dialogs/patient";
import { RestRequestDialog } from "../dialogs/rest-request";
import { RollDialog } from "../dialogs/roll";
import { WoundDialog } from "../dialogs/wound";
import { showInfirmary } from "../infirmary/infirmary";
import { clickToRoll } from "../shared/click-to-roll";
import { dataOf } from "../shared/dom";
import { patientsFor } from "../shared/people";
import type { Click } from "../shared/screen";
import { healingSpellOf, LISTED_TYPES, mayHeal } from "./items";
import type { PersonScreen } from "./screen";

type Handler = (actor: Person, click: Click, screen: PersonScreen) => unknown;

function itemAt(actor: Person, button: HTMLElement): SystemItem | undefined {
  const item: unknown = actor.items.get(dataOf(button, "item-id"));
  return isSystemItem(item) ? item : undefined;
}

const onItem =
  (handler: (item: SystemItem, actor: Person, click: Click) => unknown): Handler =>
  (actor, click) => {
    const item = itemAt(actor, click.button);
    return item && handler(item, actor, click);
  };

const ROLLS: Record<string, Handler> = {
  roll(actor, { button, event }) {
    const action = idFrom(button.dataset.roll, ACTION_IDS, "action");
    const rating = RATINGS.find((id) => id === button.dataset.rating);
    return clickToRoll(actor, { action, rating, item: itemAt(actor, button) }, event);
  },
  rollWithOptions: (actor) => new RollDialog(actor, { action: "attack" }).open(),
};

const WOUNDS: Record<string, Handler> = {
  pickRegion: (_actor, { button }, screen) => screen.pick(idFrom(button.dataset.location, LOCATIONS, "location")),
  closePicker: (_actor, _click, screen) => screen.pick(null),
  async inflict(actor, { button }, screen) {
    const wound = { ...screen.picker, severity: idFrom(button.dataset.severity, SEVERITIES, "severity") };
    await Promise.all([inflict(actor, wound), screen.picker && screen.pick(null)]);
  },
  editWound: (actor, { button }) => new WoundDialog(actor, dataOf(button, "wound-id")).open(),
  closeWound: (actor, { button }) => giveOrder(actor, { type: "close", wound: dataOf(button, "wound-id") }),
  ritual: (actor, { button }) => giveOrder(actor, { type: "ritual", wound: dataOf(button, "wound-id") }),
  editMark: (actor, { button }) => new MarkDialog(actor, button.dataset.markId).open(),
  fate: (actor, { button }) => giveOrder(actor, { type: "fate", fate: idFrom(button.dataset.fate, FATES, "fate") }),
  makeBoss(actor) {
    const { bossThreshold: threshold, hitPoints } = activeRules().npc;
    return actor.update(foundry.utils.expandObject({ system: { mode: "hitPoints", threshold, hitPoints } }));
  },
};

const CARE: Record<string, Handler> = {
  breather: (actor) => breather([actor]),
  firstAid: (healer) =>
    new PatientDialog({
      title: t("BLESSURES.Care.firstAid"),
      question: "BLESSURES.PatientDialog.firstAid",
      people: () => patientsFor([healer], true),
      choose: (patient, override) => firstAid(patient, { healer, override }),
    }).open(),
  heal(healer) {
    if (!mayHeal(healer)) throw new Problem("BLESSURES.Care.noSpell");
    return new HealDialog(healer, { spell: healingSpellOf(healer) }).open();
  },
  rest: (actor) => (game.user.isGM ? showInfirmary() : new RestRequestDialog(actor).open()),
};

async function confirmDeletion(item: Item.Implementation): Promise<void> {
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BLESSURES.Items.deleteTitle" },
    classes: ["blessures"],
    content: `<p>${foundry.utils.escapeHTML(t("BLESSURES.Items.deleteQuestion", { name: item.name }))}</p>`,
  });
  if (sure) await item.delete();
}

const openSheet = ({ sheet }: Item.Implementation): unknown =>
  sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render({ force: true }) : sheet?.render(true);

const ITEMS: Record<string, Handler> = {
  async createItem(actor, { button }, screen) {
    const type = dataOf(button, "item-type");
    if (!isOneOf(LISTED_TYPES, type)) return;
    // A search would hide the new row.
    screen.search = "";
    const item = await Item.implementation.create({ type, name: t(`TYPES.Item.${type}`) }, { parent: actor });
    if (item) await openSheet(item);
  },
  openItem: onItem(openSheet),
  deleteItem: onItem(confirmDeletion),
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

export const ACTIONS: Partial<Record<string, Handler>> = { ...ROLLS, ...WOUNDS, ...CARE, ...ITEMS };
