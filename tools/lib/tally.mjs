/** @typedef {{ name: string, ok: boolean, passed?: number, failed?: number, skipped?: number }} Step */

/** @param {Record<"numPassedTests" | "numFailedTests" | "numPendingTests" | "numTodoTests", number>} report */
export const vitestCounts = (report) => ({
  passed: report.numPassedTests,
  failed: report.numFailedTests,
  skipped: report.numPendingTests + report.numTodoTests,
});

/** @param {{ stats: Record<"expected" | "unexpected" | "flaky" | "skipped", number> }} report */
export const playwrightCounts = ({ stats }) => ({
  passed: stats.expected,
  failed: stats.unexpected + stats.flaky,
  skipped: stats.skipped,
});

/**
 * A line for each step, then the totals. A step that fails without a failing test (lint, coverage, a crash) counts as
 * one failure, so that a red run never ends in "0 failed".
 * @param {Step[]} steps
 */
export function summarise(steps) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  const lines = steps.map(({ name, ok, passed, failed = 0, skipped = 0 }) => {
    total.passed += passed ?? 0;
    total.failed += ok ? failed : Math.max(failed, 1);
    total.skipped += skipped;
    const tests = passed === undefined ? "" : ` (${passed} of ${passed + failed + skipped})`;
    return `${ok ? "ok    " : "FAILED"} ${name}${tests}`;
  });
  const skipped = total.skipped > 0 ? `, ${total.skipped} skipped` : "";
  return [...lines, "", `${total.passed} passed, ${total.failed} failed${skipped}`].join("\n");
}
