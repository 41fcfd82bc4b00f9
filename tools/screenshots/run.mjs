import { readdirSync } from "node:fs";
import { main } from "../command.mjs";
import { Problem } from "../project.mjs";
import { runPackage } from "../run.mjs";
import { setUp } from "../setup/index.mjs";
import { SERVED_PARTS } from "../start.mjs";
import { ensureBrowser } from "../testing/ensure-browser.mjs";

const SUFFIX = ".shots.ts";
const pages = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

await main({
  script: "screenshots",
  summary: "Retakes the images in docs/images on the practice table: those of the named pages, or all.",
  words: pages,
  run({ words }) {
    setUp(SERVED_PARTS);
    ensureBrowser();
    const files = words.map((page) => `/${page}${SUFFIX}`);
    if (!runPackage("@playwright/test", ["playwright", "test", "--config=tools/screenshots", ...files]))
      throw new Problem("Some images were not taken: see above.");
  },
});
