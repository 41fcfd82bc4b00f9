// Which cards can establish something: a successful roll, or a paid Trick, to know, notice or contact (P5).
import { cardAt } from "../../../core/cards/card.ts";
import { audienceOf } from "../../../core/threads/audience.ts";
import { asThread, threadOf, type CardThread } from "../../../core/threads/thread.ts";
import type { Declaration } from "./model.ts";

/** What a card did, if it succeeded. Naming an aspect is optional, so it may be blank. */
export function successOf(thread: CardThread): { aspect: string; skill: string } | undefined {
  if (thread.voided) return undefined;
  const paid = asThread(thread, "trick")?.root.facts;
  if (paid) return { aspect: paid.aspect, skill: paid.trick };
  const { roll, result } = asThread(thread, "skill")?.state ?? {};
  return roll && result?.success ? { aspect: roll.aspect, skill: roll.trick || roll.skill } : undefined;
}

/** A declaration follows its card while that is in the log: the card can be overturned, or made private afterwards. */
export function asItsCardStands<D extends Declaration & { id: string }>(stored: D): D {
  const card = cardAt(stored.id);
  const thread = card && threadOf(card);
  if (!thread) return stored;
  // One that was shared on purpose still names the audience that it had.
  const audience = !stored.audience.length && audienceOf(thread.root);
  return { ...stored, overturned: !successOf(thread), ...(audience && { secret: true, audience }) };
}
