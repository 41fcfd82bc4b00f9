// The last of the steps in import/readers/steps.ts. Up to here contacts, SINs and lifestyles are only names, and the
// bonuses of implants are on the sheet.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { requireItemLimit, type JsonNode } from "../../../import/readers/json-node.ts";
import { summaryOf, type FileReading, type MachineReading } from "../../../import/readers/reading.ts";
import { deriveWithPowers } from "../../../magic/import/readers/given.ts";
import type { FileItem, RunnerSystem } from "../../../import/readers/types.ts";
import type { RunnerStats } from "../../../rules/runner.ts";
import { asAmmunition } from "./ammunition.ts";
import { addTo, bonusesOn, FIGURES } from "./figures.ts";
import { reportWholeAccessories, withDetails } from "./gear.ts";
import { withModifiers } from "./implants.ts";
import { readLife } from "./life.ts";
import { readPrintedGrade, readStanding, reportOwnWords } from "./standing.ts";

/** The figures with all that the items give. */
function statsWith(system: RunnerSystem, items: readonly FileItem[]): RunnerStats {
  const whole = structuredClone(system);
  const gear = items.flatMap((item) => (item.type === "gear" ? item.system : []));
  for (const bonuses of gear.map(bonusesOn))
    for (const figure of FIGURES) addTo(whole, figure, bonuses[figure.id] ?? 0);
  const powers = items.flatMap((item) => (item.type === "power" ? item.system : []));
  return deriveWithPowers(whole, gear, powers);
}

/** `source` is the file, or a stat block's text, which has no money and no contacts. */
export function withCampaign(
  builder: RunnerBuilder,
  before: MachineReading,
  source: JsonNode | string,
): FileReading {
  const machines = structuredClone(before);
  const { name } = before.runner;
  const file = typeof source === "string" ? undefined : source;
  if (typeof source === "string") readPrintedGrade(builder, source);
  const root = builder.shape === "generic" ? file : file?.at("system", "data");
  if (root) {
    readStanding(builder, root);
    reportOwnWords(builder, root);
  }
  builder.effects?.reportRest(builder);
  reportWholeAccessories(builder);

  const detailed = before.runner.items.map((item) =>
    item.type === "gear" ? (asAmmunition(builder, item) ?? withDetails(builder, item)) : item,
  );
  const { body } = statsWith(builder.system, detailed).attributes;
  const { items: equipped, moved } = withModifiers(builder, detailed, body);
  const items = [...equipped, ...(file ? readLife(builder, file) : [])];
  requireItemLimit(items.length);

  const { remarks, runner, unstated } = builder.finish(name);
  const system = { ...before.runner.system, ...runner.system };
  const summary = summaryOf(name, system.edge.rank, statsWith(system, items));
  return {
    ...machines,
    machines,
    moved,
    remarks,
    unstated,
    runner: { ...before.runner, system, items, summary, skipped: runner.skipped },
  };
}
