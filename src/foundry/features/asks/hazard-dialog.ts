import { fallThreshold } from "../../../rules/asks";
import { BOUNDS } from "../../../views/numbers";
import { listed } from "../../../views/sheet/choices";
import { numberEntry } from "../../../views/sheet/entry";
import { buttonActions, type Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { activeRules } from "../../base/settings";
import { ownPacks, templatePath } from "../../base/system";
import { isHazard } from "../../data/documents/item";
import type { DialogOptions } from "../../ui/dialog";
import type { Context, RenderOptions } from "../../ui/windows";
import { fallFrom, perilOf } from "./ask";
import { AskingDialog } from "./asking-dialog";

type HazardItem = Item.OfType<"hazard">;

const hazardsAmong = (documents: unknown[]): HazardItem[] => documents.filter(isHazard);

/** The falls are left out, since the dialog takes any height. */
async function shippedHazards(): Promise<HazardItem[]> {
  const [pack] = ownPacks("items");
  return hazardsAmong((await pack?.getDocuments({ type: "hazard" })) ?? []).filter(({ system }) => !system.metres);
}

/** Puts several actors in danger, at a click on a hazard. */
export class HazardDialog extends AskingDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { title: "BLESSURES.Hazard.title", icon: "fa-solid fa-triangle-exclamation" },
    position: { width: 480 },
    actions: buttonActions<HazardDialog>({ choose: (dialog, click) => dialog.#choose(click) }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/hazard") } };

  protected override readonly subject = "hazard";
  #shipped: HazardItem[] | undefined;

  /** With a hazard, it offers that one alone. */
  constructor(private readonly only?: HazardItem) {
    super();
  }

  /** The world's own come first, and stand for the shipped ones of the same name. */
  get #hazards(): HazardItem[] {
    if (this.only) return [this.only];
    const own = listed(hazardsAmong(game.items.contents), game.i18n.lang);
    const shipped = (this.#shipped ?? []).filter(({ name }) => !own.some((item) => item.name === name));
    return [...own, ...listed(shipped, game.i18n.lang)];
  }

  get #height(): string {
    return this.answers.get("metres") ?? "3";
  }

  get #metres() {
    return numberEntry(this.#height.replace(/\s*m\s*$/i, ""), BOUNDS.metres, game.i18n.lang);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    this.#shipped ??= this.only ? [] : await shippedHazards();
    return super._prepareContext(options);
  }

  protected override view(): object {
    const { value, problem } = this.#metres;
    return {
      ...this.askingView(),
      hazards: this.#hazards.map(({ uuid, name, img, system }) => ({ uuid, name, img, test: system.facts[0] })),
      fall: !this.only && {
        problem,
        metres: this.#height,
        threshold: value === undefined ? null : fallThreshold(value, activeRules()),
      },
    };
  }

  async #choose({ button }: Click): Promise<void> {
    const item = this.#hazards.find(({ uuid }) => uuid === dataOf(button, "uuid"));
    if (item) await this.post(perilOf(item));
  }

  protected override async confirm(): Promise<void> {
    const { value, problem } = this.#metres;
    if (!this.pointsAt({ metres: problem })) await this.post(fallFrom(value));
  }
}
