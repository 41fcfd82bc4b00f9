/** Driving, crashing, shooting from and at the van, and repairs. */
import { edgeForLead } from "../model/consequences.ts";
import { defenseRatingOf } from "../model/magic.ts";
import { hackersIn } from "../model/matrix.ts";
import type { Card, Member } from "../model/model.ts";
import { change, type Effect, type Held, pay, RUNNER, spending } from "../model/resources.ts";
import { DRIVING_CARDS, thresholdOn } from "../model/threads.ts";
import {
  isJumpedInto,
  isStalled,
  payerOf,
  RIG,
  rigEdge,
  speedStep,
  STALLED,
  VAN,
  vansIn,
} from "../model/vehicles.ts";
import { applying } from "./cards.ts";
import { by, diceFrom, type Kind, type Option, QUICK, saying, type View } from "./move.ts";
import { attack, awaitedIn, poolRoll } from "./pools.ts";

const byVans = by(({ crew }) => crew, true);

function ifDriven({ model }: View, { uuid }: Member, option: Option): Option {
  return !isStalled(model, uuid) ? option : { call: option.call, refused: STALLED };
}

/** V2: a die for each full Speed Interval. */
const speedDice = ({ speed }: Held): number => 0 - Math.floor(speed / VAN.interval);
const victimsOn = ({ facts }: Card): string[] => facts.opponents.map(({ actor }) => actor);

function changeSpeed(view: View, van: Member, held: Held): Option {
  const { uuid } = van;
  const wanted = view.random.pick(["faster", "faster", "faster", "slower", "brake"]);
  const redone = (now: Held): Effect[] => {
    const by = speedStep(now, wanted);
    return by
      ? [change("speed", by), change(by > 0 ? "spedUp" : "slowedDown", now.fighting * Math.abs(by))]
      : [];
  };
  const call: Option["call"] = ["changeSpeed", uuid, wanted];
  const changes = [{ actor: uuid, effects: redone(held), redone }];
  const moves = redone(held).length > 0;
  return ifDriven(
    view,
    van,
    moves ? { call, changes, thread: `speed of ${uuid}` } : { call, refused: /speed/i },
  );
}

/** V3. The GM often raises the threshold, so that crashes are common. */
function handlingTest(view: View, van: Member, held: Held): Option {
  const threshold = view.random.pick([undefined, 2, 7]);
  const option = poolRoll(view, van.uuid, rigEdge(view.model, van.uuid), (choices) => [
    "pilot",
    van.uuid,
    { ...choices, threshold },
  ]);
  const rig = isJumpedInto(view.model, van.uuid) ? RIG : 0;
  const needed = Math.max(1, (threshold ?? VAN.handling) - rig);
  const aboard = [van.uuid, ...van.crew!];
  option.check = saying([aboard, held.speed, needed, speedDice(held)], (card) => [
    victimsOn(card),
    card.facts.speed,
    thresholdOn(card),
    diceFrom(card.facts.roll, "Counter.speed"),
  ]);
  return ifDriven(view, van, view.privately(option, ...aboard));
}

/** V7. The Major and the Edge are the driver's, and the round is the van's. */
function fire(view: View, van: Member, held: Held): Option {
  const { model } = view;
  const target = view.another(model.cast.get(van.rigger ?? van.crew![0])!)!;
  const defense = defenseRatingOf(model, target);
  const borne = [
    ...rigEdge(model, van.uuid),
    ...spending(held, "major"),
    ...edgeForLead(VAN.turret - defense),
  ];
  const call = (choices: object): Option["call"] => [
    "attack",
    van.uuid,
    "Turret",
    { ...choices, targets: [target], range: "near" },
  ];
  const option = poolRoll(view, van.uuid, borne, call, true, [pay("belt", 1)]);
  option.check = saying([VAN.turret, defense, speedDice(held)], ({ facts }) => [
    facts.rating,
    facts.opponents[0].defenseRating,
    diceFrom(facts.roll, "Counter.speed"),
  ]);
  return ifDriven(view, van, view.privately(option, van.uuid, target));
}

/** V7. Half of its Body strikes the target, and a quarter of the target's strikes it. */
function ram(view: View, van: Member, held: Held): Option[] {
  const { model } = view;
  const { uuid, crew, rigger } = van;
  const target = view.another(model.cast.get(rigger ?? crew![0])!)!;
  if (crew!.includes(target)) return [];
  const rating = payerOf(model, uuid) === uuid ? VAN.pilot : VAN.piloting + VAN.sensor;
  const [defense, intervals] = [defenseRatingOf(model, target), -speedDice(held)];
  const borne = [...rigEdge(model, uuid), ...spending(held, "major"), ...edgeForLead(rating - defense)];
  const option = poolRoll(view, uuid, borne, (choices) => ["ram", uuid, { ...choices, target }]);
  option.check = saying(
    [[target, uuid], rating, defense, VAN.body / 2 + intervals, RUNNER.body / 4 + intervals],
    (card) => [
      victimsOn(card),
      card.facts.rating,
      card.facts.opponents[0].defenseRating,
      card.facts.damage,
      card.facts.recoil,
    ],
  );
  return [ifDriven(view, van, view.privately(option, uuid, target, ...crew!))];
}

/** X2 */
function repairs(view: View): Option[] {
  const { model, random, runners } = view;
  return [...vansIn(model), ...hackersIn(model)].flatMap(({ uuid: target, crew }) => {
    const boxes = model.held(target)[crew ? "physical" : "device"];
    if (!(boxes > 5)) return [];
    const { uuid } = random.pick(runners);
    const job = { target, ...(!crew && { device: "Deck" }) };
    const option = poolRoll(view, uuid, [], (choices) => ["repair", uuid, { ...choices, ...job }]);
    return { ...option, check: saying([target, boxes], ({ facts }) => [facts.holder.actor, facts.boxes]) };
  });
}

export const VEHICLE_MOVES: Record<string, Kind> = {
  "change of speed": byVans(4, changeSpeed),
  "handling test": byVans(3, handlingTest),
  "mounted weapon": byVans(4, fire),
  ram: byVans(3, ram),
  "Apply a ram": applying(20, "ram"),
  "shot at a vehicle": {
    weight: 3,
    options: (view) =>
      vansIn(view.model).map(({ uuid }) => attack(view, view.random.pick(view.runners), uuid)),
  },
  "crash called by the GM": byVans(1.5, ({ seat }, { uuid, crew }, { speed }) => {
    const check = saying([[uuid, ...crew!], speed], (card) => [victimsOn(card), card.facts.speed]);
    return seat === "gm" && speed ? { call: ["crash", uuid, QUICK], pays: true, check } : [];
  }),
  repair: { weight: 2, options: repairs },
  "roll on the road": awaitedIn(15, ...DRIVING_CARDS),
  "Apply a crash": applying(20, "handling", "crash"),
  "Apply a repair": applying(20, "repair"),
};
