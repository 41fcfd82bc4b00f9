// The hidden tokens in the area of a combat spell. A GM posts them a card of their own, as for a blast.
import { followerOf, isUnfollowed, startThread, type Origin } from "../../../../core/threads/follow-up.ts";
import { post } from "../../../../core/threads/post.ts";
import { isSmackdown } from "../../rules/board.ts";
import { SMACKDOWN_NET_HITS } from "../../rules/edge.ts";
import type { Opponent } from "../../rules/procedure.ts";
import { runnerOf } from "../../runner/model.ts";
import { factsAgainstSpell } from "../rules/spell-procedure.ts";
import type { SpellThread } from "./facts.ts";

const originOf = ({ root }: SpellThread): Origin => ({ card: root, as: "spell" });

/** For a GM, those who have no card yet. */
export function unseenIn(thread: SpellThread): Opponent[] {
  const { unseen, spell } = thread.root.facts;
  if (!unseen.length || !game.user.isGM || !isUnfollowed(originOf(thread), "")) return [];
  return unseen.flatMap((one) => {
    const defenseRating = runnerOf(one)?.system.defenseRatingWith(factsAgainstSpell(spell));
    return defenseRating === undefined ? [] : { ...one, defenseRating };
  });
}

/** Their card, which is posted if it is due. Null for a player, or if nobody hidden is caught. */
export async function unseenCard(thread: SpellThread): Promise<ChatMessage | null> {
  const [origin, opponents] = [originOf(thread), unseenIn(thread)];
  if (!opponents.length) return (game.user.isGM && followerOf(origin, "")?.message) || null;
  const { name, spell, amp, radius, rating, damage } = thread.root.facts;
  const carried = isSmackdown(thread.state.lead) ? SMACKDOWN_NET_HITS : thread.state.hits;
  const facts = { spell, amp, radius, rating, damage, opponents, carried };
  const posting = {
    type: "spell",
    by: { actor: "", name },
    label: { key: "named", name: spell.name },
  } as const;
  return startThread({ actor: "", mode: "gm", origin }, (address, follows) =>
    post({ ...posting, facts: { ...facts, ...follows } }, address),
  );
}
