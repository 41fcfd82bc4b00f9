import { WEAPONS } from "../cast.ts";
import { act, change, type Effect, gainEdge, pay, RUNNER } from "../model/resources.ts";
import { awaited, mayBoost } from "../model/threads.ts";
import { type Kind, type Option, paying, QUICK, replying, to, type View } from "./move.ts";

/** S10 */
const PRICES = { rerollOne: 1, allyGains: 2, autoHit: 3, healStun: 3, addEdge: 4 };
type Boost = keyof typeof PRICES;

const affordable = ({ model }: View, uuid: string, ...boosts: Boost[]): Boost[] =>
  boosts.filter((boost) => PRICES[boost] <= model.held(uuid).edge);

/** A roll that costs this much, and now and then a boost as well. */
function roll(view: View, uuid: string, cost: Effect[], call: (choices: object) => Option["call"]): Option {
  const boost = view.random.chance(0.3) && view.random.pick(affordable(view, uuid, "autoHit", "addEdge"));
  const choices = { ...QUICK, overspend: true, boost: boost || "" };
  return paying(uuid, boost ? [...cost, pay("edge", PRICES[boost])] : cost, call(choices));
}

/** S8 */
const edgeForLead = (lead: number): Effect[] => (lead >= 4 ? [gainEdge(1)] : []);

function attack(view: View, uuid: string, target: string | undefined): Option {
  const weapon = view.random.pick(["Rifle", "Taser"] as const);
  const { rating, capacity } = WEAPONS[weapon];
  const { ammo, fighting } = view.model.held(uuid);
  if (capacity && !ammo) {
    const changes = to(uuid, change("ammo", capacity), act("major"));
    return { call: ["reload", uuid, weapon, { ...QUICK, overspend: true }], changes };
  }
  const cost = [
    ...(fighting ? [act("major")] : []),
    ...edgeForLead(rating - RUNNER.defenseRating),
    ...(capacity ? [pay("ammo", 1)] : []),
  ];
  return roll(view, uuid, cost, (choices) => ["attack", uuid, weapon, { ...choices, target }]);
}

export const POOL_MOVES: Record<string, Kind> = {
  "pool test": {
    weight: 2,
    options: (view) =>
      view.runners.map(({ uuid }) =>
        roll(view, uuid, [], (choices) => ["rollPool", uuid, { ...choices, dice: 6, threshold: 2 }]),
      ),
  },
  "attack or reload": {
    weight: 5,
    options: (view) => view.runners.map((member) => attack(view, member.uuid, view.another(member))),
  },
  "defence or soak": {
    weight: 45,
    options: (view) =>
      view.open("attack").flatMap((thread) => {
        const { id, facts } = thread.root;
        const [role, uuid] = [awaited(thread.root, thread.counted), facts.opponents[0].actor];
        if (!role || !view.model.owns(view.seat, uuid)) return [];
        const cost = role === "oppose" ? edgeForLead(RUNNER.defenseRating - facts.rating) : [];
        return replying(
          thread,
          roll(view, uuid, cost, (choices) => [role, { card: id }, uuid, choices]),
        );
      }),
  },
  "boost after a roll": {
    weight: 3,
    options: (view) =>
      view.open("test", "attack").flatMap((thread) =>
        [thread.root, ...thread.counted].flatMap(({ id, facts: { actor, roll: rolled } }) => {
          const mine = rolled?.faces.dice.length && view.model.owns(view.seat, actor);
          if (!mine || !mayBoost(thread.root, thread.counted, id)) return [];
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
