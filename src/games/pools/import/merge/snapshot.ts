// What the last import said, as a runner stores it. Against it, the next import can tell a change in the file from
// a change on the sheet.
import { parseStored } from "../../../../core/rules/common.ts";
import { LIFE_TYPES } from "../../campaign/import/merge/life.ts";
import {
  BLANK_VALUES,
  isSameValue,
  type ImportedItemType,
  type ImportedType,
  type ValuesByPath,
} from "./traits.ts";

const VERSION = 1;

export interface Snapshot {
  runner: ValuesByPath;
  /** By key, which begins with the type for all but gear. */
  items: Map<string, ValuesByPath>;
  /** The ids of the conflicts that nobody has been asked about. */
  open: string[];
  /** Marks of the remarks that have been put in the notes once, so that one deleted there stays deleted. */
  noted: string[];
}

/** A spell that was imported as gear has the key of a spell, and the `kind` of gear. A device or ammunition has the key of gear. */
export const typeOfKey = (key: string, values: ValuesByPath): ImportedItemType =>
  (["weapon", "power", "spell", "program", "complexForm", ...LIFE_TYPES] as const).find(
    (type) => key.startsWith(`${type}:`) && values.kind !== "spell",
  ) ?? (values.type ? "ammunition" : values.rating && !values.treatment ? "device" : "gear");

const withoutBlankValues = (type: ImportedType, values: ValuesByPath): ValuesByPath =>
  Object.fromEntries(
    Object.entries(values).filter(([path, value]) => !isSameValue(value, BLANK_VALUES[type][path])),
  );

export function writeSnapshot({ runner, items, open, noted }: Snapshot): string {
  return JSON.stringify({
    version: VERSION,
    runner: withoutBlankValues("runner", runner),
    items: Object.fromEntries(
      [...items].map(([key, values]) => [key, withoutBlankValues(typeOfKey(key, values), values)]),
    ),
    open,
    noted: noted.join(" "),
  });
}

const isGroup = (value: unknown): value is ValuesByPath => typeof value === "object" && value !== null;

/** Null for one that is missing, damaged or of another version. Nobody then knows who changed what, and the sheet wins. */
export function readSnapshot(json: string): Snapshot | null {
  const stored = parseStored(json);
  if (!isGroup(stored) || stored.version !== VERSION) return null;
  const { runner, items, open, noted } = stored;
  if (!isGroup(runner) || !isGroup(items) || !Array.isArray(open) || typeof noted !== "string") return null;
  const withBlanks = (key: string, values: unknown): ValuesByPath => ({
    ...BLANK_VALUES[typeOfKey(key, Object(values))],
    ...Object(values),
  });
  return {
    runner: { ...BLANK_VALUES.runner, ...runner },
    items: new Map(Object.entries(items).map(([key, values]) => [key, withBlanks(key, values)])),
    open: open.map(String),
    noted: noted.split(" ").filter(Boolean),
  };
}
