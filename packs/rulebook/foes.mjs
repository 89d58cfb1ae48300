import {
  additionPage,
  example,
  heading,
  list,
  paragraph,
  point,
  rule,
  section,
  when,
} from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const FOES = additionPage("foes", "foes", words("Foes that differ", "Adversaires variés"), [
  paragraph(
    "A troll, a skeleton and a wolf are not fought in the same way. This whole page is a house ruling {H}.",
    "On ne combat pas de la même façon un troll, un squelette et un loup. Toute cette page est une règle maison {H}.",
  ),
  section(
    "npc.woundsWeaken",
    heading("Wounds weaken everyone", "Les blessures affaiblissent tout le monde"),
    paragraph(
      "An NPC's wounds slow it, ground it and disable its limbs, as they would a character. The threshold of its attack falls by that attack's malus, and the threshold to hit it by the malus of its better defence.",
      "Les blessures d'un PNJ le ralentissent, le clouent au sol et lui ôtent l'usage d'un membre, comme pour un personnage. Le seuil de son attaque baisse du malus de cette attaque, et le seuil pour le toucher, du malus de sa meilleure défense.",
    ),
    paragraph(
      "An NPC with no track takes {share}% of that malus, rounded against it, and {most} at worst. It neither bleeds nor falls into a coma.",
      "Un PNJ sans jauge subit {share} % de ce malus, arrondi en sa défaveur, et {most} au pire. Il ne fait ni hémorragie ni coma.",
      { share: rule("npc.malusPercent"), most: rule("npc.worstMalus") },
    ),
    example(
      "d20",
      "A captain with hit points has a threshold of 14. A grave wound to the chest is worth −3, of which he takes −2: he attacks at 12, and is hit at 12.",
      "Un capitaine à points de vie a un seuil de 14. Une blessure grave à la poitrine vaut −3, dont il subit −2 : il attaque à 12, et on le touche à 12.",
    ),
  ),
  when(
    "npc.thresholdShift",
    paragraph(
      "In a fight, both thresholds of every NPC move by {shift}: that of its attack, and the one to hit it.",
      "En combat, les deux seuils de chaque PNJ varient de {shift} : celui de son attaque, et celui pour le toucher.",
      { shift: rule("npc.thresholdShift") },
    ),
  ),
  heading("Attacks", "Les attaques"),
  paragraph(
    "Each weapon or spell of an NPC may raise or lower its threshold, and may need some rounds before it can be used again. Some NPCs make several attacks a round.",
    "Chaque arme ou sort d'un PNJ peut monter ou baisser son seuil, et demander quelques rounds avant de resservir. Certains PNJ portent plusieurs attaques par round.",
  ),
  heading("Traits", "Les particularités"),
  paragraph(
    "Anyone can have traits, and an effect can give them. The first three bear on a damage type, on poison, on disease, or on all blows that are not magical. Players learn one when they meet it.",
    "N'importe qui peut avoir des particularités, et un effet peut en conférer. Les trois premières portent sur un type de dégâts, sur le poison, sur la maladie ou sur tous les coups non magiques. Les joueurs les découvrent en s'y frottant.",
  ),
  list(
    point(
      "<strong>Immunity</strong>: the blow or the ailment does nothing.",
      "<strong>Immunité</strong> : le coup ou le mal reste sans effet.",
    ),
    point(
      "<strong>Resistance</strong> takes {points} off the margin, and <strong>weakness</strong> adds as much, before armour. Against an ailment, that goes on the roll to resist it.",
      "Une <strong>résistance</strong> retire {points} à la marge, et une <strong>faiblesse</strong> y ajoute autant, avant l'armure. Contre une maladie ou un poison, cela s'applique au jet pour y résister.",
      { points: rule("npc.traitMargin") },
    ),
    when(
      "roll.under",
      point(
        "With these dice, that figure is first divided by {step}, and rounded down.",
        "Avec ces dés, ce nombre est d'abord divisé par {step}, et arrondi à l'inférieur.",
        { step: rule("roll.thresholdStep") },
      ),
    ),
    point(
      "<strong>Bloodless</strong>: no bleeding, coma, failing heart or infection.",
      "<strong>Ne saigne pas</strong> : ni hémorragie, ni coma, ni cœur qui lâche, ni infection.",
    ),
    point(
      "<strong>Regeneration</strong>: as its turn starts, the creature regains that many hit points or, if it has none, its lightest wound heals a step. That stops once it is down, and never mends what one of its weaknesses dealt.",
      "<strong>Régénération</strong> : au début de son tour, la créature regagne autant de points de vie ou, si elle n'en a pas, sa blessure la plus légère guérit d'un cran. Cela cesse dès qu'elle tombe, et ne répare jamais ce qu'a infligé l'une de ses faiblesses.",
    ),
  ),
  example(
    "d20",
    "Ysolde's fire hits with a margin of 6, which is a grave wound. It would be a light one on a creature that resists fire, and a critical one on a creature that is weak to it.",
    "Le feu d'Ysolde touche avec une marge de 6, soit une blessure grave. Elle serait légère sur une créature qui résiste au feu, et critique sur une créature qui le craint.",
  ),
  section(
    "roll.extremeFaces",
    heading("Nobody is safe", "Nul n'est à l'abri"),
    paragraph(
      "On an attack or a defence, the worst face is a <strong>fumble</strong>. It always fails and, if a wound is at stake, gives a light one at least, whatever the armour. The best face is a <strong>masterstroke</strong>. It always succeeds, and an attack then deals a light wound at least. Immunity still holds.",
      "En attaque comme en défense, le pire résultat des dés est une <strong>maladresse</strong>. Elle échoue toujours et, si une blessure est en jeu, en inflige au moins une légère, quelle que soit l'armure. Le meilleur est un <strong>coup de maître</strong>. Il réussit toujours, et une attaque inflige alors au moins une blessure légère. L'immunité joue quand même.",
    ),
  ),
]);
