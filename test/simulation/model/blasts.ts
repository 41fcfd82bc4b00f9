/** C9: the cast's grenade, and how far from it each of its victims is. */
import { type Card } from "./model.ts";
import { hits, hitsAs, replyAs, type State } from "./rolls.ts";

export const GRENADE = { groundZero: 8, close: 6, near: 3, radius: 7, status: "wet" };

/** As the thrower named it, which was checked as the card was posted. */
export function metresFromAim({ facts }: Card, victim: string): number {
  const { x, y } = facts.places[facts.opponents.findIndex(({ actor }) => actor === victim)];
  return Math.round(Math.hypot(x, y));
}

/** The damage that a victim must soak. They stand to the side of the scatter's line, and a dive gains a metre a hit. */
export function blastOn(state: State, victim: string): number {
  const { root, counted, settled } = state;
  const [first, second] = root.facts.scatter.faces;
  const scatter = Math.max(0, first + second - (settled.get(victim) ?? hits(root, counted)));
  // Distances are measured to a tenth of a metre.
  const from = Math.ceil(Math.round(10 * Math.hypot(scatter, metresFromAim(root, victim))) / 10);
  const metres = from + (hitsAs(state, "avoid", victim) ?? 0);
  if (metres > GRENADE.radius) return 0;
  return metres > 3 ? GRENADE.near : metres ? GRENADE.close : GRENADE.groundZero;
}

export const mayAvoid = (state: State, victim: string): boolean =>
  state.root.facts.opponents.some(({ actor }) => actor === victim) &&
  blastOn(state, victim) > 0 &&
  !state.settled.has(victim) &&
  ["avoid", "soak"].every((role) => !replyAs(state.counted, role, victim));
