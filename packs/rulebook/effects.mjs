import { additionPage, example, heading, list, paragraph, point, rule } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const EFFECTS = additionPage("effects", "effects", words("Effects", "Effets"), [
  paragraph(
    "An effect is a bonus or a malus that lasts a while, such as a blessing. It can change a rating, a threshold, a gait, the bonus to one action or to all, protection, or the speed of healing {H}. It shows by name wherever it changes a number.",
    "Un effet est un bonus ou un malus qui dure un moment, comme une bénédiction. Il peut modifier une caractéristique, un seuil, une allure, le bonus d'une action ou de toutes, la protection ou la vitesse de guérison {H}. Son nom figure partout où il change un nombre.",
  ),
  paragraph(
    "A spell gives its effects to its targets on a success, or to its caster if it has no target. A remedy gives them to whoever takes it. A second casting or dose renews them, and does not add to them.",
    "Un sort réussi confère ses effets à ses cibles, ou au mage s'il n'a pas de cible. Un remède les confère à qui le prend. Un second sort ou une seconde dose les renouvelle, sans cumul.",
  ),
  paragraph(
    "A spell that only helps is rolled against the ordinary threshold. If its effect would harm an NPC, it is rolled against that NPC's threshold.",
    "Un sort bénéfique se lance contre le seuil ordinaire. Si son effet nuit à un PNJ, il se lance contre le seuil de ce PNJ.",
  ),
  heading("How long it lasts", "Sa durée"),
  list(
    point(
      "An effect can last for some of its bearer's turns, or until the fight ends. A breather ends the first kind early. If no fight begins, either kind lasts {brief}, or the length of its turns if that is more.",
      "Un effet peut durer quelques tours de son porteur, ou jusqu'à la fin du combat. Dans le premier cas, un répit y met fin plus tôt. Si aucun combat ne commence, il dure {brief}, ou le temps de ses tours si c'est plus long.",
      { brief: rule("track.briefMinutes", words("minute|minutes", "minute|minutes")) },
    ),
    point(
      "It can last for some minutes, hours or days. A change in the speed of healing counts for exactly that time, even in the middle of a long rest.",
      "Il peut durer des minutes, des heures ou des jours. Une vitesse de guérison modifiée compte exactement pendant ce temps, même au milieu d'un long repos.",
    ),
    point(
      "The effect of a weapon or a piece of armour lasts while it is equipped. That of a disease or a poison ends with the cure at the latest.",
      "L'effet d'une arme ou d'une armure dure tant qu'elle est équipée. Celui d'une maladie ou d'un poison cesse au plus tard à la guérison.",
    ),
  ),
  example(
    "always",
    "A healing salve doubles the speed of healing for one day. A wound that still needed three days therefore heals in two. A second dose at noon makes the salve last until the next noon, but no stronger.",
    "Un baume cicatrisant double la vitesse de guérison pendant un jour. Une blessure qui demandait encore trois jours guérit donc en deux. Une seconde dose à midi prolonge le baume jusqu'au lendemain midi, sans le rendre plus fort.",
  ),
]);
