// Who has had their turn in this round, so that a score which changes in mid-round neither skips anyone nor gives them a
// second turn. Whoever passes the turn sends the list along with it, since a player may store nothing on an encounter. A
// screen that has not been sent one yet goes by the order.
import { savedId } from "../foundry/documents.ts";
import { sharesTurn, sharingWith, turnsTaken } from "./turns.ts";

/** The options of an update that may pass the turn. */
export interface Passing {
  /** The ids of those who have had their turn, earliest first. */
  legendTurnsHad?: string[];
  /** False if it only puts the turn's index right. */
  turnEvents?: boolean;
}

export const passesTurn = (changes: object, { turnEvents }: Passing): boolean =>
  ("turn" in changes || "round" in changes) && turnEvents !== false;

const heard = new Map<string, { round: number; ids: string[] }>();

export function noteTurnsHad(combat: Combat, { legendTurnsHad: ids }: Passing): void {
  if (ids) heard.set(savedId(combat), { round: combat.round, ids });
  else heard.delete(savedId(combat));
}

/** Once all the scores have been cleared, there is only the new order to go by. */
export function forgetTurnsIfReset(combat: Combat): void {
  if (combat.turns.every(({ initiative }) => initiative === null)) heard.delete(savedId(combat));
}

/** Whoever has the turn is not among them. */
function turnsHad(combat: Combat): Combatant[] {
  const known = heard.get(savedId(combat));
  const all =
    known?.round === combat.round
      ? known.ids.flatMap((id) => combat.combatants.get(id) ?? [])
      : combat.turns.slice(0, combat.turn ?? 0);
  return all.filter((one) => !sharesTurn(one, combat.combatant));
}

/** The index of the fastest who is still owed a turn in this round. */
export function turnOwed(combat: Combat): number | undefined {
  const done = turnsHad(combat);
  return turnsTaken(combat).find((index) => {
    const taker = combat.turns[index];
    return ![combat.combatant, ...done].some((one) => sharesTurn(one, taker));
  });
}

/** The index of whoever had the turn before this one, in this round. */
export function turnBefore(combat: Combat): number | undefined {
  const taken = turnsTaken(combat);
  return turnsHad(combat)
    .flatMap((one) => taken.find((index) => sharesTurn(one, combat.turns[index])) ?? [])
    .at(-1);
}

/** The list as it will be once the turn has moved to this place. Those whom it passes over have had their chance. */
export function turnsHadAt(combat: Combat, round: number, turn: number): string[] {
  const { turns, combatant } = combat;
  if (round !== combat.round) return turns.slice(0, round < combat.round ? turn + 1 : turn).map(savedId);
  const done = turnsHad(combat);
  const back = done.findIndex((one) => sharesTurn(one, turns[turn]));
  const passed = [...done, ...(combatant ? sharingWith(combatant) : []), ...turns.slice(0, turn)];
  return [...new Set(back < 0 ? passed : done.slice(0, back))].map(savedId);
}
