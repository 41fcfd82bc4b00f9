// What every actor of ours stores, whichever game it plays. A game's model extends this with `actorModel`.
import { typeOf, type With } from "../foundry/documents.ts";
import {
  booleanField,
  extendModel,
  groupField,
  htmlField,
  mapField,
  modelsFor,
  textField,
  type Schema,
} from "../foundry/fields.ts";
import type { Bearer } from "../ledger/bearing.ts";
import { counterPathsOf, startOf, whenIs } from "../ledger/counters.ts";
import { countAt } from "../ledger/rules/changes.ts";
import { readLedger, type Ledger } from "../ledger/rules/ledger.ts";
import { sharingOf } from "../ledger/sharing.ts";
import { formatField, isNewer, reshaperOf } from "../storage/format.ts";
import { tokenName } from "./token-names.ts";

export class ActorData extends modelsFor<Actor>(reshaperOf("Actor"))(() => ({
  format: formatField(),
  concept: textField(),
  notes: htmlField(),
  /** `finished` marks the receipts whose plans have been carried out. */
  ledger: groupField({
    bases: mapField(textField()),
    receipts: mapField(textField()),
    finished: mapField(booleanField()),
  }),
})) {
  /** The ledger as it stands now. */
  declare folded: Ledger;

  /** Whoever pays some of this actor's costs in their place. */
  get bearer(): Bearer | undefined {
    return undefined;
  }

  /** Those by whose rounds this actor goes while it is in no encounter itself, as a drone does by its rigger's. */
  get follows(): Actor[] {
    return [];
  }

  /** Folds the ledger, and shows each counter at its path. */
  override prepareBaseData(): void {
    const actor = this.parent;
    const when = whenIs(actor);
    this.folded = readLedger(this.ledger, {
      uuid: actor.uuid ?? "",
      start: startOf(typeOf(actor), this._source),
      encounter: when.at?.encounter ?? "",
    });
    const sharing = isOurs(actor) ? sharingOf(actor) : undefined;
    for (const [path, counter] of counterPathsOf(typeOf(actor))) {
      foundry.utils.setProperty(this, path, countAt(this.folded.tally, counter, when));
      if (sharing?.counters.includes(counter))
        showLive(this, path, () => countAt(sharing.tally(), counter, when));
    }
  }
}

/** Shows a figure that rests on other actors. It is worked out as it is read, since they may not be prepared yet. */
export function showLive(system: object, path: string, get: () => number): void {
  const keys = path.split(".");
  const key = String(keys.pop());
  const holder = keys.length ? foundry.utils.getProperty(system, keys.join(".")) : system;
  Object.defineProperty(holder, key, { get, set() {}, enumerable: true, configurable: true });
}

export const actorModel = <S extends Schema>(schema: () => S) => extendModel(ActorData, schema);

/** An actor of any game. */
export type OurActor = With<Actor, ActorData>;

export const isOurs = (actor: Actor | null | undefined): actor is OurActor =>
  actor?.system instanceof ActorData;

/** Data from a newer release is shown, and never written. */
export const isFromNewer = (actor: Actor): boolean =>
  isNewer(actor) || (isOurs(actor) && actor.system.folded.unreadable === "newer");

/** Two unlinked tokens of one actor go by their own names. */
export const nameOf = (actor: Actor): string => (actor.token ? tokenName(actor.token) : actor.name);
