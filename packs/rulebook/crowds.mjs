import { additionPage, example, heading, paragraph, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CROWDS = additionPage("crowds", "crowds", words("Crowds", "Le surnombre"), [
  paragraph(
    "Neither source game says what happens when many fight against one, so this whole page is a house ruling {H}.",
    "Aucun des deux jeux d'origine ne traite du surnombre : toute cette page est une règle maison {H}.",
  ),
  heading("Ganging up", "À plusieurs contre un"),
  paragraph(
    "A character who is attacked by several NPCs makes a single defence, against the highest of their thresholds. Each of the other attackers adds {each} to it, up to {most} in all. A failure gives one wound, from the weapon of the NPC with the highest threshold.",
    "Un personnage attaqué par plusieurs PNJ ne fait qu'une défense, contre le plus haut de leurs seuils. Chacun des autres assaillants y ajoute {each}, sans dépasser {most} en tout. Un échec donne une seule blessure, de l'arme du PNJ qui a le plus haut seuil.",
    { each: rule("crowd.gangBonus"), most: rule("crowd.gangMax") },
  ),
  example(
    "both",
    "An orc (threshold 13) and four goblins (threshold 9) attack Konrad. He defends once, against 16. If he fails, it is the orc who wounds him.",
    "Un orque (seuil 13) et quatre gobelins (seuil 9) attaquent Konrad. Il se défend une fois, contre 16. S'il rate, c'est l'orque qui le blesse.",
  ),
  heading("One blow at several targets", "Frapper plusieurs cibles d'un coup"),
  when(
    "crowd.extraTarget",
    paragraph(
      "A melee attack takes {malus} for each target after the first. When an NPC attacks in this way, its threshold falls by as much. Shots and spells take no such malus.",
      "Une attaque au corps à corps subit {malus} par cible après la première. Quand un PNJ attaque ainsi, son seuil baisse d'autant. Les tirs et les sorts n'ont pas ce malus.",
      { malus: rule("crowd.extraTarget") },
    ),
  ),
  when(
    "!crowd.extraTarget",
    paragraph(
      "In this world, one attack can have several targets with no malus.",
      "Dans ce monde, une attaque peut viser plusieurs cibles sans malus.",
    ),
  ),
  heading("Naming the target afterwards", "Désigner la cible après coup"),
  paragraph(
    "A success that was rolled with no target can be applied to someone afterwards, but only once. An NPC takes its margin, less armour. A character defends as usual.",
    "Une réussite obtenue sans cible peut être appliquée à quelqu'un après coup, une seule fois. Un PNJ en subit la marge, moins son armure. Un personnage se défend comme d'habitude.",
  ),
]);
