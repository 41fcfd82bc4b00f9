// A hacker's Overwatch Score as it stands now, and the changes that move it (X6).
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import type { Change } from "../../../../core/ledger/rules/receipt.ts";
import type { Runner } from "../../runner/model.ts";
import { balanceOf, roundsOverwatch, roundsPart, shift, type LiveParts } from "../rules/overwatch.ts";

export function liveParts(actor: Runner): LiveParts {
  const { tally } = actor.system.folded;
  const at = momentOf(actor);
  return new Map(at ? [[roundsPart(at.encounter), roundsOverwatch(tally, at)]] : []);
}

const balance = (actor: Runner): number => balanceOf(actor.system.folded.tally, liveParts(actor));

/** Only a GM is shown it, unless it is checked or Baby Monitor runs. */
export const overwatchOf = (actor: Runner): number => Math.max(0, balance(actor));

/** Raises or lowers it by other means than an action, such as a complex form. */
export const overwatchChanges = (actor: Runner, by: number): Change[] => shift(balance(actor), by);
