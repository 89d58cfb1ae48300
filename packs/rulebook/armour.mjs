import { heading, list, page, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const ARMOUR = page("armour", words("Armour", "Les armures"), [
  paragraph(
    "Neither source game has armour, so this whole page is a house ruling {H}. A piece of armour <strong>covers</strong> some parts of the body, and has a <strong>protection</strong> against slashing, piercing and blunt blows, and against the rest. What covers the chest covers the heart.",
    "Aucun des deux jeux d'origine ne traite des armures : toute cette page est une règle maison {H}. Une pièce d'armure <strong>couvre</strong> certaines parties du corps, et offre une <strong>protection</strong> contre le tranchant, le perforant, le contondant et le reste. Ce qui couvre la poitrine couvre le cœur.",
  ),
  paragraph(
    "One piece is worn in each slot: body, head, arms, legs, shield and natural hide. Putting one on takes the last off. The slot “other” has no limit.",
    "On porte une seule pièce par emplacement : corps, tête, bras, jambes, bouclier et armure naturelle. En mettre une retire la précédente. L'emplacement « autre » n'a pas de limite.",
  ),
  heading("When a blow lands", "Quand un coup porte"),
  list(
    point(
      "At the location that is hit, take the best piece worn, and add natural hide and effects. A blow with no location meets what covers the chest.",
      "À la localisation touchée, prenez la meilleure pièce portée, et ajoutez l'armure naturelle et les effets. Un coup sans localisation rencontre ce qui couvre la poitrine.",
    ),
    point(
      "Take away the weapon's <strong>penetration</strong>, down to 0 at the least.",
      "Retirez la <strong>pénétration</strong> de l'arme, sans descendre sous 0.",
    ),
    point(
      "This total comes off the margin. What is left gives the severity, or the hit points lost. Below 0 the blow is <strong>turned</strong>: no wound, and no poison.",
      "Ce total se retire de la marge. Ce qui reste donne la gravité, ou les points de vie perdus. Sous 0, le coup est <strong>arrêté</strong> : ni blessure, ni poison.",
    ),
  ),
  when(
    "roll.under",
    paragraph(
      "With these dice, the total is first divided by {step}, and rounded down.",
      "Avec ces dés, le total est d'abord divisé par {step}, et arrondi à l'inférieur.",
      { step: rule("roll.thresholdStep") },
    ),
  ),
  paragraph(
    "Armour does nothing against a severity given by hand, an ailment or exhaustion.",
    "L'armure ne peut rien contre une gravité choisie par le MJ, une maladie, un poison ou l'épuisement.",
  ),
  heading("Shields", "Les boucliers"),
  paragraph(
    "A parry is made with a weapon or with a shield, never both. A shield takes the malus of the off arm, with no cost for the off hand. It cannot be used with a two-handed weapon.",
    "On pare avec une arme ou avec un bouclier, jamais avec les deux. Le bouclier subit le malus du bras qui le porte, mais pas celui de l'autre main. Il est inutilisable avec une arme à deux mains.",
  ),
]);
