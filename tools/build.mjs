import { main } from "./command.mjs";
import { setUp } from "./setup/index.mjs";
import { ALL_PARTS } from "./setup/stamps.mjs";

await main({
  script: "build",
  summary:
    "Builds the named parts, or all: the system and its packs (dist), the practice table (build/table)\n" +
    "and the library for plain Node (build/lib).",
  words: ALL_PARTS,
  async run({ words }) {
    setUp([]);
    const { buildParts } = await import("./build/parts.mjs");
    await buildParts(ALL_PARTS.filter((part) => !words.length || words.includes(part)));
  },
});
