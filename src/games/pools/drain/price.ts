// The price that a dialog shows before the roll: the exact chance of Drain, of its being Physical, and of passing out.
import { percent } from "../../../core/forms/odds.ts";
import type { Preview } from "../../../core/forms/question.ts";
import { counted, t } from "../../../core/foundry/language.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { settings } from "../../../core/settings.ts";
import { stateAfter, woundChanges } from "../combat/harm.ts";
import type { Runner } from "../runner/model.ts";
import { prepareTest, TEST_DEFAULTS } from "../tests/prepare.ts";
import {
  drainOdds,
  drainSituation,
  FADING_POOL,
  STRAINS,
  type DrainChance,
  type DrainFacts,
  type Strain,
} from "../rules/drain.ts";
import { drainPool } from "../magic/rules/traditions.ts";
import { asWound } from "./card.ts";
import { STRAIN_WORDS } from "./words.ts";

/** From this chance of passing out, the price is drawn as a warning. */
const GRAVE = 0.05;

export const poolAgainst = (strain: Strain, { system }: Runner): DrainFacts["resists"] =>
  strain === "drain" ? drainPool(system) : FADING_POOL;

/** `drains` are the values that the Drain can have. They are told as their span: "3–6". */
export function drainPrice(
  strain: Strain,
  actor: Runner,
  drains: readonly DrainChance[],
): Required<Pick<Preview, "lists" | "warnings">> {
  const [{ limit }, words] = [STRAINS[strain], STRAIN_WORDS[strain]];
  const { thrown, pool } = prepareTest(
    actor,
    { ...TEST_DEFAULTS, ...poolAgainst(strain, actor) },
    drainSituation(strain),
  );
  const values = drains.filter(({ chance }) => chance).map(({ drain }) => drain);
  const drain = [...new Set([Math.min(...values), Math.max(...values)])].join("–");
  const title = t(words.against, { drain, dice: counted("Card.dice", pool.size) });
  if (!settings.odds.get()) return { lists: [{ title, items: [] }], warnings: [] };

  const odds = drainOdds(drains, thrown, actor.system.stats.attributes[limit])
    .filter(({ boxes }) => boxes)
    .map((taken) => ({ ...taken, state: stateAfter(actor, woundChanges(actor, [asWound(taken)])) }));
  const chanceOf = (test: (taken: (typeof odds)[number]) => boolean): number =>
    sum(odds.filter(test).map(({ chance }) => chance));
  const chances = {
    any: chanceOf(() => true),
    physical: chanceOf(({ isPhysical }) => isPhysical),
    out: chanceOf(({ state }) => state !== "fine"),
  };
  const death = chanceOf(({ state }) => state === "dead");
  const items = Object.entries(chances).map(([id, chance]) =>
    t(`DrainChance.${id}`, { chance: percent(chance) }),
  );
  return {
    lists: [
      { title, items: [] },
      { title: items.join(" · "), items: [], isWarning: chances.out >= GRAVE },
    ],
    warnings: withoutBlanks([death && { text: t(words.death, { chance: percent(death) }) }]),
  };
}
