// Asking a contact: what they know, what they tell, and what can be bought besides (K1, K2).
import { hitOdds, type HitOddsInput } from "../../rules/odds.ts";
import { isSmackdown } from "../../rules/board.ts";
import { resolvePool } from "../../rules/dice.ts";
import { diceLine } from "../../rules/pool.ts";
import type { Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { assistStep, leadStep, type Procedure } from "../../rules/procedure.ts";
import type { PoolRoll } from "../../rules/score.ts";

/** The limit of Connection and of Loyalty. */
export const MOST_CONTACT_RATING = 12;
export const MOST_DEPTH = 10;

/** The depth at which each kind of knowledge begins. */
export const DEPTHS = { public: 1, insider: 3, secret: 6 };
export type Band = keyof typeof DEPTHS | "nothing";

export const LEGWORK_POOL = { test: "influence", attribute: "charisma", second: "", dice: 0 };

export const contactDice = (connection: number): number => connection * 2;
export const loyaltyLine = (loyalty: number): Modifier => diceLine("loyalty", loyalty);

export const bandOf = (depth: number): Band =>
  (["secret", "insider", "public"] as const).find((band) => depth >= DEPTHS[band]) ?? "nothing";

/** Both are depths. What lies between them is for sale. */
export interface Learned {
  knows: number;
  tells: number;
}

export function learned(contactHits: number, runnerHits: number): Learned {
  const knows = Math.min(MOST_DEPTH, contactHits);
  return { knows, tells: Math.min(knows, runnerHits) };
}

/** The depth that the runner has, with the points that they have bought. */
export const depthWith = ({ knows, tells }: Learned, bought: number): number =>
  Math.min(knows, tells + bought);

/** Each depth that can still be had. */
export const depthsForSale = ({ knows }: Learned, depth: number): number[] =>
  Array.from({ length: knows - depth }, (_, index) => depth + index + 1);

/** The exact chance of being told at least this much. Both rolls must reach it. */
export function chanceOfDepth(runner: HitOddsInput, connection: number, depth: number): number {
  const reaches = (pool: HitOddsInput): number => hitOdds(pool, depth)[depth] ?? 0;
  return reaches(runner) * reaches({ dice: contactDice(connection) });
}

export interface LegworkFacts {
  roll: PoolRoll;
  loyalty: number;
  /** The contact's dice. They are nobody's opponent, so no boost can touch them. */
  faces: readonly number[];
  teamwork: boolean;
}

/** The outcome is null until the runner has rolled. A Smackdown gets all that the contact knows. */
export function legworkProcedure({
  roll,
  loyalty,
  faces,
  teamwork,
}: LegworkFacts): Procedure<Learned | null> {
  const { hits: known } = resolvePool({ dice: faces });
  return {
    steps: [{ ...leadStep(roll.choice), modifiers: () => [loyaltyLine(loyalty)] }, assistStep(roll.choice)],
    opponents: [],
    threshold: null,
    isTeamwork: teamwork,
    outcome: ({ lead, hits }) => (lead ? learned(known, isSmackdown(lead) ? known : hits) : null),
  };
}
