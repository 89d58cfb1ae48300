/** The adventure as the GM reads it. A passage about one of our additions shows only while that addition is on. */
import { encounterNote } from "../../tools/bestiary/encounters.mjs";
import { idOf, uuidOf } from "../../tools/packs/documents.mjs";
import { heading, link, list, page, paragraph, point, when } from "../../tools/packs/prose.mjs";
import { both, term, words } from "../../tools/packs/words.mjs";
import { BANDITS, CAPTAIN, DOGS, POISON, SCYTHE } from "./cast.mjs";
import { HOSPICE, TITLE } from "./scene.mjs";

/** @typedef {import("../../tools/packs/words.mjs").Words} Words */

/** @type {(en: string, fr: string) => Words} */
const aloud = (en, fr) => both`<blockquote class="blessures-aloud">${paragraph(en, fr)}</blockquote>`;

/** @param {string} key of one of the adventure's macros */
const run = (key) => `@UUID[Macro.${idOf(key)}]`;

/** @type {(group: string, id: string) => Words} A control, under the name that it has on screen. */
const control = (group, id) => both`<strong>${term(group, id)}</strong>`;

/** @param {import("./cast.mjs").Encounter} encounter */
const fight = (encounter) => both`${encounterNote(encounter)}<p>${run(encounter.key)}</p>`;

const AT_THE_TABLE = heading("At the table", "À la table");

const OVERVIEW = page("overview", words("Before you play", "Avant de jouer"), [
  paragraph(
    "Captain Roussel and his deserters have seized the only hospice for ten leagues around. This morning he rode off with Sister Aude, the apothecary, to make her show him where the house hides its silver. He will be back tomorrow at dusk. Before she left, she poisoned his wine, and had no time to tell anyone.",
    "Le capitaine Roussel et ses déserteurs se sont emparés du seul hospice à dix lieues à la ronde. Ce matin, il a emmené sœur Aude, l'apothicaire, pour qu'elle lui montre où la maison cache son argent. Il reviendra demain au crépuscule. Avant de partir, elle a empoisonné son vin, sans avoir le temps de prévenir personne.",
  ),
  paragraph(
    "Each page is one scene, and brings in a few rules. Read the framed passages aloud; the rest is for you.",
    "Chaque page est une scène, et fait découvrir quelques règles. Lisez à voix haute les passages encadrés ; le reste est pour vous.",
  ),
  list(
    point(
      "Click {handOut}. The fights are made for all four, so with two players give them two each.",
      "Cliquez sur {handOut}. Les combats sont prévus pour les quatre : à deux joueurs, confiez-en deux à chacun.",
      { handOut: run("handOut") },
    ),
    point(
      "If your players have characters of their own, drag those to the gate on the map, and delete the tokens that nobody plays.",
      "Si vos joueurs ont leurs propres personnages, faites-les glisser devant le portail, sur le plan, et supprimez les jetons que personne ne joue.",
    ),
    when(
      "additions.forecast",
      point(
        "To gauge a fight for your own party, wounds included, select its hidden foes and click {forecast} in your bar.",
        "Pour jauger un combat selon votre groupe et ses blessures, sélectionnez les adversaires cachés et cliquez sur {forecast} dans votre barre.",
        { forecast: control("Forecast", "button") },
      ),
    ),
    point(
      "Try anything: the arrow in the corner of a card in the chat undoes it.",
      "N'ayez pas peur d'essayer : dans le chat, la flèche au coin d'une carte l'annule.",
    ),
  ),
  aloud(
    "You have walked in the rain since dawn, and the last of the bread is gone. You were promised a bed at the Hospice at the Ford, where nobody is ever turned away. You wade across, and here it is at last. But it is the hour of vespers, and the bell does not ring.",
    "Vous marchez sous la pluie depuis l'aube, et il ne reste plus de pain. On vous a promis un lit à l'Hospice du Gué, où l'on n'a jamais refusé personne. Vous passez la rivière, et le voici enfin. Mais c'est l'heure des vêpres, et la cloche ne sonne pas.",
  ),
]);

const COURTYARD = page("courtyard", words("1. The courtyard", "1. La cour"), [
  aloud(
    "The gate hangs from one hinge. In the courtyard, someone has piled sacks, sheets and candlesticks on a cart. A chain drags over the stones. Then another. The dogs do not bark: they have not been fed for three days.",
    "Le portail pend sur un gond. Dans la cour, quelqu'un a entassé sur une charrette des sacs, des draps et des chandeliers. Une chaîne traîne sur les cailloux. Puis une autre. Les chiens n'aboient pas : voilà trois jours qu'ils n'ont rien mangé.",
  ),
  fight(DOGS),
  paragraph(
    "That button shows the foes, rolls initiative and starts the fight. A wounded dog slinks off, and so does one that is thrown some {rations}.",
    "Ce bouton fait apparaître les adversaires, lance l'initiative et ouvre le combat. Un chien blessé file sans demander son reste, tout comme celui à qui l'on jette des {rations}.",
    { rations: link("items", "rations") },
  ),
  AT_THE_TABLE,
  list(
    point(
      "A player walks up to a dog, targets it (the T key) and clicks {attack}, on their sheet or after a right-click on their token. The better the roll, the worse the wound. If they fail, it is they who are bitten.",
      "Un joueur s'approche d'un chien, le cible (touche T) et clique sur {attack}, dans sa fiche ou après un clic droit sur son jeton. Plus le jet est réussi, plus la blessure est grave. S'il le rate, c'est lui qui est mordu.",
      { attack: control("Action", "attack") },
    ),
    point(
      "On a dog's turn, move it next to a character, target them and click the dog's {attack}. You roll nothing: the player answers on the card, with {parry} or {dodge}.",
      "Au tour d'un chien, amenez-le près d'un personnage, ciblez celui-ci et cliquez sur l'{attack} du chien. Vous ne lancez rien : le joueur répond sur la carte, par une {parry} ou une {dodge}.",
      { attack: control("Action", "attack"), parry: control("Action", "parry"), dodge: control("Action", "dodge") },
    ),
    point(
      "A card gives the outcome. Click its title to see the dice, and where each modifier comes from.",
      "Une carte donne le résultat. Cliquez sur son titre pour voir les dés, et d'où vient chaque modificateur.",
    ),
    point(
      "End the fight in the combat tracker. Whoever was bitten can then read on their sheet what the wound costs, and what will heal it.",
      "Terminez le combat dans le suivi de combat. Celui qui a été mordu lit alors sur sa fiche ce que sa blessure lui coûte, et ce qui la guérira.",
    ),
  ),
]);

const PASSAGE = page("passage", words("2. The passage", "2. Le couloir"), [
  aloud(
    "The door is not even locked. A dark passage runs to a line of light, where men are laughing with their mouths full. Fresh straw has been spread on the flagstones. It is the only clean thing in the house.",
    "La porte n'est même pas fermée à clef. Un couloir obscur mène à un rai de lumière, derrière lequel des hommes rient la bouche pleine. On a répandu de la paille fraîche sur les dalles. C'est bien la seule chose propre de la maison.",
  ),
  paragraph(
    "A cord runs under the straw, and holds back a scythe. Whoever lights a {torch} or searches the floor may see it.",
    "Sous la paille court une cordelette, qui retient une faux. Qui allume une {torch} ou fouille le sol a une chance de la voir.",
    { torch: link("items", "torch") },
  ),
  AT_THE_TABLE,
  list(
    when(
      "additions.checks",
      point(
        "Select those who are wary and click {look}. With no token selected, it asks the whole party. Each player rolls on the card, and does not see the threshold.",
        "Sélectionnez ceux qui se méfient et cliquez sur {look}. Sans jeton sélectionné, tout le groupe est concerné. Chacun lance sur la carte, sans voir le seuil.",
        { look: words("[[/ask perception vs 14 secret]]", "[[/demande perception contre 14 secret]]") },
      ),
      point(
        "One success is enough to find the cord. To cut it safely, select whoever tries and ask for {craft}. If that works: {disarm}.",
        "Une réussite suffit à trouver la cordelette. Pour la couper sans dommage, sélectionnez celui qui s'y risque et demandez {craft}. S'il y parvient : {disarm}.",
        { craft: both`[[/ask ${uuidOf("items", "craft")} vs 11]]`, disarm: run("disarm") },
      ),
      point(
        "Otherwise, let them walk on: the trap springs by itself, once, on the first token to reach the middle of the passage. To spring it yourself, select the victim and click {trap}.",
        "Sinon, laissez-les avancer : le piège se déclenche tout seul, une seule fois, sur le premier jeton qui atteint le milieu du couloir. Pour le déclencher vous-même, sélectionnez la victime et cliquez sur {trap}.",
        { trap: `[[/hazard Item.${SCYTHE._id}]]` },
      ),
    ),
    when(
      "!additions.checks",
      point(
        "Select whoever is wary and click {look}. If nobody sees the cord, the first in line rolls {dodge}, and a failure means {wound}.",
        "Sélectionnez celui qui se méfie et cliquez sur {look}. Si personne ne voit la cordelette, le premier de la file tente {dodge}, et un échec lui vaut {wound}.",
        {
          look: "[[/check perception vs 14]]",
          dodge: "[[/check dodge vs 13]]",
          wound: "[[/wound light left leg slashing]]",
        },
      ),
    ),
    point(
      "The place of a wound matters. A hurt leg slows its bearer and spoils their dodges, but not their sword arm.",
      "L'endroit d'une blessure compte. Une jambe touchée ralentit et gêne l'esquive, mais n'ôte rien au bras qui tient l'épée.",
    ),
  ),
]);

const REFECTORY = page("refectory", words("3. The refectory", "3. Le réfectoire"), [
  aloud(
    "The fire is roaring: they are burning the chapel's pews. At the sisters' table, muddy men are finishing the patients' soup. An old man serves them, his eyes on the floor. One of them wipes his mouth and reaches for his sword. “We're full. Go and die somewhere else.”",
    "Le feu ronfle : on y brûle les bancs de la chapelle. À la table des sœurs, des hommes crottés finissent la soupe des malades. Un vieillard les sert, les yeux baissés. L'un d'eux s'essuie la bouche et tend la main vers son épée. « C'est complet. Allez mourir ailleurs. »",
  ),
  fight(BANDITS),
  paragraph(
    "The last one standing surrenders. He tells all that he knows: the captain will be back tomorrow at dusk, with the sister.",
    "Le dernier debout se rend. Il dit tout ce qu'il sait : le capitaine reviendra demain au crépuscule, avec la sœur.",
  ),
  AT_THE_TABLE,
  list(
    when(
      "additions.crowds",
      point(
        "{crowd}, in your bar, has all the bandits strike at once. Each character makes one defence, which is harder against several.",
        "{crowd}, dans votre barre, fait frapper tous les bandits d'un coup. Chaque personnage ne se défend qu'une fois, et c'est plus dur à un contre plusieurs.",
        { crowd: control("Crowd", "title") },
      ),
    ),
    when(
      "additions.armour",
      point(
        "The bandits wear gambesons, which soften a blow to the body and do nothing for the head.",
        "Les bandits portent des gambisons, qui amortissent un coup au corps mais ne font rien pour la tête.",
      ),
    ),
    point(
      "A player can also type their turn in the chat: <code>/act shoot the poacher</code>.",
      "Un joueur peut aussi taper son action dans le chat : <code>/agir tire sur le braconnier</code>.",
    ),
    point(
      "Ysolde's spells tire her if she casts them in a row. Her sheet shows the cost before she does.",
      "Les sorts d'Ysolde l'épuisent si elle les enchaîne. Sa fiche lui en annonce le prix à l'avance.",
    ),
    point(
      "If someone is dying, {firstAid} stops the bleeding. Only you can declare a character dead.",
      "Si quelqu'un agonise, les {firstAid} arrêtent l'hémorragie. Vous seul pouvez déclarer un personnage mort.",
      { firstAid: control("Care", "firstAid") },
    ),
    when(
      "additions.belongings",
      point(
        "Afterwards, {loot} on a fallen bandit's sheet lets the players help themselves.",
        "Après le combat, {loot}, sur la fiche d'un bandit à terre, laisse les joueurs se servir.",
        { loot: control("Loot", "allow") },
      ),
    ),
  ),
]);

const WINE = page("wine", words("4. The captain's wine", "4. Le vin du capitaine"), [
  aloud(
    "The old man is called Mathurin, and has kept the door for forty years. He weeps, he laughs, he does not know how to thank you. Then he has an idea, and comes back with a sealed jug. “Sister Aude put it by for the captain. Well, he shan't have a drop! Your health!”",
    "Le vieillard s'appelle Mathurin, et il est portier depuis quarante ans. Il pleure, il rit, il ne sait comment vous remercier. Puis une idée lui vient, et il reparaît avec un pichet cacheté. « Sœur Aude l'avait mis de côté pour le capitaine. Eh bien, il n'en aura pas une goutte ! À votre santé ! »",
  ),
  paragraph(
    "Mathurin means well, and never drinks. Ask who does, select their tokens, and click {wine}: each rolls to resist.",
    "Mathurin est de bonne foi, et ne boit jamais. Demandez qui trinque, sélectionnez leurs jetons et cliquez sur {wine} : chacun fait un jet pour résister.",
    { wine: `[[/expose Item.${POISON._id}]]` },
  ),
  paragraph("To those who fail:", "À ceux qui échouent :"),
  aloud(
    "The wine is sweet, and yet your mouth is dry. The fire hurts your eyes. You could swear that the saint over the door has just turned her head.",
    "Le vin est doux, et pourtant vous avez la bouche sèche. Le feu vous blesse les yeux. Vous jureriez que la sainte, au-dessus de la porte, vient de tourner la tête.",
  ),
  AT_THE_TABLE,
  list(
    when(
      "additions.secrets",
      point(
        "The poison is secret: the players see a wound, and not its cause. Tancrède knows it, and names it if he uses {examine} on the patient.",
        "Le poison est secret : les joueurs voient une blessure, mais pas sa cause. Tancrède le connaît, et le nomme s'il choisit d'{examine} le malade.",
        { examine: control("HealDialog", "examine") },
      ),
      point(
        "Failing that, Sister Aude's herbal lies open at the right page in the dispensary, west of the refectory. Click {reveal} on the wound.",
        "À défaut, l'herbier de sœur Aude est resté ouvert à la bonne page dans l'officine, à l'ouest du réfectoire. Cliquez alors sur {reveal}, sur la blessure.",
        { reveal: control("Secrets", "reveal") },
      ),
    ),
    point(
      "Left alone, it gets worse by the hour. The dispensary has a dose of {charcoal} for everyone, and some {bandages}: drag them onto the sheets.",
      "Si l'on ne fait rien, le mal empire d'heure en heure. Il y a dans l'officine du {charcoal} pour tout le monde, et des {bandages} : faites-les glisser sur les fiches.",
      { charcoal: link("items", "charcoal"), bandages: link("items", "bandages") },
    ),
    point(
      "If nobody drinks, so much the better: the jug may yet reach the captain.",
      "Si personne ne boit, tant mieux pour eux : le pichet finira peut-être chez le capitaine.",
    ),
  ),
]);

const WARD = page("ward", words("5. A night in the ward", "5. Une nuit à l'infirmerie"), [
  aloud(
    "Seven beds, clean sheets, a smell of thyme and wax. Mathurin puts water on to boil. Now that nobody is trying to kill you, everything starts to hurt. You have one night and one day before the captain returns.",
    "Sept lits, des draps propres, une odeur de thym et de cire. Mathurin met de l'eau à bouillir. Maintenant que plus personne ne cherche à vous tuer, tout commence à faire mal. Il vous reste une nuit et un jour avant le retour du capitaine.",
  ),
  AT_THE_TABLE,
  list(
    point(
      "Ysolde goes first, with {magic}: it closes a light wound and eases a worse one, but it tires her like any spell.",
      "Ysolde commence, avec sa {magic} : elle referme une blessure légère et soulage les autres, mais s'y fatigue comme à tout autre sort.",
      { magic: control("Care", "heal") },
    ),
    when(
      "additions.surgeon",
      point(
        "Tancrède can operate on a bad wound, under {surgery}. If he succeeds, it heals sooner.",
        "Tancrède peut opérer une mauvaise blessure, dans {surgery}. S'il réussit, elle guérira plus vite.",
        { surgery: control("Surgeon", "button") },
      ),
    ),
    point(
      "Then {infirmary}, and choose one day of good rest with care. The preview says how each will be tomorrow. Resting moves the clock, and one report tells the rest.",
      "Cliquez ensuite sur {infirmary}, et choisissez un jour de bon repos avec soins. L'aperçu dit dans quel état chacun sera demain. Le repos fait avancer l'horloge, et un seul rapport raconte la suite.",
      { infirmary: link("macros", "infirmary") },
    ),
    when(
      "roll.under",
      point(
        "In the 2d5 game one day heals nothing by itself. Only magic will, and the party must plan with the wounds that it has.",
        "En 2d5, une journée ne suffit à guérir personne. Seule la magie le peut, et le groupe devra faire avec ses blessures.",
      ),
    ),
  ),
  paragraph(
    "Ask each player what keeps their character awake, and what they prepare for the captain.",
    "Demandez à chaque joueur ce qui empêche son personnage de dormir, et ce qu'il prépare pour le capitaine.",
  ),
]);

const FORD = page("ford", words("6. The ford", "6. Le gué"), [
  aloud(
    "The sun is setting in the river when you hear the mail clink. He is tall and grey, and carries his great sword on his shoulder like a spade. Behind him walks a small woman with bound hands. He looks at the empty kennels, then at you. “I left men here. I take it that you are applying for their places?”",
    "Le soleil se couche dans la rivière quand vous entendez tinter les mailles. Il est grand, il est gris, et il porte sa grande épée sur l'épaule comme une bêche. Derrière lui marche une petite femme aux mains liées. Il regarde le chenil vide, puis il vous regarde. « J'avais laissé des hommes ici. Je suppose que vous venez pour la place ? »",
  ),
  paragraph(
    "Let the players place their tokens first. Roussel found no silver, since there never was any, and he is tired. He leaves with the cart if it is offered, and gladly drinks to the bargain: select him and click {wine}.",
    "Laissez d'abord les joueurs placer leurs jetons. Roussel n'a pas trouvé d'argent, car il n'y en a jamais eu, et il est las. Il repart avec la charrette si on la lui offre, et boit volontiers pour sceller le marché : sélectionnez-le et cliquez sur {wine}.",
    { wine: `[[/expose Item.${POISON._id}]]` },
  ),
  fight(CAPTAIN),
  AT_THE_TABLE,
  list(
    point(
      "The captain has hit points: each blow costs him its margin. If the party is faring badly, he yields at half.",
      "Le capitaine a des points de vie : chaque coup lui coûte sa marge. Si le groupe est en mauvaise posture, il se rend à la moitié.",
    ),
    when(
      "additions.manoeuvres",
      point(
        "Sister Aude wants nobody killed. {manoeuvres} lets a character trip him, disarm him or subdue him.",
        "Sœur Aude ne veut pas de mort. Les {manoeuvres} permettent de le renverser, de le désarmer ou de le maîtriser.",
        { manoeuvres: control("Sheet", "manoeuvres") },
      ),
    ),
    point(
      "If the party loses, he takes the cart and goes. They wake in the ward, under the sister's care, with a score to settle.",
      "Si le groupe est vaincu, il prend la charrette et s'en va. Les personnages se réveillent à l'infirmerie, soignés par la sœur, avec un compte à régler.",
    ),
  ),
  heading("Epilogue", "Épilogue"),
  aloud(
    "Sister Aude rubs her wrists, and counts the wounded without asking whose side they were on. “Put them all to bed.” At the door of the refectory she stops short. “Mathurin? Where is the jug?”",
    "Sœur Aude se frotte les poignets, et compte les blessés sans demander de quel côté ils étaient. « Couchez-moi tout ce monde. » Sur le seuil du réfectoire, elle s'arrête net. « Mathurin ? Où est passé le pichet ? »",
  ),
  when(
    "additions.experience",
    paragraph(
      "Give everyone 4 points with {award} in your bar, and 2 more if nobody was killed.",
      "Donnez 4 points à chacun avec {award}, dans votre barre, et 2 de plus si personne n'a été tué.",
      { award: control("Order", "award") },
    ),
  ),
]);

export const JOURNAL = {
  _id: HOSPICE,
  name: TITLE,
  categories: [],
  pages: [OVERVIEW, COURTYARD, PASSAGE, REFECTORY, WINE, WARD, FORD].map((entry, index) => ({
    ...entry,
    sort: (index + 1) * 100_000,
  })),
};
