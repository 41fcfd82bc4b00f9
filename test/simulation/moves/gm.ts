import { grantsIn, hackersIn } from "../model/matrix.ts";
import { endingOf, isCharacter, isRunner, type Member } from "../model/model.ts";
import { change, gainEdge, limitOf, refreshEdge } from "../model/resources.ts";
import { levelOf } from "../model/statuses.ts";
import { payerOf } from "../model/vehicles.ts";
import { type Kind, type Option, QUICK, to } from "./move.ts";

/** One of the GM's own leaves the cast, preferably in the middle of a card. */
const departure = (call: string, weight: number, may: (member: Member) => boolean): Kind => ({
  weight,
  options: ({ model, recent }) =>
    [...model.cast.values()].filter(may).flatMap(({ uuid }) => {
      const threads = recent.filter(({ root }) => JSON.stringify(root.facts).includes(uuid));
      return [undefined, ...threads.map(({ root }) => root.id)].map((thread) => ({
        call: [call, uuid],
        writes: 2,
        thread,
        isAlone: hackersIn(model).some((one) => Object.keys(model.held(one.uuid)).join().includes(uuid)),
      }));
    }),
});

export const GM_MOVES: Record<string, Kind> = {
  award: {
    weight: 8,
    options: ({ characters, runners, random }) => {
      const amount = random.pick([1, 1, 2, 3]);
      const groups = [
        [
          "awardLegendDie",
          characters.filter(({ type }) => type === "character"),
          change("legendDice", amount),
        ],
        ["awardEdge", runners, gainEdge(amount)],
      ] as const;
      return groups.flatMap(([name, members, effect]) => {
        const uuids = members.filter(() => random.chance(0.6)).map(({ uuid }) => uuid);
        const changes = uuids.flatMap((uuid) => to(uuid, effect));
        return uuids.length ? { call: [name, uuids, { ...QUICK, amount }], changes } : [];
      });
    },
  },
  "award to someone Dazed": {
    weight: 6,
    options: ({ runners, model }) =>
      runners.flatMap(({ uuid }) => {
        const held = model.held(uuid);
        const hasRoom = held.edge < limitOf("edge", held) && held.gained < 2;
        const call: Option["call"] = ["awardEdge", [uuid], QUICK];
        return hasRoom && levelOf(held, "dazed") ? { call, changes: to(uuid, gainEdge(1)) } : [];
      }),
  },
  "start of an encounter": {
    weight: 30,
    options({ runners, model }) {
      const all = [...model.cast.values()].filter((one) => isRunner(one) || one.type === "ic");
      return runners.some(({ round }) => round)
        ? []
        : [{ call: ["startConfrontation", all.map(({ uuid }) => uuid)], writes: 2 }];
    },
  },
  "end of an encounter": {
    weight: 10,
    options({ runners, model }) {
      const isAlone = hackersIn(model).some(({ uuid, round }) => round && grantsIn(model.held(uuid)).length);
      return runners.some(({ round }) => round)
        ? [{ call: ["endCombat"], isAlone, writes: 1 + Number(isAlone) }]
        : [];
    },
  },
  surprise: {
    weight: 2,
    options({ runners, random }) {
      const unaware = runners.filter(({ round }) => round && random.chance(0.4)).map(({ uuid }) => uuid);
      return unaware.length ? [{ call: ["rollSurprise", unaware, QUICK], pays: true }] : [];
    },
  },
  "going back a round": {
    weight: 12,
    options: ({ runners }) =>
      runners.some(({ round }) => round && round[1] > 1) ? [{ call: ["previousRound"] }] : [],
  },
  request: {
    weight: 4,
    options: ({ characters, runners, random }) =>
      [[characters, { skill: "Climbing" }] as const, [runners, { dice: 6, threshold: 2 }] as const].map(
        ([members, asked]) => {
          const actors = [...new Set([random.pick(members).uuid, random.pick(members).uuid])];
          return { call: ["requestRoll", { ...QUICK, ...asked, actors }] };
        },
      ),
  },
  "damage on the grunts' sidebar sheet": {
    weight: 1,
    options: ({ random }) => [{ call: ["editBaseActor", 1 + random.below(9)] }],
  },
  "end of a game session": {
    weight: 3,
    options: ({ model }) => {
      const changes = [...model.cast.values()]
        .filter(
          (member) =>
            (member.owners.length && !member.crew) ||
            ("rank" in member.start &&
              payerOf(model, member.uuid) === member.uuid &&
              !member.isGrouped &&
              model.held(member.uuid).edge !== model.held(member.uuid).rank),
        )
        .map((member) => ({
          actor: member.uuid,
          name: endingOf(model),
          effects: [isCharacter(member) ? change("legendDice", 1) : refreshEdge],
        }));
      return [{ call: ["endSession", { ...QUICK, force: true }], changes, onceOnly: true }];
    },
  },
  "deleted message": {
    weight: 8,
    options: ({ model }) =>
      model.cards.slice(-8).map(({ id, type, facts }) => ({
        call: ["remove", `ChatMessage.${id}`],
        thread: facts.root || id,
        isAlone: type === "matrixAction",
      })),
  },
  "deleted actor or token": departure("remove", 2, ({ owners }) => !owners.length),
  "linked token": departure("link", 2, ({ type }) => type === "grunt"),
};
