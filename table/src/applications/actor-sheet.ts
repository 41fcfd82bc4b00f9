import { closest, getDragEventData, startDrag } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data, Loose } from "../core/loose.ts";
import { CONFIG } from "../core/state.ts";
import { performIntegerSort } from "../core/utils.ts";
import { handle } from "../core/activity.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Loose {
    return this.document;
  }

  get actor(): Loose {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Loose {
    return this.document;
  }

  get token(): Loose {
    return this.document.token;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    const mayDrag = this._canDragStart(".draggable");
    for (const row of this.element.querySelectorAll(".draggable")) {
      row.draggable = mayDrag;
      row.ondragstart = (event: DragEvent) => handle("Dragging", () => this._onDragStart(event));
    }
    const mayDrop = this._canDragDrop();
    const accept = (work: (event: DragEvent) => unknown) => (event: DragEvent) => {
      event.preventDefault();
      handle("Dropping", () => work(event));
    };
    this.element.ondragover = mayDrop ? accept((event) => this._onDragOver(event)) : null;
    this.element.ondrop = mayDrop ? accept((event) => this._onDrop(event)) : null;
  }

  _canDragStart(_selector?: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector?: string): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): unknown {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    return item && startDrag(event, item.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return undefined;
    const Class = Object.hasOwn(CONFIG, data.type) && CONFIG[data.type].documentClass;
    return Class ? this._onDropDocument(event, await Class.fromDropData(data)) : undefined;
  }

  async _onDropDocument(event: DragEvent, document: Data): Promise<unknown> {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Data): Promise<unknown> {
    const bearer = effect.parent?.actor ?? effect.parent;
    if (!this.actor.isOwner || bearer === this.actor) return null;
    return (
      (await CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent: this.actor })) ?? null
    );
  }

  async _onDropActor(_event: DragEvent, _actor: Data): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Data): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Data): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    return (await CONFIG.Item.documentClass.create(item.toObject(), { parent: this.actor })) ?? null;
  }

  _onSortItem(event: DragEvent, item: Data): Promise<Data[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Loose) => this.actor.items.get(element?.dataset.itemId);
    const target = itemOf(row);
    if (!target || target === item) return undefined;
    const siblings = Array.from(row?.parentElement?.children ?? [], itemOf).filter(
      (other) => other && other !== item,
    );
    const moves = performIntegerSort(item, { target, siblings });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      moves.map((move) => ({ _id: move.target.id, ...move.update })),
    );
  }
}
