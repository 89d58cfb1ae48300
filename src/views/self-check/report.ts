import { counted, type Phrase, phrase } from "../phrase";
import { CHECK_GROUPS, CHECK_IDS, type CheckId, type Outcomes } from "./checks";

export interface Run {
  stage: "ready" | "running" | "done";
  ids: CheckId[];
  outcomes: Outcomes;
}

/** What a maintainer needs to know of the table. It names no user, actor or address. */
export type Setup = Record<"system" | "foundry" | "rules" | "modules" | "browser", string>;

const LOOKS = {
  waiting: { tone: "plain", icon: "fa-regular fa-circle" },
  running: { tone: "arcane", icon: "fa-solid fa-hourglass-half" },
  passed: { tone: "good", icon: "fa-solid fa-check" },
  failed: { tone: "danger", icon: "fa-solid fa-xmark" },
} as const;

const failuresIn = (outcomes: Outcomes): CheckId[] => CHECK_IDS.filter((id) => typeof outcomes[id] === "string");

function verdictOf({ stage, ids, outcomes }: Run) {
  const [total, failed] = [ids.length, failuresIn(outcomes).length];
  const waiting = { tone: "plain", icon: "fa-solid fa-stethoscope", advice: phrase("BLESSURES.SelfCheck.promise") };
  if (stage === "ready") return { ...waiting, title: phrase("BLESSURES.SelfCheck.ready") };
  const done = Object.keys(outcomes).length;
  if (stage === "running") return { ...waiting, title: phrase("BLESSURES.SelfCheck.running", { done, total }) };
  if (failed === 0)
    return {
      ...LOOKS.passed,
      title: phrase("BLESSURES.SelfCheck.allPassed", { total }),
      advice: phrase("BLESSURES.SelfCheck.allPassedAdvice"),
    };
  return {
    ...LOOKS.failed,
    title: counted("BLESSURES.SelfCheck.someFailed", failed, { total }),
    advice: phrase("BLESSURES.SelfCheck.someFailedAdvice"),
  };
}

function lineOf(id: CheckId, outcomes: Outcomes, current?: CheckId) {
  const failure = outcomes[id];
  const unfinished = id === current ? "running" : "waiting";
  const state = failure === undefined ? unfinished : failure === null ? "passed" : "failed";
  return {
    id,
    state,
    failure,
    ...LOOKS[state],
    label: phrase(`BLESSURES.SelfCheck.Check.${id}`),
    stateLabel: phrase(`BLESSURES.SelfCheck.State.${state}`),
  };
}

export function selfCheckView(run: Run) {
  const { stage, ids, outcomes } = run;
  const current = stage === "running" ? ids.find((id) => !(id in outcomes)) : undefined;
  return {
    running: stage === "running",
    done: stage === "done",
    verdict: verdictOf(run),
    failures: failuresIn(outcomes).map((id) => lineOf(id, outcomes)),
    groups: Object.entries(CHECK_GROUPS).map(([group, members]) => ({
      title: phrase(`BLESSURES.SelfCheck.Group.${group}`),
      lines: members.filter((id) => ids.includes(id)).map((id) => lineOf(id, outcomes, current)),
    })),
  };
}

/** The report to paste. Each line carries its check's id, which reads the same in every language. */
export function reportText(run: Run, setup: Setup, say: (phrase: Phrase) => string): string {
  const facts = Object.entries(setup).map(([name, value]) =>
    say(phrase(`BLESSURES.SelfCheck.Setup.${name}`, { value })),
  );
  const lines = run.ids
    .map((id) => lineOf(id, run.outcomes))
    .flatMap(({ id, state, label, failure }) => [
      `${state === "passed" ? "✓" : "✗"} [${id}] ${say(label)}`,
      ...(failure ? [failure.replace(/^/gm, "    ")] : []),
    ]);
  return [say(verdictOf(run).title), ...facts, "", ...lines].join("\n");
}
