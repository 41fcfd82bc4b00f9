// Reads the rolls of a pool thread: each one's result with its boosts, and the sums that a procedure goes by.
import { sum } from "../../../core/rules/common.ts";
import type { PoolResult } from "./dice.ts";
import { SMACKDOWN_NET_HITS } from "./edge.ts";
import type { Board, Exchange, Procedure, Role, Rolled, Rolls, Step } from "./procedure.ts";
import { scoreRoll } from "./score.ts";

export const findStep = ({ steps }: Pick<Rolls, "steps">, role: string): Step | undefined =>
  steps.find((step) => step.role === role);

export function stepFor(rolls: Pick<Rolls, "steps">, role: string): Step {
  const step = findStep(rolls, role);
  if (!step) throw new Error(`This procedure has no roll "${role}".`);
  return step;
}

/** The rolls whose step passes this test. */
export const rollsWhere = (state: Rolls, test: (step: Step) => unknown): Rolled[] =>
  state.rolls.filter(({ role }) => test(stepFor(state, role)));

export const rollOf = ({ rolls }: Rolls, role: Role, actor: string): Rolled | undefined =>
  rolls.find((rolled) => rolled.role === role && rolled.actor === actor);

/** The lead, and any later intervals. */
export const leadersRolls = (state: Rolls): Rolled[] =>
  rollsWhere(state, ({ role, repeats }) => role === "lead" || repeats);

/** Rolls that share this name are one test, in which each character has one boost (S10). */
export const testOf = (state: Rolls, role: Role): Role => (stepFor(state, role).isOwnTest ? role : "lead");

type InRole = Pick<Rolled, "role">;

export function areOpposed(state: Rolls, a: InRole, b: InRole): boolean {
  const opposes = (lead: InRole, other: InRole): boolean =>
    lead.role === "lead" && stepFor(state, other.role).opposesLead === true;
  return opposes(a, b) || opposes(b, a);
}

/** Whether the other side has paid for the 2s of a roll in this role to count towards a glitch (S10). */
export const doTwosGlitch = (state: Rolls, role: Role): boolean =>
  state.rolls.some((other) => other.roll.boost === "twosGlitch" && areOpposed(state, other, { role }));

/** One roll of the thread, with every boost that touches it. */
export function resultOf(state: Rolls, rolled: Rolled): PoolResult {
  const boosts = state.boosts.filter(({ target }) => target === rolled.id);
  return scoreRoll(rolled.roll, boosts, doTwosGlitch(state, rolled.role));
}

/** The hits of one actor's roll in one role; null until they have made it. */
export function hitsOf(state: Rolls, role: Role, actor: string): number | null {
  const rolled = rollOf(state, role, actor);
  return rolled ? resultOf(state, rolled).hits : null;
}

/** The dice that assistants give, before the leader's cap (S15). */
export const assistHits = (state: Rolls): number =>
  sum(rollsWhere(state, ({ who }) => who === "ally").map((rolled) => resultOf(state, rolled).hits));

export const isSmackdown = (rolled?: Rolled): boolean => rolled?.roll.method === "smackdown";

export const exchangeWith = ({ exchanges }: Board, actor: string): Exchange | undefined =>
  exchanges.find(({ opponent }) => opponent.actor === actor);

export const netHitsAgainst = (board: Board, actor: string): number | null =>
  exchangeWith(board, actor)?.netHits ?? null;

/** `settled` holds the opponents whose part has been applied, each with the leader's hits at that time. */
export function boardOf(procedure: Procedure, state: Rolls, settled: ReadonlyMap<string, number>): Board {
  const own = leadersRolls(state);
  const [lead] = own;
  const hits = sum(own.map((rolled) => resultOf(state, rolled).hits));
  if (!lead && findStep(state, "lead")) return { ...state, hits, netHits: null, exchanges: [] };

  // A card that names no opponent is met by whoever steps in.
  const opponents = procedure.opponents.length
    ? procedure.opponents
    : rollsWhere(state, ({ who }) => who === "opponent").slice(0, 1);
  const opposing = rollsWhere(state, ({ opposesLead }) => opposesLead);
  const exchanges = opponents.map((opponent, index): Exchange => {
    const theirs = opposing.find(({ actor }) => actor === opponent.actor);
    const share = state.isSplit ? own[index] : undefined;
    const met = {
      opponent,
      hits: settled.get(opponent.actor) ?? (share ? resultOf(state, share).hits : hits),
    };
    // A Smackdown wins with a fixed number of net hits, whatever the dice would have said (S11).
    if (isSmackdown(lead)) return { ...met, netHits: SMACKDOWN_NET_HITS };
    if (isSmackdown(theirs)) return { ...met, netHits: -SMACKDOWN_NET_HITS };
    return { ...met, netHits: theirs ? met.hits - resultOf(state, theirs).hits : null };
  });
  const overThreshold = procedure.threshold === null ? null : hits - procedure.threshold;
  const byDice = exchanges[0] ? exchanges[0].netHits : overThreshold;
  return { ...state, lead, hits, netHits: own.some(isSmackdown) ? SMACKDOWN_NET_HITS : byDice, exchanges };
}
