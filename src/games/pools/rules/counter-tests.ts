// Which test answers which, for an opposed roll in which nobody has named the opponent's.
import { isIn } from "../../../core/rules/common.ts";
import { barredBy, buildPool, type PoolChoice } from "./pool.ts";
import { samePool } from "./procedure.ts";
import type { Roller } from "./runner.ts";
import { POOL_SKILLS, type TestId } from "./tables.ts";

export const COUNTER_TESTS: Record<string, TestId> = {
  closeCombat: "defense",
  con: "judgeIntentions",
  cracking: "electronics",
  exoticWeapons: "defense",
  firearms: "defense",
  influence: "composure",
  perception: "stealth",
  stealth: "perception",
};

/** The leader's own test for one who is trained in it; else its counter; else the same, if it has a die; else none. */
export function answerTo(lead: PoolChoice, roller: Roller): Partial<PoolChoice> {
  const { test } = lead;
  const isTrained = isIn(POOL_SKILLS, test) && roller.skills[test].rank > 0;
  if (!isTrained && isIn(COUNTER_TESTS, test)) return { test: COUNTER_TESTS[test] };
  const same = samePool(lead);
  const bare = { ...lead, specialty: "", wounds: false, tries: 0, modifiers: [], requested: 0, ticked: [] };
  return barredBy(bare, roller) || !buildPool(bare, roller).size ? {} : same;
}
