import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";
import { coating } from "./ailments.mjs";

export const HAZARDS = items("hazard", {
  fallFromWall: {
    icon: "falling",
    name: words("Fall from a wall", "Chute d'un mur"),
    text: words("Three metres: the trick is to roll.", "Trois mètres : tout est dans la réception."),
    metres: 3,
  },
  fallFromRoof: {
    icon: "falling",
    name: words("Fall from a roof", "Chute d'un toit"),
    text: words("Six metres, and cobbles below.", "Six mètres, et des pavés en bas."),
    metres: 6,
  },
  fallFromCliff: {
    icon: "falling",
    name: words("Fall from a cliff", "Chute d'une falaise"),
    text: words("Twelve metres, with nothing to hold on to.", "Douze mètres, sans rien à quoi se retenir."),
    metres: 12,
  },
  fireHazard: {
    icon: "fire",
    name: words("Fire", "Feu"),
    text: words("The flames leap up all at once.", "Les flammes jaillissent d'un seul coup."),
    threshold: 13,
    defences: ["dodge"],
    damageType: "fire",
  },
  frostHazard: {
    icon: "snowflake-2",
    name: words("Frost", "Gel"),
    text: words(
      "Hours in a bitter wind. Fingers, toes and ears go first.",
      "Des heures dans un vent glacial. Les doigts, les orteils et les oreilles cèdent les premiers.",
    ),
    threshold: 11,
    defences: ["resist"],
    damageType: "cold",
    ignoreArmour: true,
    reaches: ["head", "arm", "leg", "wing", "tail"],
  },
  dartTrap: {
    icon: "dart",
    name: words("Dart trap", "Piège à fléchettes"),
    text: words("A flagstone sinks, and the wall hisses.", "Une dalle s'enfonce, et le mur siffle."),
    threshold: 13,
    defences: ["dodge", "parry"],
    damageType: "piercing",
    poison: coating("spiderVenom"),
  },
  rockfall: {
    icon: "falling-rocks",
    name: words("Rockfall", "Éboulement"),
    text: words("A trickle of gravel, then the whole slope.", "Un filet de gravier, puis tout le versant."),
    threshold: 14,
    defences: ["dodge"],
    damageType: "blunt",
    reaches: ["head", "chest", "arm", "wing"],
  },
  foulWater: {
    icon: "swamp",
    name: words("Foul water", "Eau croupie"),
    text: words(
      "It is green, and there is nothing else to drink.",
      "Elle est verte, et il n'y a rien d'autre à boire.",
    ),
    threshold: 11,
    defences: ["resist"],
    wounds: false,
    poison: coating("campFlux"),
  },
});
