import { heading, list, page, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

const HOURS = words("hour|hours", "heure|heures");

export const SURGEON = page("surgeon", words("The surgeon, and secrets", "Le chirurgien et les secrets"), [
  heading("Operations", "Les opérations"),
  paragraph(
    "An operation takes {time} and a roll of a healing skill, or else of Agility, against the ordinary threshold and with the wound's malus {H}. The wound must be physical, and at least {from}.",
    "Une opération demande {time} et un jet de compétence de soins, sinon d'Agilité, contre le seuil ordinaire et avec le malus de la blessure {H}. Celle-ci doit être physique, et au moins {from}.",
    { time: rule("surgery.operationHours", HOURS), from: rule("surgery.from") },
  ),
  list(
    point(
      "A success stops its bleeding, and does {gain} percent of its current step of healing.",
      "Une réussite arrête l'hémorragie, et accomplit {gain} pour cent du cran de guérison en cours.",
      { gain: rule("surgery.gainPercent") },
    ),
    point(
      "A failure by {margin} or more starts that step again.",
      "Un échec de {margin} ou plus fait reprendre ce cran à zéro.",
      { margin: rule("surgery.setbackMargin") },
    ),
    point(
      "There is one try for each wound and severity, never on oneself and never in a fight.",
      "On n'a droit qu'à un essai par blessure et par gravité, jamais sur soi-même ni en combat.",
    ),
  ),
  when(
    "surgery.rolledCare",
    paragraph(
      "First aid and each day of care need that same roll, and use one dressing whether or not it succeeds {H}.",
      "Les premiers soins et chaque jour de soins demandent ce même jet, et consomment un pansement même en cas d'échec {H}.",
    ),
  ),
  heading("Remedies", "Les remèdes"),
  paragraph(
    "Someone who knows a disease or a poison can brew a dose of its remedy. That takes {time}, and a roll against its threshold {H}.",
    "Qui connaît une maladie ou un poison peut préparer une dose de son remède. Il y faut {time}, et un jet contre son seuil {H}.",
    { time: rule("surgery.brewHours", HOURS) },
  ),
  heading("Secrets", "Les secrets"),
  paragraph(
    "A disease, a poison or a curse can be secret {H}. Players then see a wound and its malus, but neither its name nor its origin. The GM can reveal it, and so does an examination by someone who knows it or, for a curse, by any magical healer. One examination covers the whole patient.",
    "Une maladie, un poison ou une malédiction peuvent être secrets {H}. Les joueurs voient alors une blessure et son malus, mais ni son nom ni son origine. Le MJ peut les révéler, tout comme l'examen de quelqu'un qui connaît ce mal ou, pour une malédiction, de tout soigneur magique. Un seul examen vaut pour tout le patient.",
  ),
]);
