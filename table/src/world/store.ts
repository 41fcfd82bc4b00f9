/**
 * The world in IndexedDB. Its write transactions take turns across tabs, which makes them the one ordered
 * queue. Each also adds a numbered outcome to a short log, from which the other seats catch up.
 */
import { type IDBPDatabase, openDB } from "idb";
import type { Data } from "../core/loose.ts";
import { quirks } from "../core/state.ts";
import { carryOut } from "./carry-out.ts";
import { type Outcome, type Request, type World, STORED_TYPES } from "./records.ts";

const LOG_LENGTH = 500;
const STORES = [...STORED_TYPES, "log"];

/** An entry without an outcome says that the whole world was replaced. */
export interface LogEntry {
  number: number;
  outcome?: Outcome;
}

let connection: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  return (connection ??= openDB("practice-table", 1, {
    upgrade(fresh) {
      for (const type of STORED_TYPES) fresh.createObjectStore(type, { keyPath: "_id" });
      fresh.createObjectStore("log", { keyPath: "number" });
    },
  }));
}

async function lastNumber(log: Data): Promise<number> {
  return (await log.openKeyCursor(null, "prev"))?.key ?? 0;
}

export async function commit(request: Request): Promise<LogEntry> {
  const transaction = (await database()).transaction(STORES, "readwrite", { durability: "relaxed" });
  const log = transaction.objectStore("log");
  const number = (await lastNumber(log)) + 1;
  const read = (type: string, id: string) => transaction.objectStore(type).get(id);
  const outcome = await carryOut(request, read, quirks.serverTime ?? Date.now());
  const store = transaction.objectStore(outcome.rootType);
  await Promise.all([
    ...Object.entries(outcome.records).map(([id, record]) => (record ? store.put(record) : store.delete(id))),
    log.put({ number, outcome }),
    log.delete(number - LOG_LENGTH),
    transaction.done,
  ]);
  return { number, outcome };
}

export async function logAfter(number: number): Promise<LogEntry[]> {
  return (await database()).getAll("log", IDBKeyRange.lowerBound(number, true));
}

/** The whole world, and the number of its last change: 0 if it was never used. */
export async function readWorld(): Promise<{ world: World; number: number }> {
  const transaction = (await database()).transaction(STORES);
  const lists = await Promise.all(STORED_TYPES.map((type) => transaction.objectStore(type).getAll()));
  const world = Object.fromEntries(STORED_TYPES.map((type, index) => [type, lists[index]]));
  return { world, number: await lastNumber(transaction.objectStore("log")) };
}

export async function replaceWorld(world: World): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite", { durability: "relaxed" });
  const number = (await lastNumber(transaction.objectStore("log"))) + 1;
  await Promise.all([
    ...STORES.map((name) => transaction.objectStore(name).clear()),
    ...STORED_TYPES.flatMap((type) =>
      (world[type] ?? []).map((record) => transaction.objectStore(type).put(record)),
    ),
    transaction.objectStore("log").put({ number }),
    transaction.done,
  ]);
}
