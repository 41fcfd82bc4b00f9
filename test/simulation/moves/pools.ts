import { exportWith, IMPORTED, WEAPONS } from "../cast.ts";
import type { Member } from "../model/model.ts";
import {
  act,
  burn,
  buyBack,
  change,
  type Effect,
  gainEdge,
  pay,
  RUNNER,
  survive,
} from "../model/resources.ts";
import { hasBoosted, mayAssist, mayBoost } from "../model/threads.ts";
import {
  isUnfollowed,
  type Kind,
  named,
  type Option,
  paying,
  QUICK,
  replying,
  to,
  type View,
} from "./move.ts";

/** S10 */
const PRICES = { rerollOne: 1, allyGains: 2, autoHit: 3, healStun: 3, addEdge: 4 };
type Boost = keyof typeof PRICES;

const affordable = ({ model }: View, uuid: string, ...boosts: Boost[]): Boost[] =>
  boosts.filter((boost) => PRICES[boost] <= model.held(uuid).edge);

/** A roll that costs this much, and now and then a boost as well. */
export function poolRoll(
  view: View,
  uuid: string,
  cost: Effect[],
  call: (choices: object) => Option["call"],
  mayBuy = true,
): Option {
  const boost =
    mayBuy && view.random.chance(0.3) && view.random.pick(affordable(view, uuid, "autoHit", "addEdge"));
  const choices = { ...QUICK, overspend: true, boost: boost || "" };
  return paying(uuid, boost ? [...cost, pay("edge", PRICES[boost])] : cost, call(choices));
}

/** S8 */
const edgeForLead = (lead: number): Effect[] => (lead >= 4 ? [gainEdge(1)] : []);

/** S13 and S17. A wide burst takes four rounds, and 2 from the rating. */
function attack(view: View, member: Member): Option {
  const { uuid } = member;
  const weapon = view.random.pick(["Rifle", "Rifle", "Taser"] as const);
  const { rating, capacity } = WEAPONS[weapon];
  const { ammo, fighting } = view.model.held(uuid);
  const targets = [...new Set([view.another(member)!, ...(capacity ? [view.another(member)!] : [])])];
  const [rounds, lost] = targets.length > 1 ? [4, 2] : [1, 0];
  if (capacity && ammo < rounds) {
    const changes = named(view, "reload", to(uuid, change("ammo", capacity), act("major")));
    return { call: ["reload", uuid, weapon, { ...QUICK, overspend: true }], changes };
  }
  const cost = [
    ...(fighting ? [act("major")] : []),
    ...edgeForLead(rating - lost - RUNNER.defenseRating),
    ...(capacity ? [pay("ammo", rounds)] : []),
  ];
  const shot = poolRoll(view, uuid, cost, (choices) => ["attack", uuid, weapon, { ...choices, targets }]);
  return view.privately(shot, uuid, ...targets);
}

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

/** The rolls that threads of this type are waiting for. */
const awaitedIn = (type: string, weight: number): Kind => ({
  weight,
  options: (view) =>
    view.due(type).map(([thread, { role, actor }]) => {
      const { id, facts } = thread.root;
      // A defence that was deleted has left its Edge behind.
      const hasGained = view.model.changesOf(id).some((made) => made.actor === actor && made.gainsEdge);
      const cost = role === "oppose" && !hasGained ? edgeForLead(RUNNER.defenseRating - facts.rating) : [];
      const call = (choices): Option["call"] => [role, { card: id }, actor, choices];
      const option = poolRoll(view, actor, cost, call, !hasBoosted(thread, actor, role));
      for (const made of option.changes ?? []) made.gainsEdge = cost.length > 0;
      return replying(thread, option);
    }),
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
  "leader's roll or next interval": awaitedIn("test", 8),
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
  "attack or reload": { weight: 5, options: (view) => view.runners.map((member) => attack(view, member)) },
  "defence or soak": awaitedIn("attack", 45),
  "boost after a roll": {
    weight: 3,
    options: (view) =>
      view.open("test", "attack").flatMap((thread) =>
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
            return replying(thread, paying(actor, [pay("edge", PRICES[boost])], call));
          });
        }),
      ),
  },
  "burning Edge": {
    weight: 1.5,
    options: (view) =>
      view.runners
        .filter(({ uuid }) => view.model.held(uuid).rank > 2)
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
  action: {
    weight: 1,
    options: ({ runners, model }) =>
      runners
        .filter(({ uuid }) => model.held(uuid).fighting)
        .map(({ uuid }) => ({
          call: ["spendAction", uuid, "move", { ...QUICK, overspend: true }],
          changes: to(uuid, act("minor")),
        })),
  },
};
