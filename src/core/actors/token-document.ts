// Our TokenDocument class. It keeps an unlinked token's counters its own, whichever way its data arrives or changes.
import { asDelta, expanded, type Changes } from "../foundry/documents.ts";
import { countersIn, sendingHandEdits } from "../ledger/counter-updates.ts";
import { withOwnCounters } from "../ledger/token-counters.ts";
import { isPlainObject } from "../rules/common.ts";
import { reshaperOf } from "../storage/format.ts";
import { copyAllReceipts } from "../threads/copying.ts";
import type { OurActor } from "./model.ts";
import { withDistinctNames } from "./token-names.ts";
import { hasReceipts, ownActorsOf } from "./tokens.ts";

const reshape = reshaperOf("Actor");

/** An update of a token, split into its own changes and those to its actor. */
function splitOffDelta(changes: object): { own: Changes; delta: Changes } {
  const { delta, ...own } = expanded<{ delta?: Changes | null }>(changes);
  return { own, delta: delta ?? {} };
}

export class LegendTokenDocument extends TokenDocument {
  /** A field that has moved must move in the token's own data too, or its base actor's value would win over it. */
  static override migrateData(
    ...[data]: Parameters<typeof TokenDocument.migrateData>
  ): ReturnType<typeof TokenDocument.migrateData> {
    const system = foundry.utils.getProperty(data, "delta.system");
    if (isPlainObject(system)) reshape(system);
    return super.migrateData(data);
  }

  /** A new token gets its name and its counters in the raw data, because the two versions differ on how `_preCreate` may change a delta. */
  static override async createDocuments(
    ...[tokens = [], operation]: Parameters<typeof TokenDocument.createDocuments>
  ): Promise<never> {
    const given = tokens.map((token) => (token instanceof TokenDocument ? token.toObject() : token));
    const scene = operation?.parent;
    const named = scene && !scene.pack ? withDistinctNames(given, scene, operation.keepId === true) : given;
    const data = named.map(withOwnCounters);
    return (await super.createDocuments(data, operation)) as never;
  }

  /** Setting a counter under `delta` becomes a receipt, as it does on the token's actor. */
  static override async updateDocuments(
    ...[updates = [], operation]: Parameters<typeof TokenDocument.updateDocuments>
  ): ReturnType<typeof TokenDocument.updateDocuments> {
    const editedBy = (changes: { _id?: unknown }): OurActor | undefined => {
      const token = operation?.parent?.tokens.get(String(changes._id));
      const { delta } = splitOffDelta(changes);
      return token && "system" in delta
        ? ownActorsOf([token]).find((actor) => countersIn(actor, delta).length)
        : undefined;
    };
    const actors = updates.flatMap((changes) => editedBy(changes) ?? []);
    if (!actors.length) return super.updateDocuments(updates, operation);
    return sendingHandEdits(actors, { folds: false, replaces: operation?.recursive === false }, (edited) => {
      const sent = updates.map((changes) => {
        const [actor, { own, delta }] = [editedBy(changes), splitOffDelta(changes)];
        return actor ? { ...own, ...asDelta(edited(actor, delta)) } : changes;
      });
      return super.updateDocuments(sent, operation);
    });
  }

  protected override async _preUpdate(
    ...parameters: Parameters<TokenDocument["_preUpdate"]>
  ): Promise<boolean | void> {
    // Linking a token, or giving it another base actor, is the end of its own actor.
    if (parameters[0].actorLink === true || "actorId" in parameters[0]) await this.#copyReceipts();
    return super._preUpdate(...parameters);
  }

  protected override async _preDelete(
    ...parameters: Parameters<TokenDocument["_preDelete"]>
  ): Promise<boolean | void> {
    await this.#copyReceipts();
    return super._preDelete(...parameters);
  }

  #copyReceipts(): Promise<void> {
    return copyAllReceipts(hasReceipts(this) ? ownActorsOf([this]) : []);
  }
}
