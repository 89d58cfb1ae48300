import { isAway } from "../../../rules/state";
import { counted } from "../../../views/phrase";
import { listed, numbered } from "../../../views/sheet/choices";
import { personFrom } from "../../base/arguments";
import { buttonActions } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { patientFrom } from "../../base/guards";
import { t } from "../../base/i18n";
import { partyMembers, type Person, personAt, persons, selectedPersons, unlinkedTokens } from "../../base/people";
import { Problem } from "../../base/problems";
import { templatePath } from "../../base/system";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { optionsOf, personView } from "../../ui/people";
import { canGrow } from "./growth";
import { changeParty, setAway } from "./members";

const memberAt = (button: HTMLElement): Person => personFrom(dataOf(button, "uuid"));
const leave = (actor: Person): Promise<void> => changeParty((members) => members.filter((one) => one !== actor));

/** Tokens of one kind often share a name, and go by their rank among those. */
function optionsFor(actors: Person[]) {
  const options = [...numbered(optionsOf(actors))].map(([uuid, name]) => ({ uuid, name }));
  return listed(options, game.i18n.lang);
}

/** An unlinked token is hurt apart from its actor, so where there are some it is they that are offered. */
function candidates() {
  const tokens = unlinkedTokens().filter(({ parent }) => parent?.isView);
  const copied = new Set(tokens.map(({ actorId }) => actorId));
  const members = new Set<string>(partyMembers().map(({ uuid }) => uuid));
  const offered = (actors: unknown[]) => optionsFor(persons(actors)).filter(({ uuid }) => !members.has(uuid));
  return [
    { label: t("BLESSURES.Party.actors"), options: offered(game.actors.filter(({ id }) => !copied.has(id))) },
    { label: t("BLESSURES.Party.tokens"), options: offered(tokens.map(({ actor }) => actor)) },
  ].filter(({ options }) => options.length > 0);
}

/** The GM says who is in the party, and who of it is away. Each click is saved at once. */
export class PartyDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    window: { title: "BLESSURES.Party.title", icon: "fa-solid fa-people-group" },
    position: { width: 480 },
    actions: buttonActions<PartyDialog>({
      join: (dialog) => dialog.#join(),
      leave: (_dialog, { button }) => leave(memberAt(button)),
      goAway: (_dialog, { button }) => setAway(memberAt(button), true),
      comeBack: (_dialog, { button }) => setAway(memberAt(button), false),
    }),
  };
  static override PARTS = { form: { template: templatePath("dialogs/party") } };

  protected override readonly subject = "party";

  /** Until the GM picks someone from the list, it shows the token that they have selected. */
  get #newcomer(): Person | undefined {
    const picked = this.answers.get("newcomer");
    const members = partyMembers();
    return (picked === undefined ? selectedPersons() : persons([personAt(picked)])).find(
      (actor) => !members.includes(actor),
    );
  }

  protected override view(): object {
    const members = partyMembers().map((actor) => ({
      ...personView(actor),
      away: isAway(actor.system),
      held: canGrow(actor) && actor.system.experience > 0 && counted("BLESSURES.Growth.chip", actor.system.experience),
    }));
    return { members: listed(members, game.i18n.lang), candidates: candidates(), newcomer: this.#newcomer?.uuid };
  }

  async #join(): Promise<void> {
    const newcomer = this.#newcomer;
    if (!newcomer) throw new Problem("BLESSURES.Party.chooseFirst");
    await changeParty((members) => [...members, patientFrom(newcomer)]);
    this.answers.delete("newcomer");
    await this.render();
  }
}
