import { baseRating } from "../../../rules/reading";
import { judgeTotal, type Verdict } from "../../../rules/rolls";
import { severityOf } from "../../../rules/severity";
import { BOUNDS } from "../../../views/numbers";
import { numberEntry } from "../../../views/sheet/entry";
import { addMenuEntry } from "../../base/compat";
import { ownedFrom } from "../../base/guards";
import { type Person, persons, selectedPersons } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules, currentThreshold } from "../../base/settings";
import { templatePath } from "../../base/system";
import { audienceOf } from "../../engine/cards/post";
import { BlessuresDialog } from "../../ui/dialog";
import { allies, optionsOf } from "../../ui/people";
import { answerTo } from "../orders/answers";
import { type ActionMessage, isAction } from "../orders/message";
import { postCard } from "../orders/post";
import { bareBlowTo } from "./afterwards";

/** A roll typed in chat is taken as it fell. */
function verdictOnTyped(message: ChatMessage.Implementation, goal: number): Verdict {
  return judgeTotal(Math.round(message.rolls[0]?.total ?? 0), goal, activeRules());
}

async function resolveAsWound(
  message: ChatMessage.Implementation,
  actor: Person,
  goal: number,
): Promise<ActionMessage> {
  const { uuid, displayName: name } = ownedFrom(actor);
  const verdict = verdictOnTyped(message, goal);
  const { answered, key } = answerTo(message, uuid);
  if (answered) throw new Problem("BLESSURES.Problem.alreadyResolved", { name });
  if (verdict.success) throw new Problem("BLESSURES.Problem.rollSucceeds");
  return postCard(actor, {
    answers: key,
    dice: [verdict.total],
    under: activeRules().roll.under,
    verdicts: [{ ...verdict, against: "", threshold: goal, helpless: false }],
    orders: bareBlowTo(actor, verdict),
    audience: audienceOf(message),
  });
}

/** Turns a roll typed in chat into a wound: asks whose it is, and what it had to beat. */
class ResolveDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { title: "BLESSURES.ResolveDialog.title", icon: "fa-solid fa-droplet" } };
  static override PARTS = { form: { template: templatePath("dialogs/resolve") } };

  protected override readonly subject = "resolve";
  readonly #people: Person[];

  constructor(private readonly message: ChatMessage.Implementation) {
    super();
    const speaker = ChatMessage.implementation.getSpeakerActor(message.speaker);
    this.#people = persons([speaker, ...selectedPersons(), game.user.character, ...allies()]).filter(
      ({ isOwner }) => isOwner,
    );
  }

  #read() {
    const { roll } = activeRules();
    const actor = this.#people.find(({ uuid }) => uuid === this.answers.get("actor")) ?? this.#people[0];
    const usual = roll.under ? (actor ? baseRating(actor.system, roll.ratings.parry) : 0) : currentThreshold();
    const typed = this.answers.get("threshold") ?? String(usual);
    return { actor, typed, ...numberEntry(typed, BOUNDS.threshold, game.i18n.lang) };
  }

  protected override view(): object {
    const rules = activeRules();
    const { actor, typed, value, problem } = this.#read();
    const verdict = value !== undefined && verdictOnTyped(this.message, value);
    return {
      typed,
      problem,
      under: rules.roll.under,
      total: this.message.rolls[0]?.total,
      people: optionsOf(this.#people),
      chosen: actor?.uuid,
      verdict: verdict && { ...verdict, severity: severityOf(verdict.margin, rules) },
    };
  }

  protected override async confirm(): Promise<void> {
    const { actor, value, problem } = this.#read();
    if (!actor || this.pointsAt({ threshold: problem }) || value === undefined) return;
    await resolveAsWound(this.message, actor, value);
    await this.close();
  }
}

function plainRollAt(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(element.dataset.messageId ?? "");
  const mayResolve = message?.isRoll && message.isContentVisible && (game.user.isGM || message.isAuthor);
  return mayResolve && !isAction(message) ? message : undefined;
}

/** No other roll ever wounds by itself, but any can be asked to. */
export function addResolveEntry(_log: unknown, entries: object[]): void {
  addMenuEntry(entries, {
    label: "BLESSURES.ResolveDialog.title",
    icon: "fa-solid fa-droplet",
    visible: (element) => plainRollAt(element) !== undefined,
    choose: (element) => {
      const message = plainRollAt(element);
      return message && new ResolveDialog(message).open();
    },
  });
}
