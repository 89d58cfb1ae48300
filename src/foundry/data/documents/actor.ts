import { isGroup } from "../../../rules/file";
import { initiativeOf } from "../../../rules/reading";
import type { Gender } from "../../../views/phrase";
import { isNewer, refusesUpdate } from "../../base/guards";
import { t } from "../../base/i18n";
import { isConcealed, isDisguised, nameOffTheMap, stillOf, tokenOf } from "../../base/on-the-map";
import { isPerson, type Person, readsAsOwner } from "../../base/people";
import { activeRules, worldFormat } from "../../base/settings";
import { isOurs } from "../../base/system";
import { usualRatings } from "../actors/person";
import { arrivalChanges } from "./arrival";
import { saveBeforeUpdate, worldIsOlder } from "./older-format";

function rollDataOf(actor: unknown): Record<string, unknown> | null {
  if (!isPerson(actor)) return null;
  return {
    ratings: { ...actor.system.ratings },
    // v14 asks for roll data before each phase of effects, and a patient that is read then would be kept half prepared.
    get initiative() {
      return initiativeOf(actor.system.patient, activeRules(), actor.system.load);
    },
  };
}

const genderOf = (actor: unknown): Gender | undefined => (isPerson(actor) ? actor.system.gender : undefined);

function arrive(actor: unknown): void {
  if (isPerson(actor) && !isNewer(actor.system)) actor.updateSource({ system: arrivalChanges(actor) });
}

/** A token's bar is counted from the wounds, so it takes a card to change it. The feature that posts one fills this in. */
export const BAR: { change?: (actor: Person, value: number, isDelta: boolean) => Promise<void> } = {};

const changeBar = async (actor: unknown, value: number, isDelta: boolean): Promise<void> =>
  isPerson(actor) ? BAR.change?.(actor, value, isDelta) : undefined;

export class BlessuresActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** A world may have been filled from bare data, which states no format. It is then in the world's. */
  protected override _initializeSource(
    data: Actor.CreateData | this,
    options?: foundry.abstract.Document.InitializeSourceOptions,
  ): Actor.Source {
    const system: unknown = !game.ready && worldIsOlder() && data.system;
    if (isGroup(system) && isOurs(data)) system.format ??= worldFormat();
    return super._initializeSource(data, options);
  }

  isOfType<Type extends Actor.SubType>(type: Type): this is Actor.OfType<Type> {
    return this.type === (type as Actor.SubType);
  }

  /** The name that this user may know: the token's, such as "Bandit 2", linked or not. */
  get displayName(): string {
    if (!readsAsOwner(this) && this.isHidden) return t("BLESSURES.Card.unseen");
    return tokenOf(this)?.name || nameOffTheMap(this);
  }

  /** The gender that goes with `displayName`. Under another name it would give a disguise away, so there is none. */
  get displayGender(): Gender | undefined {
    return this.hasPlayerOwner || this.displayName.includes(this._source.name) ? genderOf(this) : undefined;
  }

  get isHidden(): boolean {
    return isConcealed(this);
  }

  /** The name to write on someone else's wound. A hidden token leaves none. */
  get publicName(): string {
    return this.isHidden ? "" : this.displayName;
  }

  /** Foundry's directory, its search and its links show `name` and `img` to whoever may see an actor in part. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!game.user || !this.limited || !isDisguised(this)) return;
    const { name, texture } = this.token ?? this.prototypeToken;
    Object.assign(this, { name, img: stillOf(texture.src) });
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this) ?? super.getRollData();
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isOurs(this) || attribute !== (isBar ? "hp" : "hp.value"))
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await changeBar(this, value, isDelta);
    return this;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
    const character = {
      actorLink: true,
      displayBars: ALWAYS,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      // Scenes start with token vision, so the player of a token with no sight gets a black map.
      sight: { enabled: true },
    };
    const { roll, npc } = activeRules();
    const defaults =
      this.type === "npc"
        ? { prototypeToken: { displayBars: OWNER }, system: { threshold: roll.threshold, hitPoints: npc.hitPoints } }
        : { prototypeToken: this.type === "character" ? character : {} };
    if (isPerson(this)) foundry.utils.mergeObject(defaults, { system: { ratings: usualRatings() } });
    // What the creator asked for, or what a copied actor had, wins over our defaults.
    const missing = Object.entries(foundry.utils.flattenObject(defaults)).filter(
      ([path]) => foundry.utils.getProperty(data, path) === undefined,
    );
    this.updateSource(foundry.utils.expandObject(Object.fromEntries(missing)));
    if (!this.inCompendium) arrive(this);
  }

  /** "Import Data" on an actor of the world creates nothing, and only comes through here. */
  static override async fromImport(
    source: Actor.Source,
    context?: Actor.ConstructionContext,
  ): Promise<Actor.Implementation> {
    const actor = await super.fromImport(source, context);
    arrive(actor);
    return actor;
  }

  /** Foundry calls this for a compendium and for a file alike. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection.Any | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = super.toCompendium(pack, options);
    if (isPerson(this) && !this.inCompendium) foundry.utils.setProperty(data, "system.exportedAt", game.time.worldTime);
    return data;
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesUpdate(this, changed)) return false;
    await saveBeforeUpdate(this, changed, options);
    return super._preUpdate(changed, options, user);
  }
}
