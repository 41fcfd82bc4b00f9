import { existsSync, rmSync } from "node:fs";
import { main } from "./command.mjs";
import { inProject, readJson } from "./project.mjs";
import { runPackage } from "./run.mjs";
import { setUp } from "./setup/index.mjs";
import { ALL_PARTS } from "./setup/stamps.mjs";
import { ensureBrowser } from "./testing/ensure-browser.mjs";
import { sum, summaryLine, tallyPlaywright, tallyVitest, withExit } from "./testing/tally.mjs";

await main({
  script: "test",
  summary:
    "Installs and builds what is missing, then runs every test: Vitest's, then Playwright's.\n" +
    "To run only some, use `npx vitest run NAME` or `npx playwright test NAME` after a build.",
  run() {
    setUp(ALL_PARTS);
    console.log(`Browser: ${ensureBrowser()}`);

    const total = sum([runVitest(), runPlaywright()]);
    console.log(`\n${summaryLine(total)}`);
    if (total.failed) process.exitCode = 1;
  },
});

function runVitest() {
  const report = freshReport("vitest");
  const flags = ["--allowOnly=false", "--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const succeeded = runPackage("vitest", ["vitest", "run", ...flags]);
  return withExit(existsSync(report) ? tallyVitest(readJson(report)) : undefined, succeeded);
}

function runPlaywright() {
  const report = freshReport("playwright");
  const succeeded = runPackage(
    "@playwright/test",
    ["playwright", "test", "--forbid-only", "--reporter=list,json"],
    {
      env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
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
