// Our Actor class, which Foundry calls. It turns an edit of a counter into a receipt, prepares new actors, and keeps
// data from a newer release from being written.
import { showSheet } from "../foundry/applications.ts";
import { storedDataOf, typeOf, updateSourceUnchecked, type Changes } from "../foundry/documents.ts";
import { attempt, cancelWrite } from "../foundry/refusal.ts";
import { actorTypeOf, gameOf } from "../games.ts";
import { countersIn, sendingHandEdits } from "../ledger/counter-updates.ts";
import { counterPathsOf } from "../ledger/counters.ts";
import { setCounter, shiftCounter } from "../ledger/hand-edits.ts";
import { copyAllReceipts } from "../threads/copying.ts";
import { actorArrival, itemArrival, withOfferedTypes } from "./arrival.ts";
import { withMarks } from "./marks.ts";
import { isFromNewer, isOurs, type OurActor } from "./model.ts";
import { allTokens, hasReceipts, ownActorsOf } from "./tokens.ts";

export class LegendActor extends Actor {
  /** Setting a counter becomes a receipt. It must happen here: later, Foundry compares with the stale stored value. */
  override update(...[data, operation]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const changes: Changes = { ...data };
    if (!isOurs(this) || !countersIn(this, changes).length) return super.update(data, operation);
    return sendingHandEdits([this], { replaces: operation?.recursive === false }, (edited) =>
      super.update(edited(this, changes), operation),
    );
  }

  /** Does as `update` does, for a macro that updates many actors at once. */
  static override async updateDocuments(
    ...[updates = [], operation]: Parameters<typeof Actor.updateDocuments>
  ): ReturnType<typeof Actor.updateDocuments> {
    const editedBy = (changes: { _id?: unknown }): OurActor | undefined => {
      const actor = operation?.parent || operation?.pack ? null : game.actors.get(String(changes._id));
      return isOurs(actor) && countersIn(actor, changes).length ? actor : undefined;
    };
    // An update that replaces `system` keeps its counters' paths, and `update` has dealt with it.
    const actors =
      operation?.recursive === false ? [] : updates.flatMap((changes) => editedBy(changes) ?? []);
    if (!actors.length) return super.updateDocuments(updates, operation);
    return sendingHandEdits(actors, {}, (edited) => {
      const sent = updates.map((changes) => {
        const actor = editedBy(changes);
        return actor ? edited(actor, { ...changes }) : changes;
      });
      return super.updateDocuments(sent, operation);
    });
  }

  /** An edit of a token's bar is a hand edit. The ledger applies the limits, which need not be the bar's. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const counter = counterPathsOf(typeOf(this)).find(([known]) => known === path)?.[1];
    if (!counter || !isOurs(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await attempt(() => (isDelta ? shiftCounter : setCounter)(this, counter, value));
    return this;
  }

  /** v13 draws a token's icons from this list, and v14 from the next. */
  override get temporaryEffects(): Actor["temporaryEffects"] {
    return withMarks(this, super.temporaryEffects);
  }

  override get appliedEffects(): Actor["appliedEffects"] {
    return withMarks(this, super.appliedEffects);
  }

  /** A game may keep a status in another way than as an Active Effect on the actor. */
  override async toggleStatusEffect(
    ...[status, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const toggling = isOurs(this) && gameOf(this).toggleStatus?.(this, status, options?.active ?? undefined);
    if (!toggling) return super.toggleStatusEffect(status, options);
    await attempt(() => toggling);
    return this.statuses.has(status);
  }

  static override async createDialog(
    ...[data, creation, options]: Parameters<typeof Actor.createDialog>
  ): Promise<never> {
    const actor: unknown = await super.createDialog(data, creation, withOfferedTypes(options, this.TYPES));
    if (actor instanceof Actor && isOurs(actor) && !actor.pack)
      void attempt(async () => {
        const type = actorTypeOf(typeOf(actor));
        // Foundry does not wait for the new sheet, which would then open over whatever comes next.
        if (type?.onCreatedByUser && creation?.renderSheet !== false) await showSheet(actor);
        await type?.onCreatedByUser?.(actor);
      });
    return actor as never;
  }

  protected override async _preCreate(
    ...parameters: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    updateSourceUnchecked(this, actorArrival(this, parameters[0]));
    // Items that arrive inside an actor skip their own `_preCreate`.
    const items = (storedDataOf(this).items ?? []).map((item) =>
      foundry.utils.mergeObject(item, itemArrival(item)),
    );
    if (items.length) updateSourceUnchecked(this, { items });
  }

  protected override async _preUpdate(
    ...parameters: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | void> {
    return isFromNewer(this) ? cancelWrite("newer", { name: this.name }) : super._preUpdate(...parameters);
  }

  protected override async _preDelete(
    ...parameters: Parameters<Actor["_preDelete"]>
  ): Promise<boolean | void> {
    // Its unlinked tokens lose their actors with it.
    const tokens = allTokens().filter((token) => token.actorId === this.id && hasReceipts(token));
    if (isOurs(this) && !this.pack) await copyAllReceipts([this, ...ownActorsOf(tokens)]);
    return super._preDelete(...parameters);
  }
}
