import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const ARMOUR = items("armour", {
  gambeson: {
    icon: "leather-vest",
    name: words("Gambeson", "Gambison"),
    text: words("Twenty layers of quilted linen.", "Vingt épaisseurs de lin piqué."),
    parry: 1,
    weight: 3,
  },
  leatherArmour: {
    icon: "leather-armor",
    name: words("Leather armour", "Armure de cuir"),
    text: words(
      "Boiled leather, cut to leave the limbs free.",
      "Du cuir bouilli, taillé pour laisser les membres libres.",
    ),
    dodge: 1,
    weight: 5,
  },
  mail: {
    icon: "chain-mail",
    name: words("Mail shirt", "Cotte de mailles"),
    text: words("It turns an edge, and drags at every step.", "Elle arrête le tranchant, mais pèse à chaque pas."),
    parry: 2,
    dodge: -1,
    weight: 11,
  },
  plate: {
    icon: "breastplate",
    name: words("Plate armour", "Harnois"),
    text: words("Its wearer stands and takes the blow.", "Qui le porte attend le coup de pied ferme."),
    parry: 3,
    dodge: -2,
    weight: 22,
  },
  buckler: {
    icon: "round-shield",
    name: words("Buckler", "Rondache"),
    text: words("A small round shield, quick in the hand.", "Un petit bouclier rond, vif à manier."),
    parry: 1,
    weight: 1.5,
  },
  shield: {
    icon: "templar-shield",
    name: words("Kite shield", "Écu"),
    text: words("It covers its bearer from chin to knee.", "Il couvre son porteur du menton au genou."),
    parry: 2,
    dodge: -1,
    weight: 4,
  },
});
