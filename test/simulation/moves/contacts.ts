/** Legwork and buying what a contact holds back; SINs and scanners. */
import { depthsOf, fakesIn, LIFE } from "../model/life.ts";
import type { Change, Member } from "../model/model.ts";
import { change, type Held, pay, set } from "../model/resources.ts";
import { applying } from "./cards.ts";
import { atPrice, byLives, someOf } from "./money.ts";
import { deed, diceFrom, type Kind, type Option, QUICK, saying, type View } from "./move.ts";
import { poolRoll } from "./pools.ts";

/** K2 */
function legwork(view: View, { uuid }: Member, held: Held): Option {
  const price = view.random.pick([500, 3000]);
  const option = poolRoll(view, uuid, [], (choices) => [
    "legwork",
    uuid,
    { ...choices, contact: "Fixer", price },
  ]);
  option.check = saying([2 * LIFE.connection, held.loyalty, price], ({ facts }) => [
    facts.faces.length,
    diceFrom(facts.roll, "loyalty"),
    facts.price,
  ]);
  return view.privately(option, uuid);
}

/** K2: for nuyen, or all of it for a favour. Two who buy at once make one purchase. */
function purchases({ model, seat, random, recent }: View): Option[] {
  const own = recent.filter(
    ({ root, isVoid }) => root.type === "legwork" && !isVoid && model.owns(seat, root.facts.actor),
  );
  return own.flatMap((thread) => {
    const {
      id,
      facts: { actor, price },
    } = thread.root;
    const [{ knows, has }, held] = [depthsOf(model, thread), model.held(actor)];
    if (has === knows) return [];
    const favour = held.favours > 0 && random.chance(0.2);
    const points = favour ? knows - has : 1 + random.below(Math.min(2, knows - has));
    const slots = Array.from({ length: 11 }, (_, taken) => `${id}_${taken ? `buy${taken}` : "apply"}`);
    const slot = slots.find((one) => !model.standing(actor, one));
    const effects = [favour ? change("favours", -1) : pay("nuyen", points * price)];
    const changes: Change[] = [
      { actor, slot, name: slot, effects, points, thread: id, closes: thread.counted },
    ];
    const call: Option["call"] = ["buyLegwork", { card: id }, { depth: has + points, favour }];
    return atPrice(held, favour ? 0 : points * price, {
      call,
      changes,
      thread: id,
      onceOnly: true,
      writes: favour ? 4 : 2,
    });
  });
}

/** K4 */
function buySin({ model, random, seat }: View, { uuid }: Member, held: Held): Option[] {
  const [name, rating] = [`${seat}'s ${model.steps}`, 1 + random.below(3)];
  const effects = [pay("nuyen", 2500 * rating), set(`sin ${name}`, rating)];
  const option = deed(uuid, held, () => effects, ["buyIdentity", uuid, { ...QUICK, name, rating }]);
  return fakesIn(held).length < 2 ? [atPrice(held, 2500 * rating, option)] : [];
}

/** K4. Each shows their best, and only a working fake is left to the dice. */
function scan(view: View): Option[] {
  const [uuids, rating] = [someOf(view).map(({ uuid }) => uuid), 1 + view.random.below(5)];
  const shown = uuids.map((uuid) => fakesIn(view.model.held(uuid)).sort((a, b) => b.rating - a.rating)[0]);
  const check = saying(
    uuids.map((uuid, index) => [uuid, shown[index]?.name ?? "", shown[index] ? 2 * rating : 0]),
    ({ facts }) => facts.checks.map(({ actor, sin, faces }) => [actor, sin.name, faces.length]),
  );
  return shown.some(Boolean) ? [{ call: ["checkSin", uuids, { ...QUICK, rating }], pays: true, check }] : [];
}

export const CONTACT_MOVES: Record<string, Kind> = {
  legwork: byLives(2, legwork),
  "buying depth": { weight: 10, options: purchases },
  "buying a SIN": byLives(2, buySin),
  scanner: { weight: 2, options: scan },
  "Apply a scanner": applying(10, "scan"),
};
