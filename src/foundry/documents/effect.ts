import { derivedId, STATUSES } from "../../rules";
import { statusKey } from "../../views/naming";
import { namesOf } from "../../views/vocabulary";
import { t } from "../i18n";

export class BlessuresEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** An icon is stored in the language of whoever made it. Each viewer reads it in their own, unless it was renamed. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const status = STATUSES.find((id) => this.statuses.has(id));
    if (!status) return;
    if (this.id === derivedId("status", status) || namesOf(statusKey(status)).includes(this.name))
      this.name = t(statusKey(status));
  }
}
