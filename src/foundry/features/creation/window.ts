import { callingsUnder, countOf, stepPick, stepRating, tallyOf } from "../../../rules/creation";
import { HANDEDNESS, isOneOf } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import {
  callingName,
  callingsView,
  leftView,
  outlookView,
  ratingsView,
  wareView,
} from "../../../views/creation/screen";
import { counted, GENDERS } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { buttonActions } from "../../base/buttons";
import type { Control } from "../../base/dom";
import { ownedFrom, requireOn } from "../../base/guards";
import { say, t } from "../../base/i18n";
import { type Person, personAt } from "../../base/people";
import { askYesOrNo, Problem } from "../../base/problems";
import { activeRules, coinName, isOn } from "../../base/settings";
import { templatePath } from "../../base/system";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { type Context, openSheet, type RenderOptions } from "../../ui/windows";
import { type Entry, packedEntries, showItem, summaryOf } from "./catalogue";
import { type Draft, madeFrom, requestedBy, savedDraft, saveDraft } from "./draft";
import { requireMayCreate } from "./make";
import { finish, withdrawRequest } from "./requests";
import { makingOf, ownUnmade } from "./state";
import { type Offer, Workshop } from "./workshop";

const LISTS = ["skill", "spell", "weapon", "armour", "remedy", "gear"] as const;

/** One screen: a calling, the points, the lists, and what comes of them. */
class CreationWindow extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    classes: ["blessures-creation"],
    window: { title: "BLESSURES.Creation.title", icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 980, height: 720 },
    actions: buttonActions<CreationWindow>({
      calling: (app, { button }) => app.#takeCalling(button.dataset.calling),
      rating: (app, { button: { dataset } }) => app.#stepRating(dataset.rating ?? "", Number(dataset.by)),
      pick: (app, { button: { dataset } }) => app.#stepPick(dataset.ware ?? "", Number(dataset.by)),
      list: (app, { button }) => app.#showList(button.dataset.list ?? ""),
      showItem: (_app, { button }) => showItem(button.dataset.uuid),
      play: (app) => app.#play(),
      withdraw: () => withdrawRequest(game.user),
    }),
  };
  static override PARTS = {
    form: {
      template: templatePath("creation/window"),
      templates: ["creation/picked", "creation/entry"].map(templatePath),
    },
  };

  protected override readonly subject = "creation";
  #draft: Draft;

  constructor(
    private readonly actor: Person | null,
    private readonly packed: Entry[],
  ) {
    super();
    this.#draft = (!actor && requestedBy(game.user)) || (savedDraft(actor) ?? this.#start());
  }

  /** A player who is handed a blank character half way goes on in that one. */
  #start(): Draft {
    const first = this.#workshop.firstDraft();
    const begun = !game.user.isGM && this.actor && makingOf(this.actor)?.reopened === false && savedDraft(null);
    if (!begun) return first;
    const draft = { ...begun, id: first.id, name: begun.name || first.name };
    saveDraft(this.actor, draft);
    saveDraft(null, null);
    return draft;
  }

  get #workshop(): Workshop {
    return new Workshop(this.actor, game.user, this.packed);
  }

  get #isSent(): boolean {
    return requestedBy(game.user)?.id === this.#draft.id;
  }

  /** What it will be called if no name is typed. */
  get #usualName(): string {
    const { calling, gender } = this.#draft;
    return this.actor?.name ?? (calling ? say(callingName(calling, gender)) : "");
  }

  protected override view(): object {
    const [rules, workshop] = [activeRules(), this.#workshop];
    const draft = (this.#draft = workshop.fitted(this.#draft));
    const { offers, budget } = workshop;
    const tally = tallyOf(draft, budget);
    const rows = (shown: Offer[], search = "") =>
      listed(
        shown.map((offer) => ({ offer, name: offer.item.name })),
        game.i18n.lang,
        search,
      ).map(({ offer }) => ({ ...summaryOf(offer.item), ...wareView(offer, draft, budget) }));
    const picked = offers.filter((offer) => countOf(offer, draft) > 0 || offer.held > 0);
    const ofType = (among: Offer[], type: string): Offer[] => among.filter(({ item }) => item.type === type);
    const lists = LISTS.filter((type) => ofType(offers, type).length > 0);
    const [list = "skill", search = ""] = [this.chosen("list", lists, lists[0]), this.answers.get("search")];
    return {
      draft,
      usualName: this.#usualName,
      longestName: LIMITS.name,
      ...callingsView(draft.calling, draft.gender, rules),
      left: leftView(tally, coinName()),
      ratings: ratingsView(tally, budget, rules),
      talents: LISTS.slice(0, 2).flatMap((type) => rows(ofType(picked, type))),
      goods: LISTS.slice(2).flatMap((type) => rows(ofType(picked, type))),
      lists: lists.map((type) => ({ type, shown: type === list && !search.trim() })),
      list,
      search,
      offers: rows(search.trim() ? offers : ofType(offers, list), search),
      ...outlookView(workshop.preview(draft), rules),
      faults: workshop.faults(draft),
      isSent: this.#isSent,
    };
  }

  /** Someone else may have made, skipped or deleted the character, or switched all this off. */
  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { actor } = this;
    const isOpen = actor
      ? personAt(actor.uuid)?.isOwner && makingOf(actor)?.id === this.#draft.id
      : isOn("creation") && !madeFrom(this.#draft);
    if (!isOpen) void this.close();
  }

  #change(changes: Partial<Draft>): void {
    if (this.#isSent) return;
    this.#draft = this.#workshop.fitted({ ...this.#draft, ...changes });
    saveDraft(this.actor, this.#draft);
    void this.render();
  }

  protected override answer(control: Control): void {
    const { name, value } = control;
    if (name === "name") this.#change({ name: value.slice(0, LIMITS.name) });
    else if (name === "gender" && isOneOf(GENDERS, value)) this.#change({ gender: value });
    else if (name === "handedness" && isOneOf(HANDEDNESS, value)) this.#change({ handedness: value });
    else super.answer(control);
  }

  #showList(type: string): void {
    this.answers.set("list", type).delete("search");
    void this.render();
  }

  /** It asks before it replaces anything that the player has chosen, or that the character has. */
  async #takeCalling(id: unknown): Promise<void> {
    if (!isOneOf(callingsUnder(activeRules()), id)) return;
    const question = t("BLESSURES.Creation.replaceQuestion");
    if (!this.#draft.byHand || (await askYesOrNo("BLESSURES.Creation.title", question, "BLESSURES.Creation.replace")))
      this.#change({ calling: id, byHand: false });
  }

  #stepRating(id: string, by: number): void {
    this.#change({ byHand: true, ratings: stepRating(this.#draft, id, by, this.#workshop.budget) });
  }

  #stepPick(key: string, by: number): void {
    this.#change({ byHand: true, picks: stepPick(this.#draft, key, by, this.#workshop.budget) });
  }

  async #play(): Promise<void> {
    const workshop = this.#workshop;
    const draft = { ...this.#draft, name: this.#draft.name.trim() || this.#usualName };
    const { points, skillPoints } = tallyOf(draft, workshop.budget);
    if (draft.name && workshop.faults(draft).length === 0 && points + skillPoints > 0) {
      const question = say(counted("BLESSURES.Creation.unspent", points + skillPoints));
      if (!(await askYesOrNo("BLESSURES.Creation.title", question, "BLESSURES.Creation.playAnyway"))) return;
    }
    const made = await finish(this.actor, draft, this.packed);
    if (!made) return;
    saveDraft(this.actor, null);
    await this.close();
    await openSheet(made);
  }
}

/** With no actor given, a player's own unmade character comes before a new one. */
export async function showCreation(given?: Person): Promise<void> {
  requireOn("creation");
  const actor = given ?? ownUnmade()[0] ?? null;
  if (!actor) requireMayCreate(game.user);
  else if (!makingOf(ownedFrom(actor))) throw new Problem("BLESSURES.Creation.made", { name: actor.name });
  await new CreationWindow(actor, await packedEntries(game.user)).open();
}
