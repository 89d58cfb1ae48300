import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { against, TORSO } from "./armour.mjs";

const EVERYWHERE = ["head", ...TORSO, "arm", "leg", "wing", "tail"];

export const HIDES = items("armour", {
  pelt: {
    icon: "fur-shirt",
    name: words("Pelt", "Pelage"),
    text: words("Enough to spoil a glancing cut.", "Assez pour gâcher un coup de taille mal ajusté."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(1, 0, 0, 0),
  },
  thickHide: {
    icon: "animal-hide",
    name: words("Thick hide", "Cuir épais"),
    text: words("It adds to whatever is worn over it.", "Il s'ajoute à ce que l'on porte par-dessus."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(1, 1, 1, 1),
  },
  barkHide: {
    icon: "birch-trees",
    name: words("Hide like bark", "Cuir d'écorce"),
    text: words(
      "Hard, deeply cracked, and very dry. An edge splits it best.",
      "Dur, crevassé, et très sec. C'est un tranchant qui le fend le mieux.",
    ),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(1, 2, 2, 0),
  },
  feathers: {
    icon: "two-feathers",
    name: words("Feathers", "Plumage"),
    text: words("There is less bird inside than it seems.", "Il y a là-dessous moins d'oiseau qu'on ne croit."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(0, 0, 1, 0),
  },
  fineScales: {
    icon: "fish-scales",
    name: words("Fine scales", "Écailles fines"),
    text: words("Smooth and dry. An edge tends to slide.", "Lisses et sèches. Le tranchant a tendance à glisser."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(1, 0, 0, 0),
  },
  scales: {
    icon: "dorsal-scales",
    name: words("Scales", "Écailles"),
    text: words("Hard as tiles, except on the belly.", "Dures comme des tuiles, sauf sur le ventre."),
    slot: "natural",
    covers: ["head", "chest", "leg", "tail"],
    protection: against(4, 3, 2, 3),
  },
  carapace: {
    icon: "beetle-shell",
    name: words("Carapace", "Carapace"),
    text: words("It turns a blade, and cracks like a pot.", "Elle détourne une lame, et se fend comme un pot."),
    slot: "natural",
    covers: ["head", ...TORSO],
    protection: against(2, 2, 0, 1),
  },
  multitude: {
    icon: "ants",
    name: words("Multitude", "Multitude"),
    text: words(
      "A blow kills a few, and the rest do not notice.",
      "Un coup en tue quelques-uns, et les autres ne s'en aperçoivent même pas.",
    ),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(3, 4, 1, 0),
  },
  jelly: {
    icon: "transparent-slime",
    name: words("Jelly", "Gelée"),
    text: words("It closes again behind a point or a club.", "Elle se referme derrière une pointe ou un gourdin."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(1, 3, 3, 0),
  },
  bareBones: {
    icon: "ribcage",
    name: words("Bare bones", "Os à nu"),
    text: words(
      "Old bone is hard, and there is little else to cut.",
      "Le vieil os est dur, et il n'y a guère autre chose à trancher.",
    ),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(2, 3, 0, 1),
  },
  deadFlesh: {
    icon: "half-dead",
    name: words("Dead flesh", "Chair morte"),
    text: words("It neither bleeds nor bruises.", "Elle ne saigne pas, et ne bleuit pas."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(0, 2, 1, 0),
  },
  wrappings: {
    icon: "bandaged",
    name: words("Wrappings", "Bandelettes"),
    text: words("Linen stiff with resin, which takes fire at once.", "Du lin raidi de résine, qui prend feu aussitôt."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(2, 3, 2, 0),
  },
  bodiless: {
    icon: "floating-ghost",
    name: words("Bodiless", "Sans corps"),
    text: words("Weapons meet little more than cold air.", "Les armes ne rencontrent guère que de l'air froid."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(2, 2, 2, 0),
  },
  stoneBody: {
    icon: "stone-block",
    name: words("Stone body", "Corps de pierre"),
    text: words("It is work for a quarryman.", "C'est un travail de carrier."),
    slot: "natural",
    covers: EVERYWHERE,
    protection: against(5, 5, 2, 4),
  },
});
