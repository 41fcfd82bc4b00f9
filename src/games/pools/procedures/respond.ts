// Rolls and posts any roll after a procedure's first card, and works out what the thread brings to it.
import { someone } from "../../../core/actors/rights.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import type { Address } from "../../../core/threads/audience.ts";
import { idsBehind, postReply, type Cost, type Posting } from "../../../core/threads/post.ts";
import { assistHits, doTwosGlitch, findStep, leadersRolls, stepFor } from "../rules/board.ts";
import { diceLine, teamworkCap } from "../rules/pool.ts";
import type { Role, Step } from "../rules/procedure.ts";
import { hasBoosted, type PoolClaim } from "../rules/thread.ts";
import type { Runner } from "../runner/model.ts";
import type { TestChoices, TestContext } from "../tests/prepare.ts";
import { rollTest } from "../tests/roll.ts";
import { doerOf } from "../vehicles/ties.ts";
import { isRolledBlind, requirePoolThread, type PoolThread } from "./facts.ts";
import { guardContext, NO_GUARD, requireGuards, type GuardChoices } from "./guards.ts";

/** The place in the thread that this roll asks for. An extended test has one in each interval. */
export function responseClaim(
  { state }: PoolThread,
  role: Role,
  actor: string,
): PoolClaim & { interval: number } {
  return { role, actor, interval: findStep(state, role)?.repeats ? leadersRolls(state).length : 0 };
}

/** An opponent's Edge from the ratings is theirs with their own first click (S8). */
function edgeEarned({ root, state }: PoolThread, step: Step, actor: Runner): Change[] {
  if (!step.earnsEdge || state.rolls.some((rolled) => rolled.actor === actor.uuid)) return [];
  // A defence that was deleted has left its Edge behind.
  const hasGained = [...doerOf(actor).system.folded.movements].some(
    ([{ card }, movements]) =>
      card?.id === root.id &&
      movements.some(({ counter, by, cutBy }) => counter === "edge" && (by > 0 || cutBy)),
  );
  const rating = root.facts.opponents.find((target) => target.actor === actor.uuid)?.defenseRating;
  const by = hasGained ? 0 : step.earnsEdge(rating ?? actor.system.defenseRatingWith(step.facts));
  return by ? [{ kind: "gainEdge", by }] : [];
}

/** The dice that assistants give the leader. They stay the same in every interval of an extended test (S15, S16). */
function teamworkDice({ root, state }: PoolThread, leader: Runner): number {
  const given = state.lead?.roll.parts.find(({ kind }) => kind === "teamwork")?.dice;
  return given ?? Math.min(assistHits(state), teamworkCap(root.facts.roll.choice, leader.system.roller));
}

/** What the thread brings to this roll: teamwork dice, an interval's lost dice, and Edge from the ratings. */
export function responseContext(
  thread: PoolThread,
  role: Role,
  actor: Runner | null,
  guards = NO_GUARD,
): TestContext {
  const { root, state } = thread;
  const twosGlitch = doTwosGlitch(state, role);
  if (!actor) return { twosGlitch };
  const step = stepFor(state, role);
  const guarded = guardContext(actor, step, guards);
  return {
    twosGlitch,
    domains: step.domains,
    facts: step.facts,
    modifiers: [
      diceLine("teamwork", role === "lead" || step.repeats ? teamworkDice(thread, actor) : 0),
      diceLine("interval", -responseClaim(thread, role, "").interval),
      ...(step.modifiers?.(state, actor.uuid) ?? []),
      ...guarded.modifiers,
    ],
    changes: [...edgeEarned(thread, step, actor), ...guarded.changes],
    opposed: step.opposesLead === true || (role === "lead" && root.facts.opponents.length > 0),
    facing: step.opposesLead
      ? { actor: root.facts.actor, test: root.facts.roll.choice.test }
      : root.facts.opponents[0],
    boosted: hasBoosted(state, actor.uuid, role),
  };
}

/** A Smackdown wins the test that the card is about, so it is of no use to an assistant or in a soak. */
export const allowsSmackdown = ({ who, isOwnTest }: Step): boolean => who !== "ally" && !isOwnTest;

/** Rolls and posts a reply. `name` is for an opponent whom the GM makes up, who has no `actor`. */
export function postResponse(
  thread: PoolThread,
  role: Role,
  actor: Runner | null,
  name: string,
  choices: TestChoices & GuardChoices,
): Promise<ChatMessage> {
  const by = actor ? someone(actor) : { actor: "", name };
  const claim = responseClaim(thread, role, by.actor);
  if (choices.method === "smackdown" && !allowsSmackdown(stepFor(thread.state, role)))
    throw new Refusal("notAllowed");
  const evenOwnBlind = isRolledBlind(thread.root.id, role);
  const make = async (address: Address): Promise<Posting<"response">> => {
    const now = requirePoolThread(thread.root.id, evenOwnBlind);
    const { roll, ...rolled } = await rollTest(
      actor,
      choices,
      responseContext(now, role, actor, choices),
      address,
    );
    const cost = (): Cost => {
      // Another defence may have taken the last action at that instant.
      if (actor) requireGuards(actor, stepFor(now.state, role), choices);
      return rolled.cost;
    };
    const facts = {
      role,
      roll,
      // The leader takes the assistants' hits as dice, so an assist that is not in yet has come too late.
      restsOn: role === "lead" ? idsBehind(now) : [],
      interval: claim.interval,
      defenseRating: actor?.system.defenseRatingWith(stepFor(now.state, role).facts) ?? 0,
    };
    return { type: "response", by, facts, ...rolled, cost };
  };
  return postReply(thread.root, claim, make, evenOwnBlind);
}
