// Turns the counters that a document's update sets into a hand edit's receipt, within that same update. Our Actor and
// TokenDocument classes send their updates through here.
import { ActorData, type OurActor } from "../actors/model.ts";
import { expanded, storedDataOf, typeOf, type Changes } from "../foundry/documents.ts";
import { inQueues } from "../foundry/queue.ts";
import { Refusal } from "../foundry/refusal.ts";
import { counterPathsOf, startOf } from "./counters.ts";
import { figureIn, freshSlot, handDraft } from "./hand-edits.ts";
import { foldingUpdate, receiptUpdate } from "./receipt-writes.ts";
import { counterKinds, familyOf } from "./rules/counter-kinds.ts";
import { countIn } from "./rules/tally.ts";
import { readAsItsOwner } from "./rules/transfer.ts";

/** The counters that an update sets. */
export function countersIn(actor: Actor, changes: Changes): [path: string, counter: string][] {
  const flat = foundry.utils.flattenObject(changes);
  return counterPathsOf(typeOf(actor)).filter(([path]) => `system.${path}` in flat);
}

/** Whether a counter lasts as long as its actor does, and is shown at no path. */
function isLasting(counter: string): boolean {
  const kind = counterKinds.find(familyOf(counter));
  return kind !== undefined && !kind.path && (kind.lapses ?? "item") === "item";
}

/**
 * The figures that an update asks for when it holds a whole stored `system`. A stored counter is only where it started,
 * so it cannot be taken as typed. If the data is this actor's own, only the counters that differ from it were typed. If
 * it is another's, as in Import Data, the figures are those that its own ledger adds up to.
 *   A counter is stored as 0, and receipts have raised it to 3. A macro sends back `actor.toObject()` with a new name.
 *   That 0 is no edit, and the counter stays at 3.
 */
function figuresOfWhole(
  actor: OurActor,
  given: Changes,
  typed: Map<string, number>,
  replaces: boolean,
): Map<string, number> {
  const { ledger: own, folded } = actor.system;
  const start = startOf(typeOf(actor), actor.system._source);
  // Through the model, so that a ledger of an earlier format is moved to its place.
  const data = new ActorData(structuredClone(given), { parent: actor });
  const isOwn = Object.entries(data.ledger.receipts).some(([key, json]) => own.receipts[key] === json);
  const isBlank = !Object.keys(data.ledger.receipts).length && !folded.entries.length;
  if (!replaces && (isOwn || isBlank))
    return new Map([...typed].filter(([counter, value]) => value !== start[counter]));

  const { tally } = readAsItsOwner(data.ledger, { ...start, ...Object.fromEntries(typed) });
  const lasting = Object.keys({ ...folded.tally.counters, ...tally.counters }).filter((counter) =>
    isLasting(counter),
  );
  return new Map([...typed.keys(), ...lasting].map((counter) => [counter, countIn(tally, counter)]));
}

interface Edited {
  changes: Changes;
  /** The key of its receipt, if it needs one. */
  key?: string;
}

/**
 * The same update, with the counters that it sets turned into one receipt. `replaces` is for an update that replaces
 * `system` whole, as Foundry's Import Data does. `folds` is false where the update cannot delete keys.
 */
function withHandEdits(actor: OurActor, changes: Changes, { replaces = false, folds = true } = {}): Edited {
  const counters = countersIn(actor, changes);
  if (!counters.length) return { changes };
  const rest: Changes = { ...foundry.utils.flattenObject(changes) };
  const typed = new Map(
    counters.map(([path, counter]) => [counter, figureIn(counter, rest[`system.${path}`], path)]),
  );
  const ledgerPaths = Object.keys(rest).filter((path) => path.startsWith("system.ledger"));
  const given = expanded<{ system: Changes }>(changes).system;
  const draft = handDraft(actor, ledgerPaths.length ? figuresOfWhole(actor, given, typed, replaces) : typed);

  for (const path of [...ledgerPaths, ...counters.map(([inner]) => `system.${inner}`)]) delete rest[path];
  if (replaces) {
    // Whatever such an update leaves out is erased, so it must bring the actor's own ledger along.
    const { system } = storedDataOf(actor);
    for (const path of ["ledger", ...counterPathsOf(typeOf(actor)).map(([inner]) => inner)])
      Object.assign(
        rest,
        foundry.utils.flattenObject({ [`system.${path}`]: foundry.utils.getProperty(system, path) }),
      );
  }
  if (!draft) return { changes: rest };
  const receipt = receiptUpdate(actor, freshSlot("hand"), draft);
  return {
    key: receipt.key,
    changes: { ...rest, ...receipt.changes, ...(folds && !replaces && foldingUpdate(actor)) },
  };
}

/**
 * Sends updates that may set counters: after their actors' earlier writes, so that a second figure sees the first. `send` is given
 * the function that turns an actor's changes into what is to be sent.
 */
export function sendingHandEdits<T>(
  actors: readonly OurActor[],
  options: Parameters<typeof withHandEdits>[2],
  send: (edited: (actor: OurActor, changes: Changes) => Changes) => Promise<T>,
): Promise<T> {
  return inQueues(
    actors.map(({ uuid }) => uuid),
    async () => {
      const sent: [OurActor, string | undefined][] = [];
      const result = await send((actor, changes) => {
        const edited = withHandEdits(actor, changes, options);
        sent.push([actor, edited.key]);
        return edited.changes;
      });
      for (const [actor, key] of sent) {
        const { folded } = actor.system;
        // The ledger was folded past this receipt's place while it was on its way.
        if (folded.entries.some((entry) => entry.key === key && entry.seq <= folded.base.cut))
          throw new Refusal("tooLate");
      }
      return result;
    },
  );
}
