/** What a scene holds besides tokens and regions. Walls and notes are checked and kept, and do nothing. */
import type { Schema } from "../data/container-fields";
import { NumberField } from "../data/scalar-fields";
import { asList, type Data } from "../shared/data";
import { Document } from "./document";
import * as field from "./schema";

const choice = (initial: number, choices: number[]) => new NumberField({ required: true, initial, choices });
const sense = () => choice(20, [0, 10, 20, 30, 40]);

export class WallDocument extends Document {
  static override documentName = "Wall";

  static override defineSchema(): Schema {
    return {
      ...field.identified(),
      c: field.list(field.number(0)),
      move: choice(20, [0, 20]),
      light: sense(),
      sight: sense(),
      sound: sense(),
      door: choice(0, [0, 1, 2]),
      ds: choice(0, [0, 1, 2]),
    };
  }
  static override validateJoint({ c }: Data): void {
    if (!Array.isArray(c) || c.length !== 4 || !c.every(Number.isInteger))
      throw new Error("c must be a length-4 array of integer coordinates");
  }
}

export class NoteDocument extends Document {
  static override documentName = "Note";

  static override defineSchema(): Schema {
    const [x, y] = [field.number(0), field.number(0)];
    return {
      ...field.identified(),
      entryId: field.id(),
      pageId: field.id(),
      x,
      y,
      texture: field.group({ src: field.image() }),
    };
  }
}

/** v14 keeps a scene's picture here. */
export class Level extends Document {
  static override documentName = "Level";
  declare background: { src: string | null };

  static override defineSchema(): Schema {
    return { ...field.identified(), name: field.name(), background: field.group({ src: field.image() }) };
  }
}

export const defaultLevel = (background: unknown = {}): Data => ({
  _id: "defaultLevel0000",
  name: "Level",
  background,
});

/** Both versions open the same world, so each reads the picture where the other stored it. */
export function movePicture(scene: Data, toLevel: boolean): void {
  const [level] = asList(scene.levels);
  if (toLevel && scene.background && !level) scene.levels = [defaultLevel(scene.background)];
  if (!toLevel && level) scene.background ??= level.background;
  delete scene[toLevel ? "background" : "levels"];
}
