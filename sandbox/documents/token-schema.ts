import { game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { DataModel } from "../data/model";
import { StringField } from "../data/scalar-fields";
import * as field from "./schema";

const bar = (attribute: () => string | undefined) =>
  field.group({ attribute: new StringField({ required: true, nullable: true, initial: () => attribute() ?? null }) });

/** What a token and an actor's prototype token share. */
export function appearance(): Schema {
  const opaque = ["sight", "light", "ring", "turnMarker", "occludable"].map((name) => [name, field.object()] as const);
  return {
    ...Object.fromEntries(opaque),
    name: field.text(),
    actorLink: field.flag(),
    displayName: field.number(0),
    displayBars: field.number(0),
    disposition: field.number(-1),
    width: field.number(1),
    height: field.number(1),
    rotation: field.number(0),
    alpha: field.number(1),
    lockRotation: field.flag(),
    movementAction: field.optionalText(),
    texture: field.group({
      src: field.image(),
      scaleX: field.number(1),
      scaleY: field.number(1),
      tint: field.text("#ffffff"),
    }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    flags: field.object(),
  };
}

export class PrototypeToken extends DataModel {
  static override defineSchema(): Schema {
    return { ...appearance(), appendNumber: field.flag(), prependAdjective: field.flag(), randomImg: field.flag() };
  }
}

/** What an unlinked token's actor has of its own. No model checks it. */
export class ActorDelta extends DataModel {
  static override defineSchema(): Schema {
    return {
      ...field.identified(),
      name: field.optionalText(),
      type: field.optionalText(),
      img: field.image(),
      system: field.object(),
      ownership: field.object(),
      items: field.list(field.object()),
      effects: field.list(field.object()),
    };
  }
}
