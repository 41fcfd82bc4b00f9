/** Statuses, actions, a round's end, Settle and first aid. */
import { consequencesOf } from "../model/consequences.ts";
import { hazardsDue, inWords } from "../model/hazards.ts";
import { heals, releaseSpent } from "../model/magic.ts";
import { isRunner, type Member } from "../model/model.ts";
import { act, type Effect, type Held, RUNNER, untreated } from "../model/resources.ts";
import {
  isBarredFromEdge,
  levelOf,
  lift,
  passTime,
  setStatus,
  stateByMonitors,
  statusesGiven,
} from "../model/statuses.ts";
import { BOOSTED } from "../model/threads.ts";
import { cannotRegain, costOf, rigEdge } from "../model/vehicles.ts";
import { type Kind, type Option, paying, QUICK, to, type View } from "./move.ts";
import { edgeFromRatings } from "./pools.ts";

/** Those that can be set by hand, each with the highest level tried. The ones that do most here come up most. */
const SET_BY_HAND: [id: string, levels: number][] = [
  ["burning", 5],
  ["burning", 5],
  ["poisoned", 5],
  ["poisoned", 5],
  ["nauseated", 1],
  ["dazed", 1],
  ["dazed", 1],
  ["chilled", 1],
  ["zapped", 1],
  ["wet", 1],
  ["fatigued", 2],
  ["prone", 1],
  ["cover", 4],
  ["unconscious", 1],
];

function changesStatuses(held: Held, effects: Effect[]): boolean {
  const after = { ...held };
  for (const effect of effects) effect(after);
  return statusesGiven(after).join() !== statusesGiven(held).join();
}

function byHand({ model, random }: View, { uuid }: Member): Option[] {
  const held = model.held(uuid);
  // Every seat picks the same status in one step, so that two can set it at once.
  const [id, levels] = SET_BY_HAND[(model.steps * 5) % SET_BY_HAND.length];
  const level = 1 + random.below(levels);
  const rounds = random.pick([undefined, undefined, 0, 1, 2, 3]);
  const stun = id === "poisoned" && random.chance(0.5);
  const effect = setStatus(id, { level, rounds, stun });
  const call: Option["call"] = ["setStatus", uuid, id, { level, rounds, variant: stun }];
  return changesStatuses(held, [effect])
    ? [{ call, changes: to(uuid, effect), thread: `statuses of ${uuid}` }]
    : [];
}

/** C2 and C3: what each action does to someone who stands like this. */
const ACTIONS: Record<string, (held: Held, level: number) => Effect[]> = {
  move: (held) => [act("minor"), ...(levelOf(held, "cover") ? [lift("cover")] : [])],
  dropProne: () => [act("minor"), setStatus("prone")],
  standUp: (held) => [act("minor"), ...(levelOf(held, "prone") ? [lift("prone")] : [])],
  takeCover: (_held, level) => [act("minor"), setStatus("cover", { level })],
  takeAim: (held) => [
    act("minor"),
    (now) => (now.aimed += now.fighting),
    setStatus("aiming", { level: Math.min(levelOf(held, "aiming") + 1, held.willpower) }),
  ],
  fullDefense: (held) => (held.fighting ? [act("major"), setStatus("fullDefense")] : []),
};

function action({ model, random }: View, { uuid }: Member): Option[] {
  const [held, id, level] = [model.held(uuid), random.pick(Object.keys(ACTIONS)), 1 + random.below(4)];
  const redone = (now: Held) => ACTIONS[id](now, level);
  const call: Option["call"] = ["spendAction", uuid, id, { ...QUICK, overspend: true, level }];
  if (id === "takeAim" && held.aimed) return [{ call, refused: /aim/i }];
  return held.fighting || changesStatuses(held, redone(held))
    ? [{ call, changes: [{ actor: uuid, effects: redone(held), redone }], pays: true }]
    : [];
}

/** A call whose card, if there is anything to put on one, lists just these. */
const listing = (due: string[], call: Option["call"]): Option => ({
  call,
  writes: due.length ? 2 : 1,
  check(cards, isUndisturbed) {
    const listed = cards
      .flatMap(({ facts }) => facts.hazards)
      .map(inWords)
      .sort();
    return (
      isUndisturbed &&
      listed.join() !== due.toSorted().join() &&
      `lists [${listed.join()}] for [${due.join()}]`
    );
  },
});

/** A player can end the round too, as the last to act does. */
function endOfRound({ model }: View): Option[] {
  const fighters = [...model.cast.values()].filter((member) => isRunner(member) && member.round);
  const due = hazardsDue(
    model,
    fighters.map(({ uuid }) => uuid),
    fighters[0]?.round,
  );
  return fighters.length ? [{ ...listing(due, ["nextRound"]), thread: "the round" }] : [];
}

function settle(view: View): Option[] {
  const { model, seat } = view;
  return (
    view.recent
      .filter(
        ({ root, isVoid }) =>
          [...BOOSTED, "hazard", "matrixShock", "crash", "repair"].includes(root.type) && !isVoid,
      )
      // Settle would choose which monitor to heal, and the model does not.
      .filter(({ root }) => !heals(root))
      // It would be refused as the second test is, which is a move of its own.
      .filter(({ awaited }) => !awaited.some((due) => cannotRegain(model, due)))
      .flatMap((thread) => {
        const { id } = thread.root;
        const rolls = (thread.open ? thread.awaited : []).filter(({ actor }) => model.owns(seat, actor));
        const isUnapplied = ({ actor, slot }: any) => model.owns(seat, actor) && !model.standing(actor, slot);
        if (!rolls.length && !consequencesOf(model, thread).some(isUnapplied)) return [];
        const changes = rolls.flatMap((due) =>
          costOf(model, due.actor, [
            ...rigEdge(model, due.actor, due.role),
            ...edgeFromRatings(view, thread, due),
          ]).map((made) => ({
            ...made,
            gainsEdge: true,
          })),
        );
        const writes = 2 * rolls.length + 1;
        return {
          call: ["settle", { card: id }],
          changes,
          thread: id,
          onceOnly: true,
          writes,
        } satisfies Option;
      })
  );
}

function firstAid({ model, runners, random }: View): Option[] {
  const hurt = [...model.cast.keys()].filter((uuid) => model.held(uuid).stun + model.held(uuid).physical > 0);
  return hurt.map((patient) => {
    const [{ uuid, round }, held] = [random.pick(runners), model.held(patient)];
    const call: Option["call"] = [
      "treat",
      uuid,
      { ...QUICK, overspend: true, patient, treatment: "firstAid" },
    ];
    const isNew = untreated(held, "stun") + untreated(held, "physical") > 0;
    return isNew
      ? paying(uuid, round ? [act("major")] : [], call)
      : { call, refused: /has been tried|only rest heals/ };
  });
}

export const FIREFIGHT_MOVES: Record<string, Kind> = {
  "status set by hand": { weight: 6, options: (view) => view.runners.flatMap((one) => byHand(view, one)) },
  "status ended by hand": {
    weight: 2,
    options: ({ runners, model }) =>
      runners.flatMap(({ uuid }) => {
        const held = model.held(uuid);
        const state = stateByMonitors(held);
        const ending = (id: string): Option => ({
          call: ["setStatus", uuid, id, { level: 0 }],
          thread: `statuses of ${uuid}`,
          ...(id === state ? { refused: /by their damage/ } : { changes: to(uuid, lift(id)) }),
        });
        const given = statusesGiven(held).map((words) => words.split(" ")[0]);
        return [...given.filter((id) => id !== "perceiving"), ...(state === "fine" ? [] : [state])].map(
          ending,
        );
      }),
  },
  "time passing": {
    weight: 1,
    options: ({ runners, model }) =>
      runners.map(({ uuid }) => {
        const redone = (held: Held) => [
          passTime,
          ...releaseSpent(held),
          ...(levelOf(held, "dumpshock") ? [lift("dumpshock")] : []),
        ];
        return {
          call: ["letTimePass", uuid],
          changes: [{ actor: uuid, effects: redone(model.held(uuid)), redone }],
          pays: true,
        };
      }),
  },
  "Edge spent while Dazed or surprised": {
    weight: 1,
    options: ({ runners, model }) =>
      runners
        .filter(({ uuid }) => isBarredFromEdge(model.held(uuid)) && model.held(uuid).edge >= RUNNER.edge - 1)
        .map(({ uuid }) => ({
          call: ["rollPool", uuid, { ...QUICK, dice: 6, boost: "autoHit" }],
          refused: /cannot spend Edge/,
        })),
  },
  action: { weight: 3, options: (view) => view.runners.flatMap((member) => action(view, member)) },
  "end of a round": { weight: 5, options: endOfRound },
  "ongoing damage after a fight": {
    weight: 1,
    options: ({ runners, model }) =>
      runners.flatMap(({ uuid, round }) => {
        const due = round ? [] : hazardsDue(model, [uuid]);
        return due.length ? listing(due, ["suffer", uuid, QUICK]) : [];
      }),
  },
  "first aid": { weight: 3, options: firstAid },
  Settle: { weight: 18, options: settle },
};
