// Who gets a turn. The defeated get none, and a group has one, at the first of its members who still stands.
import { isOurs } from "../actors/model.ts";
import { gameOf } from "../games.ts";

export const groupOf = ({ actor }: Combatant): { id: string; name: string } | undefined =>
  isOurs(actor) ? gameOf(actor).initiative.groupOf?.(actor) : undefined;

/** Someone who is in no group counts as one by themselves. */
export const groupIdOf = (combatant: Combatant): string => groupOf(combatant)?.id ?? combatant.id ?? "";

export const sharesTurn = (one?: Combatant | null, other?: Combatant | null): boolean =>
  !!one && !!other && groupIdOf(one) === groupIdOf(other);

/** The combatant and the rest of their group. */
export function sharingWith(combatant: Combatant): Combatant[] {
  const id = groupIdOf(combatant);
  return combatant.parent?.combatants.filter((other) => groupIdOf(other) === id) ?? [combatant];
}

/** The first of each group, and all who are in none. */
export function oneOfEachGroup(combatants: readonly Combatant[]): Combatant[] {
  const ids = combatants.map(groupIdOf);
  return combatants.filter((_, index) => ids.indexOf(ids[index] ?? "") === index);
}

/** The indexes in the order at which someone has a turn. */
export const turnsTaken = ({ turns }: Combat): number[] =>
  oneOfEachGroup(turns.filter(({ isDefeated }) => !isDefeated)).map((one) => turns.indexOf(one));

export const firstTurn = (combat: Combat): number => turnsTaken(combat)[0] ?? 0;

/** The same without the turn that is being taken, which has moved to another member if the first has just fallen. */
const otherTurns = (combat: Combat): number[] =>
  turnsTaken(combat).filter((index) => !sharesTurn(combat.turns[index], combat.combatant));

/** Where a move to this place ends: at the next turn that someone takes, in the direction of the move. */
export function landing(combat: Combat, round: number, turn: number): number {
  if (round === combat.round && turn === combat.turn) return turn;
  const isBack = (round - combat.round || turn - (combat.turn ?? -1)) < 0;
  const taken = round === combat.round ? otherTurns(combat) : turnsTaken(combat);
  return (isBack ? taken.findLast((index) => index <= turn) : taken.find((index) => index >= turn)) ?? turn;
}
