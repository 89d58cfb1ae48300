import { characters } from "../../tools/packs/actors.mjs";
import { idOf } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CHARACTERS = characters({
  pcKonrad: {
    icon: "konrad",
    name: words("Konrad", "Konrad"),
    text: words(
      "Twelve years a soldier in other people's wars. He stands in front, parries what he can, and never admits that it hurts.",
      "Soldat depuis douze ans dans les guerres des autres. Il se tient devant, pare ce qu'il peut et n'avoue jamais qu'il a mal.",
    ),
    fights: words(
      "He holds the line: nobody is harder to wound, and nobody else should face a captain.",
      "Il tient la ligne : personne n'est aussi dur à blesser, et c'est à lui d'affronter un capitaine.",
    ),
    ratings: { combat: 6, agility: 5, vigour: 6, will: 4, resistance: 6, perception: 5, magic: 0, beauty: 4 },
    has: {
      sword: {},
      dagger: {},
      gambeson: {},
      helmet: {},
      buckler: {},
      athletics: { bonus: 2 },
      wrestling: {},
      bandages: { quantity: 2 },
    },
  },
  pcYsolde: {
    icon: "ysolde",
    name: words("Ysolde", "Ysolde"),
    text: words(
      "A mage who learnt healing in a plague hospice. She knows exactly what a third spell in a row will cost her, and sometimes casts it anyway.",
      "Une magicienne qui a appris à guérir dans un hospice de pestiférés. Elle sait ce que lui coûtera un troisième sort d'affilée, et le lance parfois quand même.",
    ),
    fights: words(
      "Her spells get through what steel cannot, and she alone heals magical wounds. Keep foes away from her.",
      "Ses sorts passent là où l'acier échoue, et elle seule guérit les blessures magiques. Tenez l'ennemi loin d'elle.",
    ),
    ratings: { combat: 3, agility: 5, vigour: 4, will: 7, resistance: 4, perception: 5, magic: 7, beauty: 6 },
    gender: "feminine",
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
    icon: "brune",
    name: words("Brune", "Brune"),
    text: words(
      "A left-handed archer, once a poacher and now a scout. She would rather dodge than parry, and best of all be forty paces away.",
      "Une archère gauchère, braconnière devenue éclaireuse. Elle aime mieux esquiver que parer, et mieux encore se trouver à quarante pas.",
    ),
    fights: words(
      "She is the best shot, and safe for as long as nobody can strike back. She usually acts first.",
      "C'est la meilleure tireuse, et elle ne risque rien tant que personne ne peut riposter. Elle agit souvent la première.",
    ),
    ratings: { combat: 5, agility: 6, vigour: 5, will: 5, resistance: 4, perception: 7, magic: 0, beauty: 5 },
    gender: "feminine",
    handedness: "left",
    weapon: idOf("bow"),
    has: {
      bow: {},
      arrows: {},
      dagger: {},
      leatherArmour: {},
      stealth: { bonus: 2 },
      tracking: { bonus: 2 },
      climbing: {},
      rope: {},
    },
  },
  pcTancrede: {
    icon: "tancrede",
    name: words("Tancrède", "Tancrède"),
    text: words(
      "A herbalist and surgeon with no magic at all. Give him a dry tent and a few days, and he will have everyone walking again.",
      "Herboriste et chirurgien, sans une once de magie. Donnez-lui une tente au sec et quelques jours, et il remettra tout le monde sur pied.",
    ),
    fights: words(
      "He stays back with his sling. His work starts when someone falls: he stops the bleeding, and knows the remedies.",
      "Il reste en retrait avec sa fronde. Son travail commence quand quelqu'un tombe : il arrête les hémorragies, et connaît les remèdes.",
    ),
    ratings: { combat: 4, agility: 5, vigour: 5, will: 6, resistance: 5, perception: 7, magic: 0, beauty: 5 },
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
