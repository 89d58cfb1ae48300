import { creatures } from "../../tools/packs/actors.mjs";
import { words } from "../../tools/packs/words.mjs";

export const UNDEAD = creatures({
  npcSkeleton: {
    icon: "skeleton",
    name: words("Skeleton", "Squelette"),
    text: words(
      "It still guards a door that rotted away long ago.",
      "Il garde encore une porte qui a pourri depuis longtemps.",
    ),
    fights: words(
      "It fights by old drill. Arrows pass between its ribs: break it with something heavy.",
      "Il se bat comme à l'exercice. Les flèches lui passent entre les côtes : brisez-le avec quelque chose de lourd.",
    ),
    band: 6,
    mode: "status",
    threshold: 11,
    ratings: { combat: 5, agility: 5, vigour: 4, will: 0, resistance: 5, perception: 3, magic: 0, beauty: 0 },
    has: { sword: {}, bareBones: {} },
  },
  npcZombie: {
    icon: "corpse",
    name: words("Walking corpse", "Cadavre ambulant"),
    text: words("Somebody in the village will know the face.", "Quelqu'un, au village, reconnaîtra ce visage."),
    fights: words(
      "It never runs and never stops. What it bites may turn black.",
      "Il ne court jamais et ne s'arrête jamais. Ce qu'il mord risque de noircir.",
    ),
    band: 6,
    mode: "hitPoints",
    threshold: 9,
    hitPoints: 12,
    ratings: { combat: 3, agility: 1, vigour: 7, will: 0, resistance: 9, perception: 2, magic: 0, beauty: 0 },
    movement: { walk: 4, run: 4, sprint: 4, jump: 0, carry: 30, shift: 90 },
    has: { rottenBite: {}, deadFlesh: {} },
  },
  npcGhoul: {
    icon: "ghoul",
    name: words("Ghoul", "Goule"),
    gender: "feminine",
    text: words(
      "It digs in graveyards, and has begun to prefer its meat warm.",
      "Elle fouille les cimetières, et commence à préférer la viande tiède.",
    ),
    fights: words(
      "It springs from the dark, and drags off the first to fall.",
      "Elle bondit hors du noir, et emporte le premier qui tombe.",
    ),
    band: 3,
    mode: "status",
    threshold: 14,
    ratings: { combat: 6, agility: 7, vigour: 6, will: 3, resistance: 6, perception: 7, magic: 0, beauty: 0 },
    movement: { walk: 8, run: 20, sprint: 30, jump: 4, carry: 40, shift: 100 },
    has: { rottenBite: {}, deadFlesh: {}, stealth: { bonus: 2 }, climbing: { bonus: 2 } },
  },
  npcMummy: {
    icon: "mummy",
    name: words("Mummy", "Momie"),
    gender: "feminine",
    text: words(
      "A king who was promised that nobody would disturb him.",
      "Un roi à qui l'on avait promis que nul ne le dérangerait.",
    ),
    fights: words(
      "It walks at whoever holds its treasure. Its blows are cursed, and it burns well.",
      "Elle marche sur celui qui tient son trésor. Ses coups sont maudits, et elle brûle bien.",
    ),
    mode: "hitPoints",
    threshold: 14,
    hitPoints: 24,
    ratings: { combat: 7, agility: 2, vigour: 10, will: 9, resistance: 10, perception: 4, magic: 0, beauty: 0 },
    movement: { walk: 6, run: 8, sprint: 8, jump: 0, carry: 60, shift: 200 },
    has: { witheringGrip: {}, wrappings: {} },
  },
  npcSpectre: {
    icon: "spectre",
    name: words("Spectre", "Spectre"),
    text: words(
      "All that is left of a wrong that nobody put right.",
      "Tout ce qui reste d'un tort que personne n'a réparé.",
    ),
    fights: words(
      "It reaches through armour, and only magic heals the cold. Steel barely stirs it.",
      "Sa main traverse les armures, et seule la magie guérit ce froid. L'acier le dérange à peine.",
    ),
    mode: "hitPoints",
    threshold: 15,
    hitPoints: 10,
    body: "formless",
    ratings: { combat: 6, agility: 8, vigour: 0, will: 9, resistance: 5, perception: 7, magic: 5, beauty: 2 },
    movement: { walk: 10, run: 20, sprint: 20, jump: 10, carry: 0, shift: 1 },
    has: { chillTouch: {}, bodiless: {}, stealth: { bonus: 4 } },
  },
  npcVampire: {
    icon: "vampire",
    name: words("Vampire", "Vampire"),
    text: words(
      "An excellent host, who has outlived all his guests.",
      "Un hôte exquis, qui a survécu à tous ses invités.",
    ),
    fights: words(
      "He parts one victim from the others, and flees to his tomb once he is wounded.",
      "Il isole une victime, et regagne son tombeau dès qu'il est blessé.",
    ),
    mode: "hitPoints",
    threshold: 18,
    hitPoints: 30,
    ratings: { combat: 9, agility: 10, vigour: 10, will: 9, resistance: 9, perception: 8, magic: 6, beauty: 9 },
    movement: { walk: 10, run: 24, sprint: 40, jump: 6, carry: 80, shift: 250 },
    has: { vampireBite: {}, deadFlesh: {}, mist: {}, persuasion: { bonus: 3 }, stealth: { bonus: 3 } },
  },
});
