import { example, heading, list, page, paragraph, point, rule, section } from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const GROWTH = page("growth", words("Experience and absence", "Expérience et absence"), [
  paragraph("This whole page is a house ruling {H}.", "Toute cette page est une règle maison {H}."),
  section(
    "additions.experience",
    heading("Experience", "L'expérience"),
    paragraph(
      "The GM awards experience points, and players spend them to raise a rating or a skill by one. The sheet keeps a record of what is gained and spent.",
      "Le MJ accorde des points d'expérience, que les joueurs dépensent pour monter d'un point une caractéristique ou une compétence. La fiche garde l'historique des gains et des dépenses.",
    ),
    list(
      point(
        "Raising a <strong>rating</strong> costs its new value × {cost}. It cannot go past 10.",
        "Monter une <strong>caractéristique</strong> coûte sa nouvelle valeur × {cost}. Elle ne peut pas dépasser 10.",
        { cost: rule("growth.ratingCost") },
      ),
      point(
        "Raising a <strong>skill</strong> costs its new bonus × {cost}.",
        "Monter une <strong>compétence</strong> coûte son nouveau bonus × {cost}.",
        { cost: rule("growth.skillCost") },
      ),
      point("Effects and wounds do not change these prices.", "Ni les effets ni les blessures ne changent ces prix."),
    ),
    example(
      "both",
      "Tancrède has 16 points. He raises Vigour from 5 to 6 for 12 points, and Surgery from +3 to +4 with the other 4.",
      "Tancrède a 16 points. Il en dépense 12 pour passer de 5 à 6 en Vigueur, et les 4 autres pour passer de +3 à +4 en Chirurgie.",
    ),
  ),
  heading("Absence", "L'absence"),
  paragraph(
    "When a player misses a session, the GM can set their character <strong>away</strong>. Time then stands still for that character: nothing heals, worsens or runs out. They give no care, and are not asked to roll.",
    "Quand un joueur manque une séance, le MJ peut noter l'<strong>absence</strong> de son personnage. Le temps s'arrête alors pour lui : rien ne guérit, ne s'aggrave ni n'expire. Il ne soigne personne, et aucun jet ne lui est demandé.",
  ),
  example(
    "always",
    "Brune leaves with a wound that needs two more days. The others travel for a month. When she comes back, it still needs two days.",
    "Brune s'en va avec une blessure qui demande encore deux jours. Les autres voyagent pendant un mois. À son retour, il lui faut toujours deux jours.",
  ),
]);
