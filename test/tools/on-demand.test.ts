// The check that keeps what is fetched on demand out of the start.
import { expect, test } from "vitest";
import { earlyImports } from "../../tools/checks/on-demand.mjs";
import { tempFolder } from "./helpers.ts";

const faultsWith = (line: string): string[] =>
  earlyImports(
    tempFolder({
      "src/main.ts": 'import "./gm/index.ts";',
      "src/gm/index.ts": `const open = () => import("./desk.ts");\n${line}`,
      "src/gm/desk.ts": 'import "./readers/json.ts"; import "./index.ts";',
      "src/gm/readers/json.ts": "",
    }),
  );

test.each(["", 'import type { Desk } from "./desk.ts";', 'export type { Json } from "./readers/json.ts";'])(
  "nothing is brought in by `%s`",
  (line) => expect(faultsWith(line)).toEqual([]),
);

test.each([
  ['import { open } from "./desk.ts";', "desk.ts"],
  ['import { type Desk } from "./desk.ts";', "desk.ts"],
  ['export * from "./readers/json.ts";', "readers/json.ts"],
])("`%s` is a fault", (line, file) => {
  expect(faultsWith(line)).toEqual([
    `src/gm/index.ts:2: runs at start-up, and imports src/gm/${file}, which is to be fetched on demand`,
  ]);
});
