// The build of the system's files.
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildSystem } from "../../tools/build/system.mjs";
import { readFiles, runNode, tempFolder } from "./helpers.ts";

const SOURCES = {
  "package.json": '{ "version": "1.2.3" }',
  "system.json": '{ "version": "1.2.3" }',
  LICENSE: "MIT",
  "src/main.ts":
    'import { Die } from "./shared.ts";\nnew Die().throw();\nimport("./die.ts").then(({ WildDie }) => console.log(WildDie.name));',
  "src/die.ts": 'import { Die } from "./shared.ts";\nexport class WildDie extends Die {}',
  "src/shared.ts": "export class Die { throw() {} }",
  "styles/index.css": '@import "./card.css";',
  "styles/card.css": ".card {\n  color: light-dark(red, tan);\n}",
  "templates/chat/card.hbs": "{{name}}",
  "lang/en/card.json": '{ "LE.card": "Card" }',
};

test("the build writes its scripts and one stylesheet, clears old files and leaves the packs", async () => {
  const root = tempFolder({
    ...SOURCES,
    "dist/templates/gone.hbs": "",
    "dist/scripts/gone-12345678.mjs": "",
    "dist/packs/tricks/CURRENT": "kept",
  });
  await buildSystem(join(root, "dist"), root);

  const built = readFiles(join(root, "dist"));
  expect(
    Object.keys(built).map((file) => file.replace(/(?<=^scripts.*)-[\w-]{8}\.mjs/, "-HASH.mjs")),
  ).toEqual([
    "LICENSE",
    "lang/en.json",
    "legend-and-edge.css",
    "legend-and-edge.mjs",
    "packs/tricks/CURRENT",
    "scripts/die-HASH.mjs",
    "scripts/die-HASH.mjs.map",
    "scripts/rolldown-runtime-HASH.mjs",
    "scripts/start-HASH.mjs",
    "scripts/start-HASH.mjs.map",
    "system.json",
    "templates/chat/card.hbs",
  ]);
  expect(built["legend-and-edge.css"].trim()).toBe(".card{color:light-dark(red,tan)}");
  expect(built["legend-and-edge.mjs"].trim()).toMatch(/^import"\.\/scripts\/start-[\w-]+\.mjs";$/);
  expect(runNode(join(root, "dist/legend-and-edge.mjs"), []).stdout).toBe("WildDie\n");
});

test("two different versions stop the build before it clears anything", async () => {
  const root = tempFolder({
    ...SOURCES,
    "package.json": '{ "version": "1.3.0" }',
    "dist/system.json": "old",
  });
  await expect(buildSystem(join(root, "dist"), root)).rejects.toThrow(/1\.2\.3.*1\.3\.0/);
  expect(readFiles(join(root, "dist"))).toEqual({ "system.json": "old" });
});
