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
  },
  surgeonsKit: {
    icon: "first-aid-kit",
    name: words("Surgeon's kit", "Trousse de chirurgien"),
    text: words("Needles, gut, forceps and a small saw.", "Des aiguilles, du boyau, des pinces et une petite scie."),
    weight: 2,
  },
  bandages: {
    icon: "bandage-roll",
    name: words("Bandages", "Bandages"),
    text: words("Strips of boiled linen.", "Des bandes de lin bouilli."),
    weight: 0.1,
  },
  rope: {
    icon: "rope-coil",
    name: words("Rope", "Corde"),
    text: words("Fifteen metres of hemp.", "Quinze mètres de chanvre."),
    weight: 3,
  },
  tent: {
    icon: "camping-tent",
    name: words("Tent", "Tente"),
    text: words(
      "Dry shelter for two: often all that good rest needs.",
      "Un abri sec pour deux : il n'en faut souvent pas plus pour un bon repos.",
    ),
    weight: 6,
  },
});
