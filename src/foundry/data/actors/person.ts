import { HUMANOID } from "../../../rules/bodies";
import { HANDEDNESS, type Mode, type Rating, RATINGS } from "../../../rules/ids";
import type { COLLECTIONS, Ledger, Receipt } from "../../../rules/ledger";
import { LIMITS } from "../../../rules/limits";
import { USUAL_RATING } from "../../../rules/ratings";
import { asKnown, type Gauge, gaugeOf, type Load, unusualTraits } from "../../../rules/reading";
import type { Ruleset } from "../../../rules/ruleset";
import { asPlayed, balanceOf, fitted, isHidden, type Patient, type Wound } from "../../../rules/state";
import { GENDERS } from "../../../views/phrase";
import { readsAsGM } from "../../base/people";
import { activeRules, isOn } from "../../base/settings";
import { influencesAmong, NO_BONUSES, ratingsWithout, type Share, sharesOf } from "../effects/shares";
import { amount, flag, format, html, integer, modifier, number, numberOrNull, oneOf, text } from "../fields";
import { ItemModel } from "../items/base";
import {
  absenceFields,
  countChangesField,
  effectFields,
  growthFields,
  markFields,
  regimenFields,
  traitFields,
} from "../shared-fields";
import { VersionedModel } from "../versioned";
import { handoverFields, receiptFields, unpackReceipt } from "./receipt";
import { isSound, isUndone, type StoredWound, WoundModel } from "./wound";

const { EmbeddedDataField, SchemaField, TypedObjectField } = foundry.data.fields;

export const usualRatings = (): Record<Rating, number> => Object.fromEntries(RATINGS.map((id) => [id, USUAL_RATING]));

export const personSchema = () => ({
  format: format(),
  /** By id. The rules in force say which there are, and the value of one that has been removed stays. */
  ratings: new TypedObjectField(modifier(USUAL_RATING), { initial: usualRatings }),
  traits: new SchemaField({ ...traitFields(), attacks: integer(1, 1, LIMITS.attacks) }),
  /** The id of the weapon that Attack uses whenever it will do. Blank for the best at hand. */
  weapon: text(),
  handedness: oneOf(HANDEDNESS, "right"),
  /** Grammatical: no rule reads it. */
  gender: oneOf(GENDERS, "masculine"),
  /** The id of a body plan. Plain text, since the plans are the world's and may change. */
  body: text(HUMANOID),
  /** Distances are the scene's units in one round; weights are kilograms. */
  movement: new SchemaField({
    walk: amount(8),
    run: amount(16),
    sprint: amount(24),
    jump: amount(2),
    fly: amount(24),
    carry: amount(25),
    shift: amount(75),
  }),
  biography: html(),
  gmNotes: html(),
  coins: integer(0, 0, LIMITS.coins),
  countChanges: countChangesField(),
  /** By id, as JSON, the deleted stacks to which an undo may have something to give back. */
  discarded: new TypedObjectField(text()),
  /** The GM lets players take what it carries, for as long as it is down. */
  lootable: flag(),
  handovers: new TypedObjectField(new SchemaField(handoverFields())),
  /** As `horizon`, for gifts. */
  handoverHorizon: number(),
  wounds: new TypedObjectField(new EmbeddedDataField(WoundModel)),
  marks: new TypedObjectField(new SchemaField(markFields())),
  effects: new TypedObjectField(new SchemaField(effectFields())),
  /** What is left to spend. `growth` is its record. */
  experience: integer(0, 0, LIMITS.experience),
  growth: new TypedObjectField(new SchemaField(growthFields())),
  regimen: new SchemaField(regimenFields()),
  absence: new SchemaField(absenceFields()),
  casting: new SchemaField({ streak: number(), count: number(), fight: text(), streakEnds: numberOrNull() }),
  regrowth: new SchemaField({ fight: text(), round: number() }),
  fate: new SchemaField({ dead: flag(), unconscious: flag() }),
  receipts: new TypedObjectField(new SchemaField(receiptFields())),
  /** Cards made up to this time have been forgotten, or are older than the actor. */
  horizon: number(),
  /** The world time at which it left for a file or a compendium. Null while it lives in a world. */
  exportedAt: numberOrNull(),
});

const kept = <Kept extends { removed: boolean }>(records: Record<string, Kept>): Record<string, Kept> =>
  Object.fromEntries(Object.entries(records).filter(([, { removed }]) => !removed));

/** What has been read from a model since Foundry last prepared it, which it does at every change. */
interface Readings {
  rules: Ruleset;
  stored?: Patient;
  forGM?: Patient;
  forPlayer?: Patient;
  receipts: Map<string, Receipt>;
}

const readings = new WeakMap<PersonModel, Readings>();

function readingsOf(model: PersonModel): Readings {
  const [known, rules] = [readings.get(model), activeRules()];
  if (known?.rules === rules) return known;
  const fresh = { rules, receipts: new Map<string, Receipt>() };
  readings.set(model, fresh);
  return fresh;
}

/** What characters and NPCs share, and the one bridge from stored data to the rules' `Patient`. */
export abstract class PersonModel extends VersionedModel<ReturnType<typeof personSchema>, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["BLESSURES.Person"];
  static override defineSchema = personSchema;

  /** Never stored: 0 unless an effect adds to it. */
  declare bonuses: Record<string, number>;
  /** What each Active Effect has added to the prepared numbers. */
  declare shares: Share[];

  override prepareBaseData(): void {
    super.prepareBaseData();
    readings.delete(this);
    for (const id of RATINGS) this.ratings[id] ??= USUAL_RATING;
    // An effect may still change one that was removed.
    const { ratings, formerRatings } = activeRules();
    for (const { id } of [...ratings, ...formerRatings]) this.ratings[id] ??= USUAL_RATING;
    this.bonuses = { ...NO_BONUSES };
    this.shares = [];
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    readings.delete(this);
    this.shares = sharesOf(this.parent);
    // Whether Foundry rounds what an effect has multiplied depends on its version.
    const figures: Record<string, number>[] = this.shares.length > 0 ? [this.ratings, this.bonuses] : [];
    for (const group of figures) for (const [id, value] of Object.entries(group)) group[id] = Math.round(value);
  }

  protected abstract get toughness(): { mode: Mode; hitPoints: number };

  /** For showing: each wound and mark is on a part of the present body plan, and secrets are as this user knows them. */
  get patient(): Patient {
    const [read, isGM] = [readingsOf(this), readsAsGM()];
    const { rules } = read;
    return (read[isGM ? "forGM" : "forPlayer"] ??= asKnown(fitted(asPlayed(this.storedPatient, rules), rules), isGM));
  }

  /** For changing. It shares the stored records instead of copying them: rules never edit what they are given. */
  get storedPatient(): Patient {
    return (readingsOf(this).stored ??= this.patientIn(this._source));
  }

  /** An unlinked token of this actor, from what it stores of its own and without building its actor. */
  patientOfToken({ receipts: _, ...own }: Record<string, unknown>): Patient {
    const source = foundry.utils.deepClone({ ...this._source, receipts: {} });
    foundry.utils.mergeObject(source, own);
    return this.patientIn(source);
  }

  protected patientIn(source: PersonModel["_source"]): Patient {
    const { regimen, absence, casting, regrowth, fate, experience } = source;
    const growth = kept(source.growth);
    const marks = kept(source.marks);
    const wounds: Record<string, Wound> = {};
    for (const [id, wound] of Object.entries<StoredWound>(source.wounds)) if (isSound(wound)) wounds[id] = wound;
    return {
      ...this.toughness,
      ratings: ratingsWithout(this.shares, this.ratings),
      influences: influencesAmong(this.shares),
      traits: unusualTraits(this.traits),
      unaffected: !isOn("effects"),
      formerRatings: activeRules().formerRatings,
      effects: kept(source.effects),
      handedness: this.handedness,
      body: this.body,
      wounds,
      marks,
      growth,
      unrecordedExperience: experience - balanceOf({ growth }),
      regimen,
      absence,
      casting,
      regrowth,
      fate,
    };
  }

  /** They are shown as they are stored, so a secret one is for the GM alone. */
  get unsoundWounds(): [id: string, wound: StoredWound][] {
    return Object.entries<StoredWound>(this._source.wounds).filter(
      ([, wound]) => (readsAsGM() || !isHidden(wound)) && !isSound(wound) && !isUndone(wound),
    );
  }

  /** Records that an undo has taken away, and that a later write deletes. */
  goneIds(part: (typeof COLLECTIONS)[number]): string[] {
    const { wounds } = this._source;
    if (part !== "wounds") return Object.keys(this._source[part]).filter((id) => this._source[part][id]?.removed);
    return Object.entries<StoredWound>(wounds).flatMap(([id, wound]) => (isUndone(wound) ? id : []));
  }

  get load(): Load {
    const { carry, shift } = this.movement;
    const items: Item.Implementation[] = this.parent.items.contents;
    const weight = items.reduce((total, { system }) => total + (system instanceof ItemModel ? system.load : 0), 0);
    return { weight, carry, shift };
  }

  /** The token bar. `hp` is where modules such as Health Estimate look. */
  get hp(): Gauge {
    return gaugeOf(this.patient, activeRules());
  }

  /** An unlinked token inherits its base actor's receipts, which are not its own. */
  receipt(key: string): Receipt | undefined {
    const stored = this.receipts[key];
    if (stored?.actor !== this.parent.uuid) return undefined;
    const { receipts } = readingsOf(this);
    const receipt = receipts.get(key) ?? unpackReceipt(key, stored);
    receipts.set(key, receipt);
    return receipt;
  }

  get ledger(): Ledger {
    const receipts = Object.keys(this.receipts).flatMap((key) => this.receipt(key) ?? []);
    receipts.sort((a, b) => a.at - b.at || a.place - b.place);
    return { patient: this.storedPatient, receipts, horizon: this.horizon };
  }
}
