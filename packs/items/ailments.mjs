import { idOf, items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

/**
 * An ailment's key is its entry's: remedies and healers know it by that, in either language.
 * @param {"disease" | "poison"} origin
 * @param {Parameters<typeof items>[1]} entries
 */
const ailments = (origin, entries) =>
  items("ailment", Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, { key, origin, ...entry }])));

export const DISEASES = ailments("disease", {
  marshFever: {
    icon: "thermometer-hot",
    name: words("Marsh fever", "Fièvre des marais"),
    text: words(
      "Sweats and shivers by turns, after a night by still water.",
      "Sueurs et frissons tour à tour, après une nuit près d'une eau dormante.",
    ),
    threshold: 12,
    severity: "light",
    ceiling: "grave",
    worsenHours: 24,
  },
  winterChill: {
    icon: "snowflake-2",
    name: words("Winter chill", "Refroidissement"),
    text: words(
      "A cough and a heavy head. It passes by itself, and sooner in a warm bed.",
      "De la toux, la tête lourde. Cela passe tout seul, et plus vite dans un lit chaud.",
    ),
    threshold: 9,
    severity: "light",
    ceiling: "light",
    passDays: 4,
    method: true,
  },
  campFlux: {
    icon: "vomiting",
    name: words("Camp flux", "Dysenterie"),
    text: words(
      "Foul water has stopped more armies than walls have. Any carer knows what to do.",
      "L'eau croupie a arrêté plus d'armées que les murailles. Tout soigneur sait quoi faire.",
    ),
    threshold: 11,
    severity: "light",
    ceiling: "grave",
    worsenHours: 48,
    passDays: 6,
    method: true,
  },
  ratFever: {
    icon: "seated-mouse",
    name: words("Rat-bite fever", "Fièvre du rat"),
    text: words(
      "The bite closes, and then the joints begin to ache. Any carer knows what to do.",
      "La morsure se referme, puis les articulations font mal. Tout soigneur sait quoi faire.",
    ),
    threshold: 11,
    severity: "light",
    ceiling: "grave",
    worsenHours: 48,
    passDays: 7,
    method: true,
  },
  lungRot: {
    icon: "lungs",
    name: words("Lung rot", "Mal des cryptes"),
    text: words(
      "The mould of old tombs takes root in the chest, slowly.",
      "La moisissure des vieux tombeaux prend lentement racine dans la poitrine.",
    ),
    threshold: 12,
    severity: "light",
    ceiling: "critical",
    worsenHours: 168,
  },
  plague: {
    icon: "rat",
    name: words("Plague", "Peste"),
    text: words(
      "Fever, black swellings, and a cross painted on the door.",
      "De la fièvre, des bubons noirs, et une croix peinte sur la porte.",
    ),
    threshold: 15,
    severity: "grave",
    ceiling: "critical",
    worsenHours: 24,
  },
  gangrene: {
    icon: "spotted-wound",
    name: words("Gangrene", "Gangrène"),
    text: words(
      "Flesh blackens around a neglected wound. Any carer knows to cut it away.",
      "La chair noircit autour d'une plaie négligée. Tout soigneur sait qu'il faut l'exciser.",
    ),
    threshold: 12,
    severity: "grave",
    ceiling: "critical",
    worsenHours: 48,
    method: true,
  },
});

export const POISONS = ailments("poison", {
  viperVenom: {
    icon: "snake-bite",
    name: words("Viper venom", "Venin de vipère"),
    text: words("The flesh swells and turns blue within hours.", "La chair enfle et bleuit en quelques heures."),
    threshold: 12,
    severity: "light",
    ceiling: "grave",
    worsenHours: 6,
  },
  spiderVenom: {
    icon: "hanging-spider",
    name: words("Spider venom", "Venin d'araignée"),
    text: words(
      "Cramps and numbness, which wear off by themselves.",
      "Des crampes et un engourdissement, qui se dissipent d'eux-mêmes.",
    ),
    threshold: 11,
    severity: "light",
    ceiling: "light",
    passDays: 1,
  },
  hornetVenom: {
    icon: "wasp-sting",
    name: words("Hornet venom", "Venin de frelon"),
    text: words(
      "The face swells until the eyes close. It is gone by morning.",
      "Le visage enfle jusqu'à fermer les yeux. Au matin, il n'y paraît plus.",
    ),
    threshold: 10,
    severity: "light",
    ceiling: "light",
    passDays: 0.5,
    method: true,
  },
  stingVenom: {
    icon: "scorpion-tail",
    name: words("Scorpion venom", "Venin de scorpion"),
    text: words(
      "Fire in the veins, and a jaw that will not open. A wyvern's is much the same.",
      "Du feu dans les veines, et la mâchoire qui se bloque. Celui de la vouivre lui ressemble fort.",
    ),
    threshold: 13,
    severity: "light",
    ceiling: "grave",
    worsenHours: 1,
    passDays: 2,
  },
  nightshade: {
    icon: "berries-bowl",
    name: words("Nightshade", "Belladone"),
    text: words(
      "Wide pupils, a dry mouth, and things that are not there.",
      "Les pupilles dilatées, la bouche sèche, et des visions.",
    ),
    threshold: 13,
    severity: "light",
    ceiling: "grave",
    worsenHours: 2,
    passDays: 2,
  },
  deathCap: {
    icon: "mushroom-gills",
    name: words("Death cap", "Amanite phalloïde"),
    text: words(
      "The victim seems to be mending just as the worst begins.",
      "La victime semble se remettre au moment même où le pire commence.",
    ),
    threshold: 14,
    severity: "light",
    ceiling: "critical",
    worsenHours: 12,
  },
  wolfsbane: {
    icon: "poison-bottle",
    name: words("Wolfsbane", "Aconit"),
    text: words("The lips tingle, and then the heart stumbles.", "Les lèvres picotent, puis le cœur s'affole."),
    threshold: 15,
    severity: "grave",
    ceiling: "critical",
    worsenHours: 1,
  },
  poppyMilk: {
    icon: "poppy",
    name: words("Poppy milk", "Lait de pavot"),
    text: words(
      "A drop dulls pain. A cupful leaves the drinker barely able to think.",
      "Une goutte endort la douleur. Une coupe laisse à peine la force de penser.",
    ),
    threshold: 13,
    severity: "grave",
    ceiling: "grave",
    passDays: 0.25,
    method: true,
  },
});

/**
 * The copy of an ailment that a weapon or a hazard carries.
 * @param {string} key
 */
export function coating(key) {
  const poison = [...POISONS, ...DISEASES].find(({ _id }) => _id === idOf(key));
  if (!poison) throw new Error(`There is no ailment "${key}".`);
  const { description: _, ...ailment } = poison.system;
  return { name: poison.name, ailment };
}
