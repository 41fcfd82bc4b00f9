// A wrecked or bricked vehicle throws out its rigger (V5, X10). Whoever broke it may not own them, so one who does writes it.
import { nameOf } from "../../../core/actors/model.ts";
import { isWriterFor } from "../../../core/actors/rights.ts";
import { postNotice } from "../../../core/cards/notices.ts";
import { initiativeAddress } from "../../../core/encounters/initiative.ts";
import type { Posted } from "../../../core/forms/choose.ts";
import { actorAt } from "../../../core/foundry/documents.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { attempt } from "../../../core/foundry/refusal.ts";
import { isUndo } from "../../../core/ledger/rules/receipt.ts";
import { undoReceipt } from "../../../core/ledger/undo.ts";
import { settings } from "../../../core/settings.ts";
import { dumpChanges } from "../matrix/persona/leaving.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { breakdownOf, isInVr, jumpOf } from "./control.ts";
import { personAt } from "./crew.ts";
import { jumpCounter } from "./rules/jumps.ts";
import { isVehicle } from "./ties.ts";

const THROWN_OUT = "thrownOut";

/** By the uuid of a broken vehicle: that of the rigger whom this screen has seen in it. */
const victims = new Map<string, string>();

const isBroken = (vehicle: Actor | null): boolean => isVehicle(vehicle) && !!breakdownOf(vehicle.system);
const isTrapped = (rigger: Runner): boolean => isInVr(rigger) && isBroken(actorAt(jumpOf(rigger)));

async function throwOut(rigger: Runner): Posted {
  const vehicle = actorAt(jumpOf(rigger));
  if (!vehicle || !isTrapped(rigger)) return null;
  return postNotice([rigger], {
    label: { key: THROWN_OUT, name: nameOf(vehicle) },
    says: [{ key: "Vehicle.thrownOut", words: { name: nameOf(rigger), vehicle: nameOf(vehicle) } }],
    address: initiativeAddress(rigger),
    // Leaving virtual reality includes jumping out.
    does: () => (isTrapped(ownedRunner(rigger)) ? dumpChanges(ownedRunner(rigger)) : null),
  });
}

/** Damage that is undone or corrected by hand was a mistake, and so was the dump, if nothing has happened to the rigger since. */
async function putBack(rigger: Runner, uuid: string): Promise<unknown> {
  const vehicle = actorAt(uuid);
  const mend = isVehicle(vehicle) && !isBroken(vehicle) && vehicle.system.folded.entries.at(-1);
  const last = [...rigger.system.folded.movements.keys()].findLast((entry) => !isUndo(entry));
  const isDump =
    last?.label.key === THROWN_OUT &&
    last.session === settings.session.get() &&
    last.changes.some((change) => change.kind === "add" && change.counter === jumpCounter(rigger.uuid, uuid));
  return mend && (isUndo(mend) || mend.hand) && isDump && undoReceipt(rigger, last.slot);
}

/** Looks at those who have jumped in, after a change that `userId` made. */
export function dumpRiggers(jumpers: readonly Runner[], userId: string): void {
  // One queue, so that an Undo which comes while the dump is on its way finds it.
  const write = (rigger: Runner | null, work: (now: Runner) => Promise<unknown>): void => {
    if (rigger && isWriterFor(rigger, userId))
      void attempt(() => inQueue(`dump ${rigger.uuid}`, () => work(ownedRunner(rigger))));
  };
  for (const [vehicle, rigger] of victims)
    if (!isBroken(actorAt(vehicle)) && victims.delete(vehicle))
      write(personAt(rigger), (now) => putBack(now, vehicle));
  for (const rigger of jumpers.filter(isTrapped)) {
    victims.set(jumpOf(rigger), rigger.uuid);
    write(rigger, throwOut);
  }
}
