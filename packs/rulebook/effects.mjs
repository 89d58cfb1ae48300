import { heading, list, page, paragraph, point, rule } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const EFFECTS = page("effects", words("Effects", "Effets"), [
  paragraph(
    "An effect changes a rating, a threshold, a gait, the bonus to one action or to all, protection, or the speed of healing {H}. It shows by name wherever it changes a number.",
    "Un effet modifie une caractéristique, un seuil, une allure, le bonus d'une action ou de toutes, la protection ou la vitesse de guérison {H}. Son nom figure partout où il change un nombre.",
  ),
  paragraph(
    "A spell gives its effects to its targets on a success, or to its caster if it has no target. A remedy gives them to whoever takes it. A second casting or dose renews them, and does not add to them.",
    "Un sort réussi confère ses effets à ses cibles, ou au mage s'il n'a pas de cible. Un remède les confère à qui le prend. Un second sort ou une seconde dose les renouvelle, sans cumul.",
  ),
  heading("How long it lasts", "Sa durée"),
  list(
    point(
      "Some of its bearer's next turns, or until the fight ends. If no fight begins, it lasts {brief}, or the length of its turns if that is more.",
      "Quelques tours de son porteur, ou jusqu'à la fin du combat. Si aucun combat ne commence, il dure {brief}, ou le temps de ses tours si c'est plus long.",
      { brief: rule("track.briefMinutes", words("minute|minutes", "minute|minutes")) },
    ),
    point(
      "Some time on the clock. A change in the speed of healing counts for exactly that time, even in the middle of a long rest.",
      "Un certain temps d'horloge. Une vitesse de guérison modifiée compte exactement pendant ce temps, même au milieu d'un long repos.",
    ),
    point(
      "While its item is worn, or until its disease or poison is cured.",
      "Tant que son objet est porté, ou jusqu'à la guérison de sa maladie ou de son poison.",
    ),
  ),
]);
