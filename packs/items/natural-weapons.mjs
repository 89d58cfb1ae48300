import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { coating } from "./ailments.mjs";

/** @param {Parameters<typeof items>[1]} entries */
const naturalWeapons = (entries) =>
  items(
    "weapon",
    Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, { ...entry, natural: true }])),
  );

export const NATURAL_WEAPONS = naturalWeapons({
  fangs: {
    icon: "fangs",
    name: words("Fangs", "Crocs"),
    text: words("They go for the legs first, then the throat.", "Ils cherchent d'abord les jambes, puis la gorge."),
    damageType: "piercing",
    attack: 1,
  },
  venomFangs: {
    icon: "spider-alt",
    name: words("Venomous fangs", "Crochets à venin"),
    text: words("The bite matters less than what it leaves behind.", "La morsure compte moins que ce qu'elle laisse."),
    damageType: "piercing",
    poison: coating("spiderVenom"),
  },
  viperFangs: {
    icon: "snake-tongue",
    name: words("Viper's fangs", "Crochets de vipère"),
    text: words("Two pinpricks, a finger's width apart.", "Deux piqûres d'épingle, à un doigt l'une de l'autre."),
    damageType: "piercing",
    poison: coating("viperVenom"),
  },
  filthyBite: {
    icon: "front-teeth",
    name: words("Filthy bite", "Morsure sale"),
    text: words("Small yellow teeth that have been everywhere.", "De petites dents jaunes, qui ont traîné partout."),
    damageType: "piercing",
    poison: coating("ratFever"),
  },
  rottenBite: {
    icon: "carnivore-mouth",
    name: words("Rotten bite", "Morsure putride"),
    text: words(
      "It smells of the grave, and soon the wound does too.",
      "Elle sent la tombe, et bientôt la plaie aussi.",
    ),
    damageType: "slashing",
    poison: coating("gangrene"),
  },
  vampireBite: {
    icon: "neck-bite",
    name: words("Vampire's bite", "Morsure de vampire"),
    text: words(
      "It opens again each night, until magic closes it.",
      "Elle se rouvre chaque nuit, tant que la magie ne l'a pas refermée.",
    ),
    damageType: "piercing",
    penetration: 1,
    origin: "cursed",
  },
  jaws: {
    icon: "shark-jaws",
    name: words("Great jaws", "Grandes mâchoires"),
    text: words("They close on mail as they do on cloth.", "Elles se referment sur la maille comme sur du drap."),
    damageType: "piercing",
    penetration: 2,
  },
  claws: {
    icon: "claw-slashes",
    name: words("Claws", "Griffes"),
    text: words("Four cuts, side by side.", "Quatre entailles, côte à côte."),
    damageType: "slashing",
    penetration: 1,
  },
  talons: {
    icon: "bird-claw",
    name: words("Talons", "Serres"),
    text: words("Made to go in and not come out.", "Faites pour entrer et ne plus ressortir."),
    damageType: "piercing",
    penetration: 1,
  },
  beak: {
    icon: "crow-dive",
    name: words("Beak", "Bec"),
    text: words("It finds the soft places.", "Il trouve les endroits tendres."),
    damageType: "piercing",
  },
  tusks: {
    icon: "boar-tusks",
    name: words("Tusks", "Défenses"),
    text: words("They rip upwards, at the height of a thigh.", "Elles déchirent de bas en haut, à hauteur de cuisse."),
    damageType: "slashing",
    penetration: 1,
  },
  hooves: {
    icon: "hoof",
    name: words("Hooves", "Sabots"),
    text: words("A kick breaks ribs, shod or not.", "Ferrée ou non, une ruade brise les côtes."),
    damageType: "blunt",
  },
  coils: {
    icon: "snake-spiral",
    name: words("Coils", "Anneaux"),
    text: words("They tighten each time the victim breathes out.", "Ils se resserrent à chaque expiration."),
    damageType: "blunt",
    penetration: 3,
  },
  stinger: {
    icon: "scorpion-tail",
    name: words("Stinger", "Dard"),
    text: words("As long as a dagger, and hollow.", "Long comme une dague, et creux."),
    damageType: "piercing",
    penetration: 1,
    poison: coating("stingVenom"),
  },
  stings: {
    icon: "wasp-sting",
    name: words("Hundreds of stings", "Centaines d'aiguillons"),
    text: words("They find every gap in a suit of armour.", "Ils trouvent tous les défauts d'une armure."),
    damageType: "piercing",
    penetration: 5,
    poison: coating("hornetVenom"),
  },
  acid: {
    icon: "acid-blob",
    name: words("Acid", "Acide"),
    text: words("It seeps through cloth and rings alike.", "Il traverse l'étoffe comme les mailles."),
    damageType: "other",
    penetration: 1,
  },
  stoneFists: {
    icon: "thor-fist",
    name: words("Stone fists", "Poings de pierre"),
    text: words("Each is the size of an anvil.", "Chacun est gros comme une enclume."),
    damageType: "blunt",
    penetration: 2,
  },
  witheringGrip: {
    icon: "skeletal-hand",
    name: words("Withering grip", "Poigne desséchante"),
    text: words(
      "Its print stays until a ritual lifts the curse and magic heals the flesh.",
      "Son empreinte demeure : il faut un rituel pour lever la malédiction, puis la magie pour guérir la chair.",
    ),
    damageType: "blunt",
    origin: "cursed",
    needsRitual: true,
    poison: coating("lungRot"),
  },
  chillTouch: {
    icon: "ice-spell-cast",
    name: words("Chill touch", "Toucher glacial"),
    text: words(
      "A white mark that no fire warms. Only magic heals it.",
      "Une marque blanche qu'aucun feu ne réchauffe. Seule la magie la guérit.",
    ),
    damageType: "cold",
    penetration: 5,
    origin: "magical",
  },
});
