import { indexOf, sourceOf, update, updateAll, updateEmbedded, type Changes } from "../compat/documents.ts";
import { listed, t } from "../compat/language.ts";
import { inform, warn } from "../compat/refusal.ts";
import { isFromNewer } from "./actors.ts";
import { FORMAT, isNewer, isOlder, upgrade } from "./format.ts";

type Stored = Actor | Item | ChatMessage;

const upgrades = (documents: readonly Stored[]): Changes[] =>
  documents.filter(isOlder).map((document) => ({ _id: document.id, ...upgrade(sourceOf(document)) }));

/** Resolves to the number of documents changed. */
async function migrateActor(actor: Actor): Promise<number> {
  if (isFromNewer(actor)) return 0;
  const items = upgrades(actor.items.contents);
  const older = isOlder(actor);
  // The items go first: the actor's own format is what says that it is done.
  if (items.length) await updateEmbedded(actor, "Item", items);
  if (older) await update(actor, upgrade(sourceOf(actor)));
  return items.length + Number(older);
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
  // Tokens before their base actors, whose new format they would otherwise inherit without the upgrade.
  for (const actor of [
    ...tokenActors(),
    ...game.actors.contents,
    ...packed.filter((found) => found instanceof Actor),
  ]) {
    changed += await migrateActor(actor);
  }
  for (const item of packed.filter((found) => found instanceof Item).filter(isOlder)) {
    await update(item, upgrade(sourceOf(item)));
    changed++;
  }
  for (const [name, documents] of [
    ["Item", game.items.contents],
    ["ChatMessage", game.messages.contents],
  ] as const) {
    const changes = upgrades(documents);
    if (changes.length) await updateAll(name, changes);
    changed += changes.length;
  }
  if (changed) inform(t("Migration.done", { count: changed }));
}

/** Tells the GM of anything that this release shows read-only, or cannot show at all. Neither is ever written. */
export function warnOfUnreadable(): void {
  const newer = [...game.actors.contents.filter(isFromNewer), ...game.items.contents.filter(isNewer)].map(
    ({ name }) => name,
  );
  if (newer.length) warn(t("Migration.newer", { count: newer.length, names: listed(newer.slice(0, 5)) }));
  const collections = [game.actors, game.items, game.messages, ...game.actors.map((actor) => actor.items)];
  const invalid = collections.flatMap((collection) => [...collection.invalidDocumentIds]);
  if (invalid.length)
    warn(t("Migration.invalid", { count: invalid.length, names: listed(invalid.slice(0, 5)) }));
}
