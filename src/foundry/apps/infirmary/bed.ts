import type { Moment } from "../../../rules";
import { bedView, type Forecast } from "../../../views/infirmary/bed";
import { regimenFor } from "../../actions/regimen";
import { previewRest, type RestOptions } from "../../actions/rest";
import type { Person } from "../../documents/actor";

function forecastFor(actor: Person, plan: RestOptions): Forecast {
  // A carer who is out is refused when the rest is taken, not while it is being planned.
  const options = { ...plan, override: true };
  const regimen = regimenFor({ ...options, mode: plan.care ? "care" : "rest" });
  return { resting: { ...actor.system.patient, regimen }, after: previewRest(actor, options).patient };
}

export function bedOf(actor: Person, moment: Moment, rests: boolean, plan: RestOptions | null) {
  const { patient } = actor.system;
  return {
    ...bedView(patient, moment, rests && plan ? forecastFor(actor, plan) : null),
    uuid: actor.uuid,
    name: actor.displayName,
    dead: patient.fate.dead,
    rests,
  };
}
