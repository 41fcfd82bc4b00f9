// Shows on a token the statuses that a game works out for itself, and that no stored Active Effect stands behind.
import { alwaysShown, unsavedEffect } from "../foundry/documents.ts";
import { onceForAll } from "../foundry/queue.ts";
import { gameOf } from "../games.ts";
import { isOurs } from "./model.ts";

export interface Mark {
  /** A status, which the game also puts into `actor.statuses`, or a name for anything else that is drawn there. */
  id: string;
  name: string;
  img: string;
  /** It is drawn large, over the whole token. */
  isOverlay: boolean;
}

/** Foundry draws a token's icons from a list of effects, so each mark joins that list as one that is never saved. */
export function withMarks<Effect extends ActiveEffect>(actor: Actor, effects: readonly Effect[]): Effect[] {
  const marks = isOurs(actor) ? (gameOf(actor).marksOf?.(actor) ?? []) : [];
  const standIns = marks
    .filter(({ id }) => !effects.some(({ statuses }) => statuses.has(id)))
    .map(({ id, name, img, isOverlay }) =>
      unsavedEffect<Effect>(actor, {
        name,
        img,
        statuses: [id],
        flags: { core: { overlay: isOverlay } },
        ...alwaysShown(),
      }),
    );
  return [...effects, ...standIns];
}

/** A mark can come or go with the round, when no document of the actor's has changed. */
export function redrawMarks(actor: Actor): void {
  onceForAll(`marks ${actor.uuid}`, () => {
    if (canvas?.ready) for (const token of actor.getActiveTokens()) void token.drawEffects();
  });
}
