// `npm run simulate`: the long run of the fault simulation.
import { main } from "../../tools/command.mjs";
import { Problem } from "../../tools/project.mjs";
import { runPackage } from "../../tools/run.mjs";
import { setUp } from "../../tools/setup/index.mjs";
import { ALL_PARTS } from "../../tools/setup/stamps.mjs";

/**
 * @param {string} flag
 * @param {string} value
 */
function wholeNumber(flag, value) {
  if (!/^[1-9]\d{0,5}$/.test(value)) throw new Problem(`--${flag} must be from 1 to 999999, not "${value}".`);
  return Number(value);
}

await main({
  script: "simulate",
  summary: "Three seats play at random on the practice table while things go wrong, checked against a model.",
  flags: {
    moves: { value: "N", help: "How many moves to make (2000)." },
    seed: { value: "S", help: "The seed for moves, dice and faults (1)." },
    favour: {
      value: "WORDS",
      help: "Make the moves whose names hold any of these words more often: ram,blast.",
    },
    foundry: { value: "13|14", help: "The version of Foundry that the table stands in for (14)." },
  },
  run({ values: { moves = "2000", seed = "1", foundry = "14", favour = "" } }) {
    if (!["13", "14"].includes(foundry)) throw new Problem(`--foundry must be 13 or 14, not "${foundry}".`);
    const chosen = JSON.stringify({
      favour: favour.split(",").filter(Boolean),
      moves: wholeNumber("moves", moves),
      seed: wholeNumber("seed", seed),
    });
    setUp(ALL_PARTS);
    const command = ["vitest", "run", "--config=test/simulation/vitest.config.mjs"];
    const env = { ...process.env, LEGEND_SIMULATION: chosen, LEGEND_FOUNDRY: foundry };
    if (!runPackage("vitest", command, { env })) process.exitCode = 1;
  },
});
