// Brings a stored world to today's format. The active GM's client does it, as the world opens.
import { isFromNewer } from "../actors/model.ts";
import { allTokens, ownActorsOf } from "../actors/tokens.ts";
import { cardOf, type Card } from "../cards/card.ts";
import {
  deltaItemsOf,
  deltaOf,
  packIndexOf,
  storedDataOf,
  typeOf,
  updateAllUnchecked,
  updateEmbeddedUnchecked,
  updateUnchecked,
  type Changes,
} from "../foundry/documents.ts";
import { counted, listed } from "../foundry/language.ts";
import { inform, warn } from "../foundry/refusal.ts";
import { isPlayerType } from "../games.ts";
import { linkedTo, repliesTo } from "../threads/card-index.ts";
import { byStamp } from "../threads/rules/fold.ts";
import { isGenuine, whyRootIsVoid } from "../threads/verdicts.ts";
import {
  FORMAT,
  formatOf,
  isNewer,
  isOlder,
  movedSince,
  playerTokenLook,
  upgrade,
  type DocumentName,
} from "./format.ts";

type Stored = Actor | Item | ChatMessage;

/** Moved fields look as if they were stored already, so the comparison must be switched off to save them. */
const AS_GIVEN = { diff: false } as const;

/** What a card of format 1 left to be read from other documents, which can disappear or change hands. */
function tiesOf(card: Card | null): Changes {
  if (!card || card.facts.format >= 2) return {};
  const { root } = card.facts;
  const followers = linkedTo(card.id).filter((next) => !whyRootIsVoid(next));
  const before = (): Card[] => repliesTo(root).filter((reply) => byStamp(reply, card) < 0);
  // This names a role as format 1 stored it: the only reply of that format that was worked out from others.
  const isLead = "role" in card.facts && card.facts.role === "lead";
  return {
    ...(!isGenuine(card) && { "system.voided": "stranger" }),
    ...(followers.length > 0 && { "system.followers": followers.map(({ id }) => id) }),
    ...(isLead && { "system.restsOn": [root, ...before().map(({ id }) => id)] }),
  };
}

function upgradeOf(document: Stored, name: DocumentName): Changes {
  const stored = storedDataOf(document);
  const token = document instanceof Actor ? document.token : null;
  // A token saves only what it holds itself, and goes on inheriting the rest.
  const ownSystem = token ? deltaOf(token) : stored.system;
  const moved = movedSince(formatOf(stored) ?? 0, name).map((path): [string, unknown] => [
    `system.${path}`,
    foundry.utils.getProperty(ownSystem, path),
  ]);
  const mended = Object.entries(upgrade(stored)).filter(([path]) => !token || path.startsWith("system."));
  const ties = document instanceof ChatMessage ? Object.entries(tiesOf(cardOf(document))) : [];
  return Object.fromEntries([...moved, ...mended, ...ties].filter(([, value]) => value !== undefined));
}

const upgrades = (documents: readonly Stored[], name: DocumentName): Changes[] =>
  documents.filter(isOlder).map((document) => ({ _id: document.id, ...upgradeOf(document, name) }));

// These two resolve to the number of documents changed.

async function migrateItemsOf(actor: Actor): Promise<number> {
  const items = isFromNewer(actor) ? [] : upgrades(actor.items.contents, "Item");
  if (items.length) await updateEmbeddedUnchecked(actor, "Item", items, AS_GIVEN);
  return items.length;
}

async function migrateItself(document: Actor | Item): Promise<number> {
  if (!isOlder(document) || (document instanceof Actor && isFromNewer(document))) return 0;
  await updateUnchecked(document, upgradeOf(document, document.documentName), AS_GIVEN);
  return 1;
}

/** Player characters were placed blind and hostile before format 2. One whom no player owns may be a real enemy. */
async function mendPlacedTokens(): Promise<void> {
  for (const scene of game.scenes) {
    const changes = scene.tokens.contents.flatMap(({ id, baseActor: actor, disposition }) =>
      actor && isPlayerType(typeOf(actor)) && (formatOf(actor) ?? 0) < 2 && !isFromNewer(actor)
        ? [{ _id: id, ...playerTokenLook(actor.hasPlayerOwner ? disposition : null) }]
        : [],
    );
    if (changes.length) await updateEmbeddedUnchecked(scene, "Token", changes);
  }
}

/** A token inherits its format, so one with a current base actor and no format of its own has nothing to upgrade. */
const mayBeOlder = (token: TokenDocument): boolean =>
  isOlder({ system: deltaOf(token) }) || isOlder(token.baseActor ?? {}) || hasOlderItems(token);

const hasOlderItems = (token: TokenDocument): boolean =>
  deltaItemsOf(token).some(({ system }) => system && (formatOf({ system }) ?? 0) < FORMAT);

/** The world's own unlocked compendiums. A locked one's documents are moved as they are read, and mended as they are imported. */
async function packDocuments(): Promise<(Actor | Item)[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.metadata.packageType === "world" && !pack.locked && ["Actor", "Item"].includes(pack.documentName),
  );
  const documents: unknown[] = [];
  for (const pack of packs) {
    // Only the index is read while a compendium is up to date.
    for (const entry of await packIndexOf(pack, ["system.format"])) {
      if (Number(foundry.utils.getProperty(entry, "system.format") ?? 0) < FORMAT)
        documents.push(await pack.getDocument(entry._id));
    }
  }
  return documents.filter((found) => found instanceof Actor || found instanceof Item);
}

/** Brings everything stored to today's format. Each document records its own, so a second run finds nothing. */
export async function migrateWorld(): Promise<void> {
  let changed = 0;
  await mendPlacedTokens();
  const packed = await packDocuments();
  const actors = [...game.actors.contents, ...packed.filter((found) => found instanceof Actor)];
  // Base actors' items first: one updated through a token would stop being inherited.
  for (const actor of actors) changed += await migrateItemsOf(actor);
  // Then tokens, before they inherit their base actor's new format without its upgrade.
  for (const actor of ownActorsOf(allTokens().filter(mayBeOlder)))
    changed += (await migrateItemsOf(actor)) + (await migrateItself(actor));
  for (const document of [...game.actors.contents, ...packed]) changed += await migrateItself(document);
  for (const [name, documents] of [
    ["Item", game.items.contents],
    ["ChatMessage", game.messages.contents],
  ] as const) {
    const changes = upgrades(documents, name);
    if (changes.length) await updateAllUnchecked(name, changes, AS_GIVEN);
    changed += changes.length;
  }
  if (changed) inform(counted("Migration.done", changed));
}

function warnOf(kind: "newer" | "invalid", names: readonly string[]): void {
  if (names.length) warn(counted(`Migration.${kind}`, names.length, { names: listed(names.slice(0, 5)) }));
}

/** Tells the GM of anything that this release shows read-only, or cannot show at all. Neither is ever written. */
export function warnOfUnreadable(): void {
  const actors = game.actors.contents;
  const items = [...game.items.contents, ...actors.flatMap((actor) => actor.items.contents)];
  warnOf(
    "newer",
    [...actors.filter(isFromNewer), ...items.filter(isNewer)].map(({ name }) => name),
  );
  const collections = [game.actors, game.items, game.messages, ...actors.map((actor) => actor.items)];
  warnOf(
    "invalid",
    collections.flatMap((collection) => [...collection.invalidDocumentIds]),
  );
}
