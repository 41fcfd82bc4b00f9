/** X6: the Overwatch Score, from a hacker's actions since their last reboot, their rounds, and what else has moved it. */
import { type Grant, grantsIn } from "./matrix.ts";
import { type Card, isCost, type Model } from "./model.ts";
import { change, countedAs, type Effect, type Held, type Round } from "./resources.ts";
import { hitsAs } from "./rolls.ts";
import { lift } from "./statuses.ts";
import { threadOf } from "./threads.ts";

export const CONVERGENCE = 40;

/** The hits against an illegal action, and 1 for its hacking program. */
const addedBy = (root: Card, counted: Card[]): number =>
  (hitsAs({ root, counted }, "oppose", root.facts.opponents[0].actor) ?? 0) + root.facts.programs.length;

/** Nothing, once what it did has been undone. */
function addedNow(model: Model, root: Card): number {
  const { counted, isVoid } = threadOf(model, root);
  const wasUndone = model.undone.some((made) => made.thread === root.id && model.cast.has(made.actor));
  const isUndone = wasUndone && model.changesOf(root.id).every(isCost);
  return isVoid || isUndone ? 0 : addedBy(root, counted);
}

/** As each earlier round ended: 1 for a forced User access, 3 for an Admin's, and nothing behind a backdoor. */
function addedByRounds(all: Grant[], [encounter, round]: Round): number {
  let added = 0;
  for (let ended = 1; ended < round; ended++) {
    const grants = all.filter(({ since }) => since?.[0] !== encounter || since[1] <= ended);
    for (const target of new Set(grants.map((one) => one.target))) {
      const there = grants.filter((one) => one.target === target);
      if (there.every(({ way }) => way === "forced"))
        added += there.some(({ level }) => level === "admin") ? 3 : 1;
    }
  }
  return added;
}

/** An action or an encounter. While it is there, it counts as it is `now`; after that, as it was last `noted`. */
export interface Part {
  note: string;
  noted: number;
  now?: number;
}

/** A figure is noted as 1 more, so that a 0 is told from none. */
const part = (held: Held, name: string, first: number, now?: number): Part => {
  const note = `watched note ${name}`;
  return { note, noted: held[note] ? held[note] - 1 : first, now };
};

function roundParts(model: Model, uuid: string): Part[] {
  const [held, { round }] = [model.held(uuid), model.cast.get(uuid)!];
  const earlier = countedAs(held, "watched note rounds").map(([encounter]) => encounter);
  return [...new Set([...earlier, ...(round ? [round[0]] : [])])].map((encounter) =>
    part(
      held,
      `rounds ${encounter}`,
      0,
      encounter === round?.[0] ? addedByRounds(grantsIn(held), round) : undefined,
    ),
  );
}

/** The mark that an illegal action's cost leaves, until a reboot strikes it. */
export const watchOn = (move: number): string => `watched action ${move}`;

/** The ids of the actions that count. */
export function actionsWatched(model: Model, uuid: string): string[] {
  const held = model.held(uuid);
  const costs = model.cast.get(uuid)!.history.filter(({ watch }) => watch && held[watch]);
  return costs.map(({ slot }) => slot!.split("_")[0]);
}

function actionParts(model: Model, uuid: string): Part[] {
  const held = model.held(uuid);
  return actionsWatched(model, uuid).map((id) => {
    const [first, card] = [model.everPosted.get(id), model.cards.find((one) => one.id === id)];
    return part(held, id, first ? addedBy(first, []) : 0, card && addedNow(model, card));
  });
}

export const partsOf = (model: Model, uuid: string): Part[] => [
  ...actionParts(model, uuid),
  ...roundParts(model, uuid),
];

/** What has just left the world. */
export interface Losses {
  /** The hacker's parts as they were before. */
  parts: Part[];
  /** The encounter that they are in now. */
  encounter?: string;
  isDeleted: (uuid: string) => boolean;
}

/** A deleted card or encounter keeps what it added. What was held on a deleted target goes, and what its rounds added stays. */
export function settleBooks(model: Model, uuid: string, { parts, encounter, isDeleted }: Losses): Effect[] {
  const [held, { round }] = [model.held(uuid), model.cast.get(uuid)!];
  const notes = partsOf(model, uuid).flatMap(({ note, noted, now }) => {
    const isGone = note.includes(" rounds ") ? !note.endsWith(` ${encounter}`) : now === undefined;
    const last = parts.find((one) => one.note === note)?.now ?? noted;
    return isGone && last !== noted ? [change(note, -Infinity), change(note, last + 1)] : [];
  });
  const grants = grantsIn(held).filter(({ target }) => isDeleted(target));
  const kept = round ? addedByRounds(grants, round) : 0;
  const holders = countedAs(held, "locked").map(([holder]) => holder);
  const lost = Object.keys(held).filter(
    (name) =>
      held[name] && isDeleted(/^(?:access .*?"target":"|backdoor |locked )([\w.]+)/.exec(name)?.[1] ?? uuid),
  );
  return [
    ...notes,
    ...lost.map((name) => change(name, -Infinity)),
    ...(kept ? [change("watched kept", kept)] : []),
    ...(holders.length && holders.every(isDeleted) ? [lift("linkLocked")] : []),
  ];
}

function balanceOf(model: Model, uuid: string): number {
  const {
    "watched raised": raised = 0,
    "watched kept": kept = 0,
    "watched lowered": lowered = 0,
  } = model.held(uuid);
  return partsOf(model, uuid).reduce((sum, { noted, now = noted }) => sum + now, raised + kept - lowered);
}

export const overwatchOf = (model: Model, uuid: string): number => Math.max(0, balanceOf(model, uuid));

/** By the GM's hand, or a complex form. */
export function moveOverwatch(model: Model, uuid: string, by: number): Effect[] {
  const moved = Math.max(0, overwatchOf(model, uuid) + by) - balanceOf(model, uuid);
  return moved ? [change(moved > 0 ? "watched raised" : "watched lowered", Math.abs(moved))] : [];
}

/** The cards of a convergence that is yet to be applied, each for the actions that were counting as it came. */
export const convergences = (model: Model, uuid: string): Card[] =>
  model.cards.filter(
    ({ id, type, facts }) =>
      type === "convergence" && facts.actor === uuid && !model.standing(uuid, `${id}_apply`),
  );

/** The one that holds, while the score is 40 or more. */
export const convergenceDue = (model: Model, uuid: string): Card | undefined =>
  overwatchOf(model, uuid) < CONVERGENCE
    ? undefined
    : convergences(model, uuid).find(({ cause }) => cause === actionsWatched(model, uuid).sort().join());
