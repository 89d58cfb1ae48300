import { additionPage, example, heading, list, paragraph, point, rule } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CHECKS = additionPage("checks", "checks", words("Checks and hazards", "Jets demandés et dangers"), [
  paragraph(
    "The GM can ask one or several characters to roll an action, a rating or a skill. The GM sets the threshold, and may keep it secret. Whoever lacks the skill rolls the rating that it is based on.",
    "Le MJ peut demander à un ou plusieurs personnages un jet d'action, de caractéristique ou de compétence. Il en fixe le seuil, qu'il peut garder secret. Celui qui n'a pas la compétence lance la caractéristique dont elle dépend.",
  ),
  list(
    point(
      "A group succeeds when at least {share}% of its members do {H}.",
      "Un groupe réussit quand au moins {share} % de ses membres réussissent {H}.",
      { share: rule("checks.groupPercent") },
    ),
    point(
      "An opposed check against an NPC is rolled against that NPC's threshold. Between characters, both roll: the better margin wins, and a tie changes nothing {H}.",
      "Un jet opposé contre un PNJ se fait contre son seuil. Entre personnages, chacun lance : la meilleure marge l'emporte, et une égalité ne change rien {H}.",
    ),
  ),
  example(
    "always",
    "Brune sneaks past Konrad. Her Stealth fails by 1, but his Perception fails by 4. Hers is the better margin, so he does not see her.",
    "Brune se faufile dans le dos de Konrad. Elle rate sa Discrétion de 1, mais il rate sa Perception de 4. C'est elle qui a la meilleure marge : il ne la voit pas.",
  ),
  heading("Hazards", "Dangers"),
  paragraph(
    "A hazard is a check that hurts {H}. It says which defences it allows and which parts it can reach. A failure wounds by its margin, less armour. Someone who is down suffers it without a roll, unless it is resisted as an ailment is.",
    "Un danger est un jet qui fait mal {H}. Il précise les défenses qu'il permet et les parties du corps qu'il peut atteindre. Un échec blesse selon sa marge, moins l'armure. Qui est hors de combat le subit sans jet, sauf si l'on y résiste comme à un poison.",
  ),
  list(
    point(
      "A fall has a threshold of {base} plus its height in metres {H}. It is met with a movement roll, and armour does not count.",
      "Une chute a pour seuil {base} plus sa hauteur en mètres {H}. On y répond par un jet de déplacement, et l'armure ne compte pas.",
      { base: rule("checks.fallThreshold") },
    ),
    point(
      "A hazard may carry a disease or a poison. It follows the wound, as on a poisoned blade. If the hazard deals no wound, a failure gives it at once.",
      "Un danger peut porter une maladie ou un poison, qui suit la blessure comme sur une lame empoisonnée. Si le danger ne blesse pas, un échec suffit à l'attraper.",
    ),
    point(
      "An area spell is a hazard whose threshold is set by the caster's roll. It can be dodged, but not parried. NPCs do not roll: it hits those whose threshold it beats.",
      "Un sort de zone est un danger dont le jet du mage fixe le seuil. On peut l'esquiver, mais pas le parer. Les PNJ ne font pas de jet : le sort touche ceux dont il bat le seuil.",
    ),
  ),
  example(
    "d20",
    "Konrad falls 6 metres from a roof, so the threshold is 14. His movement roll comes to 9. He fails by 5 and takes a grave wound, whatever armour he wears.",
    "Konrad tombe d'un toit de 6 mètres : le seuil est de 14. Son jet de déplacement donne 9. Il rate de 5 et reçoit une blessure grave, quelle que soit son armure.",
  ),
]);
