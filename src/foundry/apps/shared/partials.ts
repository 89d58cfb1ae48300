import { templatePath } from "../../system";

const PARTIALS = [
  ...["alerts", "body", "fate", "identity", "patients", "prose", "remark", "statuses", "track", "typed"].map(
    (name) => `parts/${name}`,
  ),
  ...[
    "actions",
    "build",
    "care",
    "casting",
    "first-items",
    "history",
    "gear",
    "items",
    "limited",
    "magic",
    "marks",
    "movement",
    "picker",
    "ratings",
    "record",
    "roll",
    "search",
    "wounds",
  ].map((name) => `person/${name}`),
  "infirmary/bed",
];

let loading: Promise<unknown> | undefined;

/** Fetched when the first window opens, so that start-up pays for none of them. */
export const loadPartials = (): Promise<unknown> =>
  (loading ??= foundry.applications.handlebars.loadTemplates(PARTIALS.map(templatePath)));
