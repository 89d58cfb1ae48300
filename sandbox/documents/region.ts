/** Regions made of rectangles, and the events of a token that moves. Only the two ends of a move count. */
import { CONST } from "../core/const";
import { foreign } from "../core/monitor";
import { game } from "../core/state";
import type { Schema } from "../data/container-fields";
import { TypeDataModel } from "../data/model-fields";
import { asData, type Data } from "../shared/data";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import * as field from "./schema";
import type { Scene, TokenDocument } from "./token";

interface RegionEvent {
  name: string;
  data: Data;
  region: RegionDocument;
  user: unknown;
}

export class RegionBehaviorType extends TypeDataModel {
  static events: Record<string, (event: RegionEvent) => Promise<void>> = {};

  get behavior(): RegionBehavior {
    return this.parent as RegionBehavior;
  }
  get region(): Document | null {
    return this.behavior.parent;
  }
  get scene(): Document | null {
    return this.region?.parent ?? null;
  }
}

export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior";
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return { ...field.stamped(), ...field.typed("RegionBehavior"), name: field.text(), disabled: field.flag() };
  }

  handleEvent(event: RegionEvent): void {
    const { system } = this;
    if (this.disabled || !(system instanceof RegionBehaviorType)) return;
    const handler = (system.constructor as typeof RegionBehaviorType).events[event.name];
    void foreign(`The ${event.name} event of a ${this.type} behavior`, () => handler?.call(system, event));
  }
}

export class RegionDocument extends Document {
  static override documentName = "Region";
  declare shapes: { x: number; y: number; width: number; height: number }[];
  declare behaviors: DocumentCollection<RegionBehavior>;

  static override defineSchema(): Schema {
    const [x, y, width, height] = [field.number(0), field.number(0), field.number(0), field.number(0)];
    return {
      ...field.identified(),
      name: field.name(),
      color: field.text("#888888"),
      shapes: field.list(field.group({ type: field.text("rectangle"), x, y, width, height })),
      behaviors: field.embedded(),
    };
  }

  /** A token is inside when its centre is. */
  #holds({ width, height }: TokenDocument, at: Data): boolean {
    const { size } = (this.parent as Scene).grid;
    const [x, y] = [Number(at.x) + (width * size) / 2, Number(at.y) + (height * size) / 2];
    return this.shapes.some((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);
  }

  /** Runs on every client, whichever scene it is viewing. */
  followMove(token: TokenDocument, movement: Data, userId: string): void {
    const { TOKEN_ENTER, TOKEN_EXIT, TOKEN_MOVE_IN, TOKEN_MOVE_OUT, TOKEN_MOVE_WITHIN } = CONST.REGION_EVENTS;
    const destination = { x: token.x, y: token.y };
    const [was, is] = [this.#holds(token, asData(movement.origin)), this.#holds(token, destination)];
    const names = [
      ...(is && !was ? [TOKEN_ENTER, TOKEN_MOVE_IN] : []),
      ...(is || was ? [TOKEN_MOVE_WITHIN] : []),
      ...(was && !is ? [TOKEN_EXIT, TOKEN_MOVE_OUT] : []),
    ];
    const data = { token, movement: { ...movement, destination } };
    for (const name of names)
      for (const behavior of this.behaviors)
        behavior.handleEvent({ name, data, region: this, user: game.users.get(userId) });
  }
}
