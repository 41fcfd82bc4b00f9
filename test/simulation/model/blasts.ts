/** C9: the cast's grenade, and how far from it each of its victims is. */
import { afterSoak, harm } from "./harm.ts";
import type { Part } from "./magic-consequences.ts";
import { type Card } from "./model.ts";
import { damage } from "./resources.ts";
import { inflict } from "./statuses.ts";
import { hits, hitsAs, partOf, replyAs, type State, type Thread } from "./threads.ts";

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

/** Its status reaches everyone in it, whatever they soak. */
export const blastParts = (thread: Thread): Part[] =>
  thread.root.facts.opponents.flatMap(({ actor }): Part[] => {
    const [dealt, soaked] = [blastOn(thread, actor), hitsAs(thread, "soak", actor)];
    if (!dealt || soaked === undefined) return [];
    const boxes = Math.max(0, dealt - soaked);
    const others = [...afterSoak(boxes, 0), inflict(GRENADE.status)];
    return [
      [
        actor,
        "apply",
        partOf(thread, actor),
        (held) => harm(held, boxes ? [damage(boxes, false)] : [], others),
      ],
    ];
  });
