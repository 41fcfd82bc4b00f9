// What a sheet says of the Drain or Fading that a runner carries.
import { listed, t } from "../../../core/foundry/language.ts";
import { byId } from "../../../core/rules/common.ts";
import { boxesText } from "../healing/patients.ts";
import { STRAINS, type Strain } from "../rules/drain.ts";
import { drainedIn } from "../rules/drained.ts";
import { MONITORS } from "../rules/healing.ts";
import type { Runner } from "../runner/model.ts";

/** "" if there is none. */
export function drainedText(strain: Strain, { system }: Runner): string {
  const boxes = listed(boxesText(byId(MONITORS, (id) => drainedIn(system.folded.tally, id))));
  return boxes && t(`${STRAINS[strain].name}.carried`, { boxes });
}
