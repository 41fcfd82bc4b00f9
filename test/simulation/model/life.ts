/** K1 to K7: a runner's money, name, home, contact and SINs, as more of their named numbers. */
import type { Part } from "./magic-consequences.ts";
import type { Card, Member, Model } from "./model.ts";
import { change, countedAs, type Effect, type Held, pay, set } from "./resources.ts";
import { hits } from "./rolls.ts";
import { type Thread } from "./threads.ts";

export const LIFE = {
  nuyen: 20_000,
  heat: 6,
  rent: 2000,
  connection: 6,
  loyalty: 9,
  favours: 5,
  strength: 2,
};

export const hasLife = ({ start }: Member): boolean => "nuyen" in start;

/** Those that have been bought, the oldest first. */
export const sinsIn = (held: Held) =>
  countedAs(held, "sin").map(([name, rating]) => ({ name, rating, isBurned: held[`burned ${name}`] > 0 }));
export const fakesIn = (held: Held) => sinsIn(held).filter(({ isBurned }) => !isBurned);
export const burnSin = (name: string): Effect => set(`burned ${name}`, 1);

export const sinsShown = (held: Held): string[] =>
  sinsIn(held)
    .map(({ name, rating, isBurned }) => `${name} of rating ${rating}${isBurned ? ", burned" : ""}`)
    .sort();

/** K3 and K7. Each month is paid ahead, or whole, or not at all. An idle one takes 1 Heat, up to 3 in a year. */
export function monthsPass(held: Held, months: number, isIdle: boolean): Effect[] {
  const [now, all]: [Held, Effect[]] = [{ ...held }, []];
  for (let month = 0; month < months; month++) {
    const idled = `idled in ${Math.floor(now.months / 12)}`;
    const isUnpaid = !now.prepaid && now.nuyen < LIFE.rent;
    const effects = [
      change("months", 1),
      set("isUnpaid", Number(isUnpaid)),
      ...(isUnpaid ? [] : [now.prepaid ? change("prepaid", -1) : pay("nuyen", LIFE.rent)]),
      ...(isIdle && now.heat && (now[idled] ?? 0) < 3 ? [change("heat", -1), change(idled, 1)] : []),
    ];
    for (const effect of effects) effect(now);
    all.push(...effects);
  }
  return all;
}

/** K5. Karma that is held was earned, however it came. */
export const earn = ({ karma, totalKarma }: Held, amount: number): Effect[] =>
  amount ? [change("karma", amount), change("totalKarma", Math.max(0, karma - totalKarma) + amount)] : [];

const hitsIn = (faces: number[]): number => faces.filter((face) => face >= 5).length;

/** K2: what the contact knows, and the depth that the runner has by their hits and their purchases. */
export function depthsOf(model: Model, { root, counted }: Thread): { knows: number; has: number } {
  const knows = Math.min(10, hitsIn(root.facts.faces));
  const bought = model.changesOf(root.id).reduce((sum, { points = 0 }) => sum + points, 0);
  return { knows, has: Math.min(knows, hits(root, counted) + bought) };
}

/** K4. Which SIN was shown was checked as the card was posted. */
const scan = ({ facts }: Card): Part[] =>
  facts.checks.map(({ actor, sin, faces }): Part => [
    actor,
    "apply",
    {},
    (held) =>
      fakesIn(held)
        .filter(({ name, rating }) => name === sin.name && hitsIn(faces) > rating)
        .map(({ name }) => burnSin(name)),
  ]);

/** What Apply should do on the card of a scanner, or of a payment to another runner. */
export function lifeParts({ root }: Thread): Part[] {
  if (root.type === "payment")
    return [[root.facts.to.actor, "apply", {}, () => [change("nuyen", root.facts.amount)]]];
  return root.type === "scan" ? scan(root) : [];
}
