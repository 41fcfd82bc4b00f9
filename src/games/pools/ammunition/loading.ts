// Works out a reload as one receipt: the weapon's rounds and their type, and the counts of the Items that they come from.
import { nameOf, type OurActor } from "../../../core/actors/model.ts";
import { term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { toCreate, toEdit } from "../../../core/ledger/plans.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { add, type Change, type Entry, type Plan } from "../../../core/ledger/rules/receipt.ts";
import { sum, withoutBlanks } from "../../../core/rules/common.ts";
import { recount } from "../gear/stock.ts";
import { firedCounter, fitsWeapon, reloadFrom } from "../rules/ammunition.ts";
import type { Runner } from "../runner/model.ts";

const LOADED_WITH = "system.ammunition";

type Weapon = ItemOf<"weapon">;

/** The ammunition that fits this weapon: all of it, or that of one type. */
export const boxesFor = (actor: Runner, weapon: Weapon, type?: string): ItemOf<"ammunition">[] =>
  itemsOf(actor, "ammunition").filter(
    ({ system }) => fitsWeapon(system.fits, weapon.system.kind) && (type ?? system.type) === system.type,
  );

export const roundsFor = (actor: Runner, weapon: Weapon, type: string): number =>
  sum(boxesFor(actor, weapon, type).map(({ system }) => system.count));

export interface Loading {
  changes: Change[];
  plan?: Plan;
  /** What the weapon then holds. */
  loaded: number;
}

/** Null if there is nothing to load. `seed` gives the id of a new Item, for returned rounds that have none to go to. */
export function loadingOf(actor: Runner, weapon: Weapon, type: string, seed: string): Loading | null {
  const { capacity, ammunition: held } = weapon.system;
  const counter = firedCounter(weapon.id);
  const fired = countOf(actor, counter);
  const isSameType = type === held;
  if (isSameType ? !fired : !capacity) return null;
  const refill = (loaded: number): Change[] => [
    { ...add(counter, capacity - loaded - fired), below: fired + 1 },
  ];
  const says = { key: "loadedWith", term: `Ammunition.${type}` };
  const retyped = isSameType ? [] : [{ ...toEdit(weapon, { [LOADED_WITH]: type }), says }];
  // Someone who carries no ammunition for it is not counting.
  if (!capacity || !boxesFor(actor, weapon).length)
    return { changes: refill(capacity), plan: isSameType ? undefined : { edit: retyped }, loaded: capacity };

  if (!roundsFor(actor, weapon, type))
    throw new Refusal("noRounds", {
      name: nameOf(actor),
      weapon: weapon.name,
      type: term("Ammunition", type),
    });
  const boxes = boxesFor(actor, weapon, type);
  const counts = boxes.map(({ system }) => system.count);
  const { taken, returned, loaded } = reloadFrom(
    counts,
    capacity,
    actor.system.loaded(weapon) ?? 0,
    isSameType,
  );
  const [home] = boxesFor(actor, weapon, held);
  const loose = {
    name: term("Ammunition", held),
    type: "ammunition",
    system: { type: held, count: returned, fits: [...(boxes[0]?.system.fits ?? [])] },
  };
  const edit = withoutBlanks([
    ...retyped,
    ...boxes.map((box, index) => taken[index] && recount(box, -taken[index])),
    returned && home && recount(home, returned),
  ]);
  return {
    changes: refill(loaded),
    plan: { edit, create: returned && !home ? [toCreate(loose, seed)] : [] },
    loaded,
  };
}

const firedIn = ({ changes }: Entry): string[] =>
  changes.flatMap((change) =>
    change.kind === "add" && change.counter.startsWith("fired:") ? change.counter : [],
  );

/** A shot that came after a change of ammunition. Undoing that would put rounds back in their box that have been fired. */
export function firedSince({ system }: OurActor, entry: Entry): Entry | undefined {
  const [weapon] = entry.plan?.edit?.some(({ to }) => LOADED_WITH in to) ? firedIn(entry) : [];
  return weapon
    ? [...system.folded.movements.keys()].find(
        (later) => later.seq > entry.seq && firedIn(later).includes(weapon),
      )
    : undefined;
}
