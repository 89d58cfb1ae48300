import { iconPath, idOf } from "../tools/packs/documents.mjs";
import { both, term, words } from "../tools/packs/words.mjs";

/** @typedef {import("../tools/packs/words.mjs").Words} Words */

/** @type {(text: Words) => Words} */
export const quoted = (text) => (language) => JSON.stringify(text(language));

/** @param {Words} text */
export const warn = (text) => both`return ui.notifications.warn(${quoted(text)});`;

const SELECTION = both`const actors = api.acting();
if (!actors.length) ${warn(words("Select a token first.", "Sélectionnez d'abord un jeton."))}
`;

const TARGET = both`${SELECTION}const patient = [...game.user.targets][0]?.actor ?? actors[0];
`;

const LAST_CARD = both`const card = api.lastCard();
if (!card) ${warn(words("There is nothing to undo.", "Il n'y a rien à annuler."))}
`;

/**
 * @param {string} key
 * @param {{ icon: string, name: Words, setup?: Words, call: Words | string, once?: boolean }} entry
 *   With `once`, a click does nothing while the one before is still at work.
 */
export const macro = (key, { icon, name, setup, call, once }) => ({
  _id: idOf(key),
  type: "script",
  scope: "global",
  // No user has this id, but the v13 server logs an error for a macro with no author.
  author: idOf("blessuresSystem"),
  name,
  img: iconPath(icon),
  command: both`const { api } = game.system;
${setup ?? ""}${once ? "if (this.busy) return;\nthis.busy = true;\n" : ""}try {
  ${call}
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}${once ? " finally {\n  this.busy = false;\n}" : ""}`,
});

/**
 * @param {string} action
 * @param {string} icon
 */
const rollMacro = (action, icon) =>
  macro(action, {
    icon,
    name: term("Action", action),
    setup: SELECTION,
    call: `for (const actor of actors) await api.clickRoll(actor, "${action}", typeof event === "undefined" ? null : event);`,
  });

export const MACROS = [
  rollMacro("parry", "sword-clash"),
  rollMacro("dodge", "dodging"),
  rollMacro("resist", "muscle-up"),
  macro("lightWound", {
    icon: "bleeding-wound",
    name: words("Inflict a light wound", "Infliger une blessure légère"),
    setup: SELECTION,
    call: `for (const actor of actors) await api.inflict(actor, { severity: "light" });`,
  }),
  macro("firstAid", {
    icon: "bandage-roll",
    name: words("First aid (to the target, or to oneself)", "Premiers soins (à la cible, ou à soi-même)"),
    setup: TARGET,
    call: "await api.firstAid(patient, { healer: actors[0] });",
  }),
  macro("breather", {
    icon: "meditation",
    name: words("Take a breather", "Prendre un répit"),
    setup: SELECTION,
    call: "await api.breather(actors);",
  }),
  macro("rest", {
    icon: "campfire",
    name: words("A day of rest with care", "Un jour de repos avec soins"),
    setup: SELECTION,
    call: `if (game.user.isGM) await api.rest(actors, { days: 1, care: true });
  else for (const actor of actors) await api.askForRest(actor, { days: 1 });`,
  }),
  macro("infirmary", {
    icon: "hospital-cross",
    name: words("Open the infirmary", "Ouvrir l'infirmerie"),
    call: "await api.openInfirmary();",
  }),
  macro("undo", {
    icon: "anticlockwise-rotation",
    name: words("Undo the last card", "Annuler la dernière carte"),
    setup: LAST_CARD,
    call: "await api.undo(card);",
  }),
];
