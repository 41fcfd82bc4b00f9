/** The caller's half of a write: clean, validate, ask `_pre…` and the hooks, then send. */
import { difference, readChanges, showChanges } from "../core/changes.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data, Loose } from "../core/loose.ts";
import { notifications } from "../core/notifications.ts";
import { deepClone, expandObject, isEmpty } from "../core/objects.ts";
import { V14 } from "../core/seat.ts";
import { game } from "../core/state.ts";
import { lacking, messageOf, report } from "../core/strict.ts";
import { escapeHTML, randomID } from "../core/utils.ts";
import { send } from "../world/queue.ts";
import { asReplacements, type Request } from "../world/records.ts";

/** A token stands in for the collection of its own actor. */
export function collectionOf(type: string, { parent, pack }: Data): Loose {
  if (!parent) return pack ? game.packs.get(pack) : game.collections.get(type);
  return parent.documentName === "Token" ? { get: () => parent.actor } : parent.getEmbeddedCollection(type);
}

function existing(type: string, id: string, operation: Data): Data {
  const document = collectionOf(type, operation).get(id, { invalid: true });
  if (!document) throw new Error(`${type} "${id}" does not exist.`);
  return document;
}

/** An invalid entry is shown and skipped; the write goes on without it. */
function ifValid<T>(type: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    notifications.error(escapeHTML(`${type} validation error: ${messageOf(error)}`));
    report(`${type} validation error`, messageOf(error));
    return undefined;
  }
}

async function permitted(
  document: Data,
  step: "Create" | "Update" | "Delete",
  ...args: unknown[]
): Promise<boolean> {
  if ((await document[`_pre${step}`](...args, game.user)) === false) return false;
  return Hooks.call(`pre${step}${document.documentName}`, document, ...args, game.user.id);
}

function refuseLocked({ parent, pack = parent?.pack }: Data): void {
  if (pack && game.packs.get(pack).locked) throw new Error(`The compendium ${pack} is locked.`);
}

async function request(
  action: Request["action"],
  type: string,
  entries: Data[],
  operation: Data,
): Promise<Data[]> {
  if (!entries.length) return [];
  const { parent, ...options } = operation;
  const parentUuid = parent?.uuid ?? (options.pack ? `Compendium.${options.pack}` : null);
  try {
    return await send({
      action,
      type,
      entries,
      options,
      parentUuid,
      userId: game.user.id,
    });
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    throw error;
  }
}

export async function createDocuments(Class: Loose, list: Data[], operation: Data): Promise<Data[]> {
  refuseLocked(operation);
  const entries: Data[] = [];
  for (const given of list) {
    const data = given.toObject?.() ?? expandObject(given);
    if (!operation.keepId) delete data._id;
    const document = ifValid(
      Class.documentName,
      () => new Class(data, { parent: operation.parent, pack: operation.pack }),
    );
    if (!document || !(await permitted(document, "Create", data, operation))) continue;
    entries.push({ ...document.toObject(), _id: document.id ?? randomID() });
  }
  return request("create", Class.documentName, entries, operation);
}

export async function updateDocuments(type: string, list: Data[], operation: Data): Promise<Data[]> {
  refuseLocked(operation);
  const entries: Data[] = [];
  for (const given of list) {
    const document = existing(type, given._id, operation);
    const read = readChanges(given);
    // v14 drops keys outside the schema before `_preUpdate` sees them.
    const shown = V14 ? ifValid(type, () => showChanges(document.cleanChanges(read))) : read;
    if (!shown || !(await permitted(document, "Update", shown, operation))) continue;
    const changes = ifValid(type, () => {
      const cleaned = document.cleanChanges(readChanges(shown));
      if ((cleaned.type ?? document.type) !== document.type) throw lacking("Changing a document's type");
      const replaces = operation.recursive === false;
      if (replaces && Object.keys(document.collections).some((field) => field in cleaned))
        throw lacking("Replacing embedded documents with recursive: false");
      document.sourceAfter(replaces ? asReplacements(cleaned) : cleaned);
      const { _id, _stats, ...rest } =
        operation.diff === false || replaces ? cleaned : difference(document._source, cleaned);
      return rest;
    });
    if (!isEmpty(changes)) entries.push({ ...deepClone(changes), _id: document.id });
  }
  return request("update", type, entries, operation);
}

export async function deleteDocuments(type: string, ids: string[], operation: Data): Promise<Data[]> {
  refuseLocked(operation);
  const entries: Data[] = [];
  // Foundry keeps this from the hooks, so that they cannot tamper with it.
  const { deleteAll, ...options } = operation;
  for (const id of deleteAll ? [...collectionOf(type, operation).keys()] : ids) {
    if (await permitted(existing(type, id, operation), "Delete", options)) entries.push({ _id: id });
  }
  return request("delete", type, entries, options);
}
