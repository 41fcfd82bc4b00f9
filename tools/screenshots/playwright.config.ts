import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

/** Each page of the manual has a file here, which plays a scene through the tests' driver. */
export default defineConfig({
  testMatch: "*.shots.ts",
  outputDir: "../../test-results/screenshots",
  globalSetup: "../../test/support/serve.ts",
  workers: 1,
  timeout: tests.timeout,
  expect: tests.expect,
  reporter: "list",
  use: { ...tests.use, locale: "en-GB" },
});
