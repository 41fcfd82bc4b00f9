// What is done to an Actor's or an Item's data as it is created, whoever creates it. Their document classes call this
// from `_preCreate`.
import {
  deletion,
  merged,
  storedDataOf,
  typeOf,
  type Changes,
  type StoredData,
} from "../foundry/documents.ts";
import { iconPath } from "../foundry/system.ts";
import { actorTypeOf, gameOfType, isPlayerType, itemTypeOf } from "../games.ts";
import { startOf } from "../ledger/counters.ts";
import { readAsItsOwner, transferred } from "../ledger/rules/transfer.ts";
import { plays } from "../settings.ts";
import { playerPrototype, upgrade } from "../storage/format.ts";
import { isFromNewer, isOurs, type OurActor } from "./model.ts";
import { freshPortrait } from "./portraits.ts";

/** A portrait or our icon for the type, unless the creator chose a picture. */
const defaultIcon = ({ img, type, name }: StoredData): Changes =>
  !img || img.startsWith("icons/svg/") ? { img: freshPortrait(type, name) ?? iconPath(type) } : {};

/** The changes to a new Item: today's format, our icon, and whatever its own type adds. */
export function itemArrival(stored: StoredData): Changes {
  const changes = { ...upgrade(stored), ...defaultIcon(stored) };
  return { ...changes, ...itemTypeOf(stored.type)?.onArrival?.(merged(stored, defaultIcon(stored))) };
}

/** The actor of this world that this data is a copy of: the one who holds the very same receipts. */
function originalOf({ system: { ledger } }: OurActor): OurActor | undefined {
  const receipts = Object.entries(ledger.receipts);
  const holdsThem = ({ system: { ledger: held } }: OurActor): boolean =>
    receipts.every(([key, json]) => held.receipts[key] === json) &&
    Object.keys(held.receipts).length === receipts.length;
  return receipts.length ? game.actors.contents.filter((actor) => isOurs(actor)).find(holdsThem) : undefined;
}

/** A ledger that an actor brings along was written for other cards and game sessions, perhaps of another world. */
function ledgerArrival(actor: OurActor): Changes {
  const { ledger } = actor.system;
  const startFor = (holder: OurActor): Record<string, number> =>
    startOf(typeOf(holder), holder.system._source);
  const start = startFor(originalOf(actor) ?? actor);
  const read = readAsItsOwner(ledger, start);
  if (read.unreadable || !Object.keys({ ...ledger.bases, ...ledger.receipts }).length) return {};
  // A stored counter is only where it started, so one that differs from the original's was set for the copy.
  const figures = Object.entries(startFor(actor)).filter(([counter, value]) => value !== start[counter]);
  const moved = transferred(read, ledger.finished, figures);
  const changes: Changes = {};
  for (const part of ["bases", "receipts", "finished"] as const) {
    const path = `system.ledger.${part}`;
    for (const key in ledger[part]) if (!(key in moved[part])) Object.assign(changes, deletion(path, key));
    for (const [key, value] of Object.entries(moved[part])) changes[`${path}.${key}`] = value;
  }
  return changes;
}

/** The manifest names one pair of bars for all types. A type that lacks them gets its own. */
function defaultBars(actor: Actor): Changes {
  const { attribute } = actor.prototypeToken.bar1;
  const bars = actorTypeOf(typeOf(actor))?.trackable.bar;
  if (!bars || !attribute || attribute !== game.system.primaryTokenAttribute || bars.includes(attribute))
    return {};
  return {
    "prototypeToken.bar1.attribute": bars[0] ?? null,
    "prototypeToken.bar2.attribute": bars[1] ?? null,
  };
}

/** `given` is the data as its creator wrote it, before Foundry filled in the rest. */
export function actorArrival(actor: Actor, given: object): Changes {
  const stored = storedDataOf(actor);
  const icon = defaultIcon(stored);
  const defaults: Changes = {
    ...playerPrototype(stored),
    "prototypeToken.actorLink": isPlayerType(stored.type),
  };
  const isChosen = (path: string): boolean =>
    foundry.utils.hasProperty(foundry.utils.expandObject(given), path);
  // New data means what it says. Data that an earlier release stored states even the defaults that are to be mended.
  const mends = Object.entries(upgrade(stored)).filter(
    ([path]) => stored.system.format || !(path in defaults),
  );
  const type = actorTypeOf(stored.type);
  return {
    ...Object.fromEntries([...Object.entries(defaults).filter(([path]) => !isChosen(path)), ...mends]),
    ...(icon.img ? { ...icon, "prototypeToken.texture.src": icon.img } : {}),
    ...defaultBars(actor),
    ...(isOurs(actor) && !isFromNewer(actor) && !type?.isReturning?.(actor) && ledgerArrival(actor)),
    ...type?.onArrival?.(merged(stored, icon), isChosen),
  };
}

/** A Create dialog's options, offering only the types of the games that this world plays. */
export function withOfferedTypes<Options extends { types?: readonly string[] } | undefined>(
  options: Options,
  all: readonly string[],
): Options {
  const isOffered = (type: string): boolean => {
    const id = gameOfType(type);
    return id ? plays(id) : type !== "base";
  };
  const types = (options?.types ?? all).filter(isOffered);
  return { ...options, types };
}
