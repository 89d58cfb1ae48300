import { additionPage, example, heading, list, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const ARMOUR = additionPage("armour", "armour", words("Armour", "Les armures"), [
  paragraph(
    "Armour makes a blow less severe. A piece <strong>covers</strong> some parts of the body, and what covers the chest also covers the heart. It has one <strong>protection</strong> against slashing, one against piercing, one against blunt blows, and one against the rest, which includes fire and cold. Neither source game has armour, so this whole page is a house ruling {H}.",
    "Une armure rend les coups moins graves. Chaque pièce <strong>couvre</strong> certaines parties du corps, et ce qui couvre la poitrine couvre aussi le cœur. Elle a une <strong>protection</strong> contre le tranchant, une contre le perforant, une contre le contondant, et une contre le reste, feu et froid compris. Aucun des deux jeux d'origine ne traite des armures : toute cette page est une règle maison {H}.",
  ),
  paragraph(
    "One piece is worn in each slot: body, head, arms, legs, shield and natural hide. Putting a piece on takes off the one that was there. Only the slot “other” has no limit. Heavy pieces give a malus to dodge.",
    "On porte une seule pièce par emplacement : corps, tête, bras, jambes, bouclier et armure naturelle. En mettre une retire la précédente. Seul l'emplacement « autre » n'a pas de limite. Les pièces lourdes donnent un malus à l'esquive.",
  ),
  heading("When a blow lands", "Quand un coup porte"),
  list(
    point(
      "At the location that is hit, take the best piece worn, and add natural hide and effects. A blow with no location meets what covers the chest.",
      "À la localisation touchée, prenez la meilleure pièce portée, et ajoutez l'armure naturelle et les effets. Un coup sans localisation rencontre ce qui couvre la poitrine.",
    ),
    point(
      "Take away the weapon's <strong>penetration</strong>, without going below 0.",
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
  example(
    "d20",
    "Konrad fails a parry by 7, and the sword hits his chest. His mail has 3 against slashing, which leaves 4: the wound is light. On his bare head it would have been grave. Had he failed by only 2, the mail would have turned the blow.",
    "Konrad rate sa parade de 7, et l'épée le touche à la poitrine. Sa cotte de mailles protège de 3 contre le tranchant, il reste donc 4 : la blessure est légère. Sur sa tête nue, elle aurait été grave. S'il n'avait raté que de 2, la cotte aurait arrêté le coup.",
  ),
  example(
    "2d5",
    "Konrad fails a parry by 3, and the sword hits his chest. His mail has 3 against slashing, which counts as 1 with these dice. That leaves 2, so the wound is serious instead of grave.",
    "Konrad rate sa parade de 3, et l'épée le touche à la poitrine. Sa cotte de mailles protège de 3 contre le tranchant, ce qui fait 1 avec ces dés. Il reste 2 : la blessure est sérieuse au lieu d'être grave.",
  ),
  paragraph(
    "Armour does nothing against a severity given by hand, an ailment or exhaustion.",
    "L'armure ne peut rien contre une gravité choisie par le MJ, une maladie, un poison ou l'épuisement.",
  ),
  heading("Shields", "Les boucliers"),
  paragraph(
    "A parry is made with a weapon or with a shield, never both. Wounds to the shield arm hinder the parry, but there is no malus for using the other hand. A shield cannot be used with a two-handed weapon.",
    "On pare avec une arme ou avec un bouclier, jamais avec les deux. Une blessure au bras qui tient le bouclier gêne la parade, mais le malus de l'autre main ne s'applique pas. Un bouclier est inutilisable avec une arme à deux mains.",
  ),
]);
