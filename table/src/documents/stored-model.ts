/** How a document's data is cleaned, built and prepared: its `system` model and its embedded children. */
import type { Data, Loose } from "../core/loose.ts";
import { deepClone, equal, isPlain } from "../core/objects.ts";
import { CONFIG, game } from "../core/state.ts";
import { attempt, report } from "../core/strict.ts";
import type { Cleaning } from "../data/fields.ts";
import { DataModel, SHARED, TypeDataModel } from "../data/model.ts";
import { applyToRecord } from "../world/records.ts";
import { DocumentCollection } from "./document-collection.ts";
import { EmbeddedField, ReferenceField } from "./schema.ts";

export class StoredModel extends DataModel {
  static documentName = "";

  static modelOf(type: string): typeof TypeDataModel | undefined {
    return this.schema.has("system") ? CONFIG[this.documentName].dataModels[type] : undefined;
  }

  static override migrated(source: Data, type: string = source.type): Data {
    super.migrated(source);
    if (isPlain(source.system)) this.modelOf(type)?.migrated(source.system);
    return source;
  }

  static override cleanData(source: Data = {}, cleaning: Cleaning = {}, type?: string): Data {
    const cleaned = super.cleanData(source, cleaning);
    const Model = this.modelOf(type ?? cleaned.type);
    if (Model && cleaned.system) cleaned.system = Model.cleanData(cleaned.system, cleaning);
    return cleaned;
  }

  static override validateSource(source: Data): void {
    super.validateSource(source);
    this.modelOf(source.type)?.validateSource(source.system, "system");
  }

  protected override get Class(): Loose {
    return this.constructor;
  }

  get documentName(): string {
    return this.Class.documentName;
  }

  override cleanChanges(changes: Data): Data {
    const { type } = this._source;
    return this.Class.cleanData(this.Class.migrated(changes, type), { partial: true }, type);
  }

  override sourceAfter(changes: Data): Data {
    const source = this.Class.cleanData(applyToRecord(this.documentName, deepClone(this._source), changes));
    this.Class.validateSource(source);
    return source;
  }

  protected override _configure({ pack = null, stored = false }: Data): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      isStored: { value: stored },
      collections: { value: {} },
      apps: { value: {} },
    });
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (field instanceof EmbeddedField) {
        this.collections[name] = new DocumentCollection(field.childType, this);
        Object.defineProperty(this, name, { value: this.collections[name] });
      } else if (field instanceof ReferenceField) {
        const home = () =>
          this.pack && name === "folder"
            ? game.packs.get(this.pack).folders
            : game.collections.get(field.target);
        Object.defineProperty(this, name, {
          get: () => home()?.get(this._source[name]) ?? null,
          configurable: true,
        });
      }
    }
  }

  protected override _initialize({ unprepared = false }: Data = {}): void {
    const { _source: source, schema } = this;
    const Model = this.Class.modelOf(source.type);
    for (const name in schema.fields) {
      const field = schema.fields[name];
      if (field instanceof EmbeddedField) this.collections[name].takeAll(source[name] ?? []);
      else if (name === "system" && Model)
        this.system = new Model(source.system ?? {}, { parent: this, [SHARED]: true });
      else if (!(field instanceof ReferenceField)) this[name] = field.initialize(source[name]);
    }
    if (!unprepared) this._safePrepareData();
  }

  /** Takes on the server's record. Whoever calls this prepares the top-level document afterwards. */
  adopt(record: Data): void {
    if (!equal(this._source, record)) this._source = this.Class.sourceFrom(record);
    this._initialize({ unprepared: true });
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      report(`Preparing ${this.uuid}`, error);
    }
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : undefined;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values<DocumentCollection>(this.collections)) {
      for (const child of children) child._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  getEmbeddedCollection(type: string): DocumentCollection {
    const all = Object.entries<DocumentCollection>(this.collections);
    const found = all.find(([field, children]) => type === field || type === children.documentName);
    if (!found) throw new Error(`${type} is not embedded in ${this.documentName}.`);
    return found[1];
  }

  /** Runs one of the system's callbacks, which may fail without stopping the others. */
  notify(method: string, ...args: unknown[]): void {
    const where = `${this.documentName}#${method}`;
    Promise.resolve(attempt(where, () => this[method](...args))).catch((error) => report(where, error));
  }
}
