// The words in which Drain and Fading differ, and what a sheet says of the boxes that a runner carries.
import { listed, t } from "../../../core/foundry/language.ts";
import { byId } from "../../../core/rules/common.ts";
import { boxesText } from "../healing/patients.ts";
import type { Strain } from "../rules/drain.ts";
import { drainedIn } from "../rules/drained.ts";
import { MONITORS } from "../rules/healing.ts";
import type { Runner } from "../runner/model.ts";

/** Keys under `LE`. */
export const STRAIN_WORDS = {
  drain: {
    sum: "Drain.sum",
    aboveLimit: "Drain.aboveLimit",
    against: "Drain.against",
    death: "Drain.death",
    carried: "Drain.carried",
  },
  fading: {
    sum: "Fading.sum",
    aboveLimit: "Fading.aboveLimit",
    against: "Fading.against",
    death: "Fading.death",
    carried: "Fading.carried",
  },
};

/** "" if there is none. */
export function drainedText(strain: Strain, { system }: Runner): string {
  const boxes = listed(boxesText(byId(MONITORS, (id) => drainedIn(system.folded.tally, id))));
  return boxes && t(STRAIN_WORDS[strain].carried, { boxes });
}
