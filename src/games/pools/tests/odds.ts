// The odds that a pool's dialog shows: a bar for each number of hits, and what each boost would gain.
import { chart, improves, percent } from "../../../core/forms/odds.ts";
import type { Odds } from "../../../core/forms/question.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { pricedBoost } from "../edge/spends.ts";
import { boughtHits } from "../rules/dice.ts";
import type { BoostId } from "../rules/edge.ts";
import { hitOdds, poolOdds } from "../rules/odds.ts";
import type { PreparedTest } from "./prepare.ts";

const MOST_BARS = 9;

const usualHits = ({ pool }: PreparedTest): number => pool.dice / 3 + pool.wild;

/** The chance of each number of hits. A large pool's are grouped, and the last bar holds all the rest. */
function hitBars(prepared: PreparedTest, needs: number | null): Odds["bars"] {
  const most = Math.ceil(usualHits(prepared) * 1.6 + 2);
  const all = hitOdds(prepared.thrown, most);
  const shares = all.slice(0, all.findLastIndex(Boolean) + 1);
  const width = Math.ceil(shares.length / MOST_BARS);
  return chart(
    Array.from({ length: Math.ceil(shares.length / width) }, (_, index) => {
      const from = index * width;
      const label =
        from + width > most ? `${from}+` : width > 1 ? `${from}–${from + width - 1}` : String(from);
      const tone = needs === null ? "" : from < needs ? "bad" : "good";
      return { label, tone, chance: sum(shares.slice(from, from + width)) };
    }),
  );
}

/**
 * `needs` is the hits that succeed; null when there is no threshold, or the player may not know it. `boosted` gives
 * the same test with another boost, or null if that one cannot be had.
 */
export function oddsOfTest(
  prepared: PreparedTest,
  needs: number | null,
  boosted: (boost: BoostId | "") => PreparedTest | null,
): Odds {
  const unboosted = boosted("") ?? prepared;
  const threshold = needs ?? Math.max(1, Math.round(usualHits(unboosted)));
  const aim = needs === null ? counted("Odds.atLeast", threshold) : t("Outcome.success");
  const chance = (test: PreparedTest, hits = threshold): number =>
    poolOdds({ ...test.thrown, threshold: hits }).success;

  const bought = boughtHits(unboosted.pool.size);
  const buying = bought && counted("Odds.buying", bought, { chance: percent(chance(unboosted, bought)) });
  if (prepared.roll.method === "buy")
    return { bars: hitBars(unboosted, needs), lines: withoutBlanks([buying]) };

  const boosts = (["addEdge", "autoHit"] as const).map((boost) => {
    const withIt = boosted(boost);
    return withIt && improves(pricedBoost(boost), aim, chance(unboosted), chance(withIt));
  });
  const { success, glitch } = poolOdds({ ...prepared.thrown, threshold });
  const summary = `${aim}: ${percent(success)} · ${t("Outcome.glitch")}: ${percent(glitch)}`;
  return { bars: hitBars(prepared, needs), lines: withoutBlanks([summary, ...boosts, buying]) };
}
