import { actors } from "../../tools/packs/actors.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CHARACTERS = actors("character", {
  pcKonrad: {
    icon: "barbute",
    name: words("Konrad", "Konrad"),
    text: words(
      "Twelve years a soldier in other people's wars. He stands in front, parries what he can, and never admits that it hurts.",
      "Soldat depuis douze ans dans les guerres des autres. Il se tient devant, pare ce qu'il peut et n'avoue jamais qu'il a mal.",
    ),
    ratings: { combat: 7, agility: 5, vigour: 6, will: 4, resistance: 6, perception: 5, magic: 0, beauty: 4 },
    has: { sword: {}, dagger: {}, gambeson: {}, athletics: { bonus: 2 }, wrestling: {}, bandages: { quantity: 2 } },
  },
  pcYsolde: {
    icon: "woman-elf-face",
    name: words("Ysolde", "Ysolde"),
    text: words(
      "A mage who learnt healing in a plague hospice. She knows exactly what a third spell in a row will cost her, and sometimes casts it anyway.",
      "Une magicienne qui a appris à guérir dans un hospice de pestiférés. Elle sait ce que lui coûtera un troisième sort d'affilée, et le lance parfois quand même.",
    ),
    ratings: { combat: 3, agility: 5, vigour: 4, will: 7, resistance: 4, perception: 5, magic: 7, beauty: 6 },
    has: {
      staff: {},
      healingTouch: {},
      fireBolt: {},
      frostLance: {},
      light: {},
      senseMagic: {},
      lore: { bonus: 2 },
      marshFever: {},
      plague: {},
      viperVenom: {},
      spiderVenom: {},
      manaPotion: { quantity: 2 },
      strongManaPotion: {},
    },
  },
  pcBrune: {
    icon: "bowman",
    name: words("Brune", "Brune"),
    text: words(
      "A left-handed archer, once a poacher and now a scout. She would rather dodge than parry, and best of all be forty paces away.",
      "Une archère gauchère, braconnière devenue éclaireuse. Elle aime mieux esquiver que parer, et mieux encore se trouver à quarante pas.",
    ),
    ratings: { combat: 6, agility: 7, vigour: 5, will: 5, resistance: 4, perception: 7, magic: 0, beauty: 5 },
    handedness: "left",
    has: {
      bow: {},
      dagger: {},
      leatherArmour: {},
      stealth: { bonus: 2 },
      tracking: { bonus: 2 },
      climbing: {},
      rope: {},
    },
  },
  pcTancrede: {
    icon: "plague-doctor-profile",
    name: words("Tancrède", "Tancrède"),
    text: words(
      "A herbalist and surgeon with no magic at all. Give him a dry tent and a few days, and he will have everyone walking again.",
      "Herboriste et chirurgien, sans une once de magie. Donnez-lui une tente au sec et quelques jours, et il remettra tout le monde sur pied.",
    ),
    ratings: { combat: 4, agility: 6, vigour: 5, will: 6, resistance: 5, perception: 7, magic: 0, beauty: 5 },
    has: {
      club: {},
      sling: {},
      gambeson: {},
      surgery: { bonus: 3 },
      herbalism: { bonus: 2 },
      marshFever: {},
      gangrene: {},
      nightshade: {},
      viperVenom: {},
      surgeonsKit: {},
      bandages: { quantity: 6 },
      tent: {},
      feverBark: { quantity: 2 },
      antivenom: { quantity: 2 },
      charcoal: {},
    },
  },
});
