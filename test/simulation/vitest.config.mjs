// The long run of `npm run simulate`, which no other command finds.
import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.mjs";

export default defineConfig({
  test: {
    ...shared,
    include: ["test/simulation/long-run.ts"],
    // Its seats live long enough for optimised code to pay, and make much garbage that dies young.
    execArgv: ["--max-semi-space-size=128"],
    testTimeout: 0,
    disableConsoleIntercept: true,
  },
});
