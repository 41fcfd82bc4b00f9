// The hidden tokens in a blast. A GM posts them a card of their own, since any roll on the first would give them away.
import type { Someone } from "../../../core/cards/card.ts";
import { isUnfollowed, followerOf, startThread, type Origin } from "../../../core/threads/follow-up.ts";
import { post } from "../../../core/threads/post.ts";
import { isGone } from "../../../core/threads/verdicts.ts";
import { metresFromBurst } from "../rules/blasts.ts";
import type { BlastThread } from "./facts.ts";

const originOf = ({ root }: BlastThread): Origin => ({ card: root, as: "unseen" });

/** For a GM, the hidden who are in the blast and have no card yet. */
export function unseenIn(thread: BlastThread): (Someone & { metres: number })[] {
  const { unseen, scatter, charge } = thread.root.facts;
  if (!unseen.length || !game.user.isGM || !isUnfollowed(originOf(thread), "")) return [];
  return unseen
    .map((one) => ({ ...one, metres: metresFromBurst(one, scatter, thread.state.hits) }))
    .filter(({ actor, metres }) => metres <= charge.radius && !isGone(actor));
}

/** Their card, which is posted if it is due. Null for a player, or if nobody hidden is caught. */
export async function unseenCard(thread: BlastThread): Promise<ChatMessage | null> {
  const [origin, caught] = [originOf(thread), unseenIn(thread)];
  if (!caught.length) return (game.user.isGM && followerOf(origin, "")?.message) || null;
  const { name, weapon, charge, stun, element } = thread.root.facts;
  const facts = {
    weapon,
    charge,
    stun,
    element,
    isUnseen: true,
    opponents: caught.map((one) => ({ ...one, defenseRating: 0 })),
    corrected: Object.fromEntries(caught.map(({ metres }, index) => [index, metres])),
  };
  const posting = { type: "blast", by: { actor: "", name }, label: { key: "attack", name: weapon } } as const;
  return startThread({ actor: "", mode: "gm", origin }, (address, follows) =>
    post({ ...posting, facts: { ...facts, ...follows } }, address),
  );
}
