// Makes the world agree with the summoners' ledgers: a spirit with a bond has an actor, and one with none has not. So
// Apply and Undo write only on the summoner, and whatever happened with no GM online is made good as one arrives.
import { isFromNewer, isOurs } from "../../../../core/actors/model.ts";
import { actorsWithReceipts, hasReceipts } from "../../../../core/actors/tokens.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import {
  actorAt,
  create,
  merged,
  savedId,
  storedDataOf,
  update,
  updateUnchecked,
} from "../../../../core/foundry/documents.ts";
import { listen, ownHook } from "../../../../core/foundry/hooks.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt, Refusal } from "../../../../core/foundry/refusal.ts";
import { setCounter } from "../../../../core/ledger/hand-edits.ts";
import { activeReceipt } from "../../../../core/ledger/rules/ledger.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { undoReceipt } from "../../../../core/ledger/undo.ts";
import { worldOpened } from "../../../../core/storage/open-world.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { setStatus } from "../../statuses/commands.ts";
import { releaseChanges } from "../rules/bonds.ts";
import {
  allServantsOf,
  departedAs,
  hasBonds,
  isHere,
  isSummoned,
  spiritRoll,
  SPIRITS_KEY,
  type Departed,
  type Servant,
} from "./bonds.ts";
import { isSpirit, spiritName, type Spirit } from "./model.ts";
import { enterScene, leaveScene, whereIs, withRacers } from "./scene.ts";

/** How many of the spirits that have left can come back just as they were. An older one comes back fresh. */
const DEPARTED_KEPT = 5;
const MOST_TRIES = 3;

const summonedSpirits = (): Spirit[] =>
  game.actors.contents.flatMap((actor) => (isSpirit(actor) && isSummoned(actor) ? [actor] : []));

/** A setting is written whole, so if another tab's write landed just before ours, ours is made again on top of that. */
async function note(id: string, isIn: boolean, departed?: Departed): Promise<void> {
  let now: ReturnType<typeof spiritRoll.get> | undefined = spiritRoll.get();
  const heard: (typeof now)[] = [];
  const stop = listen(
    ownHook("settingChanged"),
    (key: string) => key === SPIRITS_KEY && heard.push(spiritRoll.get()),
  );
  try {
    for (let tries = 0; now && tries < MOST_TRIES; tries++) {
      await spiritRoll.set({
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

function newSpirit({ id, summoner, card, type, force, powers }: Servant): object {
  const { HOSTILE, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const isPlayers = summoner.hasPlayerOwner;
  const disposition = isPlayers
    ? FRIENDLY
    : ((summoner.token ?? summoner.prototypeToken).disposition ?? HOSTILE);
  return {
    _id: id,
    type: "spirit",
    name: spiritName(type),
    // Foundry makes a player the owner of what they create, and only a GM can add others.
    ...(game.user.isGM && { ownership: { ...summoner.ownership } }),
    system: { type, force, optionalPowers: powers, summoned: { by: summoner.uuid, card } },
    prototypeToken: { actorLink: true, disposition, sight: { enabled: isPlayers } },
  };
}

function make(servant: Servant): Promise<void> {
  const kept = departedAs(servant.id)?.actor;
  const data = kept ? merged(kept, { "system.isReturning": true }) : newSpirit(servant);
  return withRacers(
    () => game.actors.has(servant.id),
    () => create("Actor", data),
  );
}

const isBroken = ({ system }: Spirit): boolean => system.physical.value >= system.stats.monitors.physical;

/** One whose full monitor sent it away comes back as it was before that blow, or it would only leave again. */
async function welcomeBack(spirit: Spirit): Promise<void> {
  const [blow] =
    [...spirit.system.folded.movements].findLast(([, all]) =>
      all.some(({ counter, by }) => counter.endsWith("physical") && by > 0),
    ) ?? [];
  if (blow && isBroken(spirit))
    await undoReceipt(spirit, blow.slot).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  if (isBroken(spirit)) await setCounter(spirit, "physical", spirit.system.stats.monitors.physical - 1);
  // The tracker's skull sends it away too.
  if (spirit.system.stats.state === "dead") await setStatus(spirit, "dead", { level: 0 });
  await update(spirit, { "system.isReturning": false });
}

/** Ends a bond on a card that can undo it. `why` is the key of its label. */
function release({ summoner, key, card, spirit, type }: Servant, why: string): Promise<unknown> {
  const wasPrivate = activeReceipt(summoner.system.folded, slotOf(card, "apply"))?.audience;
  return postNotice([summoner], {
    label: { key: why, name: spirit?.name ?? spiritName(type) },
    address: addressFor(summoner.hasPlayerOwner && !wasPrivate ? "public" : "gm", summoner.uuid),
    does(actor) {
      const bond = allServantsOf(ownedRunner(actor)).find((one) => one.key === key);
      return bond ? { changes: releaseChanges(bond) } : null;
    },
  });
}

async function remove(spirit: Spirit): Promise<void> {
  const id = savedId(spirit);
  // First, so that a removal which is cut off is not taken for a deletion by hand, and loses nothing.
  await note(id, false, { ...whereIs(id), ...departedAs(id), id, actor: storedDataOf(spirit) });
  await leaveScene(id);
  await withRacers(
    () => !game.actors.has(id),
    () => spirit.delete(),
  );
}

async function bringIn(spirit: Spirit, { id, summoner }: Servant): Promise<void> {
  const before = departedAs(id);
  const isShared = Object.entries(summoner.ownership).every(
    ([user, level]) => spirit.ownership[user] === level,
  );
  if (!before && !isShared) await updateUnchecked(spirit, { ownership: summoner.ownership });
  await enterScene(spirit, summoner, before);
  // Another tab may have removed it meanwhile.
  await (game.actors.has(id) ? note(id, true) : leaveScene(id));
}

/** The next thing that one servant needs, if any. */
function stepFor(servant: Servant): (() => Promise<unknown>) | undefined {
  const { id, spirit, isDeleted } = servant;
  if (isDeleted)
    return () =>
      release(servant, "spiritDeleted")
        .then(() => leaveScene(id))
        .then(() => note(id, false));
  if (!spirit) return () => make(servant);
  if (spirit.system.isReturning) return () => welcomeBack(spirit);
  if (spirit.system.stats.state === "dead") return () => release(servant, "spiritBroken");
  if (!isHere(id)) return () => bringIn(spirit, servant);
  return undefined;
}

/** With no GM online, an owner who may create actors makes a new spirit's. */
function ownersStep(summoner: Runner | null): (() => Promise<unknown>) | undefined {
  if (game.users.activeGM || !summoner?.isOwner || !game.user.can("ACTOR_CREATE")) return undefined;
  const waiting = allServantsOf(summoner).find(
    ({ id, spirit, isDeleted }) => !spirit && !isDeleted && !departedAs(id),
  );
  return waiting && (() => make(waiting));
}

/** What a newer release stored, or Foundry could not read, only seems to be gone or unbound. */
function isBeyondUs(uuid: string): boolean {
  const actor = actorAt(uuid);
  if (!actor) return game.actors.invalidDocumentIds.has(uuid.split(".").at(-1) ?? "");
  return !isOurs(actor) || isFromNewer(actor) || actor.system.folded.unreadable !== null;
}

function nextStep(uuid: string): (() => Promise<unknown>) | undefined {
  const summoner = runnerOf({ actor: uuid });
  if (isBeyondUs(uuid)) return undefined;
  if (!game.user.isActiveGM) return ownersStep(summoner);
  const servants = summoner ? allServantsOf(summoner) : [];
  const stray = summonedSpirits().find(
    (spirit) =>
      spirit.system.summoned.by === uuid &&
      !servants.some(({ id }) => id === spirit.id) &&
      !isBeyondUs(spirit.uuid),
  );
  if (stray) return () => remove(stray);
  return servants
    .filter(({ id }) => !isBeyondUs(`Actor.${id}`))
    .map(stepFor)
    .find(Boolean);
}

/** A module that keeps undoing a step must not hold the GM's screen in a loop. */
const MOST_STEPS = 200;

/** Resolves once this summoner's spirits are as their ledger says, as far as this user can make them so. */
export function reconcile(summoner: string): Promise<void> {
  // One queue for all, since they share the setting.
  return inQueue("spirits", async () => {
    await worldOpened();
    for (let steps = 0, step; steps < MOST_STEPS && (step = nextStep(summoner)); steps++) await step();
  });
}

function look(uuids: readonly string[]): void {
  for (const uuid of game.ready ? new Set(uuids) : [])
    if (nextStep(uuid)) void attempt(() => reconcile(uuid));
}

const summoners = (): string[] => summonedSpirits().map(({ system }) => system.summoned.by);

/** Each one's sheet shows something of the other's. */
function onChanged(actor: Actor | null): void {
  if (!isOurs(actor) || actor.pack) return;
  const by = isSpirit(actor) && isSummoned(actor) ? actor.system.summoned.by : actor.uuid;
  const spirits = summonedSpirits().filter(({ system }) => system.summoned.by === by);
  if (!spirits.length && !hasBonds(actorAt(by))) return;
  for (const other of by === actor.uuid ? spirits : [actorAt(by)]) other?.render(false);
  look([by]);
}

/** A last service that was a fight is done once that fight is over. */
function onFightOver(combat: Combat): void {
  if (!game.user.isActiveGM || !combat.started) return;
  const fought = new Set(combat.combatants.map(({ actor }) => actor?.uuid));
  for (const actor of new Set(summoners().flatMap((uuid) => runnerOf({ actor: uuid }) ?? [])))
    for (const servant of allServantsOf(actor))
      if (!servant.services && (fought.has(actor.uuid) || fought.has(`Actor.${servant.id}`)))
        void attempt(() => release(servant, "spiritDone"));
}

export function watchSpirits(): void {
  for (const verb of ["create", "update", "delete"]) listen(`${verb}Actor`, onChanged);
  listen("updateToken", (token: TokenDocument, changes: object) => {
    // A token that is linked, or is given another base actor, is no longer who it was.
    const isOther = "actorLink" in changes || "actorId" in changes;
    if (isOther) look(summoners());
    if ((isOther || "delta" in changes) && !token.actorLink) onChanged(token.actor);
  });
  // Ctrl+Z brings back a deleted token under its old id, and so its spirits.
  listen("createToken", (token: TokenDocument) => {
    if (!token.actorLink && hasReceipts(token)) onChanged(token.actor);
  });
  // A summoner can be a token, which goes with its scene or its base actor too.
  for (const name of ["Actor", "Token", "Scene"]) listen(`delete${name}`, () => look(summoners()));
  listen("deleteCombat", onFightOver);
  for (const name of ["ready", "userConnected"])
    listen(name, () =>
      look([
        ...summoners(),
        ...actorsWithReceipts()
          .filter(hasBonds)
          .map(({ uuid }) => uuid),
      ]),
    );
}
