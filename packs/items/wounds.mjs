import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const WOUNDS = items("wound", {
  frostWound: {
    icon: "frozen-body",
    name: words("Frost touch", "Morsure de givre"),
    text: words(
      "White, hard flesh that no fire warms. Only healing magic helps.",
      "Une chair blanche et dure, qu'aucun feu ne réchauffe. Seule la magie de soin y peut quelque chose.",
    ),
    severity: "light",
    origin: "magical",
    damageType: "cold",
  },
  shadowWound: {
    icon: "shadow-grasp",
    name: words("Shadow wound", "Plaie d'ombre"),
    text: words(
      "It does not bleed, and light seems to sink into it. Only healing magic helps.",
      "Elle ne saigne pas, et la lumière semble s'y enfoncer. Seule la magie de soin y peut quelque chose.",
    ),
    severity: "grave",
    origin: "magical",
    damageType: "other",
  },
  felBurn: {
    icon: "burning-skull",
    name: words("Fel fire burn", "Brûlure de feu corrompu"),
    text: words(
      "Green embers go on glowing under the skin. Only healing magic helps.",
      "Des braises vertes couvent encore sous la peau. Seule la magie de soin y peut quelque chose.",
    ),
    severity: "grave",
    origin: "cursed",
    damageType: "fire",
  },
  cursedCut: {
    icon: "dripping-sword",
    name: words("Cut from a cursed blade", "Entaille de lame maudite"),
    text: words(
      "It opens again every night. It needs a ritual first, then healing magic.",
      "Elle se rouvre chaque nuit. Il faut d'abord un rituel, puis la magie de soin.",
    ),
    severity: "grave",
    origin: "cursed",
    needsRitual: true,
    damageType: "slashing",
  },
  shortFall: {
    icon: "falling",
    name: words("Short fall", "Petite chute"),
    text: words("From a horse, or from a low wall.", "Du haut d'un cheval ou d'un muret."),
    severity: "light",
    damageType: "blunt",
  },
  longFall: {
    icon: "falling",
    name: words("Long fall", "Mauvaise chute"),
    text: words("From a roof, or down a whole staircase.", "Du haut d'un toit, ou de tout un escalier."),
    severity: "grave",
    damageType: "blunt",
  },
  brokenArm: {
    icon: "broken-bone",
    name: words("Broken arm", "Bras cassé"),
    text: words(
      "A clean break, which needs a splint and a sling.",
      "Une fracture nette, qui demande une attelle et une écharpe.",
    ),
    severity: "grave",
    location: "rightArm",
    damageType: "blunt",
  },
  brokenRibs: {
    icon: "broken-bone",
    name: words("Broken ribs", "Côtes cassées"),
    text: words("Every breath hurts, and laughing is worse.", "Respirer fait mal, et rire plus encore."),
    severity: "grave",
    location: "chest",
    damageType: "blunt",
  },
  openFracture: {
    icon: "broken-bone",
    name: words("Open fracture", "Fracture ouverte"),
    text: words(
      "The bone is through the skin. Stop the bleeding first.",
      "L'os a percé la peau. Il faut d'abord arrêter l'hémorragie.",
    ),
    severity: "critical",
    location: "leftLeg",
    damageType: "blunt",
  },
  sprainedAnkle: {
    icon: "leg",
    name: words("Sprained ankle", "Entorse"),
    text: words("One bad step on loose stones.", "Un faux pas dans les éboulis."),
    severity: "light",
    location: "rightLeg",
    damageType: "blunt",
  },
  concussion: {
    icon: "knocked-out-stars",
    name: words("Concussion", "Commotion"),
    text: words("Ringing ears and double vision.", "Les oreilles sifflent, la vue se dédouble."),
    severity: "grave",
    location: "head",
    damageType: "blunt",
  },
  burn: {
    icon: "burning-embers",
    name: words("Burn", "Brûlure"),
    text: words(
      "Blisters from a torch, embers or boiling water.",
      "Des cloques dues à une torche, à des braises ou à de l'eau bouillante.",
    ),
    severity: "light",
    damageType: "fire",
  },
  arrowInBelly: {
    icon: "arrowed",
    name: words("Arrow in the belly", "Flèche dans le ventre"),
    text: words(
      "Slow to heal, like any deep wound to the abdomen.",
      "Longue à guérir, comme toute plaie profonde de l'abdomen.",
    ),
    severity: "grave",
    location: "abdomen",
    damageType: "piercing",
  },
});
