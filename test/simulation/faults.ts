/** Plays one move, or two at once, while something goes wrong. */
import type { Seat } from "../support/index.ts";
import { TRICK } from "./cast.ts";
import { begin, type Result, results } from "./in-page.ts";
import type { Move } from "./moves/move.ts";
import type { Random } from "./random.ts";

export type Fault = "none" | "delayed write" | "rejected write" | "double click" | "reload in mid-move";

export interface Played extends Move {
  /** One for each click; none if the page was reloaded first. */
  results: Result[];
  /** The fault that struck it. One aimed at a write that never came is "none". */
  fault: Fault;
}

interface Turn {
  move: Move;
  seat: Seat;
  fault: Fault;
  /** How many writes get through before a rejection or a reload. */
  after: number;
}

/** A letter, so that ties between ids fall either way, and the move's number. */
const markFor = ({ number }: Move, random: Random) =>
  random.pick("abcdefgh".split("")) + number.toString(36).padStart(4, "0");
export const moveOf = (id: string): number => parseInt(id.slice(1, 5), 36);

/** A write for each change and one for the card. These kinds may also create or delete items. */
function likelyWrites({ kind, changes = [], undoes = [], pays, writes }: Move): number {
  const forItems = ["Apply", "Undo", "Trick", "recovery"].includes(kind) ? 2 : 0;
  return writes ?? changes.length + undoes.length + Number(pays ?? kind === "award") + forItems;
}

function start({ seat, move, fault }: Turn, random: Random) {
  const clicks = fault === "double click" ? 2 : 1;
  // Sixes are a little more common than on real dice, since they bring most consequences.
  const dice = Array.from({ length: 41 }, () => (random.chance(0.15) ? 0.01 : random.next() || 0.5));
  return seat.page.evaluate(begin, {
    call: move.call,
    mark: markFor(move, random),
    dice: move.faces?.map((face) => (6.5 - face) / 6) ?? dice,
    clicks,
    trick: TRICK,
  });
}

/** Lets this seat's writes go, into the fault. */
function release({ seat, fault, after: through }: Turn, random: Random) {
  return seat.page.evaluate(
    ({ kind, after, milliseconds }) => {
      const { queue } = practiceTable;
      queue.release();
      if (kind === "delayed write") queue.delay(milliseconds);
      if (kind === "rejected write") queue.fail({ after });
      if (kind === "reload in mid-move") queue.hold({ after });
    },
    { kind: fault, after: through, milliseconds: 5 + random.below(40) },
  );
}

const writesOf = async (seat: Seat) => Object.values(await seat.queue.writes()).reduce((a, b) => a + b, 0);

async function finish({ seat, move, fault, after }: Turn, writesBefore: number): Promise<Played> {
  if (fault === "reload in mid-move") {
    await seat.table.settle();
    if (await seat.queue.inFlight()) {
      await seat.reload();
      return { ...move, fault, results: [] };
    }
  }
  const ended = await seat.page.evaluate(results);
  if (fault === "none" || fault === "double click") return { ...move, fault, results: ended };

  await seat.table.settle();
  const writes = (await writesOf(seat)) - writesBefore;
  await seat.page.evaluate(() => {
    practiceTable.queue.fail({ count: 0 });
    practiceTable.queue.delay(0);
    practiceTable.queue.release();
  });
  const struck = fault === "delayed write" ? writes > 0 : fault === "rejected write" && writes > after;
  return { ...move, fault: struck ? fault : "none", results: ended };
}

/** The fault strikes the first move. Two moves both start before either has written, so neither sees the other. */
export async function play(moves: Move[], seats: Map<string, Seat>, fault: Fault, random: Random) {
  const turns = moves.map((move, index): Turn => ({
    move,
    seat: seats.get(move.seat)!,
    fault: index ? "none" : fault,
    after: random.below(likelyWrites(move)),
  }));
  const { table } = turns[0].seat;
  const writesBefore = await writesOf(turns[0].seat);
  for (const turn of turns) {
    await (moves.length > 1 ? turn.seat.queue.hold() : release(turn, random));
    await start(turn, random);
  }
  if (moves.length > 1) {
    const oneByOne = random.chance(0.5);
    await table.settle();
    for (const turn of random.chance(0.5) ? turns : turns.toReversed()) {
      await release(turn, random);
      if (oneByOne) await table.settle();
    }
  }
  const played = await Promise.all(turns.map((turn) => finish(turn, writesBefore)));
  await table.settle();
  return played;
}
