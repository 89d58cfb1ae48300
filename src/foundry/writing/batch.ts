/** Runs one rule over many actors, saves in batches, and tells it all in one report that can be undone. */
import { change, differences, isNotable, type Draft } from "../../rules";
import type { Person } from "../documents/actor";
import type { ReportMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { t } from "../i18n";
import { moments } from "../world";
import { forSaving, receiptKey } from "./circumstances";
import { postReport, type Heading } from "./report";
import { saveAll, type Write } from "./save";

const SHOW_PROGRESS_FROM = 50;

export interface Batch extends Heading {
  actors: Person[];
  rule: (draft: Draft, actor: Person) => void;
  /** Those who are in the report whatever happens. With none, there is a report only if something notable does. */
  featured?: Person[];
  /** The report's id, when a repeat must not post a second one. */
  id?: string;
  /** Runs once the actors are saved, before the report. */
  afterSaving?: () => Promise<unknown>;
}

function progressBar(size: number): ((pct: number) => void) | undefined {
  if (size < SHOW_PROGRESS_FROM) return undefined;
  const bar = ui.notifications?.info(t("BLESSURES.Report.working"), { progress: true, console: false });
  return (pct) => bar?.update({ pct });
}

/** A report's receipt is dated with the actor's newest card, as no server time is known before it is posted. */
const latestCard = ({ system }: Person): number =>
  Math.max(system.horizon, ...Object.values(system.receipts).map(({ at }) => at));

/** Call it from a queued job. */
export async function runBatch({
  actors,
  rule,
  featured = [],
  id = foundry.utils.randomID(),
  afterSaving,
  ...heading
}: Batch): Promise<ReportMessage | undefined> {
  const momentOf = moments();
  const stars = new Set(featured);
  const failed: Person[] = [];
  const results = actors.flatMap((actor) => {
    try {
      if (isNewer(actor.system)) throw new Error(t("BLESSURES.Problem.newerData", { name: actor.displayName }));
      const key = receiptKey(id, actor.uuid);
      const before = actor.system.patient;
      const { patient: after, events } = change(before, forSaving(actor, key, momentOf(actor)), (draft) =>
        rule(draft, actor),
      );
      return { actor, key, before, after, events, changes: differences(before, after) };
    } catch (error) {
      console.warn(error);
      failed.push(actor);
      return [];
    }
  });

  const lines = results.filter(({ actor, events }) => stars.has(actor) || events.some(isNotable));
  const reported = lines.length > 0 || stars.size > 0;
  const changed = results.filter(({ changes }) => changes.length > 0);
  const writes = changed.map(({ key, events, changes, ...write }): Write => {
    if (!reported) return write;
    return {
      ...write,
      receipt: [key, { revision: 0, undone: false, at: latestCard(write.actor), events, changes }],
    };
  });
  await saveAll(writes, progressBar(writes.length));
  await afterSaving?.();
  if (!reported) return undefined;

  const unsaved = new Set(changed.filter(({ actor, key }) => !actor.system.receipts[key]).map(({ actor }) => actor));
  const saved = ({ actor }: { actor: Person }): boolean => !unsaved.has(actor);
  const failures = [...failed, ...unsaved].map((actor) => actor.displayName);
  return postReport(
    id,
    heading,
    lines.filter(saved),
    changed.filter(saved).map(({ actor }) => actor.uuid),
    failures,
  );
}
