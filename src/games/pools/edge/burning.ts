// Burning a rank of Edge to survive, and buying one back with Karma (S11).
import { nameOf } from "../../../core/actors/model.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { requireAffordable } from "../../../core/ledger/receipts.ts";
import { tookHold } from "../../../core/ledger/rules/ledger.ts";
import { add, spend, type Change } from "../../../core/ledger/rules/receipt.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import type { Address } from "../../../core/threads/audience.ts";
import type { Cost } from "../../../core/threads/post.ts";
import { spendKarma } from "../campaign/rules/standing.ts";
import { karmaForRank, MOST_EDGE } from "../rules/edge.ts";
import { asRunner, type Runner } from "../runner/model.ts";

/** Not Dead Yet burns a rank of Edge, and cuts lethal damage to one box short of death (S11). */
export const survivalChanges = (actor: Runner): Change[] => [
  { kind: "burnEdge" },
  { kind: "survive", monitors: actor.system.stats.monitors },
];

/** Refuses a second burn for one death, and one whose price has changed since `rank` was read (S11). */
export function requireSurvival(actor: Runner, rank: number): void {
  const { folded, edge } = actor.system;
  const lastHurt = [...folded.movements].findLast(([, movements]) =>
    movements.some(({ counter }) => counter === "physical"),
  );
  if (lastHurt && tookHold(folded, lastHurt[0])) throw new Refusal("survived", { name: nameOf(actor) });
  if (edge.rank !== rank) throw new Refusal("rankChanged", { name: nameOf(actor), rank: edge.rank });
  requireAffordable(actor, survivalChanges(actor));
}

/**
 * Burns Edge against a death that no attack card brought, such as a fall (S11). `rank` is the Edge attribute that the
 * user agreed to burn.
 */
export function burnToSurvive(actor: Runner, rank: number): Promise<ChatMessage | null> {
  const wasDead = actor.system.stats.state === "dead";
  const does = (now: Runner): Cost => {
    requireSurvival(now, rank);
    if (wasDead && now.system.stats.state !== "dead") throw new Refusal("aliveAgain", { name: nameOf(now) });
    return { changes: survivalChanges(now) };
  };
  return postNotice([actor], { label: { key: "notDeadYet" }, does: (now) => does(asRunner(now)) });
}

/** The Karma that the next burned rank costs; null if none is burned (S11). */
export function rankPrice({ system }: Runner): number | null {
  return countIn(system.folded.tally, "burned") > 0 && system.edge.rank < MOST_EDGE
    ? karmaForRank(system.edge.rank + 1)
    : null;
}

/** A price is that of one very rank, so this falls short at any other. */
export function raiseEdge({ system: { edge } }: Runner): Change {
  return { ...add("edgeRank", 1), atLeast: edge.rank, below: edge.rank + 1 };
}

/** Restores one burned rank for Karma (S11). `agreed` is the price that the user was shown, if they were shown one. */
export function buyBackRank(actor: Runner, agreed?: number, address?: Address): Promise<ChatMessage | null> {
  const does = (): Cost => {
    const price = rankPrice(actor);
    const { rank } = actor.system.edge;
    if (price === null) throw new Refusal("notBurned", { name: nameOf(actor) });
    if (price !== (agreed ?? price)) throw new Refusal("rankChanged", { name: nameOf(actor), rank });
    return { changes: [...spendKarma(actor.system, price), spend("burned", 1), raiseEdge(actor)] };
  };
  return postNotice([actor], { label: { key: "restored" }, address, does });
}
