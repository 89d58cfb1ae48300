/** What the journal's buttons run. Foundry runs a macro when a link to it is clicked. */
import { both, words } from "../../tools/packs/words.mjs";
import { CHARACTERS } from "../actors/characters.mjs";
import { macro, quoted, warn } from "../macros.mjs";
import { ENCOUNTERS } from "./cast.mjs";
import { HOSPICE, TRAP } from "./scene.mjs";

/** @param {{ _id: string }[]} documents */
const ids = (documents) => JSON.stringify(documents.map(({ _id }) => _id));

const GONE = words(
  "Part of the adventure was deleted. Import it again to get back what is missing.",
  "Une partie de l'aventure a été supprimée. Importez-la de nouveau pour retrouver ce qui manque.",
);

const SCENE = both`const scene = game.scenes.get("${HOSPICE}");
if (!scene) ${warn(GONE)}
`;

const HAND_OUT = words("Hand out the characters", "Distribuer les personnages");

const handOut = macro("handOut", {
  icon: "three-friends",
  name: HAND_OUT,
  setup: both`const { players } = game.users;
const actors = ${ids(CHARACTERS)}.flatMap((id) => game.actors.get(id) ?? []);
if (!actors.length) ${warn(GONE)}
if (!players.length) ${warn(words("This world has no player yet. Add some in Foundry's user management.", "Ce monde n'a pas encore de joueur. Ajoutez-en dans la gestion des utilisateurs de Foundry."))}
const { escapeHTML } = foundry.utils;
const ownerOf = (actor) => players.find((player) => actor.testUserPermission(player, "OWNER"));
// The first time, they are dealt in turn to the players who have no character.
const waiting = actors.some(ownerOf) ? [] : players.filter((player) => !player.character);
const rows = actors.map((actor, index) => {
  const chosen = ownerOf(actor) ?? waiting[index % waiting.length];
  const options = [{ id: "", name: ${quoted(words("Nobody", "Personne"))} }, ...players].map(
    ({ id, name }) => \`<option value="\${id}" \${id === chosen?.id ? "selected" : ""}>\${escapeHTML(name)}</option>\`,
  );
  return \`<div class="form-group"><label for="hand-\${actor.id}">\${escapeHTML(actor.name)}</label>
    <select id="hand-\${actor.id}" name="\${actor.id}">\${options.join("")}</select></div>\`;
});
`,
  call: both`const chosen = await foundry.applications.api.DialogV2.input({
    window: { title: ${quoted(HAND_OUT)} },
    content: rows.join(""),
    ok: { label: ${quoted(words("Hand out", "Distribuer"))} },
  });
  for (const actor of chosen ? actors : []) {
    const [former, player] = [ownerOf(actor), game.users.get(chosen[actor.id])];
    if (former === player) continue;
    await actor.update({ ownership: { ...(former && { [former.id]: 0 }), ...(player && { [player.id]: 3 }) } });
    if (former?.character === actor) await former.update({ character: null });
  }
  for (const player of chosen ? players : []) {
    const first = actors.find(({ id }) => chosen[id] === player.id);
    if (first && !player.character) await player.update({ character: first.id });
  }`,
  once: true,
});

/** @param {import("./cast.mjs").Encounter} encounter */
const fight = ({ key, name, foes }) =>
  macro(key, {
    icon: "crossed-swords",
    name,
    setup: both`${SCENE}const wanted = ${ids(foes.map(({ token }) => token))};
const foes = wanted.flatMap((id) => scene.tokens.get(id) ?? []).filter(({ actor }) => actor && !api.assess(actor).out);
if (!foes.length) ${warn(words("None of these foes is left standing.", "Aucun de ces adversaires ne tient encore debout."))}
const party = scene.tokens.filter(({ actor }) => api.party().includes(actor));
if (!party.length) ${warn(words("Drag the players' characters onto the map first.", "Faites d'abord glisser les personnages des joueurs sur le plan."))}
`,
    call: `if (!scene.isView) await scene.view();
  await scene.updateEmbeddedDocuments("Token", foes.map(({ id }) => ({ _id: id, hidden: false })));
  const combat =
    game.combats.find((one) => one.scene === scene) ??
    (await Combat.implementation.create({ scene: scene.id, active: true }));
  const newcomers = [...party, ...foes].filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  await combat.createEmbeddedDocuments("Combatant", newcomers.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId })));
  await combat.rollAll();
  if (!combat.started) await combat.startCombat();`,
    once: true,
  });

const disarm = macro("disarm", {
  icon: "scythe",
  name: words("Disarm the trap", "Désamorcer le piège"),
  setup: SCENE,
  call: both`for (const behavior of scene.regions.get("${TRAP._id}")?.behaviors ?? []) await behavior.update({ disabled: true });
  ui.notifications.info(${quoted(words("The trap is disarmed.", "Le piège est désamorcé."))});`,
});

export const MACROS = [handOut, ...ENCOUNTERS.map(fight), disarm];
