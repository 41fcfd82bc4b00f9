// Whose turn it is when a score changes. Foundry keeps the turn with the combatant who has it, which is right in
// mid-round. But an encounter that starts before anyone has rolled gives the turn to whoever happens to be listed
// first, and all who then roll higher would be skipped.
import { savedId } from "../foundry/documents.ts";
import { listen } from "../foundry/hooks.ts";
import { attempt } from "../foundry/refusal.ts";
import { holderOf } from "./reorder.ts";
import { passesTurn, type Passing } from "./turns-had.ts";
import { firstTurn } from "./turns.ts";

/** Nobody has finished a turn yet, so a roll may still decide who goes first. */
export const isAtTheTop = (combat: Combat): boolean =>
  combat.round === 1 && combat.turn !== null && combat.turn <= firstTurn(combat);

/** The first round is still waiting for its order. */
function isOpening(combat: Combat): boolean {
  const unrolled = combat.turns.filter(({ initiative }) => initiative === null);
  if (combat.round === 1 && unrolled.length === combat.turns.length) return true;
  return isAtTheTop(combat) && unrolled.some(({ isDefeated }) => !isDefeated);
}

/** How often a turn is put right while other people's changes keep landing. */
const MOST_REPAIRS = 3;

/**
 * Makes a write that changes initiative, and sees that the right combatant has the turn afterwards. Foundry stores the
 * turn as an index into the sorted list, which it works out before it writes; so two changes at once can leave it
 * pointing at someone else. `combatTurn` is Foundry's option for an index to give the turn to; open systems pass it
 * only with `turnEvents: false`.
 *   Ada has the turn, at index 0. Bo and Cy pass her at one instant, and each writes index 1.
 *   She is now at index 2, so the turn is moved there.
 */
export async function keepingTurn<T>(
  combat: Combat,
  combatTurn: number | undefined,
  write: (options: { combatTurn?: number; turnEvents?: false }) => Promise<T>,
): Promise<T> {
  let index = combatTurn ?? (isOpening(combat) ? 0 : undefined);
  let holder = holderOf(combat);
  // Someone may end the turn while the write is on its way.
  const stop = listen("updateCombat", (updated: Combat, changes: object, options: Passing) => {
    if (updated.id === combat.id && passesTurn(changes, options))
      [index, holder] = [undefined, combat.combatant?.id];
  });
  try {
    const result = await write(index === undefined ? {} : { combatTurn: index, turnEvents: false });
    // Foundry works out the index before it writes, so of two changes at once, the second gets it wrong.
    for (let repairs = 0; repairs < MOST_REPAIRS && game.combats.has(savedId(combat)); repairs++) {
      const turn =
        index === 0 ? firstTurn(combat) : (index ?? combat.turns.findIndex(({ id }) => id === holder));
      if (turn < 0 || turn === combat.turn) break;
      await attempt(() => combat.update({ turn }, { turnEvents: false }));
    }
    return result;
  } finally {
    stop();
  }
}
