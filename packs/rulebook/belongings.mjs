import { additionPage, example, heading, paragraph, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const BELONGINGS = additionPage("belongings", "belongings", words("Belongings", "Les possessions"), [
  paragraph(
    "Everyone has a purse, and every item has a price in coins {H}. What is given leaves the giver, joins any like items that the receiver has, and is not worn until they put it on. Someone who is down can be looted if the GM allows it.",
    "Chacun a une bourse, et chaque objet a un prix en pièces {H}. Ce qu'on donne quitte son propriétaire, rejoint les objets identiques de celui qui le reçoit, et reste rangé tant qu'il ne s'en équipe pas. On peut fouiller quelqu'un qui est à terre si le MJ l'autorise.",
  ),
  heading("Ammunition", "Les munitions"),
  paragraph(
    "A ranged weapon may need ammunition {H}. Each shot uses one, hit or miss. With none left, the weapon cannot shoot.",
    "Une arme à distance peut demander des munitions {H}. Chaque tir en consomme une, qu'il touche ou non. Sans munitions, l'arme ne tire plus.",
  ),
  heading("Load", "La charge"),
  when(
    "load.slows",
    paragraph(
      "Wounded limbs lower what a character can carry. Whoever has more than that on them cannot sprint, and takes {malus} to dodge, to move and to initiative {H}. With more than they can shift, they cannot move at all.",
      "Les blessures aux membres réduisent ce qu'on peut porter. Qui dépasse cette limite ne peut plus sprinter, et subit {malus} à l'esquive, au déplacement et à l'initiative {H}. Au-delà de ce qu'il peut déplacer, il ne peut plus bouger du tout.",
      { malus: rule("load.malus") },
    ),
  ),
  when(
    "!load.slows",
    paragraph(
      "The sheet shows the load against what one can carry. The GM decides what comes of carrying more.",
      "La fiche compare la charge à ce qu'on peut porter. Le MJ décide des effets d'une surcharge.",
    ),
  ),
  example(
    "both",
    "Konrad can carry 25 kg, but only 10 kg once he has a grave wound to a leg. His mail shirt weighs 11 kg, so he is overloaded until he leaves it with someone else.",
    "Konrad peut porter 25 kg, mais seulement 10 kg avec une blessure grave à la jambe. Sa cotte de mailles pèse 11 kg : il est en surcharge tant qu'il ne la confie pas à quelqu'un d'autre.",
  ),
]);
