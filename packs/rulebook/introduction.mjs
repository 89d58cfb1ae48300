import { uuidOf } from "../../tools/packs/documents.mjs";
import { heading, link, list, page, paragraph, point, when } from "../../tools/packs/prose.mjs";
import { both, words } from "../../tools/packs/words.mjs";

export const INTRODUCTION = page("introduction", words("Start here", "Pour commencer"), [
  paragraph(
    "Here, characters have no hit points. A failed roll becomes a <strong>wound</strong>: it has a severity and a place on the body, it hinders whatever uses that place, and it stays until time, care or magic heals it.",
    "Ici, les personnages n'ont pas de points de vie. Un jet raté devient une <strong>blessure</strong> : elle a une gravité et une localisation, elle gêne tout ce qui sollicite cette partie du corps, et elle reste jusqu'à ce que le temps, les soins ou la magie la guérissent.",
  ),
  heading("Two games", "Deux jeux"),
  list(
    point(
      "<strong>The d20 game</strong> is quick and heroic. A few wounds take a character out, and a few days of care bring them back. It is the default.",
      "<strong>Le jeu au d20</strong> est rapide et héroïque. Quelques blessures mettent hors de combat, quelques jours de soins remettent sur pied. C'est le jeu par défaut.",
    ),
    point(
      "<strong>The 2d5 game</strong> is slow and harsh. Wounds pile up without limit, and hinder for weeks.",
      "<strong>Le jeu aux 2d5</strong> est lent et rude. Les blessures s'accumulent sans limite, et gênent pendant des semaines.",
    ),
  ),
  when(
    "!is2d5",
    paragraph(
      "<strong>This world plays the d20 game</strong>, and this book gives its rules as they stand.",
      "<strong>Ce monde se joue au d20</strong>, et ce livre en donne les règles en vigueur.",
    ),
  ),
  when(
    "is2d5",
    paragraph(
      "<strong>This world plays the 2d5 game</strong>, and this book gives its rules as they stand.",
      "<strong>Ce monde se joue aux 2d5</strong>, et ce livre en donne les règles en vigueur.",
    ),
  ),
  when(
    "isVariant",
    paragraph(
      "The GM has changed some of that game's figures, and the book follows those changes.",
      "Le MJ a modifié certaines valeurs de ce jeu, et le livre suit ces modifications.",
    ),
  ),
  paragraph(
    "The sign {H} marks a house ruling, made where the two games are silent or disagree. The GM picks a game and changes its figures under Rules, in the game settings.",
    "Le signe {H} indique une règle maison, adoptée là où les deux jeux se taisent ou se contredisent. Le MJ choisit un jeu et en modifie les valeurs à la rubrique Règles des paramètres de la partie.",
  ),
  paragraph(
    "The GM has the last word. When the rules refuse something, they say why, and the GM can overrule them. Only the GM declares a player character dead.",
    "Le MJ a le dernier mot. Quand les règles refusent quelque chose, elles disent pourquoi, et le MJ peut passer outre. Lui seul déclare la mort d'un PJ.",
  ),
  paragraph(
    "The pages up to “Magical exhaustion” are all that you need to play. Any later ones are our own additions, which the GM can switch off. Read each when your table needs it.",
    "Les pages qui vont jusqu'à « Épuisement magique » suffisent pour jouer. Les suivantes, s'il y en a, sont nos ajouts, que le MJ peut désactiver. Lisez-les quand votre table en a besoin.",
  ),
  heading("Try it", "Essayez"),
  paragraph(
    "Select a character's token, then use these buttons. The card that each one posts in the chat can undo it.",
    "Sélectionnez le jeton d'un personnage, puis utilisez ces boutons. Chacun publie dans le chat une carte qui permet de l'annuler.",
  ),
  list(
    point("Defend against a strong opponent: {check}", "Se défendre contre un adversaire redoutable : {check}", {
      check: words("[[/check parry vs 14]]", "[[/jet parade contre 14]]"),
    }),
    point(
      "Take a sword cut, and watch movement drop on the sheet: {wound}",
      "Recevoir un coup d'épée, et voir le déplacement chuter sur la fiche : {wound}",
      { wound: words("[[/wound grave left leg slashing]]", "[[/blessure grave jambe gauche tranchante]]") },
    ),
    point("Spend a night in the marshes: {expose}", "Passer une nuit dans les marais : {expose}", {
      expose: both`[[/expose ${uuidOf("items", "marshFever")}]]`,
    }),
    point(
      "Recover or, as a player, ask the GM for that rest: {rest}",
      "Se remettre ou, pour un joueur, demander ce repos au MJ : {rest}",
      { rest: link("macros", "rest") },
    ),
  ),
]);

export const CREDITS = page("credits", words("Credits", "Crédits"), [
  paragraph(
    "These rules come from two French games, retold here in our own words.",
    "Ces règles viennent de deux jeux français, présentés ici avec nos propres mots.",
  ),
  list(
    point(
      "<strong>The d20 game</strong> is the wound and healing rules of a role-play guild, whose author is unknown. It gives the margin of failure, the wound track, healing, ailments and magical exhaustion.",
      "<strong>Le jeu au d20</strong> reprend les règles de blessures et de guérison d'une guilde de jeu de rôle, dont l'auteur est inconnu. On lui doit la marge d'échec, la jauge des blessures, la guérison, les maladies, les poisons et l'épuisement magique.",
    ),
    point(
      "<strong>The 2d5 game</strong> is <em>Par le Fer et par le Verbe</em> (parleferetparleverbe.free.fr). It gives locations, the effects of wounded limbs, and coma.",
      "<strong>Le jeu aux 2d5</strong> est <em>Par le Fer et par le Verbe</em> (parleferetparleverbe.free.fr). On lui doit les localisations, les effets des blessures aux membres et le coma.",
    ),
  ),
  paragraph(
    "The characters, items and tables of the compendia are examples made for this system. The icons are from game-icons.net, under CC BY 3.0; see CREDITS.md in the system's folder.",
    "Les personnages, objets et tables des compendiums sont des exemples créés pour ce système. Les icônes viennent de game-icons.net, sous licence CC BY 3.0 ; voir CREDITS.md dans le dossier du système.",
  ),
]);
