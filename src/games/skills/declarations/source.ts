// Which cards can establish something: a successful roll, or a paid Trick, to know, notice or contact (P5).
import { cardAt } from "../../../core/cards/card.ts";
import { asThread, threadOf, type CardThread } from "../../../core/threads/thread.ts";

/** What a card did, if it succeeded. Naming an aspect is optional, so it may be blank. */
export function successOf(thread: CardThread): { aspect: string; skill: string } | undefined {
  if (thread.voided) return undefined;
  const paid = asThread(thread, "trick")?.root.facts;
  if (paid) return { aspect: paid.aspect, skill: paid.trick };
  const { roll, result } = asThread(thread, "skill")?.state ?? {};
  return roll && result?.success ? { aspect: roll.aspect, skill: roll.trick || roll.skill } : undefined;
}

/** Whether the card behind a declaration has since been taken back, or has lost the Help that made it a Success. */
export function isOverturned({ id }: { id: string }): boolean {
  const card = cardAt(id);
  const thread = card && threadOf(card);
  return thread !== null && !successOf(thread);
}
