import { exportWith, IMPORTED, WEAPONS } from "../cast.ts";
import { edgeForDefending, edgeForLead } from "../model/consequences.ts";
import { defenseRatingOf, isThrown, SHIELD, strengthOn } from "../model/magic.ts";
import type { Card, Member } from "../model/model.ts";
import {
  act,
  burn,
  buyBack,
  change,
  type Effect,
  type Held,
  pay,
  RUNNER,
  survive,
} from "../model/resources.ts";
import { isBarredFromEdge, levelOf, lift, setStatus, stateOf } from "../model/statuses.ts";
import { BOOSTED, type Due, hasBoosted, mayAssist, mayBoost, type Thread } from "../model/threads.ts";
import { cannotRegain, costOf, payerOf, rigEdge, STALLED } from "../model/vehicles.ts";
import {
  diceFrom,
  isUnfollowed,
  type Kind,
  named,
  type Option,
  paying,
  QUICK,
  replying,
  saying,
  to,
  type View,
} from "./move.ts";

/** S10 */
const PRICES = { rerollOne: 1, allyGains: 2, autoHit: 3, healStun: 3, addEdge: 4 };
type Boost = keyof typeof PRICES;

function affordable({ model }: View, uuid: string, ...boosts: Boost[]): Boost[] {
  const held = model.held(payerOf(model, uuid));
  return boosts.filter((boost) => PRICES[boost] <= held.edge && !isBarredFromEdge(held));
}

/** A roll that costs this much, and now and then a boost as well. What is `own` is a vehicle's, and never its driver's. */
export function poolRoll(
  view: View,
  uuid: string,
  cost: Effect[],
  call: (choices: object) => Option["call"],
  mayBuy = true,
  own: Effect[] = [],
): Option {
  const boost =
    mayBuy && view.random.chance(0.3) && view.random.pick(affordable(view, uuid, "autoHit", "addEdge"));
  const choices = { ...QUICK, overspend: true, boost: boost || "" };
  const changes = costOf(view.model, uuid, boost ? [...cost, pay("edge", PRICES[boost])] : cost, own);
  return { call: call(choices), changes, pays: true };
}

/** C7. The rounds come out of the runner's stock, which is too large to run out. */
function reloading({ ammo }: Held): Effect[] {
  return [change("ammo", RUNNER.magazine), change("rounds", ammo - RUNNER.magazine), act("major")];
}

/** C11: the others of the attacker's group who still stand, and are not being shot at. */
const joinersOf = ({ model }: View, attacker: Member, targets: string[]): string[] =>
  [...model.cast.values()]
    .filter((other) => attacker.isGrouped && other.isGrouped && other !== attacker)
    .map(({ uuid }) => uuid)
    .filter((uuid) => !targets.includes(uuid) && stateOf(model.held(uuid)) === "fine");

/** S13, S17, C1 to C3 and C11. A wide burst takes four rounds, and 2 from the rating. */
export function attack(view: View, member: Member, only?: string): Option {
  const { model, random } = view;
  const { uuid } = member;
  // The model has no burning vehicles.
  const weapon = random.pick(["Rifle", "Rifle", "Taser", only ? "Taser" : "Torch"] as const);
  const { capacity, stun, element } = WEAPONS[weapon];
  const held = model.held(uuid);
  const targets = only
    ? [only]
    : [...new Set([view.another(member)!, ...(capacity ? [view.another(member)!] : [])])];
  const [rounds, lost] = targets.length > 1 ? [4, 2] : [1, 0];
  if (capacity && (held.ammo < rounds || (held.ammo < capacity && random.chance(0.3)))) {
    const changes = named(view, "reload", [{ actor: uuid, effects: reloading(held), redone: reloading }]);
    return { call: ["reload", uuid, weapon, { ...QUICK, overspend: true }], changes, writes: 3 };
  }
  const group = random.chance(0.75);
  const joiners = group ? joinersOf(view, member, targets) : [];
  const rating = WEAPONS[weapon].rating - lost + joiners.length + 2 * levelOf(held, "prone");
  const defenses = targets.map((target) => defenseRatingOf(model, target));
  const isCovered = levelOf(held, "cover") > 0;
  const cost = [
    ...(held.fighting || joiners.length ? [act("major")] : []),
    ...(held.fighting && isCovered ? [act("minor")] : []),
    ...(isCovered ? [] : edgeForLead(rating - Math.max(...defenses))),
    ...(capacity ? [pay("ammo", rounds)] : []),
    ...(levelOf(held, "aiming") ? [lift("aiming")] : []),
  ];
  const shot = poolRoll(view, uuid, cost, (choices) => [
    "attack",
    uuid,
    weapon,
    { ...choices, targets, group, range: "near" },
  ]);
  for (const made of shot.changes ?? []) made.joiners = joiners;

  const right = { rating, defenses, stun, element, groupDice: Math.floor(joiners.length / 2) };
  shot.check = saying(right, termsOn);
  return view.privately(shot, uuid, ...targets);
}

const termsOn = ({ facts: { rating, opponents, stun, element, roll } }: Card) => ({
  rating,
  defenses: opponents.map(({ defenseRating }) => defenseRating),
  stun,
  element,
  groupDice: diceFrom(roll, "Group.attack"),
});

const starting = (weight: number, terms: object, mayBuy = true): Kind => ({
  weight,
  options: (view) =>
    view.runners.map(({ uuid }) =>
      view.privately(
        poolRoll(view, uuid, [], (choices) => ["rollPool", uuid, { ...choices, ...terms }], mayBuy),
        uuid,
      ),
    ),
});

/** S8. A defence that was deleted has left its Edge behind. */
export function edgeFromRatings({ model }: View, { root }: Thread, { role, actor }: Due): Effect[] {
  const hasGained = model.changesOf(root.id).some((made) => made.actor === actor && made.gainsEdge);
  return role === "oppose" && !hasGained ? edgeForDefending(root, actor) : [];
}

/** C2: now and then, the actions that a defender takes out of turn, with what they cost and leave. */
function guarding(
  { model, random }: View,
  uuid: string,
  isMelee: boolean,
): [choices: object, cost: Effect[]] {
  const held = model.held(uuid);
  if (model.cast.get(uuid)!.crew || stateOf(held) !== "fine") return [{}, []];
  const guard = random.pick(["", "", "dodge", isMelee || levelOf(held, "prone") ? "" : "hitTheDirt"]);
  const fullDefense = random.chance(0.25);
  const paysInFull = fullDefense && held.fighting && !levelOf(held, "fullDefense");
  const cost = [
    ...(guard && held.fighting ? [act("minor")] : []),
    ...(guard === "hitTheDirt" ? [setStatus("prone")] : []),
    ...(paysInFull ? [act("major"), setStatus("fullDefense")] : []),
  ];
  return [{ guard, fullDefense }, cost];
}

const COMMANDS = { matrixSoak: "soakMatrix", biofeedback: "resistBiofeedback", regain: "regainControl" };

/** One roll that a thread is waiting for. */
function replyTo(view: View, thread: Thread, due: Due): Option {
  const { role, actor } = due;
  const card = { card: thread.root.id };
  const gain = edgeFromRatings(view, thread, due);
  const isPhysical = (isThrown(thread.root) && !thread.root.facts.isAstral) || thread.root.type === "ram";
  const [guards, cost] =
    role === "oppose" && isPhysical ? guarding(view, actor, thread.root.type === "ram") : [{}, []];
  const call = (choices): Option["call"] => [
    role === "drain"
      ? `resist${["threading", "tasking"].includes(thread.root.type) ? "Fading" : "Drain"}`
      : (COMMANDS[role] ?? role),
    card,
    actor,
    { ...choices, ...guards },
  ];
  if (cannotRegain(view.model, due)) return { call: call(QUICK), refused: STALLED };
  const option = poolRoll(
    view,
    actor,
    [...rigEdge(view.model, actor, role), ...gain, ...cost],
    call,
    !hasBoosted(thread, actor, role),
  );
  for (const made of option.changes ?? []) made.gainsEdge = gain.length > 0;
  // M8 and M9: none of these rolls pays for sustaining, and a shield helps only to oppose a spell.
  const shield =
    role === "oppose" && thread.root.type === "spell" ? strengthOn(view.model, actor, SHIELD) : 0;
  if (["oppose", "soak", "drain", "matrixSoak", "biofeedback"].includes(role))
    option.check = saying([0, shield], ({ facts: { roll } }) => [
      diceFrom(roll, "Sustaining"),
      diceFrom(roll, '"spell"'),
    ]);
  return replying(thread, option);
}

export const awaitedIn = (weight: number, ...types: string[]): Kind => ({
  weight,
  options: (view) => view.due(...types).map(([thread, due]) => replyTo(view, thread, due)),
});

export const POOL_MOVES: Record<string, Kind> = {
  "pool test": starting(2, { dice: 6, threshold: 2 }),
  teamwork: starting(2, { dice: 6, threshold: 2, teamwork: true }, false),
  "extended test": starting(1, { dice: 4, threshold: 6, extended: true }),
  assist: {
    weight: 20,
    options: (view) =>
      view.open("test").flatMap((thread) =>
        view.runners
          .filter(({ uuid }) => mayAssist(thread, uuid))
          .map(({ uuid }) =>
            replying(
              thread,
              poolRoll(view, uuid, [], (choices) => ["assist", { card: thread.root.id }, uuid, choices]),
            ),
          ),
      ),
  },
  "leader's roll or next interval": awaitedIn(8, "test"),
  "second try": {
    weight: 2,
    options: (view) =>
      view.recent.flatMap((thread) => {
        const { id, type, facts } = thread.root;
        const plain = type === "test" && !facts.teamwork && !facts.extended && !thread.isVoid;
        if (
          !plain ||
          !view.model.owns(view.seat, facts.actor) ||
          !isUnfollowed(view.model, thread.root, facts.actor)
        )
          return [];
        const retry = poolRoll(view, facts.actor, [], (choices) => ["tryAgain", { card: id }, choices]);
        return replying(thread, { ...retry, audience: thread.root.audience });
      }),
  },
  "attack or reload": { weight: 8, options: (view) => view.runners.map((member) => attack(view, member)) },
  "defence or soak": awaitedIn(30, "attack"),
  "boost after a roll": {
    weight: 3,
    options: (view) =>
      view.open(...BOOSTED).flatMap((thread) =>
        [thread.root, ...thread.counted].flatMap(({ id, facts: { actor, roll: rolled } }) => {
          const mine = rolled?.faces.dice.length && view.model.owns(view.seat, actor);
          if (!mine || !mayBoost(thread, id)) return [];
          return affordable(view, actor, "rerollOne", "autoHit").map((boost) => {
            const call: Option["call"] = [
              "boost",
              { card: thread.root.id },
              boost,
              { actor, target: id, die: 0 },
            ];
            const changes = costOf(view.model, actor, [pay("edge", PRICES[boost])]);
            return replying(thread, { call, changes, pays: true });
          });
        }),
      ),
  },
  "burning Edge": {
    weight: 1.5,
    options: (view) =>
      view.runners
        .filter(({ uuid, isGrouped }) => !isGrouped && view.model.held(uuid).rank > 2)
        .flatMap(({ uuid }) => [
          paying(uuid, [burn], ["rollPool", uuid, { ...QUICK, dice: 6, threshold: 2, method: "smackdown" }]),
          {
            call: ["notDeadYet", uuid, QUICK],
            changes: named(view, "Not Dead Yet", to(uuid, burn, survive)),
            thread: `death of ${uuid}`,
            onceOnly: true,
            mayRefuse: /already burned/,
          },
        ]),
  },
  "buying back a rank": {
    weight: 2,
    options: ({ runners, model }) =>
      runners
        .filter(({ isGrouped }) => !isGrouped)
        .filter(({ uuid }) => model.held(uuid).rank < RUNNER.edge && model.held(uuid).karma > 50)
        .map(({ uuid }) => ({
          call: ["restoreEdge", uuid, QUICK],
          changes: [{ actor: uuid, effects: buyBack(model.held(uuid)), redone: buyBack }],
          thread: `rank of ${uuid}`,
        })),
  },
  "re-import": {
    weight: 1,
    options: (view) =>
      view.runners
        .filter(({ name }) => name === IMPORTED)
        .map(({ uuid }) => {
          // Two seats may bring different files. A double click around the other's would rightly import twice.
          const mayDiffer = view.model.steps % 2 === 0;
          const kits = (view.model.held(uuid).kits + 1 + (mayDiffer ? view.random.below(2) : 0)) % 4;
          const changes = named(
            view,
            `${kits} kits`,
            to(uuid, (held) => (held.kits = kits)),
          );
          return {
            call: ["importText", exportWith(kits), uuid],
            changes,
            thread: `import of ${uuid}`,
            onceOnly: !mayDiffer,
          };
        }),
  },
  "Edge spent apart": {
    weight: 1,
    options: (view) =>
      view.runners.flatMap((member) => {
        const { uuid } = member;
        const boosts: Boost[] = view.model.held(uuid).stun ? ["allyGains", "healStun"] : ["allyGains"];
        return affordable(view, uuid, ...boosts).map((boost) => {
          const heals = boost === "healStun";
          const cost = [pay("edge", PRICES[boost]), ...(heals ? [change("stun", -1)] : [])];
          const recipient = heals ? uuid : view.another(member);
          return paying(uuid, cost, ["spendEdge", uuid, { ...QUICK, boost, recipient }]);
        });
      }),
  },
};
