import { indexOf, sourceOf, update, updateAll, updateEmbedded, type Changes } from "../compat/documents.ts";
import { counted, listed } from "../compat/language.ts";
import { inform, warn } from "../compat/refusal.ts";
import { isFromNewer } from "./actors.ts";
import { FORMAT, isNewer, isOlder, upgrade } from "./format.ts";

type Stored = Actor | Item | ChatMessage;

const upgrades = (documents: readonly Stored[]): Changes[] =>
  documents.filter(isOlder).map((document) => ({ _id: document.id, ...upgrade(sourceOf(document)) }));

// These two resolve to the number of documents changed.

async function migrateItemsOf(actor: Actor): Promise<number> {
  const items = isFromNewer(actor) ? [] : upgrades(actor.items.contents);
  if (items.length) await updateEmbedded(actor, "Item", items);
  return items.length;
}

async function migrateItself(document: Actor | Item): Promise<number> {
  if (!isOlder(document) || (document instanceof Actor && isFromNewer(document))) return 0;
  await update(document, upgrade(sourceOf(document)));
  return 1;
}

const tokenActors = (): Actor[] =>
  game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : [])),
  );

/** The world's own unlocked compendiums. A locked one's documents are upgraded as they are imported. */
async function packDocuments(): Promise<(Actor | Item)[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.metadata.packageType === "world" && !pack.locked && ["Actor", "Item"].includes(pack.documentName),
  );
  const documents: unknown[] = [];
  for (const pack of packs) {
    // Only the index is read while a compendium is up to date.
    for (const entry of await indexOf(pack, ["system.format"])) {
      if (Number(foundry.utils.getProperty(entry, "system.format") ?? 0) < FORMAT)
        documents.push(await pack.getDocument(entry._id));
    }
  }
  return documents.filter((found) => found instanceof Actor || found instanceof Item);
}

/** Brings everything stored to today's format. Each document records its own, so a second run finds nothing. */
export async function migrateWorld(): Promise<void> {
  let changed = 0;
  const packed = await packDocuments();
  const actors = [...game.actors.contents, ...packed.filter((found) => found instanceof Actor)];
  // Base actors' items first: one updated through a token would stop being inherited.
  for (const actor of actors) changed += await migrateItemsOf(actor);
  // Then tokens, before they inherit their base actor's new format without its upgrade.
  for (const actor of tokenActors()) changed += (await migrateItemsOf(actor)) + (await migrateItself(actor));
  for (const document of [...game.actors.contents, ...packed]) changed += await migrateItself(document);
  for (const [name, documents] of [
    ["Item", game.items.contents],
    ["ChatMessage", game.messages.contents],
  ] as const) {
    const changes = upgrades(documents);
    if (changes.length) await updateAll(name, changes);
    changed += changes.length;
  }
  if (changed) inform(counted("Migration.done", changed));
}

function warnOf(kind: string, names: readonly string[]): void {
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
