import { creatures } from "../../tools/packs/actors.mjs";
import { words } from "../../tools/packs/words.mjs";

export const MOUNTS = creatures({
  npcMule: {
    icon: "mule",
    name: words("Mule", "Mule"),
    gender: "feminine",
    text: words(
      "It carries a wounded man all day, at its own pace.",
      "Elle porte un blessé toute la journée, à son rythme.",
    ),
    fights: words(
      "It kicks whoever stands behind it, friend or foe.",
      "Elle décoche une ruade à quiconque se tient derrière elle, ami ou ennemi.",
    ),
    size: 2,
    mode: "status",
    threshold: 9,
    body: "quadruped",
    ratings: { combat: 3, agility: 4, vigour: 9, will: 9, resistance: 9, perception: 6, magic: 0, beauty: 4 },
    movement: { walk: 8, run: 18, sprint: 28, jump: 2, carry: 130, shift: 400 },
    has: { hooves: {}, pelt: {} },
  },
  npcHorse: {
    icon: "horse",
    name: words("Riding horse", "Cheval de selle"),
    text: words(
      "Good for forty kilometres a day, and afraid of puddles.",
      "Il fait ses quarante kilomètres par jour, et a peur des flaques.",
    ),
    fights: words(
      "It bolts if it can, and lashes out if it cannot.",
      "Il s'emballe s'il le peut, et rue s'il ne le peut pas.",
    ),
    size: 2,
    mode: "status",
    threshold: 10,
    body: "quadruped",
    ratings: { combat: 3, agility: 6, vigour: 9, will: 3, resistance: 6, perception: 7, magic: 0, beauty: 7 },
    movement: { walk: 12, run: 32, sprint: 56, jump: 5, carry: 120, shift: 500 },
    has: { hooves: {}, pelt: {} },
  },
  npcWarhorse: {
    icon: "warhorse",
    name: words("Warhorse", "Destrier"),
    text: words("Bred to run towards the noise.", "Dressé à courir vers le fracas."),
    fights: words(
      "It tramples whoever its rider points it at. The barding leaves its legs bare.",
      "Il piétine ceux que son cavalier lui désigne. La barde laisse ses jambes à nu.",
    ),
    size: 2,
    mode: "track",
    threshold: 13,
    body: "quadruped",
    ratings: { combat: 6, agility: 5, vigour: 11, will: 7, resistance: 8, perception: 6, magic: 0, beauty: 7 },
    movement: { walk: 12, run: 28, sprint: 48, jump: 4, carry: 180, shift: 700 },
    has: { hooves: {}, charge: {}, pelt: {}, barding: {} },
  },
  npcGriffin: {
    icon: "griffin",
    name: words("Griffin", "Griffon"),
    text: words(
      "It bears only the rider who raised it from the egg, and it eats horses.",
      "Il ne porte que celui qui l'a fait éclore, et il mange les chevaux.",
    ),
    fights: words(
      "It strikes in passing, climbs, and comes round again.",
      "Il frappe au passage, reprend de la hauteur, et revient.",
    ),
    size: 2,
    mode: "hitPoints",
    threshold: 16,
    hitPoints: 22,
    body: "dragon",
    ratings: { combat: 8, agility: 8, vigour: 9, will: 7, resistance: 7, perception: 10, magic: 0, beauty: 9 },
    movement: { walk: 10, run: 22, sprint: 36, jump: 8, carry: 130, shift: 400, fly: 56 },
    has: { talons: {}, dive: {}, thickHide: {}, vigilance: { bonus: 2 } },
  },
});
