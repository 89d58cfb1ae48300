import { grid, heading, list, page, paragraph, point, sentence, span } from "../../tools/packs/prose.mjs";
import { D20, TWO_D5 } from "../../tools/packs/rulesets.mjs";
import { term, words } from "../../tools/packs/words.mjs";

const severities = Object.entries(D20.malus).map(([severity, malus]) => [
  term("Severity", severity),
  malus,
  ...[D20, TWO_D5].map(({ bands }) => {
    const band = bands.find((band) => band.severity === severity);
    return band ? span(band) : words("only by hand", "à la main seulement");
  }),
]);

const rows = Object.entries(D20.track.slots).map(([row, slots]) => [term("Severity", row), slots]);

export const ROLLS = page("rolls", words("Rolls and wounds", "Jets et blessures"), [
  paragraph(
    "<strong>In the d20 game</strong>, roll 1d20 and add the rating, with any bonus and malus. The total must be <strong>above</strong> the threshold: a tie fails, by a margin of 0.",
    "<strong>Dans le jeu au d20</strong>, lancez 1d20 et ajoutez la caractéristique, les bonus et les malus. Le total doit <strong>dépasser</strong> le seuil : une égalité est un échec, de marge 0.",
  ),
  paragraph(
    "<strong>In the 2d5 game</strong>, roll two six-sided dice numbered 0 to 5. They must come <strong>at or under</strong> the target, which is the rating with any bonus and malus. Every {step} full points of threshold above {usual} lower the target by one, and below it they raise it {H}.",
    "<strong>Dans le jeu aux 2d5</strong>, lancez deux dés à six faces numérotées de 0 à 5. Leur somme doit être <strong>inférieure ou égale</strong> à la cible, c'est-à-dire la caractéristique avec ses bonus et ses malus. Chaque tranche entière de {step} points de seuil au-dessus de {usual} abaisse la cible de un ; en dessous, elle l'augmente d'autant {H}.",
    { step: TWO_D5.roll.thresholdStep, usual: TWO_D5.roll.threshold },
  ),
  heading("The margin gives the wound", "La marge donne la blessure"),
  paragraph(
    "The <strong>margin</strong> is the distance between the roll and what it had to beat.",
    "La <strong>marge</strong> est l'écart entre le jet et la valeur à battre.",
  ),
  grid(
    [
      words("Severity", "Gravité"),
      words("Malus", "Malus"),
      words("d20 margin", "Marge au d20"),
      sentence("2d5 margin {H}", "Marge aux 2d5 {H}"),
    ],
    severities,
  ),
  paragraph(
    "The malus figures are those of the 2d5 game. The d20 game has none, and borrows them {H}.",
    "Les malus sont ceux du jeu aux 2d5. Le jeu au d20 n'en donne pas, et les lui emprunte {H}.",
  ),
  heading("Who is at risk", "Qui risque quoi"),
  list(
    point(
      "<strong>Attacking and defending are both dangerous.</strong> Whoever fails either roll is wounded by its margin.",
      "<strong>Attaquer est aussi dangereux que se défendre.</strong> Qui rate l'un de ces jets est blessé selon sa marge d'échec.",
    ),
    point(
      "A successful attack wounds its target by its margin, on the same table.",
      "Une attaque réussie blesse sa cible selon sa marge, sur la même table.",
    ),
    point(
      "Shots, spells and other checks risk nothing, unless a wound is put at stake {H}.",
      "Les tirs, les sorts et les autres jets sont sans risque, sauf si une blessure est mise en jeu {H}.",
    ),
    point(
      "Players roll everything, against the opponent's threshold or else the one that the GM has set {H}.",
      "Les joueurs font tous les jets, contre le seuil de l'adversaire ou, à défaut, celui que le MJ a fixé {H}.",
    ),
    point(
      "Between two characters who use the track, the attacker's result sets the defender's threshold, and only the defender is at risk {H}.",
      "Entre deux personnages qui utilisent la piste, le résultat de l'attaquant fixe le seuil du défenseur, qui seul risque une blessure {H}.",
    ),
    point(
      "Someone who is out or in a coma is hit without a roll, as if their dodge had shown the worst face {H}.",
      "Un personnage hors de combat ou dans le coma est touché sans jet, comme si son esquive avait donné le pire résultat {H}.",
    ),
  ),
  paragraph(
    "Whatever deals a wound gives it a damage type (slashing, piercing, blunt or other) and an origin (physical, magical, cursed, disease, poison or exhaustion). With nothing to say otherwise, it is blunt and physical.",
    "Ce qui inflige une blessure lui donne un type de dégâts (tranchant, perforant, contondant ou autre) et une origine (physique, magique, maudite, maladie, poison ou épuisement). Faute de précision, elle est contondante et physique.",
  ),
]);

export const TRACK = page("track", words("The wound track", "La piste des blessures"), [
  heading("In the d20 game", "Dans le jeu au d20"),
  paragraph(
    "Each wound takes a slot in its row. Serious wounds go with the light ones, and very grave wounds with the grave ones {H}.",
    "Chaque blessure occupe une case de sa ligne. Les blessures sérieuses vont avec les légères, et les très graves avec les graves {H}.",
  ),
  grid([words("Row", "Ligne"), words("Slots", "Cases")], rows),
  list(
    point(
      "The wound that <strong>fills</strong> a row takes the character <strong>out</strong>: unconscious, unless the GM rules them dying or dead. Rows never add up, and no wound is ever dropped.",
      "La blessure qui <strong>remplit</strong> une ligne met le personnage <strong>hors de combat</strong> : inconscient, à moins que le MJ ne le déclare agonisant ou mort. Les lignes ne se cumulent pas, et aucune blessure n'est jamais ignorée.",
    ),
    point(
      "A minor wound holds a light slot until its bearer's next turn starts, so it can be the one too many. It also goes at the end of the fight, on a breather, or after {minutes} min {H}.",
      "Une blessure mineure occupe une case légère jusqu'au début du prochain tour de son porteur : elle peut donc être celle de trop. Elle s'efface aussi à la fin du combat, lors d'un répit ou après {minutes} min {H}.",
      { minutes: D20.track.briefMinutes },
    ),
    point(
      "Only a new or worsening wound puts someone out. Healing never does, even if it fills the row below {H}.",
      "Seule une blessure nouvelle ou qui s'aggrave met hors de combat. Une guérison ne le fait jamais, même si elle remplit la ligne inférieure {H}.",
    ),
    point(
      "A character comes back once no row is full. If a minor wound freed the row by fading, they stay out until the fight ends or someone heals them {H}.",
      "Le personnage revient à lui dès qu'aucune ligne n'est pleine. Si c'est une blessure mineure qui libère la ligne en s'effaçant, il reste hors de combat jusqu'à la fin de l'affrontement, ou jusqu'à ce qu'on le soigne {H}.",
    ),
    point(
      "A light wound hinders only for its bearer's next {turns} turns {H}, and never beyond the fight or a breather; outside a fight, for {minutes} min. It keeps its slot afterwards. Worse wounds hinder until they heal, and bring no new malus on becoming light.",
      "Une blessure légère ne gêne que pendant les {turns} prochains tours de son porteur {H}, et jamais au-delà du combat ou d'un répit ; en dehors d'un combat, pendant {minutes} min. Elle garde ensuite sa case. Les blessures pires gênent jusqu'à leur guérison, et n'apportent aucun nouveau malus en devenant légères.",
      { turns: D20.track.lightMalusTurns, minutes: D20.track.briefMinutes },
    ),
    point(
      "A light wound to the head also stuns for {turns} turn. A stunned character can defend, but can neither attack nor cast a spell.",
      "Une blessure légère à la tête étourdit en outre pendant {turns} tour. Un personnage étourdi peut se défendre, mais ne peut ni attaquer ni lancer de sort.",
      { turns: D20.track.stunTurns },
    ),
  ),
  heading("In the 2d5 game", "Dans le jeu aux 2d5"),
  paragraph(
    "Rows have no limit, and every wound hinders until it heals. Only the effects of the worst wounds take a character out.",
    "Les lignes n'ont pas de limite, et toute blessure gêne jusqu'à sa guérison. Seuls les effets des pires blessures mettent hors de combat.",
  ),
]);
