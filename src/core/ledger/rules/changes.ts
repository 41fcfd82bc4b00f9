// The registry of kinds of change, and how one receipt's changes are carried out on a tally. fold.ts replays receipts
// with it, and previews use the very same code.
import { clamp } from "../../rules/common.ts";
import { Registry } from "../../rules/registry.ts";
import { counterKinds, familyOf, MOST_COUNT, nameAt, stateOf, type When } from "./counter-kinds.ts";
import type { Add, Change, ChangeTypes, Moment } from "./receipt.ts";
import { copyOfTally, countIn, noteTyped, type Movement, type Tally } from "./tally.ts";

/** What a kind of change works with: one actor's counters, at the time of its receipt. */
export interface Counters {
  readonly tally: Tally;
  readonly at?: Moment;
  held(counter: string): number;
  /** Moves a counter as far as its limits allow, and returns how far that was. */
  add(change: Omit<Add, "kind">): number;
  /** Moves a counter by just this much. `cutBy` names the rule that kept it from more, for the card to explain. */
  move(counter: string, by: number, cutBy?: string | null): number;
  /** The same for bookkeeping, which no card reports. */
  note(counter: string, by: number): void;
}

export interface ChangeKind<C extends { kind: string } = Change> {
  /** Whether a stored one holds all that `apply` reads. */
  isWhole(change: C): boolean;
  /** Must depend on nothing but its arguments, and never change once released: old receipts are replayed with it. */
  apply(change: C, counters: Counters): void;
  /** Whether a stored one names something that only a later release knows. */
  isNewer?(change: C): boolean;
  /** It was worked out from how the actor stood, and so must be worked out again if another change lands first. */
  readsTheActor?(change: C): boolean;
  /** Whether its receipt achieved what it was paid for. An Undo that would leave it pointless is refused. */
  tookHold?(movements: readonly Movement[]): boolean;
  /** For a change that names a game session: the same, with that number moved. */
  withSessionMoved?(change: C, by: number): C;
}

/** The kinds of change that one subject registers, each typed by its id. */
export type ChangeKinds<Ids extends keyof ChangeTypes> = { [Id in Ids]: ChangeKind<ChangeTypes[Id]> };

export const changeKinds = new Registry<ChangeKind>("kind of change", ["isWhole", "apply"]);

export const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);
export const areTexts = (...values: unknown[]): boolean => values.every((value) => typeof value === "string");

changeKinds.registerAll({
  add: {
    isWhole: ({ counter, by, most = 0 }) => areTexts(counter) && areNumbers(by, most),
    apply: (change, counters) => counters.add(change),
    readsTheActor: ({ counter, below }) => below !== undefined || stateOf(counter) !== undefined,
  },
  typed: {
    isWhole: ({ counter, by, seen, most = 0 }) => areTexts(counter) && areNumbers(by, seen, most),
    apply: (change, counters) => counters.add({ ...change, by: noteTyped(counters.tally, change) }),
  },
} satisfies ChangeKinds<"add" | "typed">);

/** What a receipt's changes came to. */
export interface Applied {
  movements: Movement[];
  /** Counters that held too little for a cost. */
  short: string[];
}

/** What a counter holds at this time. One that lapses is looked up under its name for that round or game session. */
export function countAt(tally: Tally, counter: string, when: When): number {
  const name = nameAt(counter, when);
  return name === null ? 0 : countIn(tally, name);
}

function limitOf(counter: string, tally: Tally): number {
  const { most = MOST_COUNT } = counterKinds.find(familyOf(counter)) ?? {};
  return typeof most === "function" ? most(tally) : most;
}

export const leastOf = (counter: string): number => counterKinds.find(familyOf(counter))?.least ?? 0;

function countersOf(tally: Tally, when: When, { movements, short }: Applied): Counters {
  const held = (counter: string): number => countAt(tally, counter, when);
  const note = (counter: string, by: number): void => {
    const name = nameAt(counter, when);
    if (name !== null) tally.counters[name] = countIn(tally, name) + by;
  };
  const move = (counter: string, by: number, cutBy?: string | null, lost = 0): number => {
    const name = nameAt(counter, when);
    if (name === null) {
      if (by > 0) movements.push({ counter, by: 0, cutBy: "noConfrontation" });
      return 0;
    }
    note(counter, by);
    if (by || cutBy)
      movements.push({ counter: name, by, ...(cutBy && { cutBy }), ...(lost > 1 && { lost }) });
    return by;
  };
  const add: Counters["add"] = ({
    counter,
    by,
    most = limitOf(counter, tally),
    atLeast = leastOf(counter),
    below = Infinity,
  }) => {
    const before = held(counter);
    if (before < atLeast || before >= below) short.push(counter);
    const after = clamp(before + by, leastOf(counter), Math.max(most, before));
    return move(counter, after - before, after < before + by ? "full" : null, before + by - after);
  };
  return { tally, at: when.at, held, add, move, note };
}

/** Calls `lower` for each counter that is above a limit which has dropped. */
function forEachSurplus(tally: Tally, lower: (counter: string, by: number) => void): void {
  for (const [counter, { most }] of counterKinds.entries) {
    const surplus = typeof most === "function" ? countIn(tally, counter) - most(tally) : 0;
    if (surplus > 0) lower(counter, -surplus);
  }
}

/** Leaving a confrontation, even straight into another, brings back the limits that hold outside one. */
export function enterEncounter(tally: Tally, encounter: string): void {
  if (tally.encounter === encounter && encounter) return;
  tally.encounter = "";
  forEachSurplus(tally, (counter, by) => (tally.counters[counter] = countIn(tally, counter) + by));
  tally.encounter = encounter;
}

/** Carries out one receipt's changes on a tally, with every limit applied. */
export function applyChanges(tally: Tally, changes: readonly Change[], at?: Moment, session = 0): Applied {
  const applied: Applied = { movements: [], short: [] };
  const counters = countersOf(tally, { at, session }, applied);
  enterEncounter(tally, at?.encounter ?? "");
  for (const change of changes) changeKinds.get(change.kind).apply(change, counters);
  forEachSurplus(tally, (counter, by) => counters.move(counter, by));
  return applied;
}

/** What these changes would do, without doing it. */
export function previewChanges(
  tally: Tally,
  changes: readonly Change[],
  at?: Moment,
  session = 0,
): Applied & { after: Tally } {
  const after = copyOfTally(tally);
  return { ...applyChanges(after, changes, at, session), after };
}
