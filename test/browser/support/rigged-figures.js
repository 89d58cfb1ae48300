/**
 * Browser tests rig their dice against fixed figures, so that tuning the sample party or its gear changes none of them.
 * The fixture has the ratings and arms of the sample world's actors, and the figures of weapons and armour.
 */
import { readFileSync } from "node:fs";

const { actors, items } = JSON.parse(readFileSync(new URL("../../fixtures/rigged-figures.json", import.meta.url)));

const withFigures = (document, figures) => ({ ...document, system: { ...document.system, ...figures } });
const riggedItem = (item) => (items[item._id] ? withFigures(item, items[item._id]) : item);

function riggedActor(actor) {
  const { system, arms } = actors[actor._id];
  const held = actor.items.filter(({ _id, type }) => arms.includes(_id) || !["weapon", "armour"].includes(type));
  const lost = arms.filter((id) => !held.some(({ _id }) => _id === id));
  if (lost.length > 0) throw new Error(`The tests need ${actor.name} to hold ${lost.join(", ")}.`);
  return { ...withFigures(actor, system), items: held.map(riggedItem) };
}

/** A compendium's document, with the fixture's figures instead of the shipped ones. */
export const withRiggedFigures = (document) => (actors[document._id] ? riggedActor(document) : riggedItem(document));
