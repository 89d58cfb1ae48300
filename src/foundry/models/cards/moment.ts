import type { FightPosition } from "../../../rules";
import { number, text } from "../fields";

const { ArrayField, SchemaField } = foundry.data.fields;

/** When a card was made: the world time, and where its actors were in their fights. */
export interface CardMoment {
  now: number;
  fights: (FightPosition & { actor: string })[];
}

/** Null on a card of format 1. */
export const momentField = () =>
  new SchemaField(
    {
      now: number(),
      fights: new ArrayField(
        new SchemaField({ actor: text(), id: text(), started: number(), ended: number(), began: number() }),
      ),
    },
    { required: true, nullable: true, initial: null },
  );
