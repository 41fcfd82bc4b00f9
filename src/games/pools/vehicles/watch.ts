// Follows riggers and drivers, and prepares a vehicle again on every screen when someone it goes by has changed.
import { actorsWithReceipts, allTokens } from "../../../core/actors/tokens.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { listen, userIdIn } from "../../../core/foundry/hooks.ts";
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

function tiesOf(vehicle: Vehicle, linksOf: typeof linkedBy): Ties {
  const rigger = namedBy(vehicle, vehicle.system.rigger);
  return {
    rigger,
    driver: namedBy(vehicle, vehicle.system.driver),
    jumper: jumpersNow().find((one) => jumpOf(one) === vehicle.uuid) ?? null,
    linker: rigger && linksOf(rigger).includes(vehicle) ? rigger : null,
  };
}

/** Looks again at every vehicle. `named` may have jumped in or out, and `userId` is whoever made the change. */
function recheck(named: readonly (Actor | null)[], userId?: string): void {
  for (const actor of named) {
    const person = actor && personAt(actor.uuid);
    if (person && jumpOf(person)) jumpers.add(person.uuid);
  }
  const links = new Map<Actor, Vehicle[]>();
  const linksOf: typeof linkedBy = (rigger) =>
    links.get(rigger) ?? links.set(rigger, linkedBy(rigger)).get(rigger) ?? [];
  const stale: Vehicle[] = [];
  const sheets = new Set<string>();
  for (const uuid of new Set([...seen.keys(), ...ties.keys()])) {
    const [vehicle, before] = [actorAt(uuid), seen.get(uuid)];
    const now = isVehicle(vehicle) ? tiesOf(vehicle, linksOf) : NO_TIES;
    const others = Object.values(now).map((one) => one?.system.stats);
    const isStale = others.some((stats, index) => stats !== before?.others[index]);
    if (isVehicle(vehicle) && !isStale && before?.own === vehicle.system.stats) continue;
    for (const shown of before?.shownBy ?? []) sheets.add(shown);
    seen.delete(uuid);
    if (!isVehicle(vehicle)) continue;
    const shownBy = Object.values(now).flatMap((one) => one?.uuid ?? []);
    for (const shown of shownBy) sheets.add(shown);
    ties.set(uuid, now);
    seen.set(uuid, { own: vehicle.system.stats, others, shownBy });
    if (isStale) stale.push(vehicle);
  }
  if (stale.length) refreshDependants(stale, userId);
  for (const { uuid, system } of stale) Object.assign(seen.get(uuid) ?? {}, { own: system.stats });
  for (const uuid of sheets) actorAt(uuid)?.render(false);
  if (userId) dumpRiggers(jumpersNow(), userId);
}

const jumpersNow = (): Runner[] => withoutBlanks([...jumpers].sort().map(personAt));

export function watchVehicles(): void {
  listen("setup", () => {
    listVehicles();
    recheck(actorsWithReceipts());
  });
  listen("ready", () => dumpRiggers(jumpersNow(), game.user.id));
  for (const name of ["Actor", "Token", "Scene", "Item", "ActiveEffect", "Combat", "Combatant"])
    for (const verb of ["create", "update", "delete"])
      listen(verb + name, (document: unknown, ...rest: unknown[]) => {
        const isToken = document instanceof TokenDocument;
        const changed = verb === "update" ? Object.keys(Object(rest[0])) : null;
        const isRelinked = isToken && changed?.some((key) => key === "actorLink" || key === "actorId");
        if (isRelinked || (!changed && ["Actor", "Token", "Scene"].includes(name))) listVehicles();
        if (!ties.size && !seen.size) return;
        const actor = isToken && changed?.includes("delta") ? document.actor : document;
        recheck(actor instanceof Actor ? [actor] : [], userIdIn(rest));
      });
}
