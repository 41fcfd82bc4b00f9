// Reads and writes of documents, for the whole system. The League's types accept only subtypes and paths that are
// declared to them field by field, which fields.ts does not do; so the casts are all here, and paths.ts does the
// checking.
import { certain } from "../rules/common.ts";
import type { Updatable, UpdateOf } from "./paths.ts";
import { isV14, SYSTEM_ID } from "./system.ts";

/** An update whose paths are built at run time, so that the compiler cannot check them. */
export type Changes = Record<string, unknown>;

/** A document whose `system` is known. */
export type With<Document, System> = Document & { system: System };

type Loose = Record<string, (...parameters: unknown[]) => unknown>;
const call = <T>(target: object, method: string, ...parameters: unknown[]): T =>
  certain((target as Loose)[method], `Foundry's ${method}`).apply(target, parameters) as T;

/** Writes on a document. A misspelt path, or a value of the wrong type, does not compile. For a card, see `updateCard`. */
export const update = <Document extends Updatable>(
  document: Document,
  changes: NoInfer<UpdateOf<Document>>,
): Promise<unknown> => updateUnchecked(document, changes as Changes);

/** For paths that are built at run time. With `diff: false`, even values that the document seems to hold already are sent. */
export const updateUnchecked = (
  document: object,
  changes: Changes,
  options?: { diff: false },
): Promise<unknown> => call(document, "update", changes, { ...options });
export const updateSourceUnchecked = (document: object, changes: Changes): void =>
  call(document, "updateSource", changes);

interface Created {
  Actor: Actor;
  ChatMessage: ChatMessage;
  Combat: Combat;
  Item: Item;
  JournalEntry: JournalEntry;
  Macro: Macro;
}

/** Resolves to undefined if Foundry finds the data invalid, or a hook cancels it. */
export const create = <N extends keyof Created>(name: N, data: object): Promise<Created[N] | undefined> =>
  call(getDocumentClass(name), "create", data, { keepId: "_id" in data });

/** In one write. What Foundry finds invalid, or a hook cancels, is missing from the result. */
export const createAll = <N extends keyof Created>(name: N, data: object[]): Promise<Created[N][]> =>
  call(getDocumentClass(name), "createDocuments", data);

export const updateAllUnchecked = (
  name: "Actor" | "Item" | "ChatMessage",
  changes: Changes[],
  options?: { diff: false },
): Promise<unknown[]> => call(getDocumentClass(name), "updateDocuments", changes, { ...options });

export const createItems = (actor: Actor, items: object[]): Promise<unknown> =>
  call(actor, "createEmbeddedDocuments", "Item", items, { keepId: true });

export const createPages = (journal: JournalEntry, pages: object[]): Promise<unknown> =>
  call(journal, "createEmbeddedDocuments", "JournalEntryPage", pages, { keepId: true });

export const updateEmbeddedUnchecked = (
  parent: object,
  name: string,
  changes: Changes[],
  options?: { diff: false },
): Promise<{ id: string }[]> => call(parent, "updateEmbeddedDocuments", name, changes, { ...options });

interface ActorUpdate {
  actor: Actor;
  changes: Changes;
}

/** Changes to an unlinked token's actor, as changes to the token. */
export const asDelta = (changes: Changes): Changes =>
  Object.fromEntries(Object.entries(changes).map(([path, value]) => [`delta.${path}`, value]));

/**
 * Open systems write each token's actor by itself, and a write through `delta` has failed on v14 for want of the delta's
 * id. So the id is given, and a token that Foundry leaves out of the batch is written their way.
 */
async function updateThroughTokens(scene: Scene, batch: readonly ActorUpdate[]): Promise<void> {
  const sent = batch.map(({ actor: { token }, changes }) => {
    const lacksId = isV14() && !foundry.utils.getProperty(token?._source ?? {}, "delta._id");
    return { _id: token?.id, ...asDelta({ ...changes, ...(lacksId && { _id: token?.id }) }) };
  });
  const written = await updateEmbeddedUnchecked(scene, "Token", sent);
  for (const { actor, changes } of batch)
    if (!written.some(({ id }) => id === actor.token?.id)) await updateUnchecked(actor, changes);
}

/** Sets values on many actors: in one write for the world's, and one for each scene's unlinked tokens. */
export async function updateActors(updates: readonly ActorUpdate[]): Promise<void> {
  for (const scene of new Set(updates.map(({ actor }) => actor.token?.parent))) {
    const batch = updates.filter(({ actor }) => actor.token?.parent === scene);
    const [first, second] = batch;
    if (first && !second) await updateUnchecked(first.actor, first.changes);
    else if (scene) await updateThroughTokens(scene, batch);
    else
      await updateAllUnchecked(
        "Actor",
        batch.map(({ actor, changes }) => ({ _id: actor.id, ...changes })),
      );
  }
}

/** The part of `system` that an unlinked token stores for itself. Reading it does not build the token's actor. */
export const deltaOf = (token: TokenDocument): Changes =>
  (foundry.utils.getProperty(token._source, "delta.system") as Changes | undefined) ?? {};

/** The Items that an unlinked token stores for itself, whole or in part. */
export const deltaItemsOf = (token: TokenDocument): { system?: object }[] =>
  (foundry.utils.getProperty(token._source, "delta.items") as { system?: object }[] | undefined) ?? [];

/** The game that a compendium's flags give it to, if any. */
export const gameOfPack = ({ metadata }: { metadata: { flags?: unknown } }): string | undefined =>
  (metadata.flags as Record<string, { game?: string } | undefined>)[SYSTEM_ID]?.game;

/** A compendium's index, with these further fields. */
export const packIndexOf = (pack: object, fields: string[]): Promise<Iterable<{ _id: string }>> =>
  call(pack, "getIndex", { fields });

/** Foundry's types allow a null id, for a document that has not been saved. This is for one that has. */
export const savedId = ({ id }: { id: string | null }): string => certain(id, "the id of a saved document");

/** Data with its dotted paths turned into nested objects. Foundry types that as `object`, so the caller states the shape. */
export const expanded = <Shape>(data: object): Shape => foundry.utils.expandObject(data) as Shape;

/** A document's type as a plain string, which can be compared with types that Foundry's own have not heard of. */
export const typeOf = (document: { type: unknown }): string => String(document.type);

/** A document's stored data, as a copy. */
export interface StoredData {
  _id: string;
  name: string;
  type: string;
  img: string | null;
  system: Changes;
  flags: Record<string, Changes | undefined>;
  items?: StoredData[];
  effects?: Changes[];
  prototypeToken?: { disposition: number };
}

export const storedDataOf = (document: object): StoredData => call(document, "toObject");

/** A copy of some data, with these changes laid over it. */
export const merged = <T extends object>(data: T, changes: Changes): T =>
  foundry.utils.mergeObject(data, changes, { inplace: false }) as T;

/** The change that deletes one key of an object. */
export function deletion(path: string, key: string): Changes {
  const operator = (globalThis as { _del?: unknown })._del;
  return isV14() ? { [`${path}.${key}`]: operator } : { [`${path}.-=${key}`]: null };
}

/** From v14 on, a status alone does not put an effect's icon on the token. */
export function alwaysShown(): Changes {
  if (!isV14()) return {};
  const constants = CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  return { showIcon: constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS };
}

/** An effect on this actor that is only looked at, and never saved. */
export const unsavedEffect = <Effect>(actor: Actor, data: object): Effect =>
  Reflect.construct(getDocumentClass("ActiveEffect"), [data, { parent: actor }]) as Effect;

/** A world or token actor, or null once it is gone. A token that has been linked since has lost its own actor. */
export function actorAt(uuid: string): Actor | null {
  if (!/^(Actor|Scene)\./.test(uuid)) return null;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor && found.uuid === uuid ? found : null;
}

/** The server's clock, which all screens share. The sender's stands in for a message that lacks it. */
export const createdTime = (message: ChatMessage): number => message._stats.createdTime ?? message.timestamp;

/** An effect's changes. `adds` is NaN for any but an addition, which v13 numbers 2 and v14 names. */
export function changesOf(effect: ActiveEffect): { key: string; adds: number }[] {
  const listed = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes") ?? [];
  const changes = listed as { key: string; value: unknown; type?: string; mode?: number }[];
  return changes.map((change) => ({
    key: change.key,
    adds: (isV14() ? change.type === "add" : change.mode === 2) ? Number(change.value) : NaN,
  }));
}
