import { CharacterModel } from "./actors/character";
import { NpcModel } from "./actors/npc";
import { ActionCard } from "./cards/action";
import { AskCard } from "./cards/ask";
import { GiftCard } from "./cards/gift";
import { NoticeCard } from "./cards/notice";
import { ReportCard } from "./cards/report";
import { AilmentModel } from "./items/ailment";
import { ArmourModel } from "./items/armour";
import { GearModel } from "./items/gear";
import { HazardModel } from "./items/hazard";
import { RemedyModel } from "./items/remedy";
import { SkillModel } from "./items/skill";
import { SpellModel } from "./items/spell";
import { WeaponModel } from "./items/weapon";
import { WoundItemModel } from "./items/wound";

/** Each key is also listed under `documentTypes` in system.json. */
export const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel };
export const ITEM_MODELS = {
  wound: WoundItemModel,
  ailment: AilmentModel,
  spell: SpellModel,
  skill: SkillModel,
  weapon: WeaponModel,
  armour: ArmourModel,
  remedy: RemedyModel,
  gear: GearModel,
  hazard: HazardModel,
};
export const CARD_MODELS = { action: ActionCard, report: ReportCard, notice: NoticeCard, gift: GiftCard, ask: AskCard };
