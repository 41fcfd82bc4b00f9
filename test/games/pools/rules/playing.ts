// Plays a procedure with no table: rolls of so many hits, and the state that they come to.
import { poolThread } from "../../../../src/games/pools/rules/thread.ts";

export const rollOf = (hits: number, more: object = {}): any => ({
  choice: {},
  lines: [],
  size: 8,
  method: "roll",
  boost: "",
  faces: { dice: Array.from({ length: 8 }, (_, index) => (index < hits ? 5 : 3)), wild: [], exploded: [] },
  ...more,
});
export const rolled = (role: string, actor: string, hits: number): any => ({
  id: role,
  role,
  actor,
  roll: rollOf(hits),
});
export function play(procedure, hits: number, ...replies: object[]): any {
  const { rules, start } = poolThread(procedure, rolled("lead", "mage", hits));
  return replies.reduce((state: any, reply: any) => rules.add(state, reply), start);
}
