import { list, page, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CROWDS = page("crowds", words("Crowds", "Le surnombre"), [
  paragraph(
    "Neither source game says how many fight against one, so this whole page is a house ruling {H}.",
    "Aucun des deux jeux d'origine ne traite du surnombre : toute cette page est une règle maison {H}.",
  ),
  list(
    point(
      "<strong>Ganging up.</strong> A character whom several NPCs attack makes one defence, against the highest of their thresholds. Each other attacker adds {each} to it, {most} at most. A failure gives one wound, from the weapon of the NPC with that threshold.",
      "<strong>À plusieurs contre un.</strong> Un personnage attaqué par plusieurs PNJ ne fait qu'une défense, contre le plus haut de leurs seuils. Chaque autre assaillant y ajoute {each}, sans dépasser {most} en tout. Un échec donne une seule blessure, de l'arme du PNJ qui a ce seuil.",
      { each: rule("crowd.gangBonus"), most: rule("crowd.gangMax") },
    ),
    when(
      "crowd.extraTarget",
      point(
        "<strong>One blow at several.</strong> A melee attack takes {malus} for each target after the first. An NPC's threshold falls by as much.",
        "<strong>Un coup pour plusieurs.</strong> Une attaque au corps à corps subit {malus} par cible après la première. Le seuil d'un PNJ baisse d'autant.",
        { malus: rule("crowd.extraTarget") },
      ),
    ),
    point(
      "<strong>A success with no target</strong> can be dealt to someone afterwards, once. An NPC takes its margin, less armour. A character defends as usual.",
      "<strong>Une réussite sans cible</strong> peut être appliquée à quelqu'un après coup, une seule fois. Un PNJ en subit la marge, moins son armure. Un personnage se défend comme d'habitude.",
    ),
  ),
]);
