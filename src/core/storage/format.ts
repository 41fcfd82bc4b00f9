// The formats of stored Actors, Items and cards, and the steps from each to the next. Receipts have their own steps.
import { merged, type Changes, type StoredData } from "../foundry/documents.ts";
import { integerField, type DataField } from "../foundry/fields.ts";
import { isPlayerType } from "../games.ts";
import { isReadable, keyOfBase, readBase } from "../ledger/rules/stored.ts";
import { applyMove, type Move } from "./rules/moves.ts";

export type DocumentName = "Actor" | "Item" | "ChatMessage";

interface Step {
  /**
   * Fields that were renamed or moved. They move whenever data is read or written, so this also serves locked
   * compendiums, the replies kept in receipts, a world that no GM has opened yet, and macros that use the old path.
   */
  moves?: Partial<Record<DocumentName, Move[]>>;
  /** A change that is made once, to whole data: as the world is migrated, or as an old document is imported. */
  mend?(stored: StoredData): Changes;
}

/** Foundry gives a token no sight, so its player would see nothing, and makes it hostile. A GM's other choice stays. */
export function playerTokenLook(disposition: number | null | undefined): Changes {
  const { HOSTILE, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  return { "sight.enabled": true, ...(disposition === HOSTILE && { disposition: FRIENDLY }) };
}

export function playerPrototype({ type, prototypeToken }: StoredData): Changes {
  const look = isPlayerType(type) ? playerTokenLook(prototypeToken?.disposition) : {};
  return Object.fromEntries(Object.entries(look).map(([path, value]) => [`prototypeToken.${path}`, value]));
}

function keyForBase(json: unknown): string | null {
  if (typeof json !== "string" || !json) return null;
  const base = readBase(json);
  return isReadable(base) ? keyOfBase(base) : "unreadable";
}

/** The first step leads to format 1. To change the format, append a step; never edit a released one. */
const STEPS: readonly Step[] = [
  // Data without a format was made by hand or by another tool, in the shape of format 1.
  {},
  {
    moves: { Actor: [{ from: "ledger.base", to: "ledger.bases", keyFor: keyForBase }] },
    mend: playerPrototype,
  },
];

export const FORMAT = STEPS.length;

/** A missing format reads as 0, which is old. New data is stamped as it is created. */
export const formatField = (): DataField<number> => integerField(0);

export function formatOf({ system }: { system?: unknown }): number | null {
  return system && typeof system === "object" && "format" in system ? Number(system.format) : null;
}

export const isNewer = (document: { system?: unknown }): boolean => (formatOf(document) ?? 0) > FORMAT;
export const isOlder = (document: { system?: unknown }): boolean => (formatOf(document) ?? FORMAT) < FORMAT;

const movesOf = (name: DocumentName, steps = STEPS): Move[] =>
  steps.flatMap(({ moves }) => moves?.[name] ?? []);

/** For `migrateData`, which cannot tell how old its data is, and so tries every move. */
export function reshaperOf(name: DocumentName): (system: Changes) => void {
  const moves = movesOf(name);
  return (system) => moves.forEach((rule) => applyMove(system, rule));
}

/** The paths in `system` that data of this format has moved to, in memory only. */
export const movedSince = (format: number, name: DocumentName): string[] =>
  movesOf(name, STEPS.slice(format)).map(({ to }) => to);

/** The update, by paths, that mends data and stamps it with today's format. Current and newer data need none. */
export function upgrade(stored: StoredData): Changes {
  const from = formatOf(stored) ?? 0;
  if (from >= FORMAT) return {};
  const changes: Changes = {};
  for (const step of STEPS.slice(from)) Object.assign(changes, step.mend?.(merged(stored, changes)));
  return { ...changes, "system.format": FORMAT };
}
