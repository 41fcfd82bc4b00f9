/** What a contract test needs under either runner: the probe in the system's place, and its row in the manual. */
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Table } from "../support/index.ts";

const manual = readFileSync(new URL("../../docs/foundry-contract.md", import.meta.url), "utf8").replace(
  / +/g,
  " ",
);

const PROBE = {
  Hello: "Hello, {name}",
  Tabs: { a: "First", b: "Second" },
  FIELDS: {
    word: { label: "Word", hint: "Any word" },
    size: { rating: { label: "Rating" } },
    modes: { element: { dice: { label: "Dice" } } },
  },
};

export function swapInProbe(table: Table) {
  table.rewrite("legend-and-edge.mjs", () =>
    readFileSync(new URL("probe-system.mjs", import.meta.url), "utf8"),
  );
  table.rewrite("lang/en.json", (json) => JSON.stringify({ ...JSON.parse(json), PROBE }));
}

/** Tests of the table's own behaviour, in `table/`, rely on nothing in Foundry and so need no row. */
export function checkIsListed(file: string, title: string, source: string | undefined) {
  const row = `| ${title} | ${source} |`;
  if (basename(dirname(file)) !== "table" && !manual.includes(row))
    throw new Error(`docs/foundry-contract.md must list: ${row}`);
}
