import { main } from "./command.mjs";
import { Problem, ROOT } from "./project.mjs";
import { setUp } from "./setup/index.mjs";

await main({
  script: "check:imports",
  summary: "Checks that each folder of src imports only from those after it.",
  async run() {
    setUp([]);
    const { ORDER, wrongImports } = await import("./checks/import-direction.mjs");
    const faults = wrongImports(ROOT);
    if (faults.length) throw new Problem(`${faults.join("\n")}\n\nThe order is: ${ORDER.join(", ")}.`);
  },
});
