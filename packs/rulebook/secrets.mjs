import { additionPage, example, list, paragraph, point } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const SECRETS = additionPage("secrets", "secrets", words("Secret wounds", "Les blessures secrètes"), [
  paragraph(
    "The GM can keep a disease, a poison or a curse secret {H}. The players then see a wound and its malus, but neither its name nor its origin.",
    "Le MJ peut garder secrets une maladie, un poison ou une malédiction {H}. Les joueurs voient alors une blessure et son malus, mais ni son nom ni son origine.",
  ),
  paragraph(
    "To find the cause, someone must <strong>examine</strong> the patient. That needs no roll, and one examination covers all of the patient's wounds. The GM can also reveal a secret at any time.",
    "Pour en trouver la cause, quelqu'un doit <strong>examiner</strong> le patient. Il n'y a pas de jet, et un seul examen vaut pour toutes ses blessures. Le MJ peut aussi révéler un secret quand il le souhaite.",
  ),
  list(
    point(
      "A disease or a poison is recognised by someone who knows it.",
      "Pour reconnaître une maladie ou un poison, il faut les connaître.",
    ),
    point(
      "A curse is recognised by anyone who has a healing spell.",
      "Pour déceler une malédiction, il suffit d'avoir un sort de soin.",
    ),
    point(
      "Until then, nobody can operate on the wound. Any remedy can be tried, but a wrong one is wasted.",
      "D'ici là, personne ne peut opérer la blessure. On peut essayer n'importe quel remède, mais si l'on se trompe, la dose est perdue.",
    ),
  ),
  example(
    "always",
    "Konrad comes back from the marshes with a light wound whose cause is unknown. Brune examines him, and learns nothing. Tancrède knows marsh fever, and recognises it at once.",
    "Konrad revient des marais avec une blessure légère dont la cause est inconnue. Brune l'examine, sans rien trouver. Tancrède, qui connaît la fièvre des marais, la reconnaît aussitôt.",
  ),
]);
