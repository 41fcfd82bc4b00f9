import { defineConfig } from "@playwright/test";
import { alwaysPainting } from "./test/support/browser/launch.ts";
import type { Options } from "./test/support/browser/runner.ts";
import { isAlsoInBrowser, playTests } from "./tools/testing/play-tests.mjs";

/** Set by `npm run test:foundry`. */
const foundryUrl = process.env.LEGEND_FOUNDRY_URL;
const specs = "**/*.spec.ts";
const [v13, v14, hostile] = [{ foundry: 13 }, { foundry: 14 }, { foundry: 14, hostile: true }];

/** Every contract test can differ by version, except those about the table itself. */
const BY_VERSION = /@versions|contract[\\/](?!table)/;
const BY_STYLES = /@styles/;

/** `npm test`: each test once, and again only where the version or the stylesheet matters. */
const usual = [
  { name: "v14", use: v14 },
  { name: "v13", use: v13, grep: BY_VERSION },
  { name: "hostile", use: hostile, grep: BY_STYLES },
];

/**
 * `npm run test:matrix`: the other version and the other stylesheet in one pass, since neither bears on the other.
 * Two long tours stay out: axe judges only our own markup and colours, and overflow has met that stylesheet already.
 */
const other = { foundry: 13, hostile: true };
const rest = [
  { name: "screens", use: other, testIgnore: ["contract/**", "accessibility.spec.ts", "overflow.spec.ts"] },
  { name: "play", use: other, testMatch: playTests().filter(isAlsoInBrowser) },
];

const onFoundry = [
  { name: "scratch world", testMatch: "support/browser/scratch-world.setup.ts" },
  {
    name: "foundry",
    dependencies: ["scratch world"],
    testMatch: [specs, ...playTests()],
    grepInvert: /@table/,
  },
];

/** Everything in a browser, for looking into one test of play, or listing them all. */
const all = [{ name: "v14", use: v14, testMatch: [specs, ...playTests()] }];

const onTable = { rest, all }[process.env.LEGEND_MATRIX ?? ""] ?? usual;

export default defineConfig<object, Options>({
  testDir: "test",
  testMatch: specs,
  projects: foundryUrl ? onFoundry : onTable,
  globalSetup: foundryUrl ? [] : "./test/support/browser/serve.ts",
  // A licensed Foundry has one world for all tests.
  workers: foundryUrl ? 1 : 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: foundryUrl ? 240_000 : 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1600, height: 1000 },
    actionTimeout: 15_000,
    launchOptions: alwaysPainting,
  },
});
