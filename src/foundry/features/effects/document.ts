import { derivedId } from "../../../rules/derived-id";
import { CONDITIONS, STATUSES } from "../../../rules/ids";
import { UNNAMED } from "../../../rules/reading";
import { statusIcon, statusKey } from "../../../views/naming";
import { type Gender, inForm, phrase } from "../../../views/phrase";
import { namesOf } from "../../../views/vocabulary";
import { changesOf, isDrawnByBeingTemporary } from "../../base/compat";
import { say, t } from "../../base/i18n";
import { isDisguised } from "../../base/on-the-map";
import { isPerson, readsAsGM } from "../../base/people";
import { attempt, notify } from "../../base/problems";
import { isOn } from "../../base/settings";
import { spanOf } from "../../data/effects/carried";
import { givenId, isDormant, isOnSecretItem, mirrorId, recordOf } from "../../data/effects/identity";
import { targetOf } from "../../data/effects/shares";
import { giveOrder } from "../orders/post";
import { isInForce } from "./mirror";

/** The mirror of what is switched off goes, and its record stays. */
function isLiveMirror(effect: ActiveEffect.Implementation): boolean {
  const record = recordOf(effect);
  return record !== undefined && effect.id === mirrorId(record) && !effect.inCompendium && isInForce(record);
}

/** Worked out once, since Foundry prepares every effect of an actor at each of its changes. */
const ICONS = new Map<string, { id: string; key: string; names: string[]; nameFor: Record<string, string> }>(
  [...STATUSES, ...CONDITIONS].map((status) => {
    const key = statusKey(status);
    return [status, { id: derivedId("status", status), key, names: namesOf(key), nameFor: {} }];
  }),
);

/** `displayGender` searches the scenes, which may not be ready while an effect is prepared. */
const genderOnToken = (actor: unknown): Gender | undefined =>
  isPerson(actor) && !isDisguised(actor) ? actor.system.gender : undefined;

/** Turns down the change that was asked for: the card ends the record, and the mirror goes with it. */
async function endByCard(effect: ActiveEffect.Implementation): Promise<false> {
  const [actor, id]: [unknown, string?] = [effect.parent, givenId(effect)];
  if (id && isPerson(actor)) await attempt(() => giveOrder(actor, { type: "endEffect", id }));
  return false;
}

/** A player cannot lift a secret curse, by whichever window. */
function isKeptFrom(effect: ActiveEffect.Implementation, user: User.Implementation): boolean {
  const isKept = isOnSecretItem(effect) && !user.isGM;
  if (isKept) notify("warn", t("BLESSURES.Problem.gmOnly"));
  return isKept;
}

export class BlessuresEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An icon is stored in the language of whoever made it. Each viewer reads it in their own, unless it was renamed. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (isOnSecretItem(this) && !readsAsGM())
      Object.assign(this, { name: UNNAMED, description: "", img: statusIcon("wounded") });
    const icon = ICONS.get([...this.statuses][0] ?? "");
    if (!icon || (this.id !== icon.id && !icon.names.includes(this._source.name))) return;
    const gender = genderOnToken(this.parent);
    this.name = icon.nameFor[gender ?? ""] ??= say(inForm(gender, phrase(icon.key)));
  }

  /** An outside effect's record says whether it is over. v14's own verdict would outlast an undone rest. */
  override get isSuppressed(): boolean {
    if (isDormant(this) || (!isOn("effects") && !givenId(this) && changesOf(this).some(targetOf))) return true;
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
    if (isKeptFrom(this, user)) return false;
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
    if (isKeptFrom(this, user)) return false;
    return isLiveMirror(this) ? endByCard(this) : super._preDelete(options, user);
  }
}
