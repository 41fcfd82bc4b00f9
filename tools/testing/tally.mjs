/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * @typedef {object} VitestReport
 * @property {{ status: string, assertionResults: { status: string }[] }[]} testResults one for each file
 */

/**
 * @typedef {object} PlaywrightReport
 * @property {{ expected: number, unexpected: number, flaky: number, skipped: number }} stats
 * @property {unknown[]} errors those outside any test, such as a file that does not load
 */

/**
 * @param {VitestReport} report
 * @returns {Tally}
 */
export function tallyVitest({ testResults }) {
  return sum(
    testResults.map(({ status, assertionResults: tests }) => {
      const passed = tests.filter((test) => test.status === "passed").length;
      const failed = tests.filter((test) => test.status === "failed").length;
      // A file that does not load has failed, though it has no test to show for it.
      return {
        passed,
        failed: failed || Number(status === "failed"),
        skipped: tests.length - passed - failed,
      };
    }),
  );
}

/**
 * @param {PlaywrightReport} report
 * @returns {Tally}
 */
export function tallyPlaywright({ stats, errors }) {
  return {
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky + errors.length,
    skipped: stats.skipped,
  };
}

/**
 * A runner that crashed, or that ran nothing, counts as a failure whatever its report says.
 * @param {Tally | undefined} tally
 * @param {boolean} succeeded
 * @returns {Tally}
 */
export function withExit(tally = { passed: 0, failed: 0, skipped: 0 }, succeeded) {
  return succeeded && tally.passed > 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

/**
 * @param {Tally[]} tallies
 * @returns {Tally}
 */
export function sum(tallies) {
  /** @param {keyof Tally} key */
  const total = (key) => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total("passed"), failed: total("failed"), skipped: total("skipped") };
}

/** @param {Tally} tally */
export function summaryLine({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
}
