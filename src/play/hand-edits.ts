import { typeOf, update, type Changes } from "../compat/documents.ts";
import { COUNTER_PATHS, isRunner, type OurActor } from "../data/actors.ts";
import { wholeNumber } from "../rules/input.ts";
import { add, slotOf, type Change } from "../rules/ledger/receipt.ts";
import { count, MOST_COUNT } from "../rules/ledger/tally.ts";
import { lethalDamage } from "../rules/pools/runner.ts";
import { receiptUpdate, type Draft } from "./receipt-writes.ts";
import { foresee, record } from "./receipts.ts";

/** A slot for a change that no card stands behind. */
export const freshSlot = (step: string): string => slotOf(foundry.utils.randomID(), step);

function capOn(actor: OurActor, counter: string): number | undefined {
  if (!isRunner(actor)) return undefined;
  const { monitors } = actor.system.stats;
  return { physical: lethalDamage(monitors), stun: monitors.stun }[counter];
}

/** A hand edit is stored as the difference that it made, so that someone else's change at that instant survives. */
export function handDraft(actor: OurActor, wanted: Map<string, number>): Draft | null {
  const held = (counter: string): number => count(actor.system.folded.tally, counter);
  // Edge that was full stays full when the attribute goes up.
  const rank = wanted.get("edgeRank") ?? 0;
  if (rank > held("edgeRank") && held("edge") === held("edgeRank") && !wanted.has("edge"))
    wanted.set("edge", rank);

  const changes: Change[] = [];
  for (const [counter, value] of wanted) {
    const by = value - count(foresee(actor, changes).after, counter);
    const change = { ...add(counter, by), most: capOn(actor, counter) };
    const reached = count(foresee(actor, [...changes, change]).after, counter);
    if (reached !== value - by) changes.push({ ...change, by: by + reached - value });
  }
  return changes.length ? { label: { key: "hand" }, changes, hand: true } : null;
}

function valueOf(field: string, value: unknown): number {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Math.max(0, wholeNumber(field, number, -MOST_COUNT, MOST_COUNT));
}

/** Sets any counter by hand. */
export async function setCounter(actor: OurActor, counter: string, value: unknown): Promise<void> {
  const draft = (): Draft | null => handDraft(actor, new Map([[counter, valueOf(counter, value)]]));
  if (!actor.pack) {
    await record(actor, freshSlot("hand"), draft);
    return;
  }
  // Nobody plays an actor in a compendium, so there is no race to guard against.
  const said = draft();
  if (said) await update(actor, receiptUpdate(actor, freshSlot("hand"), said).changes);
}

/** The counters that an update sets. One that brings its own ledger, such as imported data, is no hand edit. */
export function countersIn(actor: Actor, changes: Changes): [path: string, counter: string][] {
  const paths = Object.keys(foundry.utils.flattenObject(changes));
  if (paths.some((path) => path.startsWith("system.ledger"))) return [];
  return Object.entries(COUNTER_PATHS[typeOf(actor)] ?? {}).filter(([path]) =>
    paths.includes(`system.${path}`),
  );
}

/** The same update, with the counters that it sets turned into one receipt. */
export function withHandEdits(actor: OurActor, changes: Changes): Changes {
  const counters = countersIn(actor, changes);
  if (!counters.length) return changes;
  const rest: Changes = { ...foundry.utils.flattenObject(changes) };
  const wanted = new Map<string, number>();
  for (const [path, counter] of counters) {
    wanted.set(counter, valueOf(path, rest[`system.${path}`]));
    delete rest[`system.${path}`];
  }
  const draft = handDraft(actor, wanted);
  return { ...rest, ...(draft && receiptUpdate(actor, freshSlot("hand"), draft).changes) };
}
