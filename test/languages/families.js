/**
 * The ids that can fill each `*` of a key, one list per `*`, where the compiler cannot tell.
 * A template literal whose `${…}` is typed as a union of texts needs no line here.
 */
import {
  ACTIONS,
  ADDITIONS,
  DAMAGE_TYPES,
  FATES,
  HANDEDNESS,
  HANDS,
  LIMBS,
  LOCATIONS,
  MARK_KINDS,
  ORIGINS,
  RATINGS,
  ROLES,
  ROWS,
  SEVERITIES,
} from "../../src/rules/ids";
import { RULESET_IDS } from "../../src/rules/ruleset";
import { D20 } from "../../src/rules/rulesets/d20";
import { HISTORY_EVENTS } from "../../src/rules/state/wound";
import { formView } from "../../src/views/rules-editor/form";
import { formValues } from "../../src/views/rules-editor/values";
import { CHECK_GROUPS } from "../../src/views/self-check/checks";
import manifest from "../../system.json";

/** Those that an actor can hold. */
const ITEM_TYPES = Object.keys(manifest.documentTypes.Item).filter((type) => type !== "hazard");
const ITEM_LINKS = ["poison", "cures", "carries"];

const editorView = JSON.stringify(formView(formValues(D20)));

/** The rules editor builds its labels from its own layout, so the ids are read from what it shows. */
function shownByEditor(group, ending = "") {
  const found = editorView.matchAll(new RegExp(`"BLESSURES\\.RulesEditor\\.${group}\\.([\\w.]+)${ending}"`, "g"));
  return [...found].map(([, id]) => id);
}

/** For keys built in Handlebars, from a plain `string`, or by Foundry from a prefix. */
export const UNTYPED = {
  "Action.*": [ACTIONS],
  "Addition.*": [ADDITIONS],
  "AdditionHint.*": [ADDITIONS],
  "Marks.kind.*": [MARK_KINDS],
  "Body.*": [["right", "left"]],
  "Colour.bloodless.*.*": [DAMAGE_TYPES, ["minor", "light", "grave", "critical"]],
  "Colour.*.*.*": [
    ["head", "heart", "chest", "abdomen", ...LIMBS, "paw", "general"],
    DAMAGE_TYPES,
    ["minor", "light", "grave", "critical"],
  ],
  "DamageType.*": [DAMAGE_TYPES],
  "Fate.*": [FATES],
  "Hand.*": [HANDS],
  "History.event.*": [HISTORY_EVENTS],
  "Items.add.*": [ITEM_TYPES],
  "Items.title.*": [ITEM_TYPES],
  "ItemSheet.use.*": [["weapon", "armour", "spell", "skill", "remedy", "gear", "ailment", "wound", "hazard"]],
  "ItemSheet.drop.*": [ITEM_LINKS],
  "ItemSheet.linked.*": [ITEM_LINKS],
  "Location.*": [LOCATIONS],
  "Origin.*": [ORIGINS],
  "Person.FIELDS.movement.*.label": [["walk", "run", "sprint", "jump", "fly", "carry", "shift"]],
  "Place.*": [LOCATIONS],
  "PlanEditor.Column.*": [["name", "role", "from", "to"]],
  "Rating.*": [RATINGS],
  "ReportKind.*": [["time", "rest", "turn", "fight", "left", "breather", "restart"]],
  "RulesEditor.Column.*": [shownByEditor("Column")],
  "RulesEditor.Dice.*": [RULESET_IDS],
  "RulesEditor.Field.*": [shownByEditor("Field")],
  "RulesEditor.Grid.*.caption": [shownByEditor("Grid", "\\.caption")],
  "RulesEditor.Grid.*.hint": [shownByEditor("Grid", "\\.hint")],
  "RulesEditor.Section.*": [shownByEditor("Section")],
  "SelfCheck.Group.*": [Object.keys(CHECK_GROUPS)],
  "SelfCheck.Setup.*": [["system", "foundry", "rules", "modules", "browser"]],
  "Role.*": [ROLES],
  "Severity.*": [SEVERITIES],
  "SeverityWound.*": [SEVERITIES],
  "Sheet.handed.*": [HANDEDNESS],
  "Sheet.tab.*": [["record", "actions", "magic", "gear", "biography"]],
  "Track.row.*": [ROWS],
};

/** For keys whose type allows more ids than can reach them. */
export const NARROWER = {
  "HealDialog.why.*": [
    ["dead", "needsRitual", "ownExhaustion", "unknownAilment", "locked", "notInFight", "needsExamination"],
  ],
};
