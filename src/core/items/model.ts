// What every Item of ours stores, and how an actor's are found. A game's model extends this with `itemModel`.
import { typeOf, type Changes, type With } from "../foundry/documents.ts";
import {
  booleanField,
  extendModel,
  groupField,
  htmlField,
  listField,
  mapField,
  modelsFor,
  signedField,
  textField,
  type Schema,
} from "../foundry/fields.ts";
import type { ModifierRule } from "../modifiers/rules/gather.ts";
import { normalisedName } from "../rules/common.ts";
import { formatField, reshaperOf } from "../storage/format.ts";

const words = () => listField(textField());

/** A `ModifierRule`, as it is stored. */
export const modifierField = () =>
  groupField({
    target: textField(),
    value: signedField(),
    domains: words(),
    when: words(),
    unless: words(),
    ask: textField(),
  });

/** One of an Item's modifiers, as its sheet lists it. */
export interface ModifierRow {
  key: string;
  rule: ModifierRule;
  /** Set if it stands for a field of the Item: the update that empties that, and the one that stores a rule there, if it fits. */
  field?: { cleared: Changes; write(rule: ModifierRule): Changes | null };
}

export class ItemData extends modelsFor<Item>(reshaperOf("Item"))(() => ({
  format: formatField(),
  description: htmlField(),
  /** Its modifiers and its Active Effects count only while it is switched on. */
  active: booleanField(true),
  /** By any key. */
  modifiers: mapField(modifierField()),
})) {
  get modifierRows(): ModifierRow[] {
    return Object.entries(this.modifiers).map(([key, rule]) => ({ key, rule }));
  }

  /** The modifiers that it gives its holder while it is switched on. They may go by its level, or be for someone else. */
  get heldRules(): ModifierRule[] {
    return this.modifierRows.map(({ rule }) => rule);
  }
}

/** An Item of any game. */
export type OurItem = With<Item, ItemData> & { id: string };

export const isOurItem = (item: Item | undefined): item is OurItem => item?.system instanceof ItemData;

/** In the sheet's order. */
export const ourItemsOf = (actor: Actor): OurItem[] =>
  actor.items.contents.filter(isOurItem).sort((a, b) => a.sort - b.sort);

export const itemModel = <S extends Schema>(schema: () => S) => extendModel(ItemData, schema);

/** The model of each Item type, by its id. A subject adds its own from its own file. */
export interface ItemModels {}

export type ItemTypeId = keyof ItemModels;
export type ItemOf<T extends ItemTypeId> = With<Item, ItemModels[T]> & { id: string };

export const isItem = <T extends ItemTypeId>(item: Item, type: T): item is ItemOf<T> => typeOf(item) === type;

/** An actor's items of one type, in the sheet's order. */
export function itemsOf<T extends ItemTypeId>(actor: Actor, type: T): ItemOf<T>[] {
  return actor.items.contents.filter((item) => isItem(item, type)).sort((a, b) => a.sort - b.sort);
}

/** An item by its id, or else by its name. */
export function findItem<T extends ItemTypeId>(actor: Actor, type: T, wanted: string): ItemOf<T> | undefined {
  const byId = actor.items.get(wanted);
  if (byId && isItem(byId, type)) return byId;
  return itemsOf(actor, type).find(({ name }) => normalisedName(name) === normalisedName(wanted));
}
