// Ends all that is between a hacker and a target that has been reset or deleted.
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { isGone } from "../../../../core/threads/verdicts.ts";
import type { Runner } from "../../runner/model.ts";
import { lift } from "../../statuses/changes.ts";
import { leavingHostChanges } from "../persona/leaving.ts";
import { madeUpAt } from "../rules/books.ts";
import { losingChanges, marksOf } from "./books.ts";

/** What IC took from them comes back, and a link-lock ends unless somebody else holds one too. */
export function expelChanges(actor: Runner, isOver: (target: string) => boolean): Change[] {
  const marks = marksOf(actor).filter(({ target }) => isOver(target));
  const holders = actor.system.persona?.lockedBy ?? [];
  return [
    ...losingChanges(actor, marks),
    ...(marks.some(({ what }) => what === "inside") ? leavingHostChanges(actor) : []),
    ...holders.filter(isOver).map((uuid) => add(`lockedBy:${uuid}`, -1)),
    ...(holders.length && holders.every(isOver) ? [lift(actor, "linkLocked")] : []),
  ];
}

export const isDeleted = (target: string): boolean => !madeUpAt(target) && isGone(target);
