import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { main } from "./command.mjs";
import { ID, inProject, Problem, ROOT, typedPath } from "./project.mjs";
import { releaseUrls } from "./release/urls.mjs";
import { setUp } from "./setup/index.mjs";

await main({
  script: "release",
  summary: `Writes ${ID}.zip and system.json, the two files that Foundry's installer takes.`,
  flags: {
    "base-url": { value: "URL", help: "The folder on the web where you will put both files." },
    "manifest-url": {
      value: "URL",
      help: "Where the newest system.json will always be (default: in that folder).",
    },
    out: { value: "PATH", help: "Where to write them (default: release)." },
  },
  async run({ values }) {
    const urls = releaseUrls(values["base-url"], values["manifest-url"]);
    const out = values.out ? typedPath(values.out) : inProject("release");
    if (relative(out, ROOT) === "")
      throw new Problem("--out is the project's folder, whose system.json is a source.");
    setUp([]);
    const { buildSystem } = await import("./build/system.mjs");
    const { buildPacks } = await import("./packs/build.mjs");
    const { writeRelease } = await import("./release/archive.mjs");

    // Never from dist: a Foundry that is linked to it writes to the packs there.
    const system = mkdtempSync(join(tmpdir(), `${ID}-`));
    try {
      await buildSystem(system);
      await buildPacks(system);
      for (const file of writeRelease(system, out, urls)) console.log(`Wrote ${file}`);
    } finally {
      rmSync(system, { recursive: true, force: true });
    }
    console.log(`Once both are uploaded, Foundry installs the system from ${urls.manifest}`);
  },
});
