import {
  additionPage,
  example,
  heading,
  list,
  paragraph,
  point,
  rule,
  ruleTable,
  when,
} from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const BODIES = additionPage("bodies", "bodies", words("Other bodies", "Les autres morphologies"), [
  paragraph(
    "A wolf or a dragon is not wounded in the same places as a human. Each sheet therefore names a <strong>body plan</strong>, which has its own table of locations. This whole page is a house ruling {H}.",
    "Un loup ou un dragon ne se blesse pas aux mêmes endroits qu'un humain. Chaque fiche indique donc une <strong>morphologie</strong>, qui a sa propre table de localisation. Toute cette page est une règle maison {H}.",
  ),
  when("locations.enabled", ruleTable("bodies")),
  heading("What a wound does", "L'effet des blessures"),
  paragraph(
    "Each part has a <strong>role</strong>, and a wound there follows the usual rules for that role. A foreleg counts as a leg, and so does the tail on which a serpent moves.",
    "Chaque partie du corps a un <strong>rôle</strong>, et ses blessures suivent les règles habituelles de ce rôle. Une patte compte comme une jambe, tout comme la queue sur laquelle rampe un serpent.",
  ),
  list(
    point(
      "A creature with more than two legs suffers less from each. Add up the malus of its legs, and divide it by the number of pairs. For a roll, round the result to the worse whole number.",
      "Une créature qui a plus de deux pattes souffre moins de chacune. Additionnez les malus de ses pattes, puis divisez par le nombre de paires. Pour un jet, arrondissez en sa défaveur.",
    ),
    point(
      "Each point of malus to the wings takes {fly}% off flight, and leaves walking as it is.",
      "Chaque point de malus aux ailes retire {fly} % au vol, sans gêner la marche.",
      { fly: rule("loss.fly") },
    ),
    point(
      "A wounded tail hinders nothing, unless it serves as a leg.",
      "Une queue blessée ne gêne en rien, sauf si elle tient lieu de jambe.",
    ),
    point(
      "A critical wound to a wing or a tail has the same effects as on any limb.",
      "Une blessure critique à une aile ou à la queue a les mêmes effets que sur tout autre membre.",
    ),
    point(
      "A creature with no arms has no arm's malus on its attacks.",
      "Une créature sans bras ne subit aucun malus de bras quand elle attaque.",
    ),
  ),
  example(
    "both",
    "A wolf has a grave wound (−3) to a foreleg. It has two pairs of legs, so that counts as −1.5. It dodges at −2, and loses 30% of its walk, where a human would lose 60%.",
    "Un loup a une blessure grave (−3) à une patte avant. Comme il a deux paires de pattes, elle compte pour −1,5. Il esquive à −2 et perd 30 % de sa marche, là où un humain en perdrait 60 %.",
  ),
  heading("Changing shape", "Changer de forme"),
  paragraph(
    "A creature that changes its body plan keeps all its wounds and marks. Each goes to a part with the same role or, if there is none, to the whole body.",
    "Une créature qui change de morphologie garde toutes ses blessures et tous ses stigmates. Chacun passe à une partie de même rôle ou, s'il n'y en a pas, au corps entier.",
  ),
]);
