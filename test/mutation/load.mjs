import { compileFunction } from "node:vm";
import * as fastCheck from "fast-check";
import { build } from "vite";
import { expect } from "vitest";

/** As much of Vitest as the rules' tests use: its own `expect`, and a `describe` and `it` that fill a list. */
function vitestFor(tests) {
  const titles = [];
  const describe = (title, body) => {
    titles.push(title);
    body();
    titles.pop();
  };
  const it = (title, run) =>
    tests.push({ id: `test ${tests.length}`, name: [...titles, title].join(" "), run });
  for (const declare of [describe, it]) {
    declare.each = (rows) => (title, body) => {
      const spread = rows.every(Array.isArray);
      rows.forEach((row, index) =>
        declare(`${title} (row ${index + 1})`, () => (spread ? body(...row) : body(row))),
      );
    };
  }
  return { describe, it, test: it, expect };
}

/** The rules and their tests as one script, built from the working folder: Stryker's copy of the project. */
export async function bundleSuite() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      lib: { entry: "test/mutation/suite.mjs", formats: ["cjs"] },
      write: false,
      minify: false,
      rolldownOptions: { external: ["vitest", "fast-check"], treeshake: false },
    },
  });
  return output[0].code;
}

/** Each call of the result evaluates the script afresh, and lists its tests. */
export function loaderOf(script) {
  const evaluate = compileFunction(script, ["require"]);
  return () => {
    const tests = [];
    const modules = { vitest: vitestFor(tests), "fast-check": fastCheck.default };
    evaluate((name) => modules[name]);
    return tests;
  };
}
