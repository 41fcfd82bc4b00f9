// Small helpers for numbers, lists and tables of ids. They need no Foundry, so the pure rules use them too.
export const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** A table's ids, in the order written. `Object.keys` alone forgets their type. */
export const idsOf = <K extends string>(table: Record<K, unknown>): K[] => Object.keys(table) as K[];

/** One value for each id. */
export const byId = <K extends string, V>(ids: readonly K[], value: (id: K) => V): Record<K, V> =>
  Object.fromEntries(ids.map((id) => [id, value(id)])) as Record<K, V>;

/** Stored ids are loose strings, so that data from a newer release still opens. */
export const isIn = <K extends string>(table: Record<K, unknown>, id: string): id is K =>
  Object.hasOwn(table, id);

/** Text as the rules compare it: case and spacing do not matter. */
export const normalisedName = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, "");

/** An order that is the same on every machine, whatever its language. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** A list in which some entries are left out by `condition && entry`, without those. */
export const withoutBlanks = <T>(items: readonly (T | false | null | undefined | "" | 0)[]): T[] =>
  items.filter((item): item is T => Boolean(item));

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A value that only a fault of ours could leave missing. `what` names it in the error. */
export function certain<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}, but found none.`);
  return value;
}

/** Null for text that is no JSON. */
export function parseStored(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
