import { example, heading, list, page, paragraph, point, rule, ruleTable, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

const turns = words("turn|turns", "tour|tours");

export const ROLLS = page("rolls", words("Rolls and wounds", "Jets et blessures"), [
  list(
    when("rollsD20", point("Roll <strong>1d20</strong>.", "Lancez <strong>1d20</strong>.")),
    when(
      "!rollsD20",
      point(
        "Roll <strong>two six-sided dice numbered 0 to 5</strong>, and add them.",
        "Lancez <strong>deux dés à six faces numérotées de 0 à 5</strong>, et additionnez-les.",
      ),
    ),
    when(
      "!roll.under",
      point(
        "Add the rating, with any bonus and malus. The total must be <strong>above</strong> the threshold, which is {usual} for an ordinary task.",
        "Ajoutez la caractéristique, les bonus et les malus. Le total doit <strong>dépasser</strong> le seuil, qui vaut {usual} pour une tâche ordinaire.",
        { usual: rule("roll.threshold") },
      ),
    ),
    when(
      "roll.under",
      point(
        "The dice must come <strong>under</strong> the target, which is the rating with any bonus and malus. The target falls by one for each full {step} of threshold above {usual}, and rises likewise below it {H}.",
        "Le résultat doit être <strong>inférieur</strong> à la cible, c'est-à-dire la caractéristique avec ses bonus et ses malus. La cible baisse d'un point chaque fois que le seuil dépasse {usual} de {step}, et monte de même s'il est plus bas {H}.",
        { step: rule("roll.thresholdStep", words("point|points", "point|points")), usual: rule("roll.threshold") },
      ),
    ),
    when("roll.tiesSucceed", point("A tie succeeds.", "Une égalité est une réussite.")),
    when("!roll.tiesSucceed", point("A tie fails, by a margin of 0.", "Une égalité est un échec, de marge 0.")),
  ),

  heading("The margin gives the wound", "La marge donne la blessure"),
  paragraph(
    "The <strong>margin</strong> is the distance between the roll and what it had to beat.",
    "La <strong>marge</strong> est l'écart entre le jet et la valeur à battre.",
  ),
  ruleTable("bands"),
  when(
    "!is2d5",
    paragraph(
      "The d20 game has no malus figures of its own, and borrows those of the 2d5 game {H}.",
      "Le jeu au d20 ne donne pas de malus, et emprunte ceux du jeu aux 2d5 {H}.",
    ),
  ),
  when(
    "is2d5",
    paragraph(
      "The 2d5 game has no table of margins: this one is a house ruling {H}.",
      "Le jeu aux 2d5 ne donne pas de table des marges : celle-ci est une règle maison {H}.",
    ),
  ),
  example(
    "d20",
    "Ysolde parries a bandit's sword, and her total is only 4 against 11. She fails by 7, and takes a grave wound. With a total of 8, it would have been a light one.",
    "Ysolde tente de parer l'épée d'un bandit, mais n'obtient que 4 contre 11. Elle rate de 7 et reçoit une blessure grave. Avec un total de 8, la blessure aurait été légère.",
  ),
  example(
    "2d5",
    "Konrad dodges with a target of 5, and his dice show 4 and 3. He fails by 2, and takes a serious wound.",
    "Konrad esquive avec une cible de 5, et ses dés donnent 4 et 3. Il rate de 2 et reçoit une blessure sérieuse.",
  ),
  heading("Who is at risk", "Qui risque quoi"),
  list(
    when(
      "roll.failedAttackWounds",
      point(
        "<strong>Attacking and defending are both dangerous.</strong> Whoever fails either roll is wounded by its margin.",
        "<strong>Attaquer est aussi dangereux que se défendre.</strong> Qui rate l'un de ces jets est blessé selon sa marge d'échec.",
      ),
    ),
    when(
      "!roll.failedAttackWounds",
      point(
        "<strong>Whoever fails a defence is wounded by its margin.</strong> A failed attack risks nothing.",
        "<strong>Qui rate sa défense est blessé selon sa marge d'échec.</strong> Une attaque ratée est sans risque.",
      ),
    ),
    point(
      "A successful attack wounds its target by its margin, on the same table.",
      "Une attaque réussie blesse sa cible selon sa marge, sur la même table.",
    ),
    when(
      "additions.reach",
      point(
        "A shot or a spell may be out of harm's way: see “Reach” {H}.",
        "Un tir ou un sort peut être à l'abri d'une riposte : voir « La portée » {H}.",
      ),
    ),
    point(
      "Other checks risk nothing, unless a wound is put at stake {H}.",
      "Les autres jets sont sans risque, sauf si une blessure est mise en jeu {H}.",
    ),
    point(
      "Players roll everything, against the opponent's threshold or else the one that the GM has set {H}.",
      "Les joueurs font tous les jets, contre le seuil de l'adversaire ou, à défaut, celui que le MJ a fixé {H}.",
    ),
    point(
      "Between two characters who use the track, the attacker's result sets the defender's threshold, and only the defender is at risk {H}.",
      "Entre deux personnages qui utilisent la jauge, le résultat de l'attaquant fixe le seuil du défenseur, qui seul risque une blessure {H}.",
    ),
    point(
      "Someone who is out or in a coma is hit without a roll, as if their dodge had shown the worst face {H}.",
      "Un personnage hors de combat ou dans le coma est touché sans jet, comme si son esquive avait donné le pire résultat {H}.",
    ),
  ),
  paragraph(
    "Whatever deals a wound gives it a damage type (slashing, piercing, blunt, fire, cold or other) and an origin (physical, magical, cursed, disease, poison or exhaustion). With nothing to say otherwise, it is blunt and physical.",
    "Ce qui inflige une blessure lui donne un type de dégâts (tranchant, perforant, contondant, feu, froid ou autre) et une origine (physique, magique, maudite, maladie, poison ou épuisement). Faute de précision, elle est contondante et physique.",
  ),
]);

export const TRACK = page("track", words("The wound track", "La jauge des blessures"), [
  paragraph("Each wound takes a slot in its row.", "Chaque blessure occupe une case de sa ligne."),
  ruleTable("slots"),
  list(
    when(
      "rowsFill",
      point(
        "The wound that <strong>fills</strong> a row takes the character <strong>out</strong>: unconscious, unless the GM rules them dying or dead. Rows never add up, and no wound is ever dropped.",
        "La blessure qui <strong>remplit</strong> une ligne met le personnage <strong>hors de combat</strong> : inconscient, à moins que le MJ ne le déclare agonisant ou mort. Les lignes ne se cumulent pas, et aucune blessure n'est jamais ignorée.",
      ),
    ),
    when(
      "!rowsFill",
      point(
        "No row ever fills. Only the effects of the worst wounds take a character out.",
        "Aucune ligne ne se remplit jamais. Seuls les effets des pires blessures mettent hors de combat.",
      ),
    ),
    point(
      "A minor wound holds its slot until its bearer's next turn starts. It also goes at the end of the fight, on a breather, or after {minutes} min {H}. In a running fight, only the GM can grant a breather.",
      "Une blessure mineure occupe sa case jusqu'au début du prochain tour de son porteur. Elle s'efface aussi à la fin du combat, lors d'un répit ou après {minutes} min {H}. En plein combat, seul le MJ peut accorder un répit.",
      { minutes: rule("track.briefMinutes") },
    ),
    when(
      "rowsFill",
      point(
        "Only a new or worsening wound puts someone out. Healing never does, even if it fills the row below {H}.",
        "Seule une blessure nouvelle ou qui s'aggrave met hors de combat. Une guérison ne le fait jamais, même si elle remplit la ligne inférieure {H}.",
      ),
    ),
    when(
      "rowsFill",
      point(
        "A character comes back once no row is full. If a minor wound freed the row by fading, they stay out until the fight ends or someone heals them {H}.",
        "Le personnage revient à lui dès qu'aucune ligne n'est pleine. Si c'est une blessure mineure qui libère la ligne en s'effaçant, il reste hors de combat jusqu'à la fin de l'affrontement, ou jusqu'à ce qu'on le soigne {H}.",
      ),
    ),
    when(
      "track.lightMalusTurns",
      point(
        "A light wound hinders only for {turns} of its bearer {H}, and never beyond the fight or a breather; outside a fight, for {minutes} min. It keeps its slot afterwards. Worse wounds hinder until they heal, and bring no new malus on becoming light.",
        "Une blessure légère ne gêne que pendant {turns} de son porteur {H}, et jamais au-delà du combat ou d'un répit ; en dehors d'un combat, pendant {minutes} min. Elle garde ensuite sa case. Les blessures plus graves gênent jusqu'à leur guérison, et n'apportent aucun nouveau malus en devenant légères.",
        { turns: rule("track.lightMalusTurns", turns), minutes: rule("track.briefMinutes") },
      ),
    ),
    when(
      "!track.lightMalusTurns",
      point("Every wound hinders until it heals.", "Toute blessure gêne jusqu'à sa guérison."),
    ),
    when(
      "track.stunTurns,track.stunForbids",
      point(
        "A light wound to the head also stuns for {turns}. A stunned character can defend, but can neither attack nor cast a spell.",
        "Une blessure légère à la tête étourdit en outre pendant {turns}. Un personnage étourdi peut se défendre, mais ne peut ni attaquer ni lancer de sort.",
        { turns: rule("track.stunTurns", turns) },
      ),
    ),
    when(
      "track.stunTurns,!track.stunForbids",
      point(
        "A light wound to the head also stuns for {turns}. The token shows it and the table plays it: no roll is refused {H}.",
        "Une blessure légère à la tête étourdit en outre pendant {turns}. Le jeton l'indique, et la table le joue : aucun jet n'est refusé {H}.",
        { turns: rule("track.stunTurns", turns) },
      ),
    ),
  ),
  example(
    "d20",
    "Brune has two light wounds. A third wound fills that row, even if it is only minor, and she is out. Konrad has two light wounds and a grave one. When the grave one heals down to light, his row is full too, but he stays on his feet, because healing never takes anyone out.",
    "Brune a deux blessures légères. Une troisième blessure, même mineure, remplit la ligne : la voilà hors de combat. Konrad a deux blessures légères et une grave. Quand la grave devient légère, sa ligne est pleine elle aussi, mais il reste debout, car guérir ne met jamais hors de combat.",
  ),
]);
