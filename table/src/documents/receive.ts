/** Every seat's half of a write: take the new records, then run `_on…`, the hooks and the redrawing. */
import { inBackground } from "../core/activity.ts";
import { showChanges } from "../core/changes.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data } from "../core/loose.ts";
import { deepClone } from "../core/objects.ts";
import { game } from "../core/state.ts";
import { attempt } from "../core/strict.ts";
import { loadedAt } from "../core/uuid.ts";
import { EMBEDDED, type Outcome, stepsOf } from "../world/records.ts";
import { collectionOf } from "./write.ts";

type Watcher = (outcome: Outcome, documents: Data[]) => void;

const STEPS = { create: "Create", update: "Update", delete: "Delete" };
const watchers: Watcher[] = [];

/** For the table's own interface, which stays out of the system's hooks. */
export const watchWorld = (watcher: Watcher) => void watchers.push(watcher);

export function receive(outcome: Outcome): Data[] {
  const { action, type, entries, userId } = outcome;
  const {
    parentUuid,
    options: { pack },
  } = outcome;
  const lookUp = (): (Data | undefined)[] => {
    const place = { parent: loadedAt(parentUuid), pack };
    // The parent may be invalid, or in a compendium that this seat has not opened.
    if (parentUuid && !place.parent && parentUuid !== `Compendium.${pack}`) return [];
    return entries.map(({ _id }) => collectionOf(type, place).get(_id));
  };

  const before = lookUp();
  const tokenActors = takeRecords(outcome);
  const parent = loadedAt(parentUuid);
  const touched = action === "delete" ? before : lookUp();
  const documents = touched.filter((document) => document !== undefined);
  const options = { ...outcome.options, parent };
  const details = action === "update" ? entries.map(showChanges) : entries;

  touched.forEach((document, index) => {
    if (!document) return;
    const detail = action === "delete" ? [] : [deepClone(details[index])];
    document.notify(`_on${STEPS[action]}`, ...detail, options, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? detail : []), options, userId);
  });

  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const ancestors: Data[] = [];
  for (let ancestor = parent; field && ancestor; ancestor = ancestor.parent) {
    const data = action === "delete" ? entries.map(({ _id }) => _id) : details;
    ancestor.notify(
      `_on${STEPS[action]}DescendantDocuments`,
      parent,
      field,
      documents,
      data,
      options,
      userId,
    );
    ancestors.push(ancestor);
  }

  if (action === "delete") documents.forEach(closeWindows);
  if (outcome.options.render !== false) {
    for (const document of new Set([...(action === "update" ? documents : []), ...ancestors, ...tokenActors]))
      document.render();
  }
  if (outcome.options.renderSheet && userId === game.user.id) {
    for (const document of documents)
      inBackground("Opening a sheet", document.sheet?.render({ force: true }));
  }
  for (const watcher of watchers) attempt("The practice table", () => watcher(outcome, documents));
  return documents;
}

/** Returns the unlinked tokens' actors that had to be rebuilt. */
function takeRecords({ rootType, records, parentUuid, type, entries }: Outcome): Data[] {
  const collection = game.collections.get(rootType);
  for (const [id, record] of Object.entries(records)) {
    if (rootType === "Compendium") game.packs.get(`world.${id}`).takeAll(record?.documents);
    else if (record) collection.take(record)?._safePrepareData();
    else collection.forget(id);
  }
  if (rootType !== "Actor" && rootType !== "Scene") return [];
  const tokenIds = type === "Token" ? entries.map(({ _id }) => _id) : [stepsOf(parentUuid ?? "")[1]?.[1]];
  const isStale = (token: Data) =>
    rootType === "Actor"
      ? token.actorId in records
      : token.parent.id in records && (!parentUuid || tokenIds.includes(token.id));
  return game.scenes.contents.flatMap((scene: Data) =>
    scene.tokens.filter(isStale).flatMap((token: Data) => token.rebuildActor() ?? []),
  );
}

function closeWindows(document: Data): void {
  for (const app of Object.values<Data>(document.apps)) inBackground("Closing a sheet", app.close());
  for (const children of Object.values<Data>(document.collections)) children.forEach(closeWindows);
  if (document.ownActor) closeWindows(document.ownActor);
}
