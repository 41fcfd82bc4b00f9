// Our Item class, which Foundry calls. It prepares new Items and edits, and keeps data from a newer release from being written.
import { itemArrival, withOfferedTypes } from "../actors/arrival.ts";
import { isFromNewer } from "../actors/model.ts";
import { storedDataOf, typeOf, updateSourceUnchecked, type Changes } from "../foundry/documents.ts";
import { cancelWrite } from "../foundry/refusal.ts";
import { itemTypeOf } from "../games.ts";
import { isNewer } from "../storage/format.ts";

export class LegendItem extends Item {
  static override async createDialog(
    ...[data, creation, options]: Parameters<typeof Item.createDialog>
  ): Promise<never> {
    return (await super.createDialog(data, creation, withOfferedTypes(options, this.TYPES))) as never;
  }

  protected override async _preCreate(
    ...parameters: Parameters<Item["_preCreate"]>
  ): Promise<boolean | void> {
    if (this.actor && isFromNewer(this.actor)) return cancelWrite("newer", { name: this.actor.name });
    if (this.actor && itemTypeOf(typeOf(this))?.isWorldOnly)
      return cancelWrite("worldOnly", { item: this.name });
    if ((await super._preCreate(...parameters)) === false) return false;
    updateSourceUnchecked(this, itemArrival(storedDataOf(this)));
  }

  protected override async _preUpdate(
    ...parameters: Parameters<Item["_preUpdate"]>
  ): Promise<boolean | void> {
    const newer = isNewer(this) || (this.actor && isFromNewer(this.actor));
    if (newer) return cancelWrite("newer", { name: this.name });
    const [changes] = parameters;
    const name = changes.name && changes.name !== this.name ? changes.name : undefined;
    const system: Changes = { ...changes.system };
    const more = (await itemTypeOf(typeOf(this))?.onEdit?.(this, { name, system })) ?? {};
    if (Object.keys(more).length) Object.assign(changes, { system: { ...system, ...more } });
    return super._preUpdate(...parameters);
  }
}
