import { main } from "../../tools/command.mjs";
import { runPackage } from "../../tools/run.mjs";
import { setUp } from "../../tools/setup/index.mjs";
import { ALL_PARTS } from "../../tools/setup/stamps.mjs";
import { ensureBrowser } from "../../tools/testing/ensure-browser.mjs";

await main({
  script: "bench",
  summary: "Measures the named subjects, or all, against their targets. See docs/performance.md.",
  words: ["growth", "import", "leaks", "ledger", "log", "odds", "round", "size", "speed", "world", "writes"],
  run({ words }) {
    setUp(ALL_PARTS);
    ensureBrowser();
    const files = words.map((word) => `${word}.bench.ts`);
    if (!runPackage("@playwright/test", ["playwright", "test", "--config=test/bench", ...files]))
      process.exitCode = 1;
  },
});
