import { additionPage, list, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const CREATION = additionPage("creation", "creation", words("Making a character", "Créer un personnage"), [
  paragraph(
    "Pick a <strong>calling</strong> and play at once, or change it as you like within this budget. This whole page is a house ruling {H}.",
    "Choisissez une <strong>vocation</strong> et jouez aussitôt, ou retouchez-la à votre goût dans les limites de ce budget. Toute cette page est une règle maison {H}.",
  ),
  list(
    point(
      "Share {points} points among the ratings, each from {lowest} to {highest}. One that serves only to cast spells may be 0.",
      "Répartissez {points} points entre les caractéristiques, chacune de {lowest} à {highest}. Celle qui ne sert qu'à lancer des sorts peut rester à 0.",
      { points: rule("ratingPoints"), lowest: rule("creation.lowest"), highest: rule("creation.highest") },
    ),
    point(
      "Share {points} points among skills and spells. A skill goes up to +{highest}, and a spell costs 1.",
      "Répartissez {points} points entre les compétences et les sorts. Une compétence monte jusqu'à +{highest}, et un sort coûte 1.",
      { points: rule("creation.skillPoints"), highest: rule("creation.skillHighest") },
    ),
    when(
      "additions.belongings",
      point(
        "Spend a purse of {coins} on gear. You can carry {kilos} kg for each point in {rating}.",
        "Équipez-vous avec une bourse de {coins}. Vous pouvez porter {kilos} kg par point en {rating}.",
        { coins: rule("creation.purse"), kilos: rule("creation.carryPerPoint"), rating: rule("reads.load") },
      ),
    ),
  ),
  when(
    "creation.locked",
    paragraph(
      "After that, ratings and skills go up only by experience. The GM can still change them, or let a character be made again.",
      "Ensuite, caractéristiques et compétences ne montent que par l'expérience. Le MJ peut toujours les modifier, ou permettre de recréer un personnage.",
    ),
  ),
]);
