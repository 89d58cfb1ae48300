import { items } from "../../tools/packs/documents.mjs";
import { words } from "../../tools/packs/words.mjs";

export const SPELLS = items("spell", {
  fireBolt: {
    icon: "fire-ray",
    name: words("Fire bolt", "Trait de feu"),
    text: words(
      "The flame is conjured, but the burn is an ordinary one, which time and care heal.",
      "La flamme est magique, mais la brûlure est ordinaire : le temps et les soins en viennent à bout.",
    ),
    kind: "attack",
    origin: "physical",
    damageType: "fire",
  },
  fireball: {
    icon: "fireball",
    name: words("Fireball", "Boule de feu"),
    text: words(
      "It bursts among all its targets, friend or foe. No blade can parry it.",
      "Elle éclate au milieu de ses cibles, amies ou ennemies. Aucune lame ne la pare.",
    ),
    kind: "attack",
    origin: "physical",
    damageType: "fire",
    area: true,
    bonus: -2,
  },
  fieryBreath: {
    icon: "dragon-breath",
    name: words("Fiery breath", "Souffle de feu"),
    text: words(
      "A dragon's fire covers all its targets at once. No blade can parry it.",
      "Le feu d'un dragon couvre toutes ses cibles à la fois. Aucune lame ne le pare.",
    ),
    kind: "attack",
    origin: "physical",
    damageType: "fire",
    area: true,
    gestures: false,
  },
  frostLance: {
    icon: "ice-spear",
    name: words("Frost lance", "Lance de givre"),
    text: words(
      "It leaves a wound that never thaws. Only healing magic closes it.",
      "Elle laisse une plaie qui ne dégèle jamais. Seule la magie de soin la referme.",
    ),
    kind: "attack",
    origin: "magical",
    damageType: "piercing",
  },
  lightning: {
    icon: "lightning-arc",
    name: words("Lightning", "Éclair"),
    text: words(
      "Too fast to see coming. It leaves a magical wound, branched like a fern.",
      "Trop rapide pour qu'on le voie venir. Il laisse une blessure magique, ramifiée comme une fougère.",
    ),
    kind: "attack",
    origin: "magical",
    damageType: "other",
    bonus: 1,
  },
  shadowGrasp: {
    icon: "shadow-grasp",
    name: words("Shadow grasp", "Étreinte d'ombre"),
    text: words(
      "The victim's own shadow closes on them. A whisper is enough to cast it.",
      "L'ombre de la victime se referme sur elle. Un murmure suffit à lancer ce sort.",
    ),
    kind: "attack",
    origin: "magical",
    damageType: "other",
    gestures: false,
    bonus: -1,
  },
  felFire: {
    icon: "burning-skull",
    name: words("Fel fire", "Feu corrompu"),
    text: words(
      "A green flame that feeds on life. Its wounds are cursed.",
      "Une flamme verte qui se nourrit de la vie. Ses blessures sont maudites.",
    ),
    kind: "attack",
    origin: "cursed",
    damageType: "fire",
  },
  stoneShard: {
    icon: "stone-spear",
    name: words("Stone shard", "Éclat de pierre"),
    text: words(
      "A splinter of rock tears loose and flies like a bolt.",
      "Un éclat de roche s'arrache et file comme un carreau.",
    ),
    kind: "attack",
    origin: "physical",
    damageType: "piercing",
  },
  gust: {
    icon: "wind-slap",
    name: words("Gust", "Bourrasque"),
    text: words(
      "A wall of air that hits like a swinging door.",
      "Un mur d'air qui frappe comme une porte qu'on claque.",
    ),
    kind: "attack",
    origin: "physical",
    damageType: "blunt",
  },
  healingTouch: {
    icon: "glowing-hands",
    name: words("Healing touch", "Imposition des mains"),
    text: words(
      "Heals one wound by one step, with no roll. A grave wound takes time, so it cannot be done in a fight.",
      "Guérit une blessure d'un cran, sans jet. Une blessure grave demande du temps : impossible en combat.",
    ),
    kind: "healing",
  },
  healingPrayer: {
    icon: "prayer",
    name: words("Healing prayer", "Prière de guérison"),
    text: words(
      "Heals one wound by one step, by the voice alone.",
      "Guérit une blessure d'un cran, par la seule voix.",
    ),
    kind: "healing",
    gestures: false,
  },
  light: {
    icon: "candle-light",
    name: words("Light", "Lumière"),
    text: words(
      "A cold, steady glow, bright enough to stitch a wound by.",
      "Une lueur froide et fixe, assez vive pour recoudre une plaie.",
    ),
    kind: "utility",
    gestures: false,
    bonus: 2,
  },
  ward: {
    icon: "magic-shield",
    name: words("Ward", "Garde magique"),
    text: words(
      "A line on the ground that wakes the caster when it is crossed.",
      "Un trait au sol, qui réveille le mage dès qu'on le franchit.",
    ),
    kind: "utility",
  },
  blessing: {
    icon: "sun-priest",
    name: words("Blessing", "Bénédiction"),
    text: words(
      "A steadier hand and a clearer head, for as long as the fight lasts.",
      "La main plus sûre et l'esprit plus clair, tant que dure le combat.",
    ),
    kind: "utility",
    effect: { adds: { "bonuses.all": 1 }, untilFightEnds: true },
  },
  protectiveWard: {
    icon: "shield-reflect",
    name: words("Ward against blows", "Égide"),
    text: words(
      "The air hardens around the body, and takes the edge off every blow.",
      "L'air durcit autour du corps, et amortit tous les coups.",
    ),
    kind: "utility",
    effect: { adds: { "bonuses.protection": 2 }, seconds: 600 },
  },
  haste: {
    icon: "sprint",
    name: words("Haste", "Hâte"),
    text: words(
      "For a few moments, everyone else seems slow.",
      "Pendant quelques instants, tous les autres semblent lents.",
    ),
    kind: "utility",
    effect: { adds: { "bonuses.dodge": 2, "movement.walk": 4, "movement.run": 8, "movement.sprint": 12 }, turns: 3 },
  },
  sleep: {
    icon: "night-sleep",
    name: words("Sleep", "Sommeil"),
    text: words(
      "Someone who is not fighting falls asleep. Surgeons prize it.",
      "Endort quelqu'un qui ne se bat pas. Les chirurgiens en raffolent.",
    ),
    kind: "utility",
    bonus: -1,
  },
  senseMagic: {
    icon: "third-eye",
    name: words("Sense magic", "Détection de la magie"),
    text: words(
      "Shows spells and curses nearby, including those in a wound.",
      "Révèle les sorts et les malédictions alentour, jusque dans une plaie.",
    ),
    kind: "utility",
    gestures: false,
  },
  featherFall: {
    icon: "feathered-wing",
    name: words("Feather fall", "Chute ralentie"),
    text: words(
      "One word, and a fall ends as gently as a step.",
      "Un mot, et la chute s'achève aussi doucement qu'un pas.",
    ),
    kind: "utility",
    gestures: false,
  },
  mist: {
    icon: "fog",
    name: words("Mist", "Brume"),
    text: words(
      "A bank of fog, thick enough to carry the wounded away in.",
      "Un banc de brouillard, assez épais pour évacuer les blessés.",
    ),
    kind: "utility",
  },
});
