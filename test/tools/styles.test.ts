import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

// reference.css and paper.css style a print frame of their own, and fonts.css styles nothing.
const sheets = readdirSync("styles", { recursive: true, encoding: "utf8" }).filter((name) =>
  /(?<!index|reference|paper|fonts)\.css$/.test(name),
);
const read = (name) => readFileSync(`styles/${name}`, "utf8").replace(/\/\*.*?\*\/|@import.*?;/gs, "");

/** The outermost rules. Prettier leaves only these unindented. */
const rulesOf = (css) =>
  [...css.matchAll(/^(\S[^{}]*)\{(.*?)^\}/gms)].map(([, selector, body]) => ({ selector, body }));
const alternatives = (selector) => selector.replace(/:(not|has)\([^)]*\)/g, "").split(",");

test.each(sheets)("%s styles only our own elements", (name) => {
  const rules = rulesOf(read(name));
  expect(rules.length).toBeGreaterThan(0);
  const onlyOurVariables = (body) =>
    body.split(";").every((line) => !line.trim() || line.trim().startsWith("--le-"));
  const leaking = rules.filter(
    ({ selector, body }) =>
      !alternatives(selector).every((one) => /\.le\b/.test(one)) && !onlyOurVariables(body),
  );
  expect(leaking.map(({ selector }) => selector)).toEqual([]);
});

test("no style needs a variable that only the host defines", () => {
  const css = sheets.map(read).join("");
  const bare = [...css.matchAll(/var\((--[\w-]+)\)/g)].map(([, name]) => name);
  // A bar's height is set by its template.
  expect([...new Set(bare)].filter((name) => !css.includes(`${name}:`))).toEqual(["--share"]);
});
