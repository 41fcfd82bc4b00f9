// Makes the world agree with the masters' ledgers: a servant with a bond has an actor, and one with none has not. So
// Apply and Undo write only on the master, and whatever happened with no GM online is made good as one arrives.
import { isFromNewer, isOurs } from "../../../core/actors/model.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import {
  actorAt,
  create,
  merged,
  savedId,
  storedDataOf,
  updateUnchecked,
} from "../../../core/foundry/documents.ts";
import { listen, ownHook } from "../../../core/foundry/hooks.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { withRacers } from "../../../core/foundry/racers.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { setCounter } from "../../../core/ledger/hand-edits.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { activeReceipt } from "../../../core/ledger/rules/ledger.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { undoReceipt } from "../../../core/ledger/undo.ts";
import { worldOpened } from "../../../core/storage/open-world.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { releaseChanges } from "../rules/bonds.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { setStatus } from "../statuses/commands.ts";
import { enterScene, leaveScene, whereIs } from "./scene.ts";
import type { Departed, Roster, Servant, Servants, Serving } from "./servants.ts";

/** How many of those that have left can come back just as they were. An older one comes back fresh. */
const DEPARTED_KEPT = 5;
const MOST_TRIES = 3;

/** A setting is written whole, so if another tab's write landed just before ours, ours is made again on top of that. */
async function note(
  { roster, sort }: Servants,
  id: string,
  isIn: boolean,
  departed?: Departed,
): Promise<void> {
  let now: Roster | undefined = roster.get();
  const heard: Roster[] = [];
  const stop = listen(
    ownHook("settingChanged"),
    (key: string) => key === sort.id && heard.push(roster.get()),
  );
  try {
    for (let tries = 0; now && tries < MOST_TRIES; tries++) {
      await roster.set({
        here: [...now.here.filter((other) => other !== id), ...(isIn ? [id] : [])],
        departed: [...now.departed.filter((one) => one.id !== id), ...(departed ? [departed] : [])].slice(
          -DEPARTED_KEPT,
        ),
      });
      now = heard.splice(0).at(-2);
    }
  } finally {
    stop();
  }
}

function newActor({ sort }: Servants, servant: Servant): object {
  const { id, master, card } = servant;
  const { HOSTILE, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const isPlayers = master.hasPlayerOwner;
  const disposition = isPlayers ? FRIENDLY : ((master.token ?? master.prototypeToken).disposition ?? HOSTILE);
  return {
    _id: id,
    type: sort.type,
    name: sort.nameOf(servant),
    // Foundry makes a player the owner of what they create, and only a GM can add others.
    ...(game.user.isGM && !sort.isGmsAlone && { ownership: { ...master.ownership } }),
    system: { ...sort.systemOf(servant), summoned: { by: master.uuid, card } },
    prototypeToken: { actorLink: true, disposition, sight: { enabled: isPlayers } },
  };
}

function make(all: Servants, servant: Servant): Promise<void> {
  const kept = all.departedAs(servant.id)?.actor;
  const data = kept ? merged(kept, { "system.isReturning": true }) : newActor(all, servant);
  return withRacers(
    () => game.actors.has(servant.id),
    () => create("Actor", data),
  );
}

/** One whose full monitor sent it away comes back as it was before that blow, or it would only leave again. */
async function welcomeBack(actor: Serving): Promise<void> {
  const size = actor.system.stats.monitors.physical;
  const isBroken = (): boolean => countOf(actor, "physical") >= size;
  const [blow] =
    [...actor.system.folded.movements].findLast(([, all]) =>
      all.some(({ counter, by }) => counter.endsWith("physical") && by > 0),
    ) ?? [];
  if (blow && isBroken())
    await undoReceipt(actor, blow.slot).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  if (isBroken()) await setCounter(actor, "physical", size - 1);
  // The tracker's skull sends it away too.
  if (actor.system.stats.state === "dead") await setStatus(actor, "dead", { level: 0 });
  await updateUnchecked(actor, { "system.isReturning": false });
}

/** Ends a bond on a card that can undo it. `why` is the key of its label. */
export function release(all: Servants, servant: Servant, why: string): Promise<unknown> {
  const { master, key, card } = servant;
  const wasPrivate = activeReceipt(master.system.folded, slotOf(card, "apply"))?.audience;
  return postNotice([master], {
    label: { key: why, name: all.nameOf(servant) },
    address: addressFor(master.hasPlayerOwner && !wasPrivate ? "public" : "gm", master.uuid),
    does(actor) {
      const bond = all.allOf(ownedRunner(actor)).find((one) => one.key === key);
      return bond ? { changes: releaseChanges(bond) } : null;
    },
  });
}

async function remove(all: Servants, actor: Serving): Promise<void> {
  const id = savedId(actor);
  // First, so that a removal which is cut off is not taken for a deletion by hand, and loses nothing.
  await note(all, id, false, { ...whereIs(id), ...all.departedAs(id), id, actor: storedDataOf(actor) });
  await leaveScene(id);
  await withRacers(
    () => !game.actors.has(id),
    () => actor.delete(),
  );
}

async function bringIn(all: Servants, actor: Serving, { id, master }: Servant): Promise<void> {
  const before = all.departedAs(id);
  const isShared = Object.entries(master.ownership).every(([user, level]) => actor.ownership[user] === level);
  if (!before && !isShared && !all.sort.isGmsAlone)
    await updateUnchecked(actor, { ownership: master.ownership });
  await enterScene(all.sort, actor, master, before);
  await all.sort.onArrived?.(master);
  // Another tab may have removed it meanwhile.
  await (game.actors.has(id) ? note(all, id, true) : leaveScene(id));
}

type Step = (() => Promise<unknown>) | undefined;

/** The next thing that one servant needs, if any. */
function stepFor(all: Servants, servant: Servant): Step {
  const { id, actor, isDeleted } = servant;
  const { labels } = all.sort;
  if (isDeleted)
    return () =>
      release(all, servant, labels.deleted)
        .then(() => leaveScene(id))
        .then(() => note(all, id, false));
  if (!actor) return () => make(all, servant);
  if (actor.system.isReturning) return () => welcomeBack(actor);
  if (actor.system.stats.state === "dead") return () => release(all, servant, labels.broken);
  if (!all.isHere(id)) return () => bringIn(all, actor, servant);
  return undefined;
}

/** With no GM online, an owner who may create actors makes a new servant's. */
function ownersStep(all: Servants, master: Runner | null): Step {
  if (game.users.activeGM || !master?.isOwner || !game.user.can("ACTOR_CREATE")) return undefined;
  const waiting = all
    .allOf(master)
    .find(({ id, actor, isDeleted }) => !actor && !isDeleted && !all.departedAs(id));
  return waiting && (() => make(all, waiting));
}

/** What a newer release stored, or Foundry could not read, only seems to be gone or unbound. */
function isBeyondUs(uuid: string): boolean {
  const actor = actorAt(uuid);
  if (!actor) return game.actors.invalidDocumentIds.has(uuid.split(".").at(-1) ?? "");
  return !isOurs(actor) || isFromNewer(actor) || actor.system.folded.unreadable !== null;
}

export function nextStep(all: Servants, uuid: string): Step {
  const master = runnerOf({ actor: uuid });
  if (isBeyondUs(uuid)) return undefined;
  if (!game.user.isActiveGM) return ownersStep(all, master);
  const servants = master ? all.allOf(master) : [];
  const stray = all.called.find(
    (actor) =>
      actor.system.summoned.by === uuid &&
      !servants.some(({ id }) => id === actor.id) &&
      !isBeyondUs(actor.uuid),
  );
  if (stray) return () => remove(all, stray);
  return servants
    .filter(({ id }) => !isBeyondUs(`Actor.${id}`))
    .map((servant) => stepFor(all, servant))
    .find(Boolean);
}

/** A module that keeps undoing a step must not hold the GM's screen in a loop. */
const MOST_STEPS = 200;

/** Resolves once this master's servants are as their ledger says, as far as this user can make them so. */
export function reconcile(all: Servants, master: string): Promise<void> {
  // One queue for all of a sort, since they share the setting.
  return inQueue(all.sort.id, async () => {
    await worldOpened();
    for (let steps = 0, step; steps < MOST_STEPS && (step = nextStep(all, master)); steps++) await step();
  });
}
