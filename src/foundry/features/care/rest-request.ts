import type { Receipt } from "../../../rules/ledger";
import { BOUNDS } from "../../../views/numbers";
import { counted, type Phrase } from "../../../views/phrase";
import { numberEntry } from "../../../views/sheet/entry";
import { numberFrom } from "../../base/arguments";
import { ownedFrom, presentAmong } from "../../base/guards";
import { createdAt, everyMessage, gmIds } from "../../base/messages";
import { type Person, personAt, persons } from "../../base/people";
import { templatePath } from "../../base/system";
import { speakerOf } from "../../engine/cards/post";
import { type Notice, type NoticeMessage, postNotice } from "../notices";
import { isReport, type ReportMessage } from "../time/steps";

/** A player asks the GM for some days of rest. An answer that is refused comes back with its reason. */
export async function askForDays(actor: Person, typed = "1", problem?: Phrase): Promise<void> {
  const field = { name: "days", label: "BLESSURES.Infirmary.days", value: typed, problem };
  const answer = await foundry.applications.api.DialogV2.input({
    window: { title: "BLESSURES.Care.askRest", icon: "fa-solid fa-bed" },
    classes: ["blessures"],
    content: await foundry.applications.handlebars.renderTemplate(templatePath("parts/typed"), field),
    ok: { label: "BLESSURES.Care.send", icon: "fa-solid fa-paper-plane" },
    render: (_event: Event, dialog: { element: HTMLElement }) => dialog.element.querySelector("input")?.select(),
  });
  const days: unknown = answer && foundry.utils.getProperty(answer, "days");
  if (typeof days !== "string") return;
  const entry = numberEntry(days, BOUNDS.days, game.i18n.lang);
  await (entry.problem ? askForDays(actor, days, entry.problem) : askForRest(actor, entry.value));
}

export async function askForRest(actor: Person, wanted: unknown): Promise<void> {
  presentAmong([actor]);
  const [name, days] = [ownedFrom(actor).displayName, numberFrom(wanted, "days")];
  const request = counted("BLESSURES.Notice.restRequest", days, { name });
  await postNotice({ kind: "restRequest", actor: actor.uuid, name, days }, request, {
    speaker: speakerOf(actor),
    whisper: gmIds(),
  });
}

/** A request is granted by any later rest of its actor that stands. Both the chat and the actor may have forgotten it. */
function isGranted(request: NoticeMessage, actor: Person): boolean {
  const since = createdAt(request);
  const isRest = ({ at, undone, details }: Receipt) => at > since && !undone && details.step?.passage?.type === "rest";
  const tells = ({ system }: ReportMessage) =>
    system.kind === "rest" &&
    !system.undone &&
    system.actors.includes(actor.uuid) &&
    system.patients.includes(actor.uuid);
  if (actor.system.ledger.receipts.some(isRest)) return true;
  return (
    since <= actor.system.horizon && everyMessage().some((one) => isReport(one) && createdAt(one) > since && tells(one))
  );
}

export function whoAsksToRest(request: NoticeMessage): Person | undefined {
  return persons([personAt(request.system.actor) ?? ChatMessage.implementation.getSpeakerActor(request.speaker)])[0];
}

export const REST_REQUEST: Notice = {
  context(message) {
    const [{ days, name }, actor] = [message.system, whoAsksToRest(message)];
    return {
      request: counted("BLESSURES.Notice.restRequest", days, { name }),
      granted: actor && isGranted(message, actor),
    };
  },
  buttons: () => ({}),
};
