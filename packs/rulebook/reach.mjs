import { additionPage, example, heading, list, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const REACH = additionPage("reach", "reach", words("Reach", "La portée"), [
  paragraph(
    "A melee weapon reaches the tokens that touch its bearer's, whatever their size. A ranged weapon or a spell has a <strong>range</strong> in metres; with none, it carries any distance. This whole page is a house ruling {H}.",
    "Une arme de corps à corps atteint les jetons qui touchent celui de son porteur, quelle que soit leur taille. Une arme à distance ou un sort a une <strong>portée</strong> en mètres ; à défaut, elle est illimitée. Toute cette page est une règle maison {H}.",
  ),
  list(
    when(
      "reach.refuses",
      point("A target that is out of range cannot be attacked.", "On ne peut pas attaquer une cible hors de portée."),
    ),
    when(
      "reach.longShot",
      point("A shot takes {malus} beyond half its range.", "Un tir subit {malus} au-delà de la moitié de sa portée.", {
        malus: rule("reach.longShot"),
      }),
    ),
    when(
      "reach.pressed",
      point(
        "A shot takes {malus} while a standing foe is in contact with the shooter.",
        "Un tir subit {malus} quand un ennemi encore debout est au contact du tireur.",
        { malus: rule("reach.pressed") },
      ),
    ),
    when(
      "reach.risksShots,roll.failedAttackWounds",
      point(
        "A failed shot or spell wounds its maker <strong>only if someone can strike back</strong>: its target is in contact or has a shot that carries that far, or another standing foe is in contact.",
        "Un tir ou un sort raté ne blesse son auteur que <strong>si quelqu'un peut riposter</strong> : sa cible est au contact ou peut tirer aussi loin, ou un autre ennemi encore debout est au contact.",
      ),
    ),
    when(
      "!reach.risksShots",
      point("A failed shot or spell risks nothing.", "Un tir ou un sort raté est sans risque."),
    ),
    when(
      "reach.shieldsOnly",
      point(
        "Only a shield parries a shot. Anyone can dodge one.",
        "Seul un bouclier pare un tir. Chacun peut l'esquiver.",
      ),
    ),
  ),
  example(
    "both",
    "Brune's bow carries 60 metres. She shoots at a wolf 40 metres off, at −2, and a miss costs her nothing. Once the wolf is upon her, she shoots at −2 again, and a miss gets her bitten.",
    "L'arc de Brune porte à 60 mètres. Elle tire sur un loup à 40 mètres, à −2, et ne risque rien si elle le rate. Une fois le loup sur elle, elle tire encore à −2, et se fait mordre si elle le rate.",
  ),
  heading("With no map", "Sans carte"),
  paragraph(
    "Everyone is within reach, except those who are <strong>distant</strong>: they neither give nor take blows in melee. Shots take no malus.",
    "Tout le monde est à portée, sauf ceux qui sont <strong>à distance</strong> : ils ne donnent ni ne reçoivent de coups au corps à corps. Les tirs ne subissent aucun malus.",
  ),
]);
