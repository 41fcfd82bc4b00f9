// Which actor each of an imported file's vehicles became, as its runner stores it.
import { isPlainObject, parseStored } from "../../../../core/rules/common.ts";

/** One of the last file's vehicles. `slip` is the key under which it waited to be made, and `mark` tells its figures. */
export interface Berth {
  key: string;
  name: string;
  id: string;
  slip: string;
  mark: string;
}

/** A copy of a runner has the original's record, and none of its vehicles. So the record says whose it is. */
export const writeFleet = (of: string, berths: readonly Berth[]): string =>
  berths.length ? JSON.stringify({ of, berths }) : "";

export function readFleet(json: unknown, of: string): Berth[] {
  const stored = parseStored(String(json));
  if (!isPlainObject(stored) || stored.of !== of || !Array.isArray(stored.berths)) return [];
  return stored.berths.filter(isPlainObject).map(({ key, name, id, slip, mark }) => ({
    key: String(key),
    name: String(name),
    id: String(id),
    slip: String(slip),
    mark: String(mark),
  }));
}
