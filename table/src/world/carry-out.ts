/** The part of Foundry's server: checks one request against the stored records and applies it, all or nothing. */
import { OWNERSHIP } from "../core/constants.ts";
import type { Data } from "../core/loose.ts";
import { isAllowed } from "./permissions.ts";
import {
  actorWithDelta,
  applyToRecord,
  asReplacements,
  EMBEDDED,
  type Outcome,
  putById,
  type Request,
  type Step,
  stepsOf,
  withId,
} from "./records.ts";
import { changeStamp, sanitise, stampNew } from "./stamps.ts";

export type Read = (type: string, id: string) => Promise<Data | undefined>;

interface Job {
  request: Request;
  read: Read;
  user: Data;
  now: number;
}

function found<T>(record: T | undefined, [type, id]: Step): T {
  if (!record) throw new Error(`${type} "${id}" does not exist.`);
  return record;
}

export async function carryOut(request: Request, read: Read, now: number): Promise<Outcome> {
  const user = found(await read("User", request.userId), ["User", request.userId]);
  const job = { request, read, user, now };
  if (!request.parentUuid) return { ...request, rootType: request.type, records: await changeTopLevel(job) };

  const [top, ...steps] = stepsOf(request.parentUuid);
  const root = found(await read(...top), top);
  if (steps[0]?.[0] === "Token")
    await changeTokenActor(job, found(withId(root.tokens, steps[0][1]), steps[0]), steps.slice(2));
  else await changeEmbedded(job, top[0], root, steps);
  return { ...request, rootType: top[0], records: { [top[1]]: root } };
}

const asWritten = ({ options }: Request, changes: Data): Data =>
  options.recursive === false ? asReplacements(changes) : changes;

/** The record that one entry leaves behind. */
function change(
  { request, user, now }: Job,
  entry: Data,
  stored: Data | undefined,
  governor?: Data,
): Data | null {
  const { action, type } = request;
  const record = action === "create" ? entry : found(stored, [type, entry._id]);
  const changes = action === "update" ? entry : {};
  if (!isAllowed({ action, type, user, record, governor: governor ?? record, changes })) {
    throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}].`);
  }
  if (action === "delete") return null;
  if (action === "create") return stampNew(type, entry, user._id, now);
  sanitise(type, record.type, entry);
  entry._stats = changeStamp(user._id, now);
  return applyToRecord(type, record, asWritten(request, entry));
}

async function changeTopLevel(job: Job): Promise<Outcome["records"]> {
  const { action, type, entries } = job.request;
  const records: Outcome["records"] = {};
  for (const entry of entries) {
    if (action === "create" && entry.ownership) entry.ownership[job.user._id] = OWNERSHIP.OWNER;
    records[entry._id] = change(job, entry, records[entry._id] ?? (await job.read(type, entry._id)));
  }
  return records;
}

async function changeEmbedded(job: Job, rootType: string, root: Data, steps: Step[]): Promise<void> {
  const { action, type, entries } = job.request;
  const childrenOf = (parentType: string, parent: Data, childType: string): Data[] =>
    (parent[found(EMBEDDED[parentType]?.[childType], [parentType, childType])] ??= []);
  let [parentType, parent] = [rootType, root];
  for (const step of steps) {
    [parentType, parent] = [step[0], found(withId(childrenOf(parentType, parent, step[0]), step[1]), step)];
  }
  const siblings = childrenOf(parentType, parent, type);
  for (const entry of entries) {
    const stored = withId(siblings, entry._id);
    if (action === "create" && stored)
      throw new Error(`The _id [${entry._id}] already exists in its parent.`);
    const { actorId } = stored ?? entry;
    const record = change(job, entry, stored, (actorId && (await job.read("Actor", actorId))) || root);
    if (record) putById(siblings, record);
    else siblings.splice(siblings.indexOf(found(stored, [type, entry._id])), 1);
  }
}

/** Writes to an unlinked token's actor land in the token's delta; a changed Item is copied there whole. */
async function changeTokenActor(job: Job, token: Data, steps: Step[]): Promise<void> {
  const { type, entries } = job.request;
  const actor = actorWithDelta(
    found(await job.read("Actor", token.actorId), ["Actor", token.actorId]),
    token.delta,
  );
  const delta = (token.delta ??= {});
  const keep = (field: string, id: string) =>
    putById((delta[field] ??= []), withId(actor[field], id) ?? { _id: id, _tombstone: true });

  if (type === "Actor") {
    if (job.request.action !== "update") throw new Error("A token's actor can only be updated.");
    for (const entry of entries) {
      change(job, entry, actor);
      const { _id, _stats, items = [], effects = [], ...own } = entry;
      applyToRecord("Actor", delta, asWritten(job.request, own));
      for (const item of items) keep("items", item._id);
      for (const effect of effects) keep("effects", effect._id);
    }
    return;
  }
  await changeEmbedded(job, "Actor", actor, steps);
  const touched = steps.length ? [steps[0]] : entries.map((entry): Step => [type, entry._id]);
  for (const [childType, id] of touched) keep(childType === "Item" ? "items" : "effects", id);
}
