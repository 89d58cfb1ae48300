/**
 * The ids that can fill each `*` of a key, one list per `*`, where the compiler cannot tell.
 * A template literal whose `${…}` is typed as a union of texts needs no line here.
 */
import * as rules from "../../src/rules";
import { HISTORY_EVENTS } from "../../src/rules/state/wound";
import { formView } from "../../src/views/rules-editor/form";
import { valuesOf } from "../../src/views/rules-editor/values";
import { CHECK_GROUPS } from "../../src/views/self-check/checks";
import manifest from "../../system.json";

/** Those that an actor can hold. */
const ITEM_TYPES = Object.keys(manifest.documentTypes.Item).filter((type) => type !== "hazard");
const ITEM_LINKS = ["poison", "cures", "carries"];

const editorView = JSON.stringify(formView(valuesOf(rules.D20)));

/** The rules editor builds its labels from its own layout, so the ids are read from what it shows. */
function shownByEditor(group, ending = "") {
  const found = editorView.matchAll(new RegExp(`"BLESSURES\\.RulesEditor\\.${group}\\.([\\w.]+)${ending}"`, "g"));
  return [...found].map(([, id]) => id);
}

/** For keys built in Handlebars, from a plain `string`, or by Foundry from a prefix. */
export const UNTYPED = {
  "Action.*": [rules.ACTIONS],
  "Body.*": [["right", "left"]],
  "Colour.*.*.*": [
    ["head", "heart", "chest", "abdomen", ...rules.LIMBS, "paw", "general"],
    rules.DAMAGE_TYPES,
    ["minor", "light", "grave", "critical"],
  ],
  "DamageType.*": [rules.DAMAGE_TYPES],
  "Fate.*": [rules.FATES],
  "Hand.*": [rules.HANDS],
  "History.event.*": [HISTORY_EVENTS],
  "Items.add.*": [ITEM_TYPES],
  "Items.title.*": [ITEM_TYPES],
  "ItemSheet.use.*": [["weapon", "armour", "spell", "skill", "remedy", "gear", "ailment", "wound", "hazard"]],
  "ItemSheet.drop.*": [ITEM_LINKS],
  "ItemSheet.linked.*": [ITEM_LINKS],
  "Location.*": [rules.LOCATIONS],
  "Origin.*": [rules.ORIGINS],
  "Person.FIELDS.movement.*.label": [["walk", "run", "sprint", "jump", "fly", "carry", "shift"]],
  "Place.*": [rules.LOCATIONS],
  "PlanEditor.Column.*": [["name", "role", "from", "to"]],
  "Rating.*": [rules.RATINGS],
  "ReportKind.*": [["time", "rest", "turn", "fight", "left", "breather", "restart"]],
  "RulesEditor.Column.*": [shownByEditor("Column")],
  "RulesEditor.Dice.*": [rules.RULESET_IDS],
  "RulesEditor.Field.*": [shownByEditor("Field")],
  "RulesEditor.Grid.*.caption": [shownByEditor("Grid", "\\.caption")],
  "RulesEditor.Grid.*.hint": [shownByEditor("Grid", "\\.hint")],
  "RulesEditor.Section.*": [shownByEditor("Section")],
  "SelfCheck.Group.*": [Object.keys(CHECK_GROUPS)],
  "SelfCheck.Setup.*": [["system", "foundry", "rules", "modules", "browser"]],
  "Role.*": [rules.ROLES],
  "Severity.*": [rules.SEVERITIES],
  "SeverityWound.*": [rules.SEVERITIES],
  "Sheet.handed.*": [rules.HANDEDNESS],
  "Sheet.tab.*": [["record", "actions", "magic", "gear", "biography"]],
  "Track.row.*": [rules.ROWS],
};

/** For keys whose type allows more ids than can reach them. */
export const NARROWER = {
  "HealDialog.why.*": [
    ["dead", "needsRitual", "ownExhaustion", "unknownAilment", "locked", "notInFight", "needsExamination"],
  ],
};
