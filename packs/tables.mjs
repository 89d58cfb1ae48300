import { table } from "../tools/packs/documents.mjs";
import { rule } from "../tools/packs/prose.mjs";
import { both, words } from "../tools/packs/words.mjs";

const MARKS = [
  {
    name: words("Thin scar", "Fine cicatrice"),
    text: words("A pale line that shows only from close by.", "Une ligne pâle, qu'on ne voit que de près."),
  },
  {
    name: words("Ragged scar", "Large balafre"),
    text: words("Easy to recognise. Beauty −1 if it shows.", "Facile à reconnaître. Beauté −1 si elle est visible."),
  },
  {
    name: words("Crooked bone", "Os mal ressoudé"),
    text: words("It holds, at an angle that makes people wince.", "Il tient, mais selon un angle qui fait grimacer."),
  },
  {
    name: words("Weather ache", "Douleur des jours de pluie"),
    text: words("The old wound announces every storm.", "La vieille blessure annonce chaque orage."),
  },
  {
    name: words("Numb patch", "Peau insensible"),
    text: words(
      "A hand's breadth of skin that feels nothing.",
      "Un pan de peau large comme la main, qui ne sent plus rien.",
    ),
  },
  {
    name: words("Tremor", "Tremblement"),
    text: words("It comes back with cold and tiredness.", "Il revient avec le froid et la fatigue."),
  },
  {
    name: words("Hollow", "Creux dans la chair"),
    text: words(
      "Some flesh is missing for good. Beauty −1 if it shows.",
      "Un morceau de chair manque pour de bon. Beauté −1 si cela se voit.",
    ),
  },
  {
    name: words("Lodged splinter", "Éclat resté dans la plaie"),
    text: words("It can be felt moving under the skin.", "On le sent rouler sous la peau."),
  },
  {
    name: words("Small loss", "Petite mutilation"),
    text: words(
      "A finger, a toe, an ear or a few teeth, according to the place. Easy to recognise.",
      "Un doigt, un orteil, une oreille ou quelques dents, selon l'endroit. Facile à reconnaître.",
    ),
  },
  {
    name: words("Disfigurement", "Difformité"),
    text: words(
      "A lost eye if it was the head; otherwise a mass of scars. Beauty −2, and easy to recognise.",
      "Un œil perdu si c'est la tête ; sinon, un amas de cicatrices. Beauté −2, et facile à reconnaître.",
    ),
  },
];

const STRANGE_MARKS = [
  {
    name: words("Lasting cold", "Froid tenace"),
    text: words("Frost forms on the scar every morning.", "La cicatrice se couvre de givre chaque matin."),
  },
  {
    name: words("Glow", "Lueur"),
    text: words(
      "The scar shines faintly in the dark. Easy to recognise.",
      "La cicatrice luit faiblement dans le noir. Facile à reconnaître.",
    ),
  },
  {
    name: words("White lock", "Mèche blanche"),
    text: words("It turned overnight, and takes no dye.", "Elle a blanchi en une nuit, et aucune teinture n'y prend."),
  },
  {
    name: words("Black veins", "Veines noires"),
    text: words(
      "They spread from the scar like roots. Beauty −1.",
      "Elles partent de la cicatrice comme des racines. Beauté −1.",
    ),
  },
  {
    name: words("Slow shadow", "Ombre en retard"),
    text: words(
      "The bearer's shadow follows a moment late.",
      "L'ombre de son porteur le suit avec un temps de retard.",
    ),
  },
  {
    name: words("Unknown letter", "Lettre inconnue"),
    text: words(
      "The scar forms a sign that someone, somewhere, can read.",
      "La cicatrice dessine un signe que quelqu'un, quelque part, sait lire.",
    ),
  },
  {
    name: words("Smell of ash", "Odeur de cendre"),
    text: words("No bath removes it, and dogs dislike it.", "Aucun bain ne l'enlève, et les chiens s'en méfient."),
  },
  {
    name: words("Echo", "Écho"),
    text: words(
      "The scar throbs when whoever dealt the wound is near.",
      "La cicatrice palpite à l'approche de qui a porté le coup.",
    ),
  },
];

/** @param {typeof MARKS} rows */
const oneFaceEach = (rows) => rows.map((row, index) => ({ ...row, from: index + 1, to: index + 1 }));

export const TABLES = [
  table(
    "location",
    {
      icon: "anatomy",
      name: words("Wound location", "Localisation des blessures"),
      text: words(
        "It follows the rules of this world. Wounds roll their own location, so it is only needed for other things.",
        "Elle suit les règles de ce monde. Le système tire lui-même la localisation des blessures : cette table sert pour tout le reste.",
      ),
    },
    oneFaceEach(Array.from({ length: 20 }, (_, index) => ({ name: both``, text: both`${rule(`face.${index + 1}`)}` }))),
  ),
  table(
    "marks",
    {
      icon: "stitched-wound",
      name: words("Marks", "Stigmates"),
      text: words(
        "Ideas for what a terrible wound leaves behind. Record the result among the marks on the sheet.",
        "Des idées pour ce que laisse une terrible blessure. Notez le résultat parmi les stigmates de la fiche.",
      ),
    },
    oneFaceEach(MARKS),
  ),
  table(
    "strangeMarks",
    {
      icon: "cursed-star",
      name: words("Strange marks", "Stigmates étranges"),
      text: words(
        "Ideas for what a magical or cursed wound leaves once it is healed.",
        "Des idées pour ce que laisse une blessure magique ou maudite, une fois guérie.",
      ),
    },
    oneFaceEach(STRANGE_MARKS),
  ),
];
