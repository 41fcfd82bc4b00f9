/** The world as the server keeps it: plain records, and the messages that change them. */
import { applyChanges } from "../core/changes.ts";
import type { Data } from "../core/loose.ts";
import { deepClone } from "../core/objects.ts";

/** The kinds of top-level document, in the order in which they are prepared. */
export const WORLD_TYPES = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];

/** A world's own compendium is stored as one more record: `{ _id: name, label, type, locked, documents }`. */
export const STORED_TYPES = [...WORLD_TYPES, "Compendium"];

/** For each kind of parent, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  Compendium: { Actor: "documents", Item: "documents" },
};

export type World = Record<string, Data[]>;
export type Step = [type: string, id: string];

export interface Request {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  /** Whole records, changes or bare ids, each with its `_id`. */
  entries: Data[];
  options: Data;
  userId: string;
}

/** A request that was carried out, with the top-level records that it left; null for a deleted one. */
export interface Outcome extends Request {
  rootType: string;
  records: Record<string, Data | null>;
}

export function stepsOf(uuid: string): Step[] {
  const parts = uuid.replace(/^Compendium\.world/, "Compendium").split(".");
  return parts.flatMap((type, index): Step[] => (index % 2 ? [] : [[type, parts[index + 1]]]));
}

export const withId = (list: Data[] | undefined, id: string) => list?.find((entry) => entry._id === id);

export function putById(list: Data[], record: Data): void {
  const index = list.findIndex((entry) => entry._id === record._id);
  list[index < 0 ? list.length : index] = record;
}

/** With the option `recursive: false`, each top-level value takes the place of the stored one. */
export const asReplacements = (changes: Data): Data =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) => [key.startsWith("_") ? key : `==${key}`, value]),
  );

/** Like `applyChanges`, but embedded documents merge by id. */
export function applyToRecord(type: string, record: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    delete own[field];
    for (const child of changes[field] ?? []) {
      record[field] ??= [];
      putById(record[field], applyToRecord(childType, withId(record[field], child._id) ?? {}, child));
    }
  }
  return applyChanges(record, own);
}

/** An unlinked token's actor: its base, with `system` merged and whole Items replaced or removed. */
export function actorWithDelta(base: Data, delta: Data | null): Data {
  const { items, effects, _id, ...own } = deepClone(delta ?? {});
  const actor = applyChanges(deepClone(base), own);
  for (const [field, changed] of Object.entries({ items, effects })) {
    actor[field] ??= [];
    for (const child of changed ?? []) putById(actor[field], child);
    actor[field] = actor[field].filter((child: Data) => !child._tombstone);
  }
  return actor;
}
