// A hacker's Overwatch Score as it stands now, and the changes that move it (X6). An action counts from its card, so
// nobody has to press Apply, and a defence that is rolled at another screen counts at once.
import { cardAt } from "../../../../core/cards/card.ts";
import { momentOf } from "../../../../core/encounters/confrontation.ts";
import { isConsequence, receiptsOf } from "../../../../core/ledger/outcomes.ts";
import { isUndo, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { asThread, threadOf } from "../../../../core/threads/thread.ts";
import type { Runner } from "../../runner/model.ts";
import type { ActionThread } from "../actions/facts.ts";
import {
  balanceOf,
  cardPart,
  cardsIn,
  roundsOverwatch,
  roundsPart,
  shift,
  type LiveParts,
} from "../rules/overwatch.ts";

/** What a card adds: nothing once it is taken back, or all that it did has been undone. */
export function overwatchFrom(thread: ActionThread): number {
  const applied = receiptsOf(thread).filter(isConsequence);
  const isUndone = applied.length > 0 && applied.every(({ entry }) => isUndo(entry));
  return thread.voided || isUndone ? 0 : thread.state.outcome.overwatch;
}

export function liveParts(actor: Runner): LiveParts {
  const { tally } = actor.system.folded;
  const parts = new Map<string, number>();
  for (const id of cardsIn(tally)) {
    const card = cardAt(id);
    // A copy of the hacker keeps the figures, and not the cards.
    const whole = card?.facts.actor === actor.uuid ? threadOf(card) : null;
    const thread = whole && asThread(whole, "matrixAction");
    if (thread) parts.set(cardPart(id), overwatchFrom(thread));
  }
  const at = momentOf(actor);
  if (at) parts.set(roundsPart(at.encounter), roundsOverwatch(tally, at));
  return parts;
}

const balance = (actor: Runner): number => balanceOf(actor.system.folded.tally, liveParts(actor));

/** Only a GM is shown it, unless it is checked or Baby Monitor runs. */
export const overwatchOf = (actor: Runner): number => Math.max(0, balance(actor));

/** Raises or lowers it by other means than an action, such as a complex form. */
export const overwatchChanges = (actor: Runner, by: number): Change[] => shift(balance(actor), by);

/** A GM always does, and a hacker's own player while Baby Monitor runs (X9). */
export const seesOverwatch = (actor: Runner): boolean =>
  game.user.isGM || (actor.isOwner && actor.system.persona?.running.includes("babyMonitor") === true);
