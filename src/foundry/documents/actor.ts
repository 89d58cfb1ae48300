import { initiativeOf } from "../../rules";
import { activeRules } from "../settings";
import { refusesUpdate } from "./newer-format";
import { saveBeforeUpdate } from "./older-format";

/** An actor of one of our types. Modules can add others, which the system leaves alone. */
export type Person = Actor.OfType<"character" | "npc">;

export function isPerson(actor: unknown): actor is Person {
  return actor instanceof Actor && (actor.type === "character" || actor.type === "npc");
}

function rollDataOf(actor: unknown): Record<string, unknown> | null {
  if (!isPerson(actor)) return null;
  const { patient } = actor.system;
  return { ratings: { ...patient.ratings }, initiative: initiativeOf(patient, activeRules()) };
}

export class BlessuresActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  isOfType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    return this.type === (type as Actor.SubType);
  }

  /** The name that the table knows: an unlinked token's own, such as "Bandit 2". */
  get displayName(): string {
    return this.token?.name ?? this.name;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this) ?? super.getRollData();
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    const character = {
      actorLink: true,
      displayBars: ALWAYS,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      // Scenes start with token vision, so the player of a token with no sight gets a black map.
      sight: { enabled: true },
    };
    const { roll, npc } = activeRules();
    const defaults =
      this.type === "npc"
        ? { prototypeToken: { displayBars: OWNER }, system: { threshold: roll.threshold, hitPoints: npc.hitPoints } }
        : { prototypeToken: this.type === "character" ? character : {} };
    // What the creator asked for, or what a copied actor had, wins over our defaults.
    const missing = Object.entries(foundry.utils.flattenObject(defaults)).filter(
      ([path]) => foundry.utils.getProperty(data, path) === undefined,
    );
    this.updateSource(foundry.utils.expandObject(Object.fromEntries(missing)));
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesUpdate(this, changed)) return false;
    await saveBeforeUpdate(this, changed, options);
    return super._preUpdate(changed, options, user);
  }
}
