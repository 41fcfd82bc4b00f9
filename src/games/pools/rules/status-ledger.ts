// Statuses in the ledger. Each stretch of one is a counter that says when it began and when it ends, and whether it is
// still on is worked out from the round. So nobody has to be online to end it, and going back a round needs no repair.
//   status:zapped:1::Xy3…:2 holds 4: level 1, in encounter Xy3…, from round 2 until round 4 begins.
import { areNumbers, areTexts, type ChangeKinds, type Counters } from "../../../core/ledger/rules/changes.ts";
import type { Moment } from "../../../core/ledger/rules/receipt.ts";
import { countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import type { Held } from "./statuses.ts";

export interface StatusChange {
  kind: "status";
  id: string;
  /** "raise" keeps the higher level and the longer time (C1). "lower" takes `level` off, and "set" replaces it. */
  how: "raise" | "lower" | "set";
  level: number;
  isVariant?: boolean;
  rounds?: number;
  /** With no `rounds`, it lasts for the encounter that its bearer is in. */
  endsWithEncounter?: boolean;
  /** The round from which it counts, if its bearer is in an encounter. */
  from?: Moment;
}

declare module "../../../core/ledger/rules/receipt.ts" {
  interface ChangeTypes {
    status: StatusChange;
    /** It changes nothing, and lets a card say that its damage knocked someone out or killed them. */
    falls: { kind: "falls"; state: string };
  }
}

/** The clock of a timed status that came outside an encounter: it ticks each time that time passes. */
const TIME = "time";
/** The end of one that lasts for its whole encounter. */
const NEVER = 9999;

interface Stretch {
  id: string;
  level: number;
  isVariant: boolean;
  /** An encounter's id, `TIME`, or "" for one with no end. */
  clock: string;
  /** Its first round. On the clock of `TIME`, how many rounds it lasts if a fight breaks out. */
  from: number;
  /** The first tick at which it is over. */
  until: number;
}

const counterOf = ({ id, level, isVariant, clock, from }: Stretch): string =>
  ["status", id, level, isVariant ? "v" : "", clock, from].join(":");

export function stretchAt(counter: string, until = 1): Stretch {
  const [, id = "", level, variant, clock = "", from] = counter.split(":");
  return { id, level: Number(level), isVariant: variant === "v", clock, from: Number(from), until };
}

const stretchesIn = ({ counters }: Tally): Stretch[] =>
  Object.entries(counters).flatMap(([counter, until]) =>
    until && counter.startsWith("status:") ? stretchAt(counter, until) : [],
  );

function isOn({ clock, from, until }: Stretch, tally: Tally, now?: Moment): boolean {
  if (clock === TIME) return countIn(tally, TIME) < until && (now?.round ?? 0) <= from;
  return !clock || (clock === now?.encounter && from <= now.round && now.round < until);
}

/** For comparing which of two lasts longer. One that ends as time passes is the shortest. */
function length({ clock, until }: Stretch): number {
  if (!clock) return Infinity;
  return clock === TIME ? 0 : until;
}

function lastRoundOf({ clock, from, until }: Stretch, now?: Moment): number | null {
  if (clock === TIME) return now ? from : null;
  return clock && until !== NEVER ? until - 1 : null;
}

/** Two stretches overlap only after play has gone back a round. The higher level counts, and then the longer time. */
function strongest(stretches: readonly Stretch[]): Stretch | undefined {
  return stretches.toSorted((a, b) => b.level - a.level || length(b) - length(a))[0];
}

/** The statuses that are on in this round. */
export function statusesIn(tally: Tally, now?: Moment): Held[] {
  const on = stretchesIn(tally).filter((stretch) => isOn(stretch, tally, now));
  return on
    .filter((stretch) => stretch === strongest(on.filter(({ id }) => id === stretch.id)))
    .map((stretch) => {
      const { id, level, isVariant, clock } = stretch;
      return {
        id,
        level,
        isVariant,
        lastRound: lastRoundOf(stretch, now),
        endsWithTime: clock === TIME && !now,
      };
    });
}

/** What came just before a fight belongs to it from its bearer's first action, or it would be back when the fight ends. */
export function takeIntoFight(counters: Counters, { encounter }: Moment): void {
  for (const stretch of stretchesIn(counters.tally)) {
    if (stretch.clock !== TIME || !isOn(stretch, counters.tally)) continue;
    counters.note(counterOf(stretch), -stretch.until);
    counters.note(counterOf({ ...stretch, clock: encounter, from: 1 }), stretch.from + 1);
  }
}

function endOf(
  { rounds, from, endsWithEncounter }: StatusChange,
  tally: Tally,
): Pick<Stretch, "clock" | "from" | "until"> {
  if (!rounds && from && endsWithEncounter) return { clock: from.encounter, from: 1, until: NEVER };
  if (!rounds) return { clock: "", from: 0, until: 1 };
  if (!from) return { clock: TIME, from: rounds, until: countIn(tally, TIME) + 1 };
  return { clock: from.encounter, from: from.round, until: from.round + rounds };
}

/** What a status is after a change, from what it was. */
function changed(change: StatusChange, tally: Tally, before?: Stretch): Stretch | undefined {
  const { id, how, level, isVariant = false } = change;
  if (how === "lower") return before && { ...before, level: before.level - level };
  const given = { id, level, isVariant, ...endOf(change, tally) };
  if (how === "set" || !before) return given;
  const { clock, until } = length(before) < length(given) ? given : before;
  const from = clock === before.clock ? before.from : given.from;
  return { ...(before.level < level ? given : before), clock, from, until };
}

export const STATUS_CHANGES: ChangeKinds<"status" | "falls"> = {
  status: {
    isWhole: ({ id, how, level, rounds = 0, from }) =>
      areTexts(id, how, from?.encounter ?? "") && areNumbers(level, rounds, from?.round ?? 0),
    apply(change, counters) {
      const { tally } = counters;
      const all = stretchesIn(tally).filter(({ id }) => id === change.id);
      const on = all.filter((stretch) => isOn(stretch, tally, change.from));
      const before = strongest(on);
      const after = changed(change, tally, before);
      const stays = after && after.level > 0 ? after : undefined;
      if (stays && before && counterOf(stays) === counterOf(before) && stays.until === before.until) return;

      // Other rounds of this encounter keep their stretches, since play may go back to them.
      for (const stretch of all.filter((one) => on.includes(one) || one.clock !== change.from?.encounter)) {
        if (stretch === before && !stays) counters.move(counterOf(stretch), -stretch.until);
        else counters.note(counterOf(stretch), -stretch.until);
      }
      if (stays) counters.move(counterOf(stays), stays.until);
    },
  },

  falls: {
    isWhole: ({ state }) => areTexts(state),
    apply: ({ state }, counters) => counters.move("status", 0, state),
  },
};
