import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { Campaign } from "./campaign";
import { campaigns, SHORTEST_CAMPAIGN } from "./histories";
import { comparable, playedAfresh } from "./oracle";
import { checkHistories, OPERATIONS, TIMEOUT } from "./runs";

const check = (law) => checkHistories(campaigns, SHORTEST_CAMPAIGN, (history) => law(Campaign.begin(history), history));
const assertSame = (a, b) => assert.deepEqual(comparable(a), comparable(b));

test(
  "an undo, a redo or a correction is refused with its reason, or gives the history played afresh",
  () => {
    const counts = { undo: [0, 0], redo: [0, 0], correct: [0, 0] };
    check((campaign, history) => {
      for (const operation of history.operations) {
        const { ledger } = campaign;
        const tried = campaign.play(operation);
        if (!Object.hasOwn(counts, tried)) continue;
        counts[tried][campaign.blocked ? 1 : 0]++;
        if (!campaign.blocked) assertSame(campaign.patient, playedAfresh(campaign, history));
        else assert(campaign.ledger === ledger && campaign.blocked.every((id) => id.startsWith("card")));
      }
    });
    for (const [kind, [done, refused]] of Object.entries(counts)) {
      console.log(`${kind}: ${refused} of ${done + refused} refused`);
      // A ledger that refused most things would keep the law too.
      expect(refused).toBeLessThan(done / 10);
      expect(done).toBeGreaterThan(OPERATIONS / 100);
    }
  },
  TIMEOUT,
);

test(
  "undoing newest first is never refused, and ends with an unhurt patient",
  () =>
    check((campaign, { operations }) => {
      for (const operation of operations) campaign.play(operation);
      if (campaign.ledger.horizon > 0) return;
      for (const line of campaign.cards.filter(({ undone }) => !undone)) {
        campaign.toggle(line);
        assert.equal(campaign.blocked, null);
      }
      assert.deepEqual([campaign.patient.wounds, campaign.statuses], [{}, []]);
    }),
  TIMEOUT,
);

test(
  "a card that is undone and redone leaves no trace, whatever the dice would show now",
  () =>
    check((campaign, { operations }) => {
      for (const operation of operations) campaign.play(operation);
      const lines = campaign.cards.filter(({ card, undone }) => !undone && !card.step.passage);
      for (const { card } of lines.filter((line) => line.card.at > campaign.ledger.horizon).slice(0, 8)) {
        const other = Object.assign(campaign.copy(), { seed: campaign.seed + 1 });
        other.undo(card, { force: true }).apply(card, { force: true });
        assertSame(other.patient, campaign.patient);
      }
    }),
  TIMEOUT,
);

test(
  "a card counts once, and the same on every client",
  () =>
    check((campaign, { operations }) => {
      for (const operation of operations) {
        const otherTab = campaign.copy();
        const card = campaign.play(operation);
        if (!operation.order || operation.late) continue;
        const { ledger } = campaign;
        assert(campaign.apply(card).ledger === ledger);
        assert.deepEqual(otherTab.apply(card).patient, campaign.patient);
      }
    }),
  TIMEOUT,
);
