/** The rolls in a thread, and their hits. */
import type { Card } from "./model.ts";

export interface State {
  root: Card;
  counted: Card[];
  /** The targets who have applied an attack, with the attacker's hits at that time; and "drain", once that is applied. */
  settled: Map<string, number>;
}

/** Fading is a technomancer's Drain. */
export const roleOf = ({ type, facts }: Card): string =>
  type === "response" ? facts.role.replace("fading", "drain") : type;
export const replyAs = (counted: Card[], role: string, actor?: string) =>
  counted.find((card) => roleOf(card) === role && (actor ?? card.facts.actor) === card.facts.actor);

/** S1 and S10 */
export function hits({ id, facts: { roll } }: Pick<Card, "id" | "facts">, counted: Card[]): number {
  const boosts = counted.filter(({ facts }) => facts.target === id).map(({ facts }) => facts);
  const faces = [...roll.faces.dice, ...roll.faces.exploded];
  for (const { picked, faces: rerolled } of boosts) if (picked.length) faces[picked[0]] = rerolled[0];
  const automatic = [roll, ...boosts].filter(({ boost }) => boost === "autoHit");
  return faces.filter((face) => face >= 5).length + automatic.length;
}

/** The hits of all these rolls. */
export const hitsOf = (rolls: Card[], counted: Card[]): number =>
  rolls.reduce((sum, roll) => sum + hits(roll, counted), 0);

/** The hits of this roll of an actor's, which may have been thrown with the first. Undefined until it is made. */
export function hitsAs(
  { root, counted }: Omit<State, "settled">,
  role: string,
  actor: string,
): number | undefined {
  const thrown = root.facts.answers?.find((one) => one.role === role && one.actor === actor);
  const rolled = thrown ? { id: "thrown", facts: thrown } : replyAs(counted, role, actor);
  return rolled && hits(rolled, counted);
}

/** Null until this target has defended, and after a miss. */
export function netHits({ root, counted, settled }: State, target: string): number | null {
  const defense = hitsAs({ root, counted }, "oppose", target) ?? Infinity;
  const net = (settled.get(target) ?? hits(root, counted)) - defense;
  return net < 0 ? null : net;
}
