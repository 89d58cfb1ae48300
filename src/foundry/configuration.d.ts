/** Tells the Foundry types which classes, settings and hooks this system registers. */
import type { HealedWound, IncomingWound, SufferedWound } from "../api";
import type { Ruleset } from "../rules/ruleset";
import type { PartyChoice } from "./base/settings";
import type { CharacterModel, NpcModel } from "./data/actors/types";
import type { BlessuresActor } from "./data/documents/actor";
import type { BlessuresItem } from "./data/documents/item";
import type { AilmentModel } from "./data/items/ailment";
import type { ArmourModel } from "./data/items/armour";
import type { GearModel } from "./data/items/gear";
import type { HazardModel } from "./data/items/hazard";
import type { RemedyModel } from "./data/items/remedy";
import type { SkillModel } from "./data/items/skill";
import type { SpellModel } from "./data/items/spell";
import type { WeaponModel } from "./data/items/weapon";
import type { WoundItemModel } from "./data/items/wound";
import type { AskCard } from "./features/asks/card";
import type { HazardRegion } from "./features/asks/hazard-region";
import type { Request } from "./features/creation/requests";
import type { Making } from "./features/creation/state";
import type { GiftCard } from "./features/goods/card";
import type { NoticeCard } from "./features/notices";
import type { ActionCard } from "./features/orders/card";
import type { ReportCard } from "./features/time/card";

/** On the temporary documents of a self-check. `runner` is the id of the GM whose check it is. */
type SelfCheckFlags = { selfCheck?: boolean; runner?: string };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DocumentClassConfig {
    Actor: typeof BlessuresActor;
    Item: typeof BlessuresItem;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: BlessuresActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: BlessuresItem<SubType>;
  }
  interface DataModelConfig {
    RegionBehavior: { "blessures.hazard": typeof HazardRegion };
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel };
    Item: {
      wound: typeof WoundItemModel;
      ailment: typeof AilmentModel;
      spell: typeof SpellModel;
      skill: typeof SkillModel;
      weapon: typeof WeaponModel;
      armour: typeof ArmourModel;
      remedy: typeof RemedyModel;
      gear: typeof GearModel;
      hazard: typeof HazardModel;
    };
    ChatMessage: {
      action: typeof ActionCard;
      report: typeof ReportCard;
      notice: typeof NoticeCard;
      gift: typeof GiftCard;
      ask: typeof AskCard;
    };
  }
  interface SettingConfig {
    "blessures.coin": string;
    "blessures.confirm": boolean;
    "blessures.threshold": foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
    "blessures.rules": Partial<Ruleset>;
    "blessures.party": Partial<PartyChoice>;
    "blessures.format": number;
    "blessures.rulesChangedAfter": number;
    "blessures.clockWas": foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
    "blessures.offered": number;
    "blessures.textFormat": string;
    "blessures.partyStrip": boolean;
  }
  interface FlagConfig {
    /** `given`: the id of the record that it mirrors. `untilFightEnds`: v13 has no such duration.
     * `since`, `spent`: when it began and whether it had run out, as its item changed hands. */
    ActiveEffect: { blessures: { given?: string; untilFightEnds?: boolean; since?: number; spent?: boolean } };
    /** `began`: the world time at which it was started. */
    Combat: { blessures: SelfCheckFlags & { began?: number } };
    Actor: { blessures: SelfCheckFlags & { making?: Making | null; sold?: string[] } };
    /** `drafts`: characters half made, as JSON, by actor id or under "new". */
    User: { blessures: { drafts?: Record<string, string>; request?: Request | null } };
    Scene: { blessures: SelfCheckFlags };
    ChatMessage: { blessures: SelfCheckFlags & { itemUuid?: string } };
    /** `marked`: it is the system, not the GM, that marked this combatant as defeated. */
    Combatant: { blessures: { marked: boolean } };
    /** `format`: that of the token's delta. */
    Token: { blessures: { format: number } };
  }
  namespace Hooks {
    interface HookConfig {
      "blessures.preWound": (actor: Actor.Implementation, wound: IncomingWound) => boolean | void;
      "blessures.wound": (actor: Actor.Implementation, wound: SufferedWound) => void;
      "blessures.heal": (actor: Actor.Implementation, wound: HealedWound) => void;
      "blessures.undo": (actor: Actor.Implementation, woundIds: string[]) => void;
      /** Foundry's own, which the v13 types lack. */
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;
    }
  }
}
