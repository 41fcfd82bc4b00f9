import { isRunner } from "../model/model.ts";
import { change, gainEdge, refreshEdge } from "../model/resources.ts";
import { type Kind, QUICK, to } from "./move.ts";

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
  "round or encounter": {
    weight: 8,
    options: ({ runners, random }) => {
      if (runners.some(({ round }) => round))
        return [{ call: [random.chance(0.7) ? "nextRound" : "endCombat"] }];
      return [{ call: ["startConfrontation", runners.map(({ uuid }) => uuid)] }];
    },
  },
  "end of a game session": {
    weight: 3,
    options: ({ model }) => {
      const changes = [...model.cast.values()]
        .filter(({ owners }) => owners.length)
        .map((member) => ({
          actor: member.uuid,
          name: `the end of game session ${model.session}`,
          effects: [isRunner(member) ? refreshEdge : change("legendDice", 1)],
        }));
      return [{ call: ["endSession", { ...QUICK, force: true }], changes, onceOnly: true }];
    },
  },
  "deleted message": {
    weight: 5,
    options: ({ model }) =>
      model.cards.slice(-8).map(({ id, facts }) => ({
        call: ["remove", `ChatMessage.${id}`],
        thread: facts.root || id,
      })),
  },
  "deleted actor": {
    weight: 2,
    options: ({ model }) =>
      [...model.cast.values()]
        .filter(({ owners }) => !owners.length)
        .map(({ uuid }) => ({ call: ["remove", uuid] })),
  },
};
