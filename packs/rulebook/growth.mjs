import { list, page, paragraph, point, rule } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const GROWTH = page("growth", words("Experience and absence", "Expérience et absence"), [
  paragraph(
    "This whole page is a house ruling {H}. The GM awards experience, and each gain and spending is on record.",
    "Toute cette page est une règle maison {H}. Le MJ accorde l'expérience, et chaque gain comme chaque dépense est noté.",
  ),
  list(
    point(
      "<strong>A rating</strong> goes up by one, to 10 at most, for its new value × {cost}.",
      "<strong>Une caractéristique</strong> monte d'un point, jusqu'à 10, pour sa nouvelle valeur × {cost}.",
      { cost: rule("growth.ratingCost") },
    ),
    point(
      "<strong>A skill</strong> goes up by one for its new bonus × {cost}. Effects and wounds change no price.",
      "<strong>Une compétence</strong> monte d'un point pour son nouveau bonus × {cost}. Ni les effets ni les blessures ne changent un prix.",
      { cost: rule("growth.skillCost") },
    ),
    point(
      "<strong>Away.</strong> A character whom the GM sets away is outside time: nothing heals, worsens or runs out. They give no care, and are not asked to roll.",
      "<strong>Absence.</strong> Un personnage que le MJ note absent est hors du temps : rien ne guérit, ne s'aggrave ni n'expire. Il ne soigne personne, et aucun jet ne lui est demandé.",
    ),
  ),
]);
