// Vehicles that come with a runner, from a compendium or an import. They wait in the runner's own data, which travels
// however the runner does, until someone who may create actors makes them.
import { isFromNewer, nameOf } from "../../../core/actors/model.ts";
import { isActiveGmOr } from "../../../core/actors/rights.ts";
import {
  actorAt,
  create,
  deletion,
  merged,
  storedDataOf,
  updateUnchecked,
  type Changes,
} from "../../../core/foundry/documents.ts";
import { changesOwnership, listen } from "../../../core/foundry/hooks.ts";
import { t } from "../../../core/foundry/language.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { withRacers } from "../../../core/foundry/racers.ts";
import { attempt, Refusal, warn } from "../../../core/foundry/refusal.ts";
import { derivedId } from "../../../core/ledger/plans.ts";
import { isPlainObject, parseStored } from "../../../core/rules/common.ts";
import { worldOpened } from "../../../core/storage/open-world.ts";
import { isRunner, runnerOf, type Runner } from "../runner/model.ts";
import type { Vehicle } from "./model.ts";
import { isVehicle } from "./ties.ts";

/** Null for text that is no vehicle's data. */
function dataIn(json: string): (Changes & { name: string }) | null {
  const data = parseStored(json);
  return isPlainObject(data) && typeof data.name === "string" ? { ...data, name: data.name } : null;
}

/** "" withdraws a vehicle. What an unlinked token has only inherited is for its base actor. */
function waitingIn({ system, token }: Runner): [key: string, json: string][] {
  const base = token?.baseActor;
  return Object.entries(system.garage).filter(
    ([key, json]) => json && !(isRunner(base) && key in base.system.garage),
  );
}

export const waitingVehicles = (runner: Runner): string[] =>
  waitingIn(runner).flatMap(([, json]) => dataIn(json)?.name ?? []);

/** Gives a runner a copy of a compendium's vehicle, which waits like any other. */
export async function park(runner: Runner, vehicle: Vehicle): Promise<void> {
  const json = JSON.stringify(storedDataOf(vehicle));
  await updateUnchecked(runner, { [`system.garage.${foundry.utils.randomID()}`]: json });
}

/** The id of the actor that is made for a key. It is the same on every screen, so that two make one. */
export const garagedId = (runner: string, key: string): string => derivedId(`${runner} ${key}`);

async function make(runner: Runner, key: string, json: string): Promise<void> {
  const given = dataIn(json);
  if (!given) throw new Refusal("notSaved");
  const { disposition } = runner.token ?? runner.prototypeToken;
  const _id = garagedId(runner.uuid, key);
  const isDriven = ["manual", "remote"].includes(String(foundry.utils.getProperty(given, "system.mode")));
  const data = {
    ...merged(given, {
      system: { rigger: runner.uuid, ...(isDriven && { driver: runner.uuid }) },
      prototypeToken: {
        actorLink: true,
        disposition,
        sight: { enabled: runner.prototypeToken.sight.enabled },
      },
    }),
    _id,
    type: "vehicle",
    folder: runner.folder?.id ?? null,
    // Foundry makes a player the owner of what they create, and only a GM can add others.
    ownership: game.user.isGM ? { ...runner.ownership } : undefined,
  };
  await withRacers(
    () => game.actors.has(_id),
    () => create("Actor", data),
  );
}

/** Resolves once this user has made those that they can. One that Foundry will not take is named, and not tried again. */
export function deliver({ uuid }: Runner): Promise<void> {
  return inQueue(`garage ${uuid}`, async () => {
    await worldOpened();
    const runner = runnerOf({ actor: uuid });
    if (!runner?.isOwner || isFromNewer(runner) || !game.user.can("ACTOR_CREATE")) return;
    const waiting = waitingIn(runner);
    for (const [key, json] of waiting)
      await make(runner, key, json).catch((error: unknown) => {
        // After a fault, such as a lost connection, they all go on waiting.
        if (!(error instanceof Refusal)) throw error;
        warn(t("Refusal.notDelivered", { name: nameOf(runner), vehicle: dataIn(json)?.name ?? "?" }));
      });
    const gone = waiting.flatMap(([key]) => Object.entries(deletion("system.garage", key)));
    if (gone.length && actorAt(uuid)) await updateUnchecked(runner, Object.fromEntries(gone));
  });
}

/** Whoever is given a rigger is given their vehicles. Nobody loses one, since a GM may have shared it on purpose. */
async function share(vehicle: Vehicle): Promise<void> {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const gained = Object.entries(actorAt(vehicle.system.rigger)?.ownership ?? {}).filter(
    ([user, level]) => level === OWNER && vehicle.ownership[user] !== OWNER,
  );
  if (gained.length) await updateUnchecked(vehicle, { ownership: Object.fromEntries(gained) });
}

/** The active GM makes them, or with none online, an owner who may. */
function look(actor: Actor): void {
  if (game.ready && isActiveGmOr(true) && isRunner(actor) && !actor.pack && waitingIn(actor).length)
    void attempt(() => deliver(actor));
}

export function watchGarages(): void {
  listen("createActor", look);
  listen("updateActor", (actor: Actor, changes: object) => {
    look(actor);
    if (!game.user.isActiveGM || !changesOwnership(changes)) return;
    const actors: Actor[] = game.actors.contents;
    for (const vehicle of actors.filter(isVehicle))
      if (vehicle.system.rigger === actor.uuid) void attempt(() => share(vehicle));
  });
  for (const name of ["ready", "userConnected"]) listen(name, () => game.actors.forEach(look));
}
