import { derivedId, STATUSES } from "../../rules";
import { statusKey } from "../../views/naming";
import { inForm, phrase, type Gender } from "../../views/phrase";
import { namesOf } from "../../views/vocabulary";
import { giveOrder } from "../actions/order";
import { isDrawnByBeingTemporary } from "../compat";
import { spanOf } from "../effects/carried";
import { givenId, isDormant, mirrorId, recordOf } from "../effects/identity";
import { say, t } from "../i18n";
import { attempt, notify } from "../problems";
import { isPerson } from "./person";

function isLiveMirror(effect: ActiveEffect.Implementation): boolean {
  const record = recordOf(effect);
  return record !== undefined && effect.id === mirrorId(record) && !effect.inCompendium;
}

/** `displayGender` searches the scenes, which may not be ready while an effect is prepared. */
function genderOnToken(actor: unknown): Gender | undefined {
  if (!isPerson(actor)) return undefined;
  const { name } = actor.token ?? actor.prototypeToken;
  return actor.type === "character" || name.includes(actor.name) ? actor.system.gender : undefined;
}

/** Turns down the change that was asked for: the card ends the record, and the mirror goes with it. */
async function endByCard(effect: ActiveEffect.Implementation): Promise<false> {
  const [actor, id]: [unknown, string?] = [effect.parent, givenId(effect)];
  if (id && isPerson(actor)) await attempt(() => giveOrder(actor, { type: "endEffect", id }));
  return false;
}

export class BlessuresEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An icon is stored in the language of whoever made it. Each viewer reads it in their own, unless it was renamed. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const status = STATUSES.find((id) => this.statuses.has(id));
    if (!status) return;
    if (this.id === derivedId("status", status) || namesOf(statusKey(status)).includes(this._source.name))
      this.name = say(inForm(genderOnToken(this.parent), phrase(statusKey(status))));
  }

  /** An outside effect's record says whether it is over. v14's own verdict would outlast an undone rest. */
  override get isSuppressed(): boolean {
    if (isDormant(this)) return true;
    const record = recordOf(this);
    return record?.follows && record.lasts !== "always" ? record.over : super.isSuppressed;
  }

  /** What a card gave, and what lasts a fight, has no duration of Foundry's but still belongs on the token. */
  override get isTemporary(): boolean {
    if (super.isTemporary) return true;
    return isDrawnByBeingTemporary() && (givenId(this) !== undefined || spanOf(this).lasts === "fight");
  }

  protected override async _preUpdate(
    changed: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (!isLiveMirror(this)) return super._preUpdate(changed, options, user);
    if (changed.disabled) return endByCard(this);
    // Modules keep notes of their own in flags.
    if (Object.keys(changed).every((key) => ["_id", "_stats", "type", "flags", "sort"].includes(key)))
      return super._preUpdate(changed, options, user);
    notify("warn", t("BLESSURES.Effects.fixed", { name: this.name }));
    return false;
  }

  protected override async _preDelete(
    options: ActiveEffect.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return isLiveMirror(this) ? endByCard(this) : super._preDelete(options, user);
  }
}
