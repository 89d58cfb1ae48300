import {
  example,
  grid,
  heading,
  link,
  page,
  paragraph,
  rule,
  ruleTable,
  sentence,
  when,
} from "../../tools/packs/prose.mjs";
import { words } from "../../tools/packs/words.mjs";

export const LOCATIONS = page("locations", words("Locations", "Localisations"), [
  when(
    "locations.enabled",
    paragraph(
      "Each wound rolls its location on 1d20 {H}, as in {table}. The heart counts as the chest, except that it can kill. Ailments and exhaustion affect the whole body.",
      "Chaque blessure tire sa localisation sur 1d20 {H}, comme dans {table}. Le cœur compte comme la poitrine, à ceci près qu'il peut tuer. Maladies, poisons et épuisement touchent tout le corps.",
      { table: link("tables", "location") },
    ),
  ),
  when(
    "!locations.enabled",
    paragraph(
      "<strong>This world plays without locations.</strong> Every new wound affects the whole body, so what follows about limbs does not arise.",
      "<strong>Ce monde se joue sans localisations.</strong> Toute nouvelle blessure touche tout le corps : ce qui suit sur les membres ne s'applique donc pas.",
    ),
  ),
  when("locations.enabled", ruleTable("locations")),
  when(
    "locations.enabled",
    paragraph(
      "An attacker can choose the location at {aim}, or {vital} for the head or the heart {H}.",
      "Un attaquant peut choisir la localisation, avec un malus de {aim}, ou de {vital} pour la tête ou le cœur {H}.",
      { aim: rule("locations.aim"), vital: rule("locations.aimVital") },
    ),
  ),
  heading("What hinders what", "Ce qui gêne quoi"),
  paragraph(
    "<strong>Only the worst wound of each location counts.</strong> Then add up the locations that bear on the action; beyond the limbs, this sum is a house ruling {H}.",
    "<strong>Seule la pire blessure de chaque localisation compte.</strong> Additionnez ensuite les localisations qui pèsent sur l'action ; au-delà des membres, ce cumul est une règle maison {H}.",
  ),
  grid(
    [words("Action", "Action"), words("Hindered by", "Gênée par")],
    [
      [
        sentence("Attack, parry, handling", "Attaque, parade, manipulation"),
        sentence(
          "The arm used (both, if two-handed), chest, abdomen, head, whole body",
          "Le bras utilisé (les deux, à deux mains), poitrine, abdomen, tête, tout le corps",
        ),
      ],
      [
        sentence("Dodge, kick, throw, movement", "Esquive, coup de pied, projection, déplacement"),
        sentence(
          "Both legs, chest, abdomen, head, whole body",
          "Les deux jambes, poitrine, abdomen, tête, tout le corps",
        ),
      ],
      [
        sentence("Any other physical effort", "Tout autre effort physique"),
        sentence("Chest, abdomen, head, whole body", "Poitrine, abdomen, tête, tout le corps"),
      ],
      [
        sentence("Mental effort, perception", "Effort mental, perception"),
        sentence("Head, whole body", "Tête, tout le corps"),
      ],
      [
        sentence("Spell", "Sort"),
        sentence(
          "Head, whole body. With gestures, also the better arm {H}; and while a wound to the chest or abdomen hinders, reduced gestures cost {malus}, once {H}",
          "Tête, tout le corps. Avec des gestes, le meilleur bras aussi {H} ; et tant qu'une blessure à la poitrine ou à l'abdomen gêne, les composantes gestuelles réduites coûtent {malus}, une seule fois {H}",
          { malus: rule("locations.reducedGestures") },
        ),
      ],
      [sentence("Resisting an ailment", "Résister à un mal"), sentence("Nothing {H}", "Rien {H}")],
    ],
  ),
  heading("Legs", "Les jambes"),
  paragraph(
    "Add the malus of both legs. Each point takes {walk}% off walking, {legLoad}% off weights, {run}% off running, {jump}% off jumps and {sprint}% off sprinting. A gait that has lost everything is impossible. Once walking has lost {fall}%, the character cannot stand.",
    "Additionnez les malus des deux jambes. Chaque point retire {walk} % à la marche, {legLoad} % aux poids, {run} % à la course, {jump} % au saut et {sprint} % au sprint. Une allure qui a tout perdu est impossible. Dès que la marche a perdu {fall} %, le personnage ne tient plus debout.",
    Object.fromEntries(["walk", "legLoad", "run", "jump", "sprint", "fall"].map((id) => [id, rule(`loss.${id}`)])),
  ),
  example(
    "both",
    "Konrad has a light wound and a grave one on the same leg. Only the grave one counts, so he dodges at −3. He loses 60% of his walk and 90% of his run, and he cannot sprint.",
    "Konrad a une blessure légère et une grave à la même jambe. Seule la grave compte : il esquive à −3. Il perd 60 % de sa marche et 90 % de sa course, et ne peut plus sprinter.",
  ),
  heading("Arms", "Les bras"),
  paragraph(
    "Changing hands avoids a wounded arm's malus, but costs {offHand} unless the character is ambidextrous, plus the other arm's own malus. Each point of malus, on either arm, takes {load}% off weights. That adds to the loss from the legs {H}.",
    "Changer de main évite le malus du bras blessé, mais coûte {offHand} à qui n'est pas ambidextre, en plus du malus de l'autre bras. Chaque point de malus, à l'un ou l'autre bras, retire {load} % aux poids. Cette perte s'ajoute à celle des jambes {H}.",
    { offHand: rule("locations.offHand"), load: rule("loss.armLoad") },
  ),
  example(
    "both",
    "Konrad's sword arm has a grave wound. He can attack with it at −3, or change hands and attack at −1.",
    "Konrad a une blessure grave au bras qui tient l'épée. Il peut frapper de ce bras à −3, ou changer de main et frapper à −1.",
  ),
]);

export const CRITICALS = page("criticals", words("The worst wounds", "Les pires blessures"), [
  grid(
    [words("Critical wound to", "Blessure critique"), words("Effect", "Effet")],
    [
      [
        sentence("An arm or a leg", "Au bras ou à la jambe"),
        sentence(
          "An open fracture that bleeds heavily or, if the GM chooses, a severed limb (never by piercing). The limb is useless until the wound has wholly healed. A useless leg counts {useless}, and so does an arm {H}.",
          "Une fracture ouverte qui saigne abondamment ou, au choix du MJ, un membre sectionné (jamais par un coup perforant). Le membre est inutilisable jusqu'à la guérison complète. Une jambe inutilisable compte pour {useless}, et un bras aussi {H}.",
          { useless: rule("locations.uselessLimb") },
        ),
      ],
      [
        sentence("The chest or abdomen", "À la poitrine ou à l'abdomen"),
        sentence(
          "Internal bleeding. In both games, the character is out and can do nothing.",
          "Une hémorragie interne. Dans les deux jeux, le personnage est hors de combat et ne peut plus rien faire.",
        ),
      ],
      [sentence("The head", "À la tête"), sentence("Coma.", "Le coma.")],
      [
        sentence("The heart (very grave is enough)", "Au cœur (très grave suffit)"),
        sentence("A quick death.", "Une mort rapide."),
      ],
    ],
  ),
  paragraph(
    "A severed limb stays useless until it has a prosthesis ({hook}, {peg}), which leaves a malus of {malus} {H}.",
    "Un membre sectionné reste inutilisable jusqu'à la pose d'une prothèse ({hook}, {peg}), qui laisse un malus de {malus} {H}.",
    { hook: link("items", "hook"), peg: link("items", "pegLeg"), malus: rule("locations.prosthesis") },
  ),
  heading("Dying {H}", "L'agonie {H}"),
  paragraph(
    "Bleeding leaves {minutes} min, and a heart wound {rounds}. First aid, care or healing magic stops bleeding; only magic or the GM saves a heart. When the time is up, the GM decides, and that wound does not heal meanwhile.",
    "Une hémorragie laisse {minutes} min pour agir, et une blessure au cœur {rounds}. Les premiers soins, les soins ou la magie de soin arrêtent une hémorragie ; seuls la magie et le MJ sauvent un cœur. Le délai écoulé, le MJ tranche, et la blessure ne guérit pas d'ici là.",
    {
      minutes: rule("dying.bleedingMinutes"),
      rounds: rule("dying.heartRounds", words("round|rounds", "round|rounds")),
    },
  ),
  when(
    "dying.minutesPerPoint",
    paragraph(
      "That time to bleed is for 5 in {rating}. Each point more or less adds or takes {step} min, and {least} min are always left.",
      "Ce délai d'hémorragie vaut pour 5 en {rating}. Chaque point en plus ou en moins ajoute ou retire {step} min, et il reste toujours au moins {least} min.",
      { rating: rule("reads.bleeding"), step: rule("dying.minutesPerPoint"), least: rule("dying.shortestMinutes") },
    ),
  ),
  heading("Coma", "Le coma"),
  paragraph(
    "Wounds go on healing during a coma, but healing wakes nobody. Each day, after that day's healing, roll 2d5, in either game. The character wakes at or under half the sum of {mind} and {body}, rounded down, with the head's present malus.",
    "Les blessures continuent de guérir pendant le coma, mais la guérison ne réveille personne. Chaque jour, après la guérison du jour, lancez 2d5, quel que soit le jeu. Le personnage se réveille si le résultat ne dépasse pas la moitié de la somme de ses scores en {mind} et en {body}, arrondie à l'inférieur, avec le malus actuel de la tête.",
    { mind: rule("reads.comaMind"), body: rule("reads.comaBody") },
  ),
  when(
    "comaWaitDays",
    paragraph(
      "If the head is about to heal a step, the roll waits for it, for {days} at most {H}.",
      "Si la tête est sur le point de guérir d'un cran, le jet attend ce moment, {days} au plus {H}.",
      { days: rule("comaWaitDays", words("day|days", "jour|jours")) },
    ),
  ),
  paragraph(
    "They then need as many days of total rest as the coma lasted, counting the day of waking. A day without rest does not count.",
    "Il lui faut ensuite autant de jours de repos complet que le coma en a duré, jour du réveil compris. Un jour sans repos ne compte pas.",
  ),
  when(
    "convalescenceMalus",
    paragraph(
      "Until then, every action but resisting takes {malus} {H}.",
      "D'ici là, toute action sauf résister subit {malus} {H}.",
      { malus: rule("convalescenceMalus") },
    ),
  ),
  example(
    "both",
    "Konrad has Will 4 and Resistance 6, which gives 5. With a critical head wound (−5), he wakes only if both dice show 0. If he wakes on the third day, he needs three days of rest.",
    "Konrad a 4 en Volonté et 6 en Résistance, ce qui donne 5. Avec une blessure critique à la tête (−5), il ne se réveille que si les deux dés font 0. S'il se réveille le troisième jour, il lui faut trois jours de repos.",
  ),
  heading("Marks", "Les stigmates"),
  paragraph(
    "The GM may give a permanent mark for a very grave or critical wound: a scar, a lost eye, a lost limb. Magical and cursed wounds often leave a strange one as they heal. A mark takes no slot; it may lower {rating}, or make its bearer easy to recognise. For ideas, roll on {marks} or {strange}.",
    "Le MJ peut donner un stigmate pour une blessure très grave ou critique : une cicatrice, un œil ou un membre perdu. Les blessures magiques et maudites en laissent souvent un, étrange, en guérissant. Un stigmate n'occupe aucune case ; il peut coûter des points en {rating}, ou rendre son porteur facile à reconnaître. Pour trouver des idées, tirez sur {marks} ou sur {strange}.",
    { rating: rule("reads.marks"), marks: link("tables", "marks"), strange: link("tables", "strangeMarks") },
  ),
  paragraph(
    "A mark may also carry a malus on some actions {H}. A lost eye gives {eye} to perception and to shots. On waking from a coma, the GM may leave a lasting trouble, which gives {trouble} to mental effort.",
    "Un stigmate peut aussi gêner certaines actions {H}. Un œil perdu donne {eye} à la perception et aux tirs. Au sortir d'un coma, le MJ peut laisser une séquelle, qui donne {trouble} aux efforts mentaux.",
    { eye: rule("marks.lostEye"), trouble: rule("marks.trouble") },
  ),
  when(
    "criticalLeavesMark",
    paragraph(
      "A critical wound always leaves a mark, named after its place and its damage type. The GM is offered the worse ones that fit: a lost eye, a limp, a stiff arm, a lost limb.",
      "Une blessure critique laisse toujours un stigmate, nommé d'après sa localisation et son type de dégâts. Le MJ se voit proposer les pires qui conviennent : un œil perdu, une boiterie, un bras raide, un membre perdu.",
    ),
  ),
]);
