/** Bounds on input and on stored data, all far above what a table uses. */
export const LIMITS = {
  openWounds: 200,
  closedWounds: 40,
  marks: 100,
  effects: 100,
  /** Lines in the history of one wound. */
  history: 20,
  /** Cards that an actor remembers, and so can undo. */
  receipts: 60,
  /** The same, with the quiet steps between them. */
  steps: 180,
  targets: 20,
  /** NPCs that attack on one card. */
  attackers: 100,
  hitPoints: 100_000,
  /** Rows of one asked check. */
  asked: 50,
  bodies: 40,
  ratings: 12,
  /** That one NPC makes in a round. */
  attacks: 10,
  /** In one body plan. */
  parts: 24,
  /** In one stack. */
  quantity: 1_000_000,
  coins: 1_000_000_000,
  name: 120,
  note: 2000,
  /** Thresholds, bonuses and ratings lie within plus or minus this. */
  modifier: 100,
  /** A character's ratings go from 0 to this. Beyond, the sheet only warns. */
  usualRating: 10,
  margin: 1000,
  experience: 100_000,
  /** In one award. */
  award: 1000,
  /** Lines in a character's record of experience. */
  growthLines: 1000,
  restDays: 36_500,
  /** In one forecast: both sides together, the fights played, and the rounds of each. */
  combatants: 100,
  runs: 100_000,
  rounds: 1000,
} as const;
