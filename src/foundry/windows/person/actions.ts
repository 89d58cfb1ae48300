/** What each `data-action` of an actor's sheet does. */
import { ACTIONS, FATES, isOneOf, NPC_STATES, SEVERITIES } from "../../../rules/ids";
import { phrase } from "../../../views/phrase";
import { hitPointsEntry } from "../../../views/sheet/npc";
import { idFrom, ifGiven, locationFrom, ratingFrom } from "../../base/arguments";
import { buttonActions, type Click } from "../../base/buttons";
import { type Control, dataOf } from "../../base/dom";
import { say, t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { askToDelete, attempt, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { healingSpellOf, isSystemItem, type SystemItem } from "../../data/documents/item";
import { findAilment } from "../../data/items/known-ailments";
import { firstAid } from "../../features/care/heal";
import { HealDialog } from "../../features/care/heal-dialog";
import { useItem } from "../../features/care/remedies";
import { breather } from "../../features/care/rest";
import { askForDays } from "../../features/care/rest-request";
import { SurgeonDialog } from "../../features/care/surgeon-dialog";
import { pickItems } from "../../features/creation/late";
import { EFFECT_BUTTONS } from "../../features/effects/buttons";
import { RollDialog } from "../../features/fight/roll-dialog";
import { clickToRoll, joinFight } from "../../features/fight/whom";
import { GOODS_BUTTONS } from "../../features/goods/buttons";
import { ManoeuvreDialog } from "../../features/manoeuvres/dialog";
import { giveOrder } from "../../features/orders/post";
import { GrowthDialog } from "../../features/party/growth-dialog";
import { inflict } from "../../features/wounds/inflict";
import { MarkDialog } from "../../features/wounds/mark-dialog";
import { closeWound, WoundDialog } from "../../features/wounds/wound-dialog";
import { PatientDialog } from "../../ui/patient-dialog";
import { patientsFor } from "../../ui/people";
import { flagRefusal } from "../../ui/save-field";
import { openSheet } from "../../ui/windows";
import { LISTED_TYPES, mayHeal } from "../context/items";
import { printSheet, showInfirmary } from "../late";
import { CopyDialog } from "../text/copy";
import type { PersonSheet } from "./sheet";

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
    const action = idFrom(button.dataset.roll, ACTIONS, "action");
    const rating = ifGiven(button.dataset.rating, ratingFrom);
    return clickToRoll(person, { action, rating, item: itemAt(person, button) }, event);
  },
  manoeuvres: ({ person }) => new ManoeuvreDialog(person).open(),
  joinFight: ({ person }) => joinFight(person),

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
    await pickItems(sheet.person, type);
  },
  openItem: onItem(openSheet),
  describeItem: (sheet, { button }) => sheet.describe(dataOf(button, "item-id")),
  describeEffect: (sheet, { button }) => sheet.describe(dataOf(button, "effect-key")),
  deleteItem: onItem((item) => askToDelete(item, "BLESSURES.Items.deleteTitle", "BLESSURES.Items.deleteQuestion")),
  equip: onItem(
    (item) =>
      item.system.worn !== null && item.update(foundry.utils.expandObject({ "system.equipped": !item.system.worn })),
  ),
  useItem: onItem((item, _actor, { override }) => useItem(item, undefined, { override })),
  giveItem: onItem((item, giver) =>
    new PatientDialog({
      title: item.name,
      question: "BLESSURES.PatientDialog.give",
      people: () => patientsFor([], false).filter((person) => person !== giver),
      choose: (patient, override) => useItem(item, patient, { override }),
    }).open(),
  ),
};

export const SHEET_ACTIONS = buttonActions<PersonSheet>({
  ...ROLLS,
  ...WOUNDS,
  ...CARE,
  ...ITEMS,
  ...GOODS_BUTTONS,
  ...EFFECT_BUTTONS,
});

/** What the GM has typed beside a boss's hit points becomes a card. */
export async function changeHitPoints(npc: Person, control: Control): Promise<void> {
  if (!control.value.trim()) return flagRefusal(control, null);
  const { value: change, problem } = hitPointsEntry(control.value, npc.system.patient, game.i18n.lang);
  const field = phrase("BLESSURES.Argument.hitPoints");
  flagRefusal(control, problem ? say(phrase("BLESSURES.Entry.refused", { field, problem })) : null);
  if (problem) return;
  // At once, so that Enter and then leaving the box count once.
  control.value = "";
  await attempt((override) => giveOrder(npc, { type: "hitPoints", change }, { override }));
}

export const HEADER_CONTROLS = [
  { icon: "fa-solid fa-copy", label: "BLESSURES.Text.copyCondition", action: "copyCondition" },
  { icon: "fa-solid fa-print", label: "BLESSURES.Print.control", action: "print" },
  {
    icon: "fa-solid fa-user-secret",
    label: "BLESSURES.Print.withSecrets",
    action: "printSecrets",
    visible: () => game.user.isGM,
  },
];

/** Not `buttonActions`: the menu is Foundry's, and so is the element that it hands over. */
export const HEADER_ACTIONS = {
  copyCondition(this: PersonSheet): Promise<void> {
    return new CopyDialog(this.person).open();
  },
  printSecrets(this: PersonSheet): Promise<void> {
    return attempt(() => printSheet(this.person, true));
  },
  print(this: PersonSheet): Promise<void> {
    return attempt(() => printSheet(this.person));
  },
};
