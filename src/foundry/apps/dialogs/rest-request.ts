import { BOUNDS } from "../../../views/numbers";
import type { Phrase } from "../../../views/phrase";
import { numberEntry } from "../../../views/sheet/entry";
import { askForRest } from "../../actions/rest";
import type { Person } from "../../documents/person";
import { templatePath } from "../../system";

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
