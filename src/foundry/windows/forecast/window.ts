import { USUAL_ROUNDS, USUAL_RUNS, whyNoForecast } from "../../../rules/forecast";
import { LIMITS } from "../../../rules/limits";
import { isOut } from "../../../rules/reading";
import { openWounds } from "../../../rules/state";
import { attackNotes, forecastView } from "../../../views/forecast";
import { BOUNDS } from "../../../views/numbers";
import { counted, type Phrase, phrase } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { numberEntry } from "../../../views/sheet/entry";
import { buttonActions } from "../../base/buttons";
import { dataOf, isElement } from "../../base/dom";
import { requireGM } from "../../base/guards";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { ownPacks, templatePath } from "../../base/system";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { personView } from "../../ui/people";
import { droppedUuid, openApps, type RenderOptions } from "../../ui/windows";
import { Forecaster } from "./forecaster";
import { type FoeGroup, foesIn, LineUp, musterOf, type Source, usualSource } from "./line-up";
import { fetchPerson, matchupOf } from "./matchup";

const RUNS = [USUAL_RUNS, 10_000, LIMITS.runs];

/** The world's NPCs, then those of each compendium, from its index. */
function creatures() {
  // Ours exist in each language, and one is enough.
  const [, ...translations] = ownPacks("actors");
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && !translations.includes(pack));
  const shelves: { label: string; entries: Iterable<{ uuid: string; name?: string; type?: unknown }> }[] = [
    { label: t("BLESSURES.Party.actors"), entries: game.actors.contents },
    ...packs.map(({ title, index }) => ({ label: title, entries: index.contents })),
  ];
  return shelves.flatMap(({ label, entries }) => {
    const npcs = [...entries].filter(({ type }) => type === "npc").map(({ uuid, name = "" }) => ({ uuid, name }));
    return npcs.length > 0 ? { label, options: listed(npcs, game.i18n.lang) } : [];
  });
}

function notesOn(actors: Person[]): Phrase[] {
  const patients = actors.map(({ system }) => system.patient);
  const down = patients.filter((patient) => isOut(patient, activeRules()));
  const hurt = patients.filter((patient) => !down.includes(patient) && openWounds(patient).length > 0);
  const notes = [counted("BLESSURES.Forecast.hurt", hurt.length), counted("BLESSURES.Forecast.down", down.length)];
  return notes.filter(({ count }) => count);
}

/** How a fight is likely to go. It follows its counts and the world by itself, and changes nothing. */
class ForecastWindow extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    classes: ["blessures-forecast"],
    window: { title: "BLESSURES.Forecast.title", icon: "fa-solid fa-chart-simple", resizable: true },
    position: { width: 820 },
    actions: buttonActions<ForecastWindow>({
      tracker: (app) => app.#takeAny("tracker"),
      selection: (app) => app.#takeAny("selection"),
      fewer: (app, { button }) => app.#addTo(dataOf(button, "key"), -1).render(),
      more: (app, { button }) => app.#addTo(dataOf(button, "key"), 1).render(),
      remove: (app, { button }) => app.#remove(dataOf(button, "key")),
      add: (app) => app.#addChosen(),
      stop: (app) => app.#forecaster.stop(),
      restart: (app) => app.#restart(),
    }),
  };
  static override PARTS = { form: { template: templatePath("forecast/window") } };

  protected override readonly subject = "forecast";
  readonly #lineUp = new LineUp();
  readonly #forecaster = new Forecaster({
    onProgress: (played) => {
      if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", String(played));
    },
    onChange: () => void this.render(),
  });

  take(source: Source): this {
    for (const { key } of this.#lineUp.bands) this.answers.delete(`count-${key}`);
    this.#lineUp.take(source);
    return this;
  }

  #takeAny(source: Source): Promise<unknown> {
    if (foesIn(source).length === 0) throw new Problem(`BLESSURES.Forecast.none.${source}`);
    return this.take(source).render();
  }

  #countOf({ key, actors }: FoeGroup) {
    const text = this.answers.get(`count-${key}`) ?? String(actors.length);
    return { text, ...numberEntry(text, BOUNDS.count, game.i18n.lang) };
  }

  #addTo(key: string, step: number): this {
    const band = this.#lineUp.bands.find((one) => one.key === key);
    const count = band ? (this.#countOf(band).value ?? 0) + step : 0;
    this.answers.set(`count-${key}`, String(Math.min(BOUNDS.count.max, Math.max(0, count))));
    return this;
  }

  #remove(key: string): Promise<unknown> {
    this.#lineUp.remove(key);
    this.answers.delete(`count-${key}`);
    return this.render();
  }

  #addFoe(actor: Person): void {
    const known = this.#lineUp.bands.map(({ key }) => key);
    const key = this.#lineUp.addFoe(actor);
    if (known.includes(key)) this.#addTo(key, 1);
    else this.answers.delete(`count-${key}`);
  }

  async #addChosen(): Promise<void> {
    const uuid = this.answers.get("creature");
    if (!uuid) throw new Problem("BLESSURES.Forecast.chooseFirst");
    this.#addFoe(await fetchPerson(uuid));
    await this.render();
  }

  /** A creature is a foe unless it is dropped on the party, and a character an ally unless dropped on the foes. */
  async #receive(event: DragEvent): Promise<void> {
    const uuid = droppedUuid(event);
    if (!uuid) return;
    event.preventDefault();
    const side = isElement(event.target) ? dataOf(event.target, "side") : "";
    const actor = await fetchPerson(uuid);
    if (side === "party" || (!side && actor.type === "character")) {
      this.#lineUp.addAlly(actor);
      this.answers.delete(`fights-${actor.uuid}`);
    } else this.#addFoe(actor);
    await this.render();
  }

  #restart(): Promise<unknown> {
    this.#forecaster.reset();
    return this.render();
  }

  /** Starts the forecast that the form asks for, or says why there can be none. */
  #ask(party: Person[], bands: FoeGroup[], runs: number, rounds: number | undefined): Phrase | null {
    const counts = bands.map((band) => this.#countOf(band).value);
    const foes = bands.flatMap((band, place) => musterOf(band, counts[place] ?? 0));
    const refusal = !rounds || counts.includes(undefined) ? "badNumber" : whyNoForecast(party.length, foes.length);
    if (refusal) this.#forecaster.reset();
    else this.#forecaster.ask(matchupOf(party, foes, { runs, rounds }));
    return refusal && phrase(`BLESSURES.Forecast.refusal.${refusal}`, { max: LIMITS.combatants });
  }

  protected override view(): object {
    const { party, bands } = this.#lineUp;
    const fighting = party.filter(({ uuid }) => this.ticked(`fights-${uuid}`, true));
    const runs = RUNS.find((count) => String(count) === this.answers.get("runs")) ?? USUAL_RUNS;
    const text = this.answers.get("rounds") ?? String(USUAL_ROUNDS);
    const rounds = numberEntry(text, BOUNDS.rounds, game.i18n.lang);
    const refusal = this.#ask(fighting, bands, runs, rounds.value);
    const { forecast, state, played, isStale } = this.#forecaster;
    const shown = refusal || (isStale && state === "stopped") ? null : forecast;
    return {
      party: party.map((actor) => ({
        ...personView(actor),
        fights: fighting.includes(actor),
        attacks: attackNotes(shown, [actor]),
      })),
      foes: bands.map((band) => {
        const [first] = band.actors;
        const count = this.#countOf(band);
        const muster = musterOf(band, count.value ?? 0);
        const isOneName = [...band.actors, ...muster].every(({ displayName }) => displayName === first.displayName);
        return {
          key: band.key,
          img: first.img,
          name: isOneName ? first.displayName : first.name,
          notes: notesOn(muster),
          attacks: attackNotes(shown, muster),
          count,
        };
      }),
      creatures: creatures(),
      creature: this.answers.get("creature"),
      runs: { chosen: runs, choices: RUNS, played },
      rounds: { text, ...rounds },
      refusal,
      state,
      isStale,
      result: shown && forecastView(shown),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void attempt(() => this.#receive(event)));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#forecaster.stop();
  }
}

/** A new window starts from the selected tokens, or else the tracker. One that is open keeps its foes unless told. */
export async function showForecast(source?: Source): Promise<void> {
  await attempt(async () => {
    requireGM();
    const shown = [...openApps].find((app) => app instanceof ForecastWindow);
    await (shown && !source ? shown : (shown ?? new ForecastWindow()).take(source ?? usualSource())).open();
  });
}
