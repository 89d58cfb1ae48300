import {
  example,
  grid,
  heading,
  link,
  list,
  page,
  paragraph,
  point,
  rule,
  ruleTable,
  sentence,
  when,
} from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const HEALING = page("healing", words("Healing", "Guérison"), [
  paragraph(
    "Wounds heal side by side, one <strong>step</strong> at a time.",
    "Les blessures guérissent en parallèle, un <strong>cran</strong> à la fois.",
  ),
  heading("Days for one step", "Nombre de jours par cran"),
  ruleTable("healing"),
  list(
    when(
      "is2d5",
      point(
        "The 2d5 game gives one duration for each severity, which is read here as the time to heal wholly {H}.",
        "Le jeu aux 2d5 donne une durée par gravité, comprise ici comme le temps d'une guérison complète {H}.",
      ),
    ),
    point(
      "A cut or pierced abdomen and a pierced chest take {factor} times as long. Magic is not slowed.",
      "Un abdomen tranché ou perforé et une poitrine perforée demandent {factor} fois plus de temps. La magie n'en est pas ralentie.",
      { factor: rule("healing.slowFactor") },
    ),
    point(
      "Care stops while whoever gives it is out or dead, and the healing already done is kept {H}.",
      "Les soins cessent tant que la personne qui les donne est hors de combat ou morte, et la guérison acquise demeure {H}.",
    ),
    point(
      "The days need not follow one another, and part of a day still counts.",
      "Les jours n'ont pas besoin de se suivre, et une journée entamée n'est pas perdue.",
    ),
  ),
  example(
    "d20",
    "Konrad has a grave wound to the leg. After a day of good rest with care it is light, and after a second day it is gone. With nobody to care for him, it would stay grave.",
    "Konrad a une blessure grave à la jambe. Après un jour de bon repos avec soins, elle est légère ; après un deuxième, elle est guérie. Sans personne pour le soigner, elle resterait grave.",
  ),
  example(
    "2d5",
    "Konrad has a grave wound to the leg. It becomes serious after 10 days, light 15 days later, and is gone after 5 more: 30 days in all.",
    "Konrad a une blessure grave à la jambe. Elle devient sérieuse au bout de 10 jours, légère 15 jours plus tard, et guérit en 5 jours de plus, soit 30 jours en tout.",
  ),
  heading("Infection", "L'infection"),
  when(
    "infection.enabled",
    paragraph(
      "When a physical light wound is about to close without ever having had care, roll {rating} against {threshold} {H}. On a failure it turns into a light disease in the same slot, which may worsen to {ceiling}. First aid is care enough to prevent this {H}. Any care treats an infection, and every healer knows it {H}.",
      "Quand une blessure physique légère va se refermer sans avoir jamais reçu de soins, faites un jet ({rating}) contre {threshold} {H}. En cas d'échec, elle devient une maladie légère, dans la même case, qui peut empirer jusqu'à devenir {ceiling}. Les premiers soins suffisent à l'éviter {H}. N'importe quels soins traitent une infection, et tout soigneur la connaît {H}.",
      {
        rating: rule("roll.ratings.resist"),
        threshold: rule("infection.threshold"),
        ceiling: rule("infection.ceiling"),
      },
    ),
  ),
  when(
    "!infection.enabled",
    paragraph("In this world, wounds do not become infected.", "Dans ce monde, les blessures ne s'infectent pas."),
  ),
  heading("Healing magic", "La magie de soin"),
  paragraph(
    "A spell such as {spell} needs no roll {H}, and tires its caster like any other.",
    "Un sort comme {spell} ne demande aucun jet {H}, et fatigue son lanceur comme tout autre.",
    { spell: link("items", "healingTouch") },
  ),
  list(
    when(
      "healing.examineInFight",
      point(
        "A minor wound goes at once. A light one goes after an examination, which in a fight is an action of its own {H}.",
        "Une blessure mineure disparaît aussitôt. Une blessure légère disparaît après un examen, qui demande en combat une action à part entière {H}.",
      ),
    ),
    when(
      "!healing.examineInFight",
      point(
        "A minor or light wound goes at once, even in a fight.",
        "Une blessure mineure ou légère disparaît aussitôt, même en combat.",
      ),
    ),
    point(
      "A grave or worse wound goes down one step. That takes {time}, so in a fight magic can only stop the dying {H}.",
      "Une blessure grave ou pire descend d'un cran. Cela prend {time} : en combat, la magie ne peut qu'arrêter l'agonie {H}.",
      { time: rule("healing.magicMinutes", words("minute|minutes", "minute|minutes")) },
    ),
    when(
      "healing.lockHours,!healing.lockAllHealers",
      point(
        "That healer <strong>cannot heal the same wound again</strong> for {hours} {H}. Another healer can, and rest still works.",
        "Ce soigneur <strong>ne peut plus soigner la même blessure</strong> pendant {hours} {H}. Un autre le peut, et le repos agit toujours.",
        { hours: rule("healing.lockHours", words("hour|hours", "heure|heures")) },
      ),
    ),
    when(
      "healing.lockHours,healing.lockAllHealers",
      point(
        "<strong>No healer can heal the same wound again</strong> for {hours} {H}. Rest still works.",
        "<strong>Aucun soigneur ne peut plus soigner la même blessure</strong> pendant {hours} {H}. Le repos agit toujours.",
        { hours: rule("healing.lockHours", words("hour|hours", "heure|heures")) },
      ),
    ),
  ),
  heading("Wounds that time does not heal", "Ce que le temps ne guérit pas"),
  paragraph(
    "All of these fill slots and hinder like any wound of their severity.",
    "Toutes ces blessures occupent une case et gênent comme les autres, à gravité égale.",
  ),
  grid(
    [words("Origin", "Origine"), words("What heals it", "Ce qui la guérit")],
    [
      [
        sentence("Magical", "Magique"),
        sentence("Healing magic, and nothing else.", "La magie de soin, et rien d'autre."),
      ],
      [
        sentence("Cursed", "Maudite"),
        sentence(
          "Healing magic. Some need a ritual first, which the GM records.",
          "La magie de soin. Certaines exigent d'abord un rituel, que le MJ consigne.",
        ),
      ],
      [
        sentence("Disease or poison", "Maladie ou poison"),
        sentence(
          "Magic, if the healer knows that ailment. Care, with its remedy or a known method. A few pass by themselves {H}.",
          "La magie, si le soigneur connaît ce mal. Les soins, avec son remède ou un traitement connu. Quelques-uns passent tout seuls {H}.",
        ),
      ],
      [
        sentence("Exhaustion", "Épuisement"),
        sentence(
          "Good rest, with no need of care: {days} for each step. A mana potion. Someone else's healing magic, never one's own.",
          "Un bon repos, même sans soins : {days} par cran. Une potion de mana. La magie de soin d'un autre, jamais la sienne.",
          { days: rule("exhaustion.daysPerStep", words("day|days", "jour|jours")) },
        ),
      ],
    ],
  ),
]);
