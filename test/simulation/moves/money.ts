/** Nuyen, rent, Heat and Reputation, the end of a run, and spending Karma. */
import { burnSin, earn, fakesIn, hasLife, LIFE, monthsPass } from "../model/life.ts";
import type { Change, Member } from "../model/model.ts";
import { change, type Effect, type Held, pay } from "../model/resources.ts";
import { applying } from "./cards.ts";
import { by, deed, type Kind, type Option, QUICK, saying, to, type View } from "./move.ts";

export const byLives = by(hasLife, true);

/** Some of those whom this seat owns, and at least one. */
export function someOf({ model, seat, random }: View): Member[] {
  const all = model.ownedBy(seat).filter(hasLife);
  const first = random.pick(all);
  return all.filter((one) => one === first || random.chance(0.6));
}

/** It is refused to one who has too little. */
export const atPrice = (held: Held, price: number, option: Option): Option =>
  held.nuyen >= price ? option : { call: option.call, refused: /¥/ };

/** To a stranger, or to another runner, who gets it at once if the same seat owns them. */
function payment({ model, seat, random }: View, { uuid }: Member, held: Held): Option {
  // Two such payments at once cannot both be covered.
  const amount = random.pick([250, 4000, held.nuyen + 1, Math.ceil(0.6 * held.nuyen) || 1]);
  const other = random.pick([...model.cast.values()].filter(hasLife)).uuid;
  const call: Option["call"] = ["payNuyen", uuid, { ...QUICK, amount, ...(other !== uuid && { to: other }) }];
  const option = deed(uuid, held, () => [pay("nuyen", amount)], call);
  if (other !== uuid && model.owns(seat, other))
    option.changes!.push({ actor: other, effects: [change("nuyen", amount)], isSequel: true });
  if (other !== uuid) option.check = saying([other, amount], ({ facts }) => [facts.to.actor, facts.amount]);
  return atPrice(held, amount, option);
}

/** A notice that does the same to each of several. */
function toSeveral(view: View, name: string, amount: number, counter: string): Option[] {
  const uuids = someOf(view).map(({ uuid }) => uuid);
  const changes = uuids.flatMap((uuid) => to(uuid, change(counter, amount)));
  return [{ call: [name, uuids, { ...QUICK, amount }], changes, pays: true, writes: 2 }];
}

/** K3. Two who pay at once pay the same months, and so pay once. */
function rent(view: View): Option[] {
  const [months, isIdle] = [view.random.pick([1, 1, 2, 7]), view.random.chance(0.5)];
  const uuids = someOf(view).map(({ uuid }) => uuid);
  const changes = uuids.map((actor): Change => {
    const held = view.model.held(actor);
    const redone = (now: Held) => (now.months === held.months ? monthsPass(now, months, isIdle) : []);
    return { actor, effects: redone(held), redone };
  });
  const call: Option["call"] = ["payRent", uuids, { ...QUICK, months, isIdle }];
  return [{ call, changes, pays: true, onceOnly: true, thread: "the rent", writes: 4 }];
}

function payAhead({ random }: View, { uuid }: Member, held: Held): Option {
  const months = 1 + random.below(2);
  const effects = [pay("nuyen", months * LIFE.rent), change("prepaid", months)];
  const call: Option["call"] = ["payAhead", uuid, "Flat", { ...QUICK, months }];
  return atPrice(
    held,
    months * LIFE.rent,
    deed(uuid, held, () => effects, call),
  );
}

/** K7 */
function lowerHeat({ random }: View, { uuid }: Member, held: Held): Option[] {
  if (!held.heat) return [];
  const points = 1 + random.below(Math.min(3, held.heat));
  const bribe = () => [pay("nuyen", 1000 * points), pay("heat", points)];
  const favour = (now: Held) => (now.heat ? [pay("heat", Math.min(2, now.heat)), change("loyalty", -1)] : []);
  const asked = deed(uuid, held, favour, ["lowerHeat", uuid, { ...QUICK, contact: "Fixer" }]);
  return [
    atPrice(held, 1000 * points, deed(uuid, held, bribe, ["lowerHeat", uuid, { ...QUICK, points }])),
    held.loyalty > 1 ? asked : { call: asked.call, refused: /Loyalty/ },
  ];
}

/** K5 to K7. Its dice are fixed, since its receipts can stand with no card to show them. */
function endRun(view: View): Option[] {
  const { model, random } = view;
  const actors = someOf(view).map(({ uuid }) => uuid);
  const [sum, karma, reputation] = [
    random.pick([0, 10_001, 35_000]),
    random.pick([0, 5, 40]),
    random.below(5) - 2,
  ];
  const [faces, otherNotice] = [[1 + random.below(6), 1 + random.below(6)], random.pick([-4, 0, 3, 9])];
  const total = otherNotice > -4 ? faces[0] + faces[1] + otherNotice : 0;
  const heat = total >= 15 ? 2 : Number(total >= 9);
  const isDue = actors.some((uuid) => model.held(uuid).heat < 10 && model.held(uuid).heat + heat >= 10);
  const [sin] = (isDue ? actors : [])
    .flatMap((holder) => fakesIn(model.held(holder)).map((one) => ({ ...one, holder })))
    .sort((a, b) => a.rating - b.rating);
  const changes = actors.map((actor, index): Change => {
    const redone = (held: Held): Effect[] => [
      change("nuyen", Math.floor(sum / actors.length) + Number(index < sum % actors.length)),
      ...earn(held, karma),
      change("reputation", reputation + Number(!total)),
      change("heat", heat),
      ...(sin?.holder === actor ? [burnSin(sin.name)] : []),
    ];
    return { actor, effects: redone(model.held(actor)), redone, isOfTeam: true };
  });
  const call: Option["call"] = [
    "endRun",
    { ...QUICK, force: true, actors, pay: sum, karma, reputation, otherNotice },
  ];
  const check = saying([total ? faces : [], sin?.name ?? ""], ({ facts }) => [facts.dice, facts.burn.sin]);
  return view.seat === "gm" ? [{ call, changes, faces, check, pays: true, onceOnly: true, writes: 5 }] : [];
}

const RANKED = {
  stealth: { of: "skill", most: 9 },
  perception: { of: "skill", most: 9 },
  strength: { of: "attribute", most: 9 },
};

/** K5. Of two who buy one rank at once, one pays. */
function advance({ model, random }: View, { uuid }: Member, held: Held): Option {
  const [id, { of, most }] = Object.entries(RANKED)[(model.steps + Number(random.chance(0.2))) % 3];
  const rank = held[id] + 1;
  const call: Option["call"] = ["advance", uuid, { ...QUICK, [of]: id }];
  if (rank > most || held.karma < 5 * rank) return { call, refused: rank > most ? /9/ : /Karma/ };
  const redone = (now: Held) => (now[id] < rank ? [pay("karma", 5 * rank), change(id, 1)] : []);
  return { ...deed(uuid, held, redone, call), onceOnly: true };
}

const TYPED = { nuyen: [0, 1999, 30_000], karma: [0, 30, 400], heat: [0, 8, 9], reputation: [-11, 0, 4] };

/** Every seat picks the same counter in one step, so that two can type into it at once. */
function typeFigure({ model, random }: View, { uuid }: Member, held: Held): Option[] {
  const [name, values] = Object.entries(TYPED)[model.steps % 4];
  const value = random.pick(values);
  const earned = name === "karma" ? Math.max(0, value - held.karma) : 0;
  const effects = [change(name, value - held[name]), change("totalKarma", earned)];
  const changes = [{ actor: uuid, effects, typed: { name, value, earned } }];
  return value === held[name]
    ? []
    : [{ call: ["edit", uuid, `system.${name}`, value], changes, thread: `deeds of ${uuid}` }];
}

export const MONEY_MOVES: Record<string, Kind> = {
  payment: byLives(3, payment),
  "Apply a payment": applying(8, "payment"),
  income: {
    weight: 1.5,
    options: (view) => toSeveral(view, "receiveNuyen", view.random.pick([1, 12_000]), "nuyen"),
  },
  "change of Reputation": {
    weight: 2,
    options: (view) =>
      view.seat === "gm"
        ? toSeveral(view, "changeReputation", view.random.pick([-3, -1, 2]), "reputation")
        : [],
  },
  rent: { weight: 2, options: rent },
  "rent paid ahead": byLives(1, payAhead),
  "lowering Heat": byLives(1, lowerHeat),
  "end of a run": { weight: 7, options: endRun },
  advance: byLives(3, advance),
  "standing, by a hand edit": byLives(2, typeFigure),
};
