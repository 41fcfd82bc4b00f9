import type { Changes, Source } from "../compat/documents.ts";
import { whole, type Field } from "../compat/fields.ts";

/**
 * Each step takes the stored `system` of an Actor, Item or ChatMessage from one format to the next, and returns
 * what changes. To change a format, append a step; never edit one that has been released.
 */
const STEPS: ((source: Source) => Changes)[] = [
  // Data without a format was made by hand or by another tool, in the shape of format 1.
  () => ({}),
];

export const FORMAT = STEPS.length;

/** A missing format reads as 0, which is old. New data is stamped as it is created. */
export const formatField = (): Field<number> => whole(0);

function formatOf({ system }: { system?: unknown }): number | null {
  return system && typeof system === "object" && "format" in system ? Number(system.format) : null;
}

export const isNewer = (document: { system?: unknown }): boolean => (formatOf(document) ?? 0) > FORMAT;
export const isOlder = (document: { system?: unknown }): boolean => (formatOf(document) ?? FORMAT) < FORMAT;

/** The update that brings stored data to today's format. Current and newer data need none. */
export function upgrade(source: Source): Changes {
  const from = formatOf(source) ?? 0;
  if (from >= FORMAT) return {};
  let system = source.system;
  for (const step of STEPS.slice(from)) system = { ...system, ...step({ ...source, system }) };
  const changed = Object.entries(system).filter(([key, value]) => value !== source.system[key]);
  return { system: { ...Object.fromEntries(changed), format: FORMAT } };
}
