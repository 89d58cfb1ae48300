import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const REMEDIES = items("remedy", {
  manaPotion: {
    icon: "round-potion",
    name: words("Mana potion", "Potion de mana"),
    text: words("Heals magical exhaustion by one step.", "Guérit l'épuisement magique d'un cran."),
    kind: "manaPotion",
    steps: 1,
    weight: 0.2,
  },
  strongManaPotion: {
    icon: "potion-ball",
    name: words("Strong mana potion", "Potion de mana concentrée"),
    text: words("Heals magical exhaustion by two steps.", "Guérit l'épuisement magique de deux crans."),
    kind: "manaPotion",
    steps: 2,
    weight: 0.2,
  },
  painkiller: {
    icon: "poppy",
    name: words("Painkiller", "Antidouleur"),
    text: words(
      "Poppy milk. The body does as it is told, and the senses are dulled.",
      "Du lait de pavot. Le corps obéit, et les sens s'émoussent.",
    ),
    kind: "tonic",
    weight: 0.1,
    effect: { adds: { "bonuses.physical": 2, "bonuses.move": 2, "bonuses.perception": -1 }, seconds: 4 * 3600 },
  },
  healingSalve: {
    icon: "covered-jar",
    name: words("Healing salve", "Baume cicatrisant"),
    text: words(
      "For a day, whatever time can heal heals twice as fast.",
      "Pendant un jour, tout ce que le temps peut guérir guérit deux fois plus vite.",
    ),
    kind: "tonic",
    weight: 0.1,
    effect: { adds: { "bonuses.healing": 100 }, seconds: 24 * 3600 },
  },
  feverBark: {
    icon: "teapot-leaves",
    name: words("Fever bark", "Écorce fébrifuge"),
    text: words(
      "A bitter brew. Marsh fever stops worsening, and care can then heal it.",
      "Une décoction amère. La fièvre des marais cesse d'empirer, et les soins peuvent alors la guérir.",
    ),
    kind: "antidote",
    cures: "marshFever",
    weight: 0.1,
  },
  lungwortSyrup: {
    icon: "honey-jar",
    name: words("Lungwort syrup", "Sirop de pulmonaire"),
    text: words(
      "Lung rot stops worsening, and care can then heal it.",
      "Le mal des cryptes cesse d'empirer, et les soins peuvent alors le guérir.",
    ),
    kind: "antidote",
    cures: "lungRot",
    weight: 0.1,
  },
  theriac: {
    icon: "covered-jar",
    name: words("Theriac", "Thériaque"),
    text: words(
      "Sixty ingredients, all costly. The plague stops worsening, and care can then heal it.",
      "Soixante ingrédients, tous hors de prix. La peste cesse d'empirer, et les soins peuvent alors la guérir.",
    ),
    kind: "antidote",
    cures: "plague",
    weight: 0.1,
  },
  antivenom: {
    icon: "vial",
    name: words("Viper antivenom", "Contre-venin de vipère"),
    text: words(
      "Viper venom stops spreading, and care can then heal it.",
      "Le venin de vipère cesse de progresser, et les soins peuvent alors en venir à bout.",
    ),
    kind: "antidote",
    cures: "viperVenom",
    weight: 0.1,
  },
  charcoal: {
    icon: "coal-pile",
    name: words("Willow charcoal", "Charbon de saule"),
    text: words(
      "Nightshade stops spreading, and care can then heal it.",
      "La belladone cesse d'agir plus avant, et les soins peuvent alors en venir à bout.",
    ),
    kind: "antidote",
    cures: "nightshade",
    weight: 0.1,
  },
  milkThistle: {
    icon: "flower-pot",
    name: words("Milk thistle", "Chardon-Marie"),
    text: words(
      "Death cap poisoning stops worsening, and care can then heal it.",
      "L'intoxication à l'amanite cesse d'empirer, et les soins peuvent alors la guérir.",
    ),
    kind: "antidote",
    cures: "deathCap",
    weight: 0.1,
  },
  bezoar: {
    icon: "standing-potion",
    name: words("Bezoar draught", "Élixir de bézoard"),
    text: words(
      "Wolfsbane stops spreading, and care can then heal it.",
      "L'aconit cesse de progresser, et les soins peuvent alors en venir à bout.",
    ),
    kind: "antidote",
    cures: "wolfsbane",
    weight: 0.1,
  },
});
