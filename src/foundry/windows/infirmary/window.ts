import { SAMPLE } from "../../../rules/changes";
import { FATES, REGIMENS } from "../../../rules/ids";
import { needsCare, triage } from "../../../rules/reading";
import { isAway, type Moment, ownMoment } from "../../../rules/state";
import { bedView, type RestOutlook } from "../../../views/infirmary/bed";
import { duration } from "../../../views/naming";
import { BOUNDS } from "../../../views/numbers";
import { counted } from "../../../views/phrase";
import { lapseOf } from "../../../views/sheet/care";
import { listed } from "../../../views/sheet/choices";
import { numberEntry, typedNumber } from "../../../views/sheet/entry";
import { idFrom, personFrom } from "../../base/arguments";
import { buttonActions } from "../../base/buttons";
import { type Control, dataOf, isControl } from "../../base/dom";
import { requireGM } from "../../base/guards";
import { everyoneInPlay } from "../../base/in-play";
import { partyMembers, type Person, personAt, persons } from "../../base/people";
import { attempt } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { calendar, moments } from "../../base/world";
import { changeRegimen, ownRegimen, regimenFor } from "../../features/care/regimen";
import { breather, previewRest, rest, restartClocks, type RestOptions } from "../../features/care/rest";
import { SurgeonDialog } from "../../features/care/surgeon-dialog";
import { giveOrder } from "../../features/orders/post";
import { PartyDialog } from "../../features/party/party-dialog";
import { clockWas, countedTo } from "../../features/time/set-back";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { allies, optionsOf } from "../../ui/people";
import { openApps, openSheet } from "../../ui/windows";

/** Only these beds are drawn and previewed, which keeps the window quick in a world of any size. */
const PAGE = 12;
const USUAL_DAYS = [1, 3, 7, 30];

function forecastFor(actor: Person, plan: RestOptions): RestOutlook {
  // A carer who is out is refused when the rest is taken, not while it is being planned.
  const options = { ...plan, override: true };
  const regimen = ownRegimen(actor, regimenFor({ ...options, mode: plan.care ? "care" : "rest" }));
  return { resting: { ...actor.system.patient, regimen }, chances: previewRest(actor, options) };
}

const canRest = ({ system }: Person): boolean => !system.fate.dead && !isAway(system);

function bedOf(actor: Person, moment: Moment, rests: boolean, plan: RestOptions | null) {
  const { patient } = actor.system;
  return {
    ...bedView(patient, ownMoment(moment, patient), rests && plan ? forecastFor(actor, plan) : null),
    uuid: actor.uuid,
    name: actor.displayName,
    gender: actor.displayGender,
    cannotRest: !canRest(actor),
    lapse: lapseOf(patient.regimen, personAt(patient.regimen.carer)?.displayName ?? ""),
    rests,
  };
}

const patientAt = (element: Element): Person => personFrom(dataOf(element, "uuid"));

/** The GM's view of the whole party: who needs what, and what a rest would do. */
export class Infirmary extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    id: "blessures-infirmary",
    classes: ["blessures-infirmary"],
    window: { title: "BLESSURES.Infirmary.title", icon: "fa-solid fa-bed-pulse", resizable: true },
    position: { width: 820, height: 760 },
    actions: buttonActions<Infirmary>({
      setDays: (app, { button }) => app.propose({ days: Number(button.dataset.days) }).render(),
      party: () => new PartyDialog().open(),
      more: (app) => app.#drawMore(),
      breather: (app) => breather(app.#resting),
      restart: (app) => restartClocks().then(() => app.render()),
      surgeon: (_app, { button }) => new SurgeonDialog({ patient: patientAt(button) }).open(),
      openSheet: (_app, { button }) => openSheet(patientAt(button)),
      fate: (_app, { button }) =>
        giveOrder(patientAt(button), { type: "fate", fate: idFrom(button.dataset.fate, FATES, "fate") }),
    }),
  };
  static override PARTS = { form: { template: templatePath("infirmary/infirmary") } };

  protected override readonly subject = "infirmary";
  #drawn = PAGE;
  /** The uuids of those who have asked for a rest, whether or not they are of the party. */
  readonly #guests = new Set<string>();

  /** Fills in the days, and sees that whoever asked for them is in sight and takes the rest. */
  propose({ days, actor }: Proposal): this {
    if (days !== undefined) this.answers.set("days", typedNumber(days, game.i18n.lang));
    if (!actor) return this;
    this.answers.delete("search");
    this.answers.delete(`rests.${actor.uuid}`);
    this.#guests.add(actor.uuid);
    return this;
  }

  /** The party, and on request anyone else who is hurt. Those others rest only if they are ticked: most are enemies. */
  #admitted(): { actor: Person; rests: boolean }[] {
    const expected = new Set(persons([...partyMembers(), ...[...this.#guests].map(personAt)]));
    const others = this.ticked("npcs", false) ? everyoneInPlay().filter(({ system }) => needsCare(system.patient)) : [];
    return persons([...expected, ...others]).map((actor) => ({
      actor,
      rests: canRest(actor) && this.ticked(`rests.${actor.uuid}`, expected.has(actor)),
    }));
  }

  get #resting(): Person[] {
    return this.#admitted().flatMap(({ actor, rests }) => (rests ? [actor] : []));
  }

  #plan() {
    const typed = this.answers.get("days") ?? "1";
    const { value: days, problem } = numberEntry(typed, BOUNDS.days, game.i18n.lang);
    const terms = {
      comfort: this.ticked("comfort", true),
      care: this.ticked("care", true),
      // Someone who has gone away is no longer in the list, which then shows "anyone at hand".
      carer: allies().find(({ uuid }) => uuid === this.answers.get("carer")) ?? null,
    };
    const options: RestOptions | null = days === undefined ? null : { ...terms, days };
    return { ...terms, typed, problem, options };
  }

  protected override view(): object {
    const admitted = this.#admitted();
    const search = this.answers.get("search") ?? "";
    const named = admitted.map((one) => ({ ...one, name: one.actor.displayName, patient: one.actor.system.patient }));
    const found = triage(listed(named, game.i18n.lang, search), activeRules());
    const plan = this.#plan();
    const [momentOf, units] = [moments(), calendar()];
    const [counting, now] = [countedTo(), game.time.worldTime];
    const ahead = counting > now ? Math.max(counting, clockWas()) - now : 0;
    return {
      plan: {
        ...plan,
        carer: plan.carer?.uuid,
        label: plan.options && counted("BLESSURES.Infirmary.rest", plan.options.days),
      },
      resting: counted("BLESSURES.Infirmary.resting", admitted.filter(({ rests }) => rests).length),
      presets: USUAL_DAYS.map((days) => ({ days, chosen: days === plan.options?.days })),
      carers: optionsOf(allies()),
      search,
      sample: SAMPLE,
      npcs: this.ticked("npcs", false),
      ahead: ahead > 0 && duration(ahead, units),
      beds: found.slice(0, this.#drawn).map(({ actor, rests }) => bedOf(actor, momentOf(actor), rests, plan.options)),
      more: found.length > this.#drawn && counted("BLESSURES.Infirmary.more", found.length - this.#drawn),
    };
  }

  protected override answer(control: Control): void {
    if (control.name !== "regimen") return super.answer(control);
    const { value } = control;
    void attempt((override) => {
      const actor = patientAt(control);
      const { comfort, carer } = actor.system.regimen;
      const mode = idFrom(value, REGIMENS, "regimen");
      return changeRegimen(actor, { mode, comfort, carer: personAt(carer), override });
    }).then(() => this.render());
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Enter would submit the form, and days must not pass because someone searched for a name.
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && isControl(event.target) && event.target.name !== "days") event.preventDefault();
    });
  }

  #drawMore(): Promise<unknown> {
    this.#drawn += PAGE * 2;
    return this.render();
  }

  protected override async confirm(override: boolean): Promise<void> {
    const { options, problem } = this.#plan();
    if (this.pointsAt({ days: problem }) || !options) return;
    await rest(this.#resting, { ...options, override });
  }
}

/** An infirmary that is open keeps its choices. One that was closed starts afresh. */
export async function showInfirmary(proposal: Proposal = {}): Promise<void> {
  await attempt(async () => {
    requireGM();
    const shown = [...openApps].find((app) => app instanceof Infirmary);
    await (shown ?? new Infirmary()).propose(proposal).open();
  });
}

export interface Proposal {
  days?: number;
  actor?: Person;
}
