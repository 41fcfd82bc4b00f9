import { expect, test } from "vitest";
import { wrongImports } from "../../tools/checks/import-direction.mjs";
import { tempFolder } from "./helpers.ts";

test("imports within a folder and down the order pass", () => {
  const root = tempFolder({
    "src/main.ts": 'import "./api.ts"; import "./rules/index.ts";',
    "src/play/skill/roll.ts": 'import "../costs.ts"; export * from "../../dice/roll.ts"; export {};',
    "src/rules/index.ts": '// import "../main.ts"\nexport const text = \'import "../main.ts"\';',
    "src/foundry.d.ts": 'import type { Sheet } from "./sheets/sheet.ts";',
  });
  expect(wrongImports(root)).toEqual([]);
});

test.each([
  'import { roll } from "../play/roll.ts";',
  'import type { Roll } from "../play/roll.ts";',
  'import "../play/roll.ts";',
  'export * from "../play/roll.ts";',
  'export { roll } from "./../data/../play/roll.ts";',
  'const later = () => import("../play/roll.ts");',
  'type Roll = import("../play/roll.ts").Roll;',
])("an import up the order fails: %s", (line) => {
  expect(wrongImports(tempFolder({ "src/data/actor.ts": `\n${line}` }))).toEqual([
    "src/data/actor.ts:2: imports src/play/roll.ts, which does not come after data",
  ]);
});

test.each([
  ["src/api.ts", 'import "./main.ts";', "does not come after api.ts"],
  ["src/main.ts", 'import "../table/src/main.ts";', "table/src/main.ts, which is outside src"],
  ["src/foundry.d.ts", 'import "../table/src/main.ts";', "outside src"],
  ["src/import/zip.ts", 'import "fflate";', "bundles no library"],
  ["src/chat/card.ts", "import(name);", "computed path"],
  ["src/utils/misc.ts", "", "has no place in the order"],
])("%s fails with `%s`", (file, text, fault) => {
  expect(wrongImports(tempFolder({ [file]: text }))).toEqual([expect.stringContaining(fault)]);
});
