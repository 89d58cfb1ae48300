/** What a typed line can name, for the tests of its grammar. Everything goes by its label. */
import { BODY_PARTS } from "../../src/rules/ids";
import { D20 } from "../../src/rules/rulesets";
import { namesOf, plain } from "../../src/views/vocabulary";

const SKILLS = ["Premiers soins", "Parade à la cape", "Résistance contre le froid", "Tir à l’arc", "Runes 2"];

const named = (label, more) => ({ id: label, label, names: [], ...more });
const foe = (label, more) => named(label, { isFoe: true, isAtHand: true, isFighting: true, isOwned: true, ...more });

const PEOPLE = [
  foe("Konrad", { isFoe: false }),
  foe("Ysolde", { isFoe: false, isOwned: false }),
  foe("Bandit (1)", { names: ["Bandit"] }),
  foe("Bandit (2)", { names: ["Bandit"] }),
  foe("Chef des bandits"),
  foe("Gobelin 1", { isDown: true }),
  foe("Gobelin 2"),
  foe("Garde"),
  foe("Loup-garou"),
  foe("Loup", { isAtHand: false, isFighting: false }),
];

const THINGS = [
  named("Épée longue", { uses: ["attack", "parry", "wear", "give"] }),
  named("Épée +1", { uses: ["attack", "parry", "wear", "give"] }),
  named("Dague", { names: ["Dagger", "Actor.k.Item.d"], uses: ["attack", "parry", "wear", "give"] }),
  named("Lance", { uses: ["attack", "parry", "wear", "give"] }),
  named("Écu", { uses: ["parry", "wear", "give"] }),
  named("Boule de feu", { names: ["Fireball"], uses: ["cast"] }),
  named("Lance de givre", { uses: ["cast"] }),
  named("Imposition des mains", { uses: ["heal"] }),
  named("Potion de mana", { uses: ["dose", "give"] }),
  named("Flèches", { uses: ["give", "count"] }),
  named("Fièvre des marais", { uses: ["brew"] }),
];

export const AT_THE_FORD = {
  rules: D20,
  people: () => PEOPLE,
  things: () => THINGS,
  parts: () => BODY_PARTS.map((id) => named(id, { names: namesOf(`BLESSURES.Location.${id}`) })),
  isSkill: (name) => SKILLS.map(plain).includes(plain(name)),
};
