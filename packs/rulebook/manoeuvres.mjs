import { additionPage, example, heading, list, paragraph, point, ruleTable, when } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

const NAME = words("Manoeuvres and conditions", "Manœuvres et états");

export const MANOEUVRES = additionPage("manoeuvres", "manoeuvres", NAME, [
  paragraph(
    "A fight can be won without maiming anyone. A <strong>manoeuvre</strong> is a melee attack made for another result, at the same risk. An NPC's works when the defence fails by as much as it needs. This whole page is a house ruling {H}.",
    "On peut gagner un combat sans estropier personne. Une <strong>manœuvre</strong> est une attaque au corps à corps qui vise un autre résultat, avec le même risque. Celle d'un PNJ réussit quand la défense rate de la marge voulue. Toute cette page est une règle maison {H}.",
  ),
  list(
    point(
      "<strong>Subdue</strong>: any success gives a blunt wound, grave at worst.",
      "<strong>Maîtriser</strong> : toute réussite inflige une blessure contondante, grave au pire.",
    ),
    point(
      "<strong>Trip</strong> or <strong>hold</strong>: with the margin of a light wound, the target is prone, or held.",
      "<strong>Renverser</strong> ou <strong>empoigner</strong> : avec la marge d'une blessure légère, la cible est à terre, ou immobilisée.",
    ),
    point(
      "<strong>Disarm</strong>: with the margin of a grave wound, the target drops its weapon, unless that is a natural one.",
      "<strong>Désarmer</strong> : avec la marge d'une blessure grave, la cible lâche son arme, sauf une arme naturelle.",
    ),
  ),
  when(
    "additions.armour",
    paragraph("Armour counts only against subduing.", "L'armure ne compte que si l'on cherche à maîtriser."),
  ),
  example(
    "d20",
    "Tancrède trips a bandit with 13 against 11. The bandit is prone, so Konrad only has to beat 9 to hold him.",
    "Tancrède renverse un bandit avec 13 contre 11. Le bandit est à terre : pour l'empoigner, Konrad lance contre 9.",
  ),
  heading("Instead of attacking", "À la place d'une attaque"),
  list(
    point(
      "<strong>Guard</strong>, <strong>help</strong> an ally or <strong>stand up</strong>, with no roll.",
      "<strong>Se mettre en garde</strong>, <strong>aider</strong> un allié ou <strong>se relever</strong>, sans jet.",
    ),
    point(
      "<strong>Break free</strong>: a physical effort against the holder, which risks nothing.",
      "<strong>Se dégager</strong> : un effort physique contre celui qui vous tient, sans risque.",
    ),
    when(
      "additions.reach",
      point(
        "<strong>Flee</strong>: a dodge against the strongest foe in contact. A success makes you distant.",
        "<strong>Fuir</strong> : une esquive contre le plus fort des ennemis au contact. Une réussite vous met à distance.",
      ),
    ),
  ),
  heading("Conditions", "Les états"),
  paragraph(
    "A condition comes from a manoeuvre, a spell, a hazard or the token's menu. It never stacks. On an NPC, its figures move the thresholds. The GM can start a fight with one side surprised.",
    "Un état vient d'une manœuvre, d'un sort, d'un danger ou du menu du jeton. Il ne se cumule jamais. Sur un PNJ, ses valeurs modifient les seuils. Le MJ peut commencer un combat avec un camp surpris.",
  ),
  ruleTable("conditions"),
]);
