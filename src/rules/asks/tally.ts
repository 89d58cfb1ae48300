/** What the answers to one question come to: each one's result, and the group's. */
import type { Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";

type Rolled = Pick<Verdict, "success" | "margin">;

/** Someone who counts. The verdict is null until it is known. */
interface Seat {
  actor: string;
  verdict: Rolled | null;
}

export interface Result extends Rolled {
  /** Level with a rival, which changes nothing. It is no success for either. */
  tie: boolean;
}

export interface Tally {
  /** By actor. One who is waiting for a rival's roll has none yet. */
  results: Map<string, Result>;
  /** The size of the group, which a rival is not part of. */
  size: number;
  passed: number;
  /** Null for as long as the missing answers could change it. */
  success: boolean | null;
}

const leadOf = ({ success, margin }: Rolled): number => (success ? margin : -margin);

function opposed(own: Rolled, others: (Rolled | null)[]): Result | null {
  const leads = others.flatMap((other) => (other ? leadOf(other) : []));
  if (leads.length === 0 || leads.length < others.length) return null;
  const lead = leadOf(own) - Math.max(...leads);
  return { success: lead > 0, margin: Math.abs(lead), tie: lead === 0 };
}

/** Everyone is measured against `rival`, and the rival against the best of them. With no such seat, the threshold decides. */
export function tally(seats: Seat[], rival: string, rules: Ruleset): Tally {
  const group = seats.filter(({ actor }) => actor !== rival);
  const other = seats.find(({ actor }) => actor === rival);
  const results = new Map<string, Result>();
  for (const seat of seats) {
    const { actor, verdict } = seat;
    if (!verdict) continue;
    const faced = other && (seat === other ? group : [other]).map((one) => one.verdict);
    const result = faced ? opposed(verdict, faced) : { success: verdict.success, margin: verdict.margin, tie: false };
    if (result) results.set(actor, result);
  }
  const size = group.length;
  const passed = group.filter(({ actor }) => results.get(actor)?.success).length;
  const unknown = group.filter(({ actor }) => !results.has(actor)).length;
  const needed = Math.ceil((size * rules.checks.groupPercent) / 100);
  const isDecided = size > 0 && (passed >= needed || passed + unknown < needed);
  return { results, size, passed, success: isDecided ? passed >= needed : null };
}
