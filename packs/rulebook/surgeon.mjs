import { additionPage, example, heading, list, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

const HOURS = words("hour|hours", "heure|heures");

export const SURGEON = additionPage("surgeon", "surgeon", words("The surgeon", "Le chirurgien"), [
  paragraph(
    "A healer can do a great deal without magic. That a surgeon's roll stops a bleeding is the 2d5 game's rule. The rest of this page is a house ruling {H}.",
    "Même sans magie, un soigneur peut beaucoup. Le jet du chirurgien qui arrête une hémorragie vient du jeu aux 2d5. Le reste de cette page est une règle maison {H}.",
  ),
  heading("Operations", "Les opérations"),
  paragraph(
    "An operation speeds up the healing of a physical wound that is at least {from}, and takes {time}. The surgeon rolls a healing skill, or {rating} if they have none, against the ordinary threshold. The roll takes the malus of that wound.",
    "Une opération hâte la guérison d'une blessure physique au moins {from}, et dure {time}. Le chirurgien fait un jet de compétence de soins (à défaut, {rating}) contre le seuil ordinaire. Il subit le malus de la blessure qu'il opère.",
    { time: rule("surgery.operationHours", HOURS), from: rule("surgery.from"), rating: rule("roll.ratings.handle") },
  ),
  list(
    point(
      "A success stops the bleeding, and gains {gain}% of the time that the wound takes to heal by one step. It cannot save a heart.",
      "Une réussite arrête l'hémorragie, et abrège de {gain} % l'attente avant que la blessure ne s'atténue. Elle ne sauve pas un cœur.",
      { gain: rule("surgery.gainPercent") },
    ),
    point(
      "A failure by {margin} or more loses the progress that the wound had made towards its next step.",
      "Un échec de {margin} ou plus fait repartir de zéro le cran de guérison en cours.",
      { margin: rule("surgery.setbackMargin") },
    ),
    point(
      "A wound can be operated on only once at each severity. Nobody can operate on themselves, or during a fight.",
      "On n'opère une blessure qu'une fois par gravité. Personne ne peut s'opérer soi-même, ni opérer en plein combat.",
    ),
  ),
  example(
    "d20",
    "Konrad has a critical wound to the leg (−5). Tancrède has Perception 7 and Surgery +3, so he rolls at +5 and needs a 7. If he succeeds, the wound becomes grave after half a day of care, instead of a whole day.",
    "Konrad a une blessure critique à la jambe (−5). Tancrède a 7 en Perception et +3 en Chirurgie : il lance à +5, et il lui faut un 7. S'il réussit, la blessure devient grave après une demi-journée de soins, au lieu d'une journée.",
  ),
  when(
    "surgery.rolledCare",
    paragraph(
      "First aid and each day of care need that same roll, and use one dressing whether or not it succeeds.",
      "Les premiers soins et chaque jour de soins demandent ce même jet, et consomment un pansement même en cas d'échec.",
    ),
  ),
  heading("Remedies", "Les remèdes"),
  paragraph(
    "Someone who knows a disease or a poison can brew a dose of its remedy. That takes {time}, and a roll against the ailment's threshold. The brewer uses a skill for remedies if they have one, and otherwise rolls as for an operation.",
    "Qui connaît une maladie ou un poison peut préparer une dose de son remède. Cela demande {time}, et un jet contre le seuil de ce mal. On utilise une compétence qui sert à préparer des remèdes ou, à défaut, on fait le même jet que pour opérer.",
    { time: rule("surgery.brewHours", HOURS) },
  ),
]);
