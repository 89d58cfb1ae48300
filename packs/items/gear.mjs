import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const GEAR = items("gear", {
  hook: {
    icon: "pirate-hook",
    name: words("Hook", "Crochet"),
    text: words(
      "It takes the place of a severed arm, and leaves only a small malus.",
      "Il remplace un bras sectionné, et ne laisse qu'un léger malus.",
    ),
    prosthesis: "arm",
    weight: 0.5,
    price: 15,
  },
  pegLeg: {
    icon: "wooden-pegleg",
    name: words("Peg leg", "Pilon"),
    text: words(
      "It takes the place of a severed leg, and leaves only a small malus.",
      "Il remplace une jambe sectionnée, et ne laisse qu'un léger malus.",
    ),
    prosthesis: "leg",
    weight: 1.5,
    price: 10,
  },
  surgeonsKit: {
    icon: "first-aid-kit",
    name: words("Surgeon's kit", "Trousse de chirurgien"),
    text: words("Needles, gut, forceps and a small saw.", "Des aiguilles, du boyau, des pinces et une petite scie."),
    weight: 2,
    price: 60,
  },
  bandages: {
    icon: "bandage-roll",
    name: words("Bandages", "Bandages"),
    text: words("Strips of boiled linen.", "Des bandes de lin bouilli."),
    dressing: true,
    weight: 0.1,
    price: 1,
  },
  arrows: {
    icon: "quiver",
    name: words("Arrows", "Flèches"),
    text: words("For a bow. Each shot uses one.", "Pour un arc. Chaque tir en consomme une."),
    ammunition: "arrow",
    quantity: 20,
    weight: 0.03,
    price: 1,
  },
  bolts: {
    icon: "heavy-arrow",
    name: words("Bolts", "Carreaux"),
    text: words("For a crossbow. Each shot uses one.", "Pour une arbalète. Chaque tir en consomme un."),
    ammunition: "bolt",
    quantity: 20,
    weight: 0.06,
    price: 1,
  },
  rope: {
    icon: "rope-coil",
    name: words("Rope", "Corde"),
    text: words("Fifteen metres of hemp.", "Quinze mètres de chanvre."),
    weight: 3,
    price: 4,
  },
  rations: {
    icon: "sliced-bread",
    name: words("Rations", "Rations"),
    text: words(
      "Hard bread and dried meat. Each feeds one person for a day.",
      "Du pain dur et de la viande séchée. Chacune nourrit une personne pour un jour.",
    ),
    quantity: 3,
    weight: 0.5,
    price: 1,
  },
  tent: {
    icon: "camping-tent",
    name: words("Tent", "Tente"),
    text: words(
      "Dry shelter for two: often all that good rest needs.",
      "Un abri sec pour deux : il n'en faut souvent pas plus pour un bon repos.",
    ),
    weight: 6,
    price: 20,
  },
});
