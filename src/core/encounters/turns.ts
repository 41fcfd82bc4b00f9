// Who gets a turn. The defeated get none, and a group has one, at the first of its members who still stands.
import { isOurs } from "../actors/model.ts";
import { gameOf } from "../games.ts";

export const groupOf = ({ actor }: Combatant): { id: string; name: string } | undefined =>
  isOurs(actor) ? gameOf(actor).initiative.groupOf?.(actor) : undefined;

/** What those who share a score and a turn have in common. */
export const sideOf = (combatant: Combatant): string => groupOf(combatant)?.id ?? combatant.id ?? "";

/** The combatant and the rest of their group. */
export function sharingWith(combatant: Combatant): Combatant[] {
  const side = sideOf(combatant);
  return combatant.parent?.combatants.filter((other) => sideOf(other) === side) ?? [combatant];
}

/** The first of each group, and all who are in none. */
export function oneOfEachSide(combatants: readonly Combatant[]): Combatant[] {
  const sides = combatants.map(sideOf);
  return combatants.filter((_, index) => sides.indexOf(sides[index] ?? "") === index);
}

/** The indexes in the order at which someone has a turn. */
export const turnsTaken = ({ turns }: Combat): number[] =>
  oneOfEachSide(turns.filter(({ isDefeated }) => !isDefeated)).map((one) => turns.indexOf(one));

export const firstTurn = (combat: Combat): number => turnsTaken(combat)[0] ?? 0;

/** The same without the turn that is being taken, which has moved to another member if the first has just fallen. */
function otherTurns(combat: Combat): number[] {
  const side = combat.combatant && sideOf(combat.combatant);
  return turnsTaken(combat).filter((index) => {
    const taker = combat.turns[index];
    return taker && sideOf(taker) !== side;
  });
}

/** Where a move to this place ends: at the next turn that someone takes, in the direction of the move. */
export function landing(combat: Combat, round: number, turn: number): number {
  if (round === combat.round && turn === combat.turn) return turn;
  const isBack = (round - combat.round || turn - (combat.turn ?? -1)) < 0;
  const taken = round === combat.round ? otherTurns(combat) : turnsTaken(combat);
  return (isBack ? taken.findLast((index) => index <= turn) : taken.find((index) => index >= turn)) ?? turn;
}
