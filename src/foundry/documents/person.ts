/** An actor of one of our types. Modules can add others, which the system leaves alone. */
export type Person = Actor.OfType<"character" | "npc">;

export function isPerson(actor: unknown): actor is Person {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "npc");
}
