import { example, heading, list, page, paragraph, point, rule, ruleTable, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CHARACTERS = page("characters", words("Characters", "Personnages"), [
  when(
    "!ownRatings",
    paragraph(
      "A character has eight ratings, from 0 to 10; 5 is ordinary, and monsters can go beyond. Vigour, Will, Resistance, Perception and Beauty come from the source games; Combat, Agility and Magic are added {H}. Skills and weapons give plain bonuses {H}.",
      "Un personnage a huit caractéristiques, notées de 0 à 10 ; 5 est la moyenne, et les monstres peuvent sortir de cette échelle. Vigueur, Volonté, Résistance, Perception et Beauté viennent des jeux d'origine ; Combat, Agilité et Magie s'y ajoutent {H}. Compétences et armes donnent de simples bonus {H}.",
    ),
  ),
  when(
    "ownRatings",
    paragraph(
      "This world has ratings of its own: {ratings}. They go from 0 to 10; 5 is ordinary, and monsters can go beyond. Skills and weapons give plain bonuses {H}.",
      "Ce monde a ses propres caractéristiques : {ratings}. Elles sont notées de 0 à 10 ; 5 est la moyenne, et les monstres peuvent sortir de cette échelle. Compétences et armes donnent de simples bonus {H}.",
      { ratings: rule("ratings") },
    ),
  ),
  paragraph(
    "The sheet also holds a main hand, distances for walking, running, sprinting and jumping, and the weights that the character can carry and shift.",
    "La fiche indique aussi la main directrice, les distances de marche, de course, de sprint et de saut, ainsi que le poids portable et le poids déplaçable.",
  ),
  heading("Which rating to roll {H}", "Quelle caractéristique utiliser {H}"),
  ruleTable("ratings"),
  paragraph(
    "Initiative is the game's dice plus {rating}, with the malus to movement {H}.",
    "L'initiative est la somme des dés du jeu et du score en {rating}, avec le malus de déplacement {H}.",
    { rating: rule("reads.initiative") },
  ),
  heading("NPCs", "Les PNJ"),
  paragraph(
    "An NPC has a <strong>threshold</strong>, which players roll against: {usual} as a rule, {boss} for a boss {H}. It takes wounds in one of three ways.",
    "Un PNJ a un <strong>seuil</strong>, contre lequel les joueurs lancent les dés : {usual} en général, {boss} pour un boss {H}. Il encaisse les coups de l'une de ces trois façons.",
    { usual: rule("roll.threshold"), boss: rule("npc.bossThreshold") },
  ),
  list(
    point(
      "<strong>Status</strong>, for most: unhurt, wounded or defeated. A minor wound does nothing. A {worst} wound or worse defeats the NPC, and so does taking {count}; otherwise it is wounded {H}.",
      "<strong>État</strong>, pour la plupart : indemne, blessé ou vaincu. Une blessure mineure ne fait rien. Le PNJ est vaincu par une blessure {worst} ou pire, ou après {count} ; sinon, il est blessé {H}.",
      {
        worst: rule("npc.defeatedFrom"),
        count: rule("npc.woundsToDefeat", words("wound|wounds", "blessure|blessures")),
      },
    ),
    point(
      "<strong>Hit points</strong>, for bosses: {points} by default. Each blow takes its margin, and at least {least}. The NPC is wounded at {percent}% and defeated at 0 {H}.",
      "<strong>Points de vie</strong>, pour les boss : {points} par défaut. Chaque coup en retire autant que sa marge, et au moins {least}. Le PNJ est blessé à {percent} % et vaincu à 0 {H}.",
      { points: rule("npc.hitPoints"), least: rule("npc.minimumDamage"), percent: rule("npc.woundedAtPercent") },
    ),
    point(
      "<strong>Full track</strong>, for a lasting rival or ally: exactly as a character {H}.",
      "<strong>Jauge complète</strong>, pour un rival ou un allié durable : exactement comme un personnage {H}.",
    ),
  ),
  paragraph(
    "An NPC with a status or with hit points stays defeated, and heals no further, until the GM or a treatment brings it back {H}. It no longer strikes back at anyone.",
    "Un PNJ suivi par son état ou par ses points de vie reste vaincu, et ne guérit plus, tant que le MJ ou un traitement ne le remet pas sur pied {H}. Il ne riposte plus.",
  ),
  example(
    "d20",
    "Konrad attacks a bandit and gets 14 against 11. The margin of 3 is a light wound, so the bandit is wounded, and a second such blow will defeat him. A boss who took that margin would lose 3 hit points.",
    "Konrad attaque un bandit et obtient 14 contre 11. Cette marge de 3 donne une blessure légère : le bandit est blessé, et un second coup pareil en viendra à bout. Avec la même marge, un boss perdrait 3 points de vie.",
  ),
]);
