// Follows riggers and drivers, and prepares a vehicle again on every screen when someone it goes by has changed.
import { actorsWithReceipts, allTokens } from "../../../core/actors/tokens.ts";
import {
  BEARS_ON_ACTORS,
  isRelinking,
  onDocuments,
  type DocumentEvent,
} from "../../../core/foundry/document-hooks.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";
import { refreshDependants } from "../../../core/refresh.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { Runner } from "../runner/model.ts";
import { jumpOf } from "./control.ts";
import { linkedBy, namedBy, personAt, unlinked } from "./crew.ts";
import { dumpRiggers } from "./dumping.ts";
import type { Vehicle } from "./model.ts";
import { isVehicle, NO_TIES, ties, type Ties } from "./ties.ts";

/** The uuids of everyone whose ledger says that they have jumped in. */
const jumpers = new Set<string>();
/** What each vehicle last went by, and whose sheets showed it. An actor gets new `stats` each time it is prepared. */
const seen = new Map<string, { own: unknown; others: unknown[]; shownBy: string[] }>();

function listVehicles(): void {
  unlinked.splice(0, Infinity, ...allTokens().filter(({ actorLink }) => !actorLink));
  const placed = unlinked.filter(({ actorId }) => isVehicle(game.actors.get(actorId ?? "")));
  const all = [...game.actors.contents, ...placed.map(({ actor }) => actor)].filter(isVehicle);
  const uuids = new Set(all.map(({ uuid }) => uuid));
  for (const uuid of ties.keys()) if (!uuids.has(uuid)) ties.delete(uuid);
  for (const uuid of uuids) if (!ties.has(uuid)) ties.set(uuid, NO_TIES);
}

const jumpersNow = (): Runner[] => withoutBlanks([...jumpers].sort().map(personAt));

function noteJumper({ uuid }: Actor): void {
  const person = personAt(uuid);
  if (person && jumpOf(person)) jumpers.add(uuid);
}

/** `links` remembers each rigger's drones, so that the fleet is searched once for each. */
function tiesOf(vehicle: Vehicle, links: Map<Runner, Vehicle[]>): Ties {
  const rigger = namedBy(vehicle, vehicle.system.rigger);
  if (rigger && !links.has(rigger)) links.set(rigger, linkedBy(rigger));
  return {
    rigger,
    driver: namedBy(vehicle, vehicle.system.driver),
    jumper: jumpersNow().find((one) => jumpOf(one) === vehicle.uuid) ?? null,
    linker: rigger && links.get(rigger)?.includes(vehicle) ? rigger : null,
  };
}

/** Prepares again each vehicle whose people have changed, and redraws the sheets of those who show a changed one. */
function recheck(userId?: string): void {
  const links = new Map<Runner, Vehicle[]>();
  const stale: Vehicle[] = [];
  const sheets: string[] = [];
  for (const uuid of new Set([...seen.keys(), ...ties.keys()])) {
    const [vehicle, before] = [actorAt(uuid), seen.get(uuid)];
    if (!isVehicle(vehicle)) {
      sheets.push(...(before?.shownBy ?? []));
      seen.delete(uuid);
      continue;
    }
    const now = tiesOf(vehicle, links);
    const others = Object.values(now).map((one) => one?.system.stats);
    const isStale = others.some((stats, index) => stats !== before?.others[index]);
    if (!isStale && before?.own === vehicle.system.stats) continue;
    const shownBy = Object.values(now).flatMap((one) => one?.uuid ?? []);
    sheets.push(...(before?.shownBy ?? []), ...shownBy);
    ties.set(uuid, now);
    seen.set(uuid, { own: vehicle.system.stats, others, shownBy });
    if (isStale) stale.push(vehicle);
  }
  if (stale.length) refreshDependants(stale, userId);
  // The new `stats` that this gave them are no news the next time.
  for (const { uuid, system } of stale) Object.assign(seen.get(uuid) ?? {}, { own: system.stats });
  for (const uuid of new Set(sheets)) actorAt(uuid)?.render(false);
  if (userId) dumpRiggers(jumpersNow(), userId);
}

function onChanged(event: DocumentEvent): void {
  const { verb, name, document, changes, userId } = event;
  const mayBeVehicle = ["Actor", "Token", "Scene"].includes(name);
  if (isRelinking(event) || (verb !== "update" && mayBeVehicle)) listVehicles();
  if (!ties.size && !seen.size) return;
  const actor = document instanceof TokenDocument && "delta" in changes ? document.actor : document;
  if (actor instanceof Actor) noteJumper(actor);
  recheck(userId);
}

export function watchVehicles(): void {
  listen("setup", () => {
    listVehicles();
    actorsWithReceipts().forEach(noteJumper);
    recheck();
  });
  listen("ready", () => dumpRiggers(jumpersNow(), game.user.id));
  onDocuments(BEARS_ON_ACTORS, onChanged);
}
