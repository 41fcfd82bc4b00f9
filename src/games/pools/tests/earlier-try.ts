// Finds the try that a new test may be repeating, so that its dialog can remind the player of what that costs (S6).
import type { Card } from "../../../core/cards/card.ts";
import { maySee } from "../../../core/threads/audience.ts";
import { cardsFiledUnder } from "../../../core/threads/card-index.ts";
import { asThread, threadOf } from "../../../core/threads/thread.ts";
import type { PoolChoice } from "../rules/pool.ts";
import { triesBefore } from "./post.ts";

type Tried = Pick<PoolChoice, "test" | "attribute" | "second">;

/** A skill is the same test with any attribute. */
export const triesFile = (actor: string, { test, attribute, second }: Tried): string =>
  ["tries", actor, test || [attribute, second].sort().join()].join(" ");

/** This actor's last roll of this test, if it failed or may have, and no time has passed since. */
export function failedTry(actor: string, choice: Tried): { card: Card; tries: number } | null {
  const last = choice.test || choice.attribute ? cardsFiledUnder(triesFile(actor, choice)).at(-1) : null;
  const found = last && maySee(last) && threadOf(last);
  const thread = found && asThread(found, "test");
  if (!thread || thread.voided || thread.awaits.length) return null;
  const { root, state } = thread;
  // A reminder only after a failure would give a hidden threshold away.
  const isSecret = root.facts.hidden && !game.user.isGM;
  const tries = triesBefore(root);
  return tries && (isSecret || !(state.outcome.success ?? state.hits)) ? { card: root, tries } : null;
}
