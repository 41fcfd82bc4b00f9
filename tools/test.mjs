import { existsSync, rmSync } from "node:fs";
import { main } from "./command.mjs";
import { inProject, readJson } from "./project.mjs";
import { runPackage } from "./run.mjs";
import { setUp } from "./setup/index.mjs";
import { ALL_PARTS } from "./setup/stamps.mjs";
import { ensureBrowser } from "./testing/ensure-browser.mjs";
import { isAlsoInBrowser, playTests } from "./testing/play-tests.mjs";
import { sum, summaryLine, tallyPlaywright, tallyVitest, withExit } from "./testing/tally.mjs";

const SUITES = {
  quick: () => [runVitest(["--project=quick"], { LEGEND_FOUNDRY: "14" })],
  usual: () => [runVitest(), runPlaywright()],
  // Each test of play runs in v13 mode once: in a browser, or else in Node.
  matrix: () => [
    runVitest(
      playTests().filter((file) => !isAlsoInBrowser(file)),
      { LEGEND_FOUNDRY: "13" },
    ),
    runPlaywright({ LEGEND_MATRIX: "rest" }),
  ],
};

await main({
  script: "test",
  summary:
    "Installs and builds what is missing, then runs every test: Vitest's, then Playwright's.\n" +
    "`quick` runs only those that are worth running on each edit, and needs no browser.\n" +
    "`matrix` runs play and screens again, in v13 mode and under the hostile stylesheet.\n" +
    "To run only some, use `npx vitest run NAME` or `npx playwright test NAME` after a build.",
  words: ["quick", "matrix"],
  run({ words }) {
    const suites = /** @type {(keyof typeof SUITES)[]} */ (words.length ? words : ["usual"]);
    setUp(ALL_PARTS);
    if (suites.some((suite) => suite !== "quick")) console.log(`Browser: ${ensureBrowser()}`);

    const total = sum(suites.flatMap((suite) => SUITES[suite]()));
    console.log(`\n${summaryLine(total)}`);
    if (total.failed) process.exitCode = 1;
  },
});

/**
 * @param {string[]} [choices] files and flags
 * @param {Record<string, string>} [env]
 */
function runVitest(choices = [], env = {}) {
  const report = freshReport("vitest");
  const flags = ["--allowOnly=false", "--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const succeeded = runPackage("vitest", ["vitest", "run", ...flags, ...choices], {
    env: { ...process.env, ...env },
  });
  return withExit(existsSync(report) ? tallyVitest(readJson(report)) : undefined, succeeded);
}

/** @param {Record<string, string>} [env] */
function runPlaywright(env = {}) {
  const report = freshReport("playwright");
  const succeeded = runPackage(
    "@playwright/test",
    ["playwright", "test", "--forbid-only", "--reporter=list,json"],
    {
      env: { ...process.env, ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    },
  );
  return withExit(existsSync(report) ? tallyPlaywright(readJson(report)) : undefined, succeeded);
}

/**
 * Clears the way for a runner's report, so that an earlier run's is never counted.
 * @param {string} runner
 */
function freshReport(runner) {
  const file = inProject("reports", `${runner}.json`);
  rmSync(file, { force: true });
  return file;
}
