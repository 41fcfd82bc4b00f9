import { setTimeout as sleep } from "node:timers/promises";
import { main } from "./command.mjs";
import { reasonOf } from "./project.mjs";
import { setUp } from "./setup/index.mjs";
import { fingerprint } from "./setup/stamps.mjs";
import { SERVED_PARTS, start } from "./start.mjs";

await main({
  script: "dev",
  summary: "Serves the practice table and rebuilds whatever you change. Reload the page to see it.",
  flags: start.flags,
  async run(given) {
    await start.run(given);
    await rebuildOnChange();
  },
});

/** Polls, because file events differ between platforms and lose files that an editor saves by renaming. */
async function rebuildOnChange() {
  let built = "";
  for (;;) {
    try {
      const sources = SERVED_PARTS.map((part) => fingerprint(part)).join();
      if (sources !== built) {
        built = sources;
        setUp(SERVED_PARTS);
      }
    } catch (error) {
      console.error(reasonOf(error));
    }
    await sleep(500);
  }
}
