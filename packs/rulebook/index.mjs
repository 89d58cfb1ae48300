import { idOf } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { AILMENTS, EXHAUSTION } from "./afflictions.mjs";
import { ARMOUR } from "./armour.mjs";
import { BELONGINGS } from "./belongings.mjs";
import { BODIES } from "./bodies.mjs";
import { CHARACTERS } from "./characters.mjs";
import { CREATION } from "./creation.mjs";
import { CROWDS } from "./crowds.mjs";
import { CHECKS } from "./checks.mjs";
import { EFFECTS } from "./effects.mjs";
import { FOES } from "./foes.mjs";
import { GROWTH } from "./growth.mjs";
import { HEALING } from "./healing.mjs";
import { CREDITS, INTRODUCTION } from "./introduction.mjs";
import { CRITICALS, LOCATIONS } from "./locations.mjs";
import { MANOEUVRES } from "./manoeuvres.mjs";
import { REACH } from "./reach.mjs";
import { ROLLS, TRACK } from "./rolls.mjs";
import { SECRETS } from "./secrets.mjs";
import { SURGEON } from "./surgeon.mjs";

const PAGES = [
  INTRODUCTION,
  CHARACTERS,
  ROLLS,
  TRACK,
  LOCATIONS,
  CRITICALS,
  HEALING,
  AILMENTS,
  EXHAUSTION,
  CREATION,
  ARMOUR,
  REACH,
  MANOEUVRES,
  FOES,
  BODIES,
  EFFECTS,
  CHECKS,
  CROWDS,
  SURGEON,
  SECRETS,
  BELONGINGS,
  GROWTH,
  CREDITS,
];

export const RULEBOOK = {
  _id: idOf("rulebook"),
  name: words("Blessures et Guérison: the rules", "Blessures et Guérison : les règles"),
  categories: [],
  pages: PAGES.map((page, index) => ({ ...page, sort: (index + 1) * 100_000 })),
};
