import { aimMalus, aimsAt } from "../../../rules/anatomy";
import { layersOf } from "../../../rules/armour";
import { oddsOfFalling, type Plan } from "../../../rules/fight";
import { type Action, ACTIONS, type Hand, HANDS } from "../../../rules/ids";
import { choosesHand, traitsOf } from "../../../rules/reading";
import { judge, modifierKey, sum } from "../../../rules/rolls";
import { protectionPhrase } from "../../../views/armour";
import { countedNames } from "../../../views/chat/crowd";
import { oddsView, percent } from "../../../views/dialogs/odds";
import { shiftsPhrase } from "../../../views/effects";
import { modifierName, refusalPhrase, termFigure, traitNames } from "../../../views/naming";
import { BOUNDS } from "../../../views/numbers";
import { locationName } from "../../../views/parts";
import { phrase, ratingName, rollFigure, signed } from "../../../views/phrase";
import { bonusEntry, numberEntry } from "../../../views/sheet/entry";
import { castingView } from "../../../views/sheet/magic";
import { isMalus } from "../../../views/sheet/roll";
import { type Control, isCheckbox } from "../../base/dom";
import { t } from "../../base/i18n";
import { bodyOf, type Person, personAt, persons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { momentOf } from "../../base/world";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { nameForViewer } from "../../engine/cards/post";
import { knownTerms } from "../../engine/secrets";
import { BlessuresDialog } from "../../ui/dialog";
import { foesOf, namedApart, opponentsOf } from "../../ui/opponents";
import { acceptsBurn } from "../care/heal-dialog";
import { answeringFor } from "./act";
import type { OpenAttack } from "./open-attacks";
import { facedAmong, planRoll, quickRequest, type RollRequest } from "./plan";
import { nameIn, roll } from "./roll";

const KEEP = "keep.";
/** So many of the fight's foes get a box of their own. The list holds everyone else. */
const FOES_AT_HAND = 6;

function aimsFor({ targets = [] }: RollRequest): string[] {
  const bodies = targets.map(({ system }) => system);
  return aimsAt(bodies, activeRules());
}

const attackersOf = ({ message, attackers }: OpenAttack) =>
  countedNames(
    attackers.map((uuid) => message.system.people.find((one) => one.uuid === uuid)?.name || nameForViewer(uuid)),
  );

/** A roll with all its options, and its odds as they change. */
export class RollDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-dice-d20" }, position: { width: 460 } };
  static override PARTS = { form: { template: templatePath("dialogs/roll") } };

  /** The targets or the attack on show are those rolled against, even if they have changed in the instant since. */
  #shown: Pick<RollRequest, "targets" | "answers"> = {};
  /** The uuids of the opponents who were picked by name. Until one is, the user's targets count. */
  #picked: string[] | undefined;

  constructor(
    private readonly actor: Person,
    private readonly wanted: RollRequest,
  ) {
    super();
  }

  override get title(): string {
    return t("BLESSURES.RollDialog.title", { name: this.actor.displayName });
  }

  protected override get subject(): string {
    return `roll ${this.actor.uuid}`;
  }

  #number(name: "threshold" | "bonus") {
    const text = this.answers.get(name);
    if (text === undefined) return { value: this.wanted[name], problem: undefined };
    return (name === "bonus" ? bonusEntry : numberEntry)(text, BOUNDS[name], game.i18n.lang);
  }

  get #problems() {
    return { threshold: this.#number("threshold").problem, bonus: this.#number("bonus").problem };
  }

  get #action(): Action {
    return this.chosen("action", ACTIONS, this.wanted.action);
  }

  /** The weapons and the shield to choose from, for a parry that names no item and could be made with a shield. */
  get #guards(): SystemItem[] {
    if (this.wanted.item || this.#action !== "parry") return [];
    const guards = systemItems(this.actor).filter(
      ({ system }) => system.worn && system.rolls.some(({ action }) => action === "parry"),
    );
    return guards.some(({ type }) => type === "armour") ? guards : [];
  }

  /** What one click would have rolled. */
  get #usual(): RollRequest {
    const item = this.#guards.find(({ id }) => id === this.answers.get("guard")) ?? this.wanted.item;
    const request = { ...this.wanted, item, action: this.#action };
    const usual = quickRequest(this.actor, request);
    if (!this.#picked || usual.answers) return usual;
    // Like targets on the map, they do not make a harmless spell into one that is resisted.
    return { ...usual, targets: facedAmong(persons(this.#picked.map(personAt)), this.actor, request) };
  }

  protected override answer(control: Control): void {
    if (control.name !== "opponent") return super.answer(control);
    const { value } = control;
    const others = (this.#usual.targets ?? []).map(({ uuid }) => uuid).filter((uuid) => uuid !== value);
    this.#picked = isCheckbox(control) && !control.checked ? others : [...others, value];
    this.#shown = { ...this.#shown, targets: this.#usual.targets };
    if (!isCheckbox(control)) control.value = "";
    void this.render();
  }

  #opponentsView(request: RollRequest) {
    const { actor } = this;
    const { targets = [] } = request;
    const foes = facedAmong(foesOf(actor), actor, request).slice(0, FOES_AT_HAND);
    const boxed = persons([...foes, ...targets]);
    const others = facedAmong(opponentsOf(actor), actor, request).filter((one) => !boxed.includes(one));
    const isChosen = (uuid: string): boolean => targets.some((target) => target.uuid === uuid);
    const boxes = namedApart(boxed).map((box) => ({ ...box, chosen: isChosen(box.uuid) }));
    return boxes.length + others.length > 0 && { boxes, others: namedApart(others) };
  }

  get #request(): RollRequest {
    const usual = this.#usual;
    const dropped = [...this.answers].filter(([name, kept]) => name.startsWith(KEEP) && kept === "false");
    return {
      ...usual,
      threshold: this.#number("threshold").value,
      bonus: this.#number("bonus").value,
      hand: this.chosen("hand", HANDS, usual.hand),
      aim: this.answers.has("aim") ? this.chosen("aim", aimsFor(usual), null) : usual.aim,
      atStake: this.answers.has("atStake") ? this.ticked("atStake", false) : usual.atStake,
      ignored: dropped.map(([name]) => name.slice(KEEP.length)),
    };
  }

  #handView(hand: Hand, request: RollRequest) {
    const { modifiers, refusal } = planRoll(this.actor, { ...request, hand });
    const useless = refusal === "armUseless" || refusal === "noArm";
    return {
      hand,
      useless,
      total: rollFigure(sum(modifiers), activeRules().roll.under),
      chosen: hand === request.hand,
      better: hand === this.#usual.hand,
    };
  }

  #oddsView({ modifiers, threshold, stakes, check, risk }: Plan) {
    const moment = momentOf(this.actor);
    const { rules } = moment;
    const { dice } = rules.roll;
    const total = sum(modifiers);
    const { goal } = judge(0, total, threshold, rules);
    const under = goal === total ? "BLESSURES.RollDialog.under" : "BLESSURES.RollDialog.underShifted";
    const falling = stakes.atStake ? oddsOfFalling(total, threshold, risk, moment) : null;
    return {
      test: rules.roll.under
        ? phrase(under, { dice, goal, shift: signed(goal - total) })
        : phrase("BLESSURES.RollDialog.over", { dice, total: total === 0 ? "+0" : signed(total), goal }),
      lines: oddsView(total, threshold, stakes.atStake ? risk : null, rules, stakes.clash),
      protection: stakes.atStake && protectionPhrase(layersOf(risk.victim, rules), risk.harm),
      falling: falling !== null && { chance: percent(falling), possible: falling > 0 },
      casting: check.action === "cast" && castingView(this.actor.system.patient, moment),
    };
  }

  protected override view(): object {
    const { actor, wanted } = this;
    const request = this.#request;
    const { targets, answers } = request;
    this.#shown = { targets, answers };
    const plan = planRoll(actor, request);
    const rules = activeRules();
    const { defended, stakes, threshold } = plan;
    const problems = this.#problems;
    const secret = answers !== undefined && !answers.message.system.isReadable;
    const { targets: bodies = [] } = plan.check;
    const targetBody = bodies[0]?.body;
    const imposed = !plan.rolls && plan.imposes !== null;
    return {
      problems,
      defended,
      secret,
      harmless: plan.harmless,
      aimless: plan.aimless,
      shifts: shiftsPhrase(knownTerms(plan.shifts, actor.uuid), bodyOf),
      sheltered: plan.sheltered,
      traits:
        stakes.atStake &&
        traitNames({ ...traitsOf(actor.system.patient, rules), attacks: 1, regeneration: 0, bloodless: false }),
      imposed: imposed && phrase("BLESSURES.RollDialog.imposed", { threshold: plan.imposes ?? 0 }),
      action: request.action,
      heading:
        (wanted.manoeuvre && phrase(`BLESSURES.Manoeuvre.${wanted.manoeuvre}`)) ??
        wanted.item?.name ??
        (wanted.rating ? ratingName(wanted.rating) : null),
      fixed: Boolean(wanted.item ?? wanted.rating ?? wanted.answers ?? wanted.manoeuvre),
      threshold: this.answers.get("threshold") ?? threshold,
      bonus: this.answers.get("bonus") ?? wanted.bonus ?? 0,
      atStake: stakes.atStake,
      attackers: answers && (secret ? phrase("BLESSURES.Card.hiddenAttack") : attackersOf(answers)),
      opponents: !answers && this.#opponentsView(request),
      guards: plan.rolls && this.#guards.map(({ id, name }) => ({ id, name, chosen: id === request.item?.id })),
      hands:
        plan.rolls &&
        !plan.check.shield &&
        choosesHand(plan.check, actor.system.patient, rules) &&
        HANDS.map((hand) => this.#handView(hand, request)),
      aims:
        stakes.deals !== null &&
        aimsFor(request).map((part) => ({
          part,
          label: locationName(part, targetBody),
          malus: signed(aimMalus(part, bodies, rules)),
          chosen: part === plan.check.aim,
        })),
      terms: planRoll(actor, { ...request, ignored: [] }).modifiers.map((term) => ({
        name: modifierName(term, term.kind === "aim" ? targetBody : stakes.body),
        value: termFigure(term, rules.roll.under),
        hinders: term.value < 0,
        severity: term.severity,
        box: isMalus(term) && KEEP + modifierKey(term),
        kept: !isMalus(term) || !request.ignored?.includes(modifierKey(term)),
      })),
      total: rollFigure(sum(plan.modifiers), rules.roll.under),
      under: rules.roll.under,
      bestows: request.action === "cast" && stakes.deals === null,
      odds: plan.rolls && !defended && !secret && !problems.threshold && !problems.bonus && this.#oddsView(plan),
      refusal: plan.refusal && refusalPhrase(plan.refusal, nameIn(plan.refusal, actor, request)),
    };
  }

  protected override async confirm(override: boolean): Promise<void> {
    if (this.pointsAt(this.#problems)) return;
    const request = { ...this.#request, ...this.#shown, override };
    if (request.action === "cast" && !override && !(await acceptsBurn(this.actor))) return;
    // What is on show is rolled, even if an attack has come in the instant since.
    await (answeringFor(this.actor, request)?.(request) ?? roll(this.actor, request));
    await this.close();
  }
}
