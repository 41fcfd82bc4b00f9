import { Collection } from "../core/collection.ts";
import type { Data, Loose } from "../core/loose.ts";
import { deepClone } from "../core/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import { messageOf, report } from "../core/strict.ts";
import { SHARED } from "../data/model.ts";

/** The documents of one kind, in the world or in a parent. Invalid ones are kept aside. */
export class DocumentCollection extends Collection {
  readonly invalidDocumentIds = new Set<string>();
  private readonly invalidRecords = new Map<string, Data>();

  constructor(
    readonly documentName: string,
    private readonly parent: Data | null = null,
  ) {
    super();
  }

  get documentClass(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  get documentsByType(): Record<string, Data[]> {
    const types: string[] = game.documentTypes[this.documentName];
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  override get(id: string, { strict = false, invalid = false } = {}): Loose {
    return invalid && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): Loose {
    const record = this.invalidRecords.get(id);
    if (record) return new this.documentClass(deepClone(record), { ...this.context, [SHARED]: true });
    if (strict) throw new Error(`${this.documentName} "${id}" is not among the invalid documents.`);
    return undefined;
  }

  private get context(): Data {
    return {
      parent: this.parent,
      pack: this.parent?.pack,
      unprepared: true,
      stored: this.parent?.isStored ?? true,
    };
  }

  /** Builds or refreshes a document from its record, without preparing it. */
  take(record: Data): Loose {
    const { _id: id } = record;
    try {
      const known = super.get(id);
      if (known) known.adopt(record);
      else this.set(id, new this.documentClass(record, this.context));
      this.invalidDocumentIds.delete(id);
      this.invalidRecords.delete(id);
    } catch (error) {
      if (!this.context.stored) throw error;
      if (!this.invalidDocumentIds.has(id)) report(`Invalid ${this.documentName} [${id}]`, messageOf(error));
      this.delete(id);
      this.invalidDocumentIds.add(id);
      this.invalidRecords.set(id, record);
    }
    return super.get(id);
  }

  forget(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
    this.invalidRecords.delete(id);
  }

  /** Makes the collection hold these records and no others, and shares each child's source with the list. */
  takeAll(records: Data[]): void {
    const ids = new Set(records.map((record) => record._id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.forget(id);
    records.forEach((record, index) => (records[index] = this.take(record)?._source ?? record));
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }

  /** A compendium document's data, ready to be created in the world or in a parent. */
  fromCompendium(
    document: Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ) {
    const data = document.toObject?.() ?? deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  async importFromCompendium(pack: Data, id: string, changes: Data = {}, options: Data = {}): Promise<Data> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} holds no document "${id}".`);
    const data = this.fromCompendium(document.clone(changes, { keepId: true }), {
      ...options,
      clearOwnership: !changes.ownership,
    });
    return this.documentClass.create(data, options);
  }
}
