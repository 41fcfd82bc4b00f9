// `npm run test:foundry`, with the practice table in the place of a licensed Foundry.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "../../support/index.ts";

const SCRIPT = fileURLToPath(new URL("../../support/browser/run-on-foundry.mjs", import.meta.url));

function testFoundry(...args: string[]) {
  // The inner run must not write to this run's report, or think itself one of its workers.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(PLAYWRIGHT_JSON|PW_|TEST_|FORCE_COLOR)/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(process.execPath, [SCRIPT, ...args], {
    env,
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

test.describe("the driver for a licensed Foundry", { tag: "@table" }, () => {
  test("runs what it can, cleans up, and lists what it cannot run", () => {
    const chosen = "A bar edit calls|A status alone draws";
    const { status, output } = testFoundry(
      "--url",
      process.env.LEGEND_TABLE_URL!,
      "--grep",
      chosen,
      "contract/tokens",
    );
    expect(output).toMatch(/\[foundry].*A bar edit calls/);
    expect(output).toMatch(/2 passed[^]*Not run here.*\(\d+\):\n.*A status alone draws/);
    expect(status).toBe(0);
  });

  test("refuses a world that is in use, and runs nothing", () => {
    const { status, output } = testFoundry(
      "--url",
      `${process.env.LEGEND_TABLE_URL}?world=sample`,
      "contract/tokens",
    );
    expect(output).toContain("Refusing a world that is not empty (actors: 12, scenes: 1)");
    expect(output).not.toContain("passed");
    expect(status).toBe(1);
  });

  test("needs an address", () => {
    expect(testFoundry()).toMatchObject({ status: 2, output: expect.stringContaining("--url must give") });
  });
});
