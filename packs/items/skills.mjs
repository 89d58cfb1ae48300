import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const SKILLS = items("skill", {
  athletics: {
    icon: "muscle-up",
    name: words("Athletics", "Athlétisme"),
    text: words("Lifting, forcing a door, marching all night.", "Soulever, enfoncer une porte, marcher toute la nuit."),
    action: "physical",
    bonus: 1,
  },
  climbing: {
    icon: "mountain-climbing",
    name: words("Climbing", "Escalade"),
    text: words(
      "Walls, cliffs and rigging. Put a wound at stake when a fall would hurt.",
      "Murs, falaises et gréements. Mettez une blessure en jeu si la chute peut faire mal.",
    ),
    action: "move",
    rating: "vigour",
    bonus: 1,
  },
  stealth: {
    icon: "ninja-mask",
    name: words("Stealth", "Discrétion"),
    text: words("Moving unseen and unheard.", "Se déplacer sans être vu ni entendu."),
    action: "move",
    bonus: 1,
  },
  riding: {
    icon: "horse-head",
    name: words("Riding", "Équitation"),
    text: words(
      "Staying in the saddle when the horse has other ideas.",
      "Rester en selle quand le cheval en a décidé autrement.",
    ),
    action: "move",
    bonus: 1,
  },
  wrestling: {
    icon: "fist",
    name: words("Wrestling", "Lutte"),
    text: words("Holds, trips and throws.", "Prises, crocs-en-jambe et projections."),
    action: "throw",
    bonus: 1,
  },
  lockpicking: {
    icon: "lockpicks",
    name: words("Lockpicking", "Crochetage"),
    text: words("Locks, traps and other small mechanisms.", "Serrures, pièges et autres petits mécanismes."),
    action: "handle",
    bonus: 1,
  },
  craft: {
    icon: "anvil-impact",
    name: words("Craft", "Artisanat"),
    text: words(
      "Making and mending things of wood, leather or iron. Rename it after your trade.",
      "Fabriquer et réparer, en bois, en cuir ou en fer. Donnez-lui le nom de votre métier.",
    ),
    action: "handle",
    bonus: 1,
  },
  surgery: {
    icon: "scalpel",
    name: words("Surgery", "Chirurgie"),
    text: words(
      "Drawing an arrow, setting a bone, taking off a limb.",
      "Extraire une flèche, réduire une fracture, amputer.",
    ),
    action: "handle",
    rating: "perception",
    craft: "surgery",
    bonus: 1,
  },
  herbalism: {
    icon: "herbs-bundle",
    name: words("Herbalism", "Herboristerie"),
    text: words(
      "Telling the plant that heals from the one that kills.",
      "Distinguer la plante qui soigne de celle qui tue.",
    ),
    craft: "brewing",
    action: "mental",
    rating: "perception",
    bonus: 1,
  },
  lore: {
    icon: "open-book",
    name: words("Lore", "Érudition"),
    text: words(
      "History, old tongues, and the rituals that lift curses.",
      "Histoire, langues anciennes et rituels qui lèvent les malédictions.",
    ),
    action: "mental",
    bonus: 1,
  },
  persuasion: {
    icon: "conversation",
    name: words("Persuasion", "Persuasion"),
    text: words(
      "Winning someone over. Scars can get in the way.",
      "Gagner quelqu'un à sa cause. Les cicatrices n'aident pas toujours.",
    ),
    action: "mental",
    rating: "beauty",
    bonus: 1,
  },
  tracking: {
    icon: "footprint",
    name: words("Tracking", "Pistage"),
    text: words(
      "Following prints, broken twigs or a trail of blood.",
      "Suivre des empreintes, des brindilles cassées ou une traînée de sang.",
    ),
    action: "perception",
    bonus: 1,
  },
  vigilance: {
    icon: "semi-closed-eye",
    name: words("Vigilance", "Vigilance"),
    text: words("Noticing the ambush before it springs.", "Remarquer l'embuscade avant qu'elle ne se referme."),
    action: "perception",
    bonus: 1,
  },
});
