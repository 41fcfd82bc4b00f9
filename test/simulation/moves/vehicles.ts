/** Driving, crashing, shooting from and at the van, and repairs. */
import { edgeForLead } from "../model/consequences.ts";
import { defenseRatingOf } from "../model/magic.ts";
import { hackersIn } from "../model/matrix.ts";
import type { Card, Member } from "../model/model.ts";
import { act, change, type Effect, type Held, pay } from "../model/resources.ts";
import { DRIVING_CARDS } from "../model/threads.ts";
import { payerOf, speedStep, VAN, vansIn } from "../model/vehicles.ts";
import { applying } from "./cards.ts";
import { diceFrom, type Kind, type Option, QUICK, saying, type View } from "./move.ts";
import { attack, awaitedIn, poolRoll } from "./pools.ts";

const byVans = (
  weight: number,
  options: (view: View, van: Member, held: Held) => Option | Option[],
): Kind => ({
  weight,
  options: (view) =>
    vansIn(view.model)
      .filter(({ uuid }) => view.model.owns(view.seat, uuid))
      .flatMap((van) => options(view, van, view.model.held(van.uuid))),
});

/** A wreck takes no actions, and nor does a vehicle whose driver is out. */
function ifDriven({ model }: View, { uuid }: Member, option: Option): Option {
  return payerOf(model, uuid) !== uuid ? option : { call: option.call, refused: /wreck|unconscious|driver/i };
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
  const option = poolRoll(view, van.uuid, [], (choices) => ["pilot", van.uuid, { ...choices, threshold }]);
  const aboard = [van.uuid, ...van.crew!];
  option.check = saying([aboard, held.speed, threshold ?? VAN.handling, speedDice(held)], (card) => [
    victimsOn(card),
    card.facts.speed,
    card.facts.threshold,
    diceFrom(card.facts.roll, "Counter.speed"),
  ]);
  return ifDriven(view, van, view.privately(option, ...aboard));
}

/** V7. The Major and the Edge are the driver's, and the round is the van's. */
function fire(view: View, van: Member, held: Held): Option {
  const { model } = view;
  const target = view.another(model.cast.get(van.crew![0])!)!;
  const defense = defenseRatingOf(model, target);
  const borne = [...(held.fighting ? [act("major")] : []), ...edgeForLead(VAN.turret - defense)];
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
  "roll in a skid, a crash or a repair": awaitedIn(15, ...DRIVING_CARDS),
  "Apply a crash": applying(20, "handling", "crash"),
  "Apply a repair": applying(20, "repair"),
};
