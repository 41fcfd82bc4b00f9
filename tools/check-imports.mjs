import { main } from "./command.mjs";
import { Problem, ROOT } from "./project.mjs";
import { setUp } from "./setup/index.mjs";

await main({
  script: "check:imports",
  summary:
    "Checks that core imports no game, no game another, the rules nothing of Foundry's,\n" +
    "and the start of a page nothing that is fetched on demand.",
  async run() {
    setUp([]);
    const { wrongImports } = await import("./checks/import-direction.mjs");
    const { earlyImports } = await import("./checks/on-demand.mjs");
    const faults = [...wrongImports(ROOT), ...earlyImports(ROOT)];
    if (faults.length) throw new Problem(faults.join("\n"));
  },
});
