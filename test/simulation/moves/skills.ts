import { CATEGORIES, TRICK } from "../cast.ts";
import { isRunner, type Member } from "../model/model.ts";
import { change, type Effect, pay } from "../model/resources.ts";
import { mayHelp } from "../model/threads.ts";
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
import { poolRoll } from "./pools.ts";

/** A roll's choices, with whatever the character can spend on it. */
function roll({ model, random }: View, { uuid }: Member, call: (choices: object) => Option["call"]): Option {
  const held = model.held(uuid);
  const choices = {
    ...QUICK,
    ...(random.chance(0.6)
      ? { skill: "Climbing" }
      : { skill: `Lore ${model.moves}`, category: random.pick(CATEGORIES) }),
    legendDie: held.legendDice > 0 && random.chance(0.6),
    storedAdvantage: held.advantages > 0 && random.chance(0.4),
    goal: random.chance(0.15) ? "pursue" : "",
  };
  const cost: Effect[] = [
    ...(choices.legendDie ? [pay("legendDice", 1)] : []),
    ...(choices.storedAdvantage ? [pay("advantages", 1)] : []),
  ];
  return paying(uuid, cost, call(choices));
}

export const SKILL_MOVES: Record<string, Kind> = {
  "skill roll": {
    weight: 7,
    options: (view) =>
      view.characters.map((member) =>
        view.privately(
          roll(view, member, (choices) => [
            "rollSkill",
            member.uuid,
            { ...choices, helpFirst: view.random.chance(0.25) },
          ]),
          member.uuid,
        ),
      ),
  },
  "answer to a request": {
    weight: 16,
    options: (view) =>
      view.recent
        .filter(({ root }) => root.type === "request")
        .flatMap((thread) =>
          [...view.characters, ...view.runners]
            .filter(
              ({ uuid }) =>
                thread.root.facts.asked.some(({ actor }) => actor === uuid) &&
                isUnfollowed(view.model, thread.root, uuid),
            )
            .map((member) => {
              const call = (choices): Option["call"] => [
                "answerRequest",
                { card: thread.root.id },
                member.uuid,
                choices,
              ];
              return replying(
                thread,
                isRunner(member) ? poolRoll(view, member.uuid, [], call) : roll(view, member, call),
              );
            }),
        ),
  },
  Help: {
    weight: 8,
    options: (view) =>
      view.open("skill", "contest").flatMap((thread) =>
        view.characters
          .filter(({ uuid }) => mayHelp(thread, uuid))
          .map((member) => {
            const card = { card: thread.root.id };
            return replying(
              thread,
              roll(view, member, (choices) => ["help", card, member.uuid, { ...choices, goal: "" }]),
            );
          }),
      ),
  },
  "throw after a call for Help": {
    weight: 8,
    options: (view) =>
      view
        .due("skill")
        .map(([thread, { actor }]) =>
          replying(thread, paying(actor, [], ["throwAll", { card: thread.root.id }])),
        ),
  },
  narration: {
    weight: 2,
    options: ({ recent, seat, model }) =>
      recent
        .filter(
          ({ root, isVoid }) =>
            !isVoid && (seat === "gm" || (root.author === seat && model.owns(seat, root.facts.actor))),
        )
        .map(({ root: { id } }) => ({
          call: ["narrate", { card: id }, { ...QUICK, text: `Line ${model.moves}` }],
          thread: id,
        })),
  },
  Contest: {
    weight: 2,
    options: (view) =>
      view.characters.map((member) =>
        roll(view, member, (choices) => ["challenge", member.uuid, view.another(member), choices]),
      ),
  },
  "Contest answer": {
    weight: 25,
    options: (view) =>
      view.due("contest").map(([thread, { actor }]) =>
        replying(
          thread,
          roll(view, view.model.cast.get(actor)!, (choices) => [
            "answerContest",
            { card: thread.root.id },
            choices,
          ]),
        ),
      ),
  },
  Trick: {
    weight: 3,
    options: ({ characters, model, random }) =>
      characters.map(({ uuid }) => {
        const { trickUses, legendDice } = model.held(uuid);
        if (!trickUses)
          return { call: ["giveTrick", uuid], changes: to(uuid, change("trickUses", TRICK.system.uses)) };
        const paid = legendDice > 0 && random.chance(0.5);
        const cost = [pay("trickUses", 1), ...(paid ? [pay("legendDice", 1)] : [])];
        return paying(uuid, cost, ["useTrick", uuid, TRICK.name, { ...QUICK, pay: paid }]);
      }),
  },
  Flaw: {
    weight: 2,
    options: ({ characters }) =>
      characters
        .filter(({ type }) => type === "character")
        .map(({ uuid }) => paying(uuid, [], ["invokeFlaw", uuid, "Proud", QUICK])),
  },
  recovery: {
    weight: 1,
    options: (view) =>
      view.characters.flatMap(({ uuid, conditions }) =>
        conditions.map(({ id, major }) => ({
          call: ["recover", uuid, id, QUICK],
          changes: named(view, `recovery from ${id}`, [
            { actor: uuid, effects: [change("conditions", major ? -3 : -1)], condition: id },
          ]),
          onceOnly: true,
        })),
      ),
  },
};
