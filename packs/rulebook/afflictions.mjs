import { uuidOf } from "../../tools/packs/documents.mjs";
import { example, heading, link, list, page, paragraph, point, rule, when } from "../../tools/packs/prose.mjs";
import { both, words } from "../../tools/packs/words.mjs";

export const AILMENTS = page("ailments", words("Diseases and poisons", "Maladies et poisons"), [
  paragraph(
    "Someone exposed to an ailment rolls {rating} against its threshold. Failure gives a light or a grave wound, as the ailment says. Nobody has the same ailment twice at once.",
    "Qui est exposé à une maladie ou à un poison fait un jet ({rating}) contre son seuil. Un échec inflige une blessure légère ou grave, selon le mal. On ne souffre jamais deux fois du même mal en même temps.",
    { rating: rule("roll.ratings.resist") },
  ),
  list(
    point(
      "Some ailments worsen. While one is untreated, each interval calls for that roll again, and each failure raises it a step, up to its ceiling {H}.",
      "Certains maux empirent. Sans traitement, chaque intervalle impose de refaire ce jet, et chaque échec les aggrave d'un cran, jusqu'à leur plafond {H}.",
    ),
    point(
      "A remedy does not heal by itself: it stops the worsening, and lets care heal {H}. For {ailment}, it is {remedy}.",
      "Un remède ne guérit pas à lui seul : il arrête l'aggravation, et permet aux soins d'agir {H}. Par exemple, {remedy} traite {ailment}.",
      { ailment: link("items", "marshFever"), remedy: link("items", "feverBark") },
    ),
    point(
      "A weapon such as {weapon} exposes its victim on a {severity} wound or worse {H}.",
      "Une arme comme {weapon} expose sa victime à partir d'une blessure {severity} {H}.",
      { weapon: link("items", "poisonedDagger"), severity: rule("poisonFrom") },
    ),
    point(
      "A healer <strong>knows</strong> an ailment when its item is on their sheet. Knowing it is not having it.",
      "Un soigneur <strong>connaît</strong> un mal quand l'objet correspondant figure sur sa fiche. Le connaître n'est pas en souffrir.",
    ),
    point(
      "An ailment entered by hand, with no item behind it, is a common one: every healer knows it, and any care treats it {H}.",
      "Un mal ajouté à la main, sans objet correspondant, est un mal courant : tout soigneur le connaît, et tous les soins le traitent {H}.",
    ),
  ),
  example(
    "always",
    "Brune fails her roll against marsh fever, and has a light wound. Each day she rolls again, and a failure makes it grave. Once she has taken fever bark, it stops worsening, and care can heal it.",
    "Brune rate son jet contre la fièvre des marais : c'est une blessure légère. Chaque jour, elle doit réussir un nouveau jet pour que la fièvre ne devienne pas grave. Dès qu'elle a pris de l'écorce fébrifuge, le mal cesse d'empirer, et les soins peuvent le guérir.",
  ),
  paragraph("A viper in the grass: {expose}", "Une vipère dans l'herbe : {expose}", {
    expose: both`[[/expose ${uuidOf("items", "viperVenom")}]]`,
  }),
]);

const spells = words("spell|spells", "sort|sorts");

export const EXHAUSTION = page("exhaustion", words("Magical exhaustion", "Épuisement magique"), [
  when(
    "!exhaustion.enabled",
    paragraph(
      "<strong>This world plays without magical exhaustion.</strong> Spells cost nothing, and what follows does not apply.",
      "<strong>Ce monde se joue sans épuisement magique.</strong> Les sorts ne coûtent rien, et ce qui suit ne s'applique pas.",
    ),
  ),
  list(
    point(
      "Casting <strong>{count} in a row</strong> gives a light wound: <strong>magical fatigue</strong>.",
      "Lancer <strong>{count} d'affilée</strong> inflige une blessure légère : la <strong>fatigue magique</strong>.",
      { count: rule("exhaustion.fatigueStreak", spells) },
    ),
    point(
      "At <strong>{count} in a row</strong>, that same wound turns grave: <strong>mana burn</strong>. It forbids all magic until it is light again.",
      "À <strong>{count} d'affilée</strong>, cette même blessure devient grave : c'est la <strong>brûlure de mana</strong>. Elle interdit toute magie tant qu'elle n'est pas redevenue légère.",
      { count: rule("exhaustion.burnStreak", spells) },
    ),
    point(
      "Whoever casts several spells in one fight ({count} or more {H}), even with pauses, has magical fatigue when it ends.",
      "Qui lance plusieurs sorts dans un même combat ({count} ou plus {H}), même avec des pauses, subit la fatigue magique à la fin de celui-ci.",
      { count: rule("exhaustion.spellsPerFight") },
    ),
  ),
  example(
    "both",
    "Ysolde casts a spell on each of two turns, and has magical fatigue. If she casts on the next turn too, she has mana burn. If she lets that turn go by without a spell, the count starts again.",
    "Ysolde lance un sort deux tours de suite : elle subit la fatigue magique. Si elle en lance encore un au tour suivant, c'est la brûlure de mana. Si elle laisse passer ce tour sans lancer de sort, le compte repart de zéro.",
  ),
  heading("Details {H}", "Précisions {H}"),
  list(
    point(
      "A spell takes effect before its cost lands, and a failed spell still counts.",
      "Un sort produit son effet avant de fatiguer le mage, et un sort raté compte quand même.",
    ),
    point(
      "A streak of spells ends after a whole turn of one's own without casting. Outside a fight, it ends with a breather or after {minutes} min.",
      "Une série de sorts prend fin quand le mage passe un de ses tours entier sans en lancer. En dehors d'un combat, elle prend fin avec un répit ou après {minutes} min.",
      { minutes: rule("track.briefMinutes") },
    ),
    point(
      "A character never has more than one exhaustion wound, and only those who use the track tire.",
      "Un personnage n'a jamais plus d'une blessure d'épuisement, et seuls ceux qui utilisent la jauge se fatiguent.",
    ),
  ),
  paragraph(
    "Besides rest, there is {potion} for one step, and {strong} for two.",
    "Outre le repos, {potion} guérit un cran, et {strong} en guérit deux.",
    { potion: link("items", "manaPotion"), strong: link("items", "strongManaPotion") },
  ),
]);
