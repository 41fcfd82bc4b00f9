// The fields and base classes that every data model is built from. Each field carries its value's type. The League's
// field types need a generic argument for every option, and stall the compiler on nested schemas; so the casts from
// them to ours are all here.
import { certain } from "../rules/common.ts";
import type { Stores } from "./paths.ts";

export interface DataField<T> {
  /** Never set: it only carries the type. */
  readonly valueType?: T;
}

export type Schema = Record<string, DataField<unknown>>;
export type ValuesOf<S extends Schema> = { [K in keyof S]: S[K] extends DataField<infer T> ? T : never };

type FieldName = "String" | "Number" | "Boolean" | "HTML" | "Schema" | "Array" | "TypedObject";

function dataField<T>(name: FieldName, ...parameters: unknown[]): DataField<T> {
  const classes = foundry.data.fields as unknown as Record<string, new (...all: unknown[]) => DataField<T>>;
  return new (certain(classes[`${name}Field`], `Foundry's ${name}Field`))(...parameters);
}

// No field has `choices`: a value from a newer release would make Foundry hide the whole document.
const REQUIRED = { required: true, nullable: false };

export const textField = (initial = ""): DataField<string> =>
  dataField("String", { ...REQUIRED, blank: true, initial });
export const htmlField = (): DataField<string> =>
  dataField("HTML", { ...REQUIRED, blank: true, initial: "" });
export const booleanField = (initial = false): DataField<boolean> =>
  dataField("Boolean", { ...REQUIRED, initial });
export const integerField = (initial = 0, min = 0, max = 9999): DataField<number> =>
  dataField("Number", { ...REQUIRED, integer: true, initial, min, max });
export const signedField = (): DataField<number> => integerField(0, -999, 999);
export const numberField = (initial: number): DataField<number> =>
  dataField("Number", { ...REQUIRED, initial });
export const optionalBooleanField = (): DataField<boolean | null> =>
  dataField("Boolean", { required: true, nullable: true, initial: null });
export const optionalIntegerField = (): DataField<number | null> =>
  dataField("Number", { required: true, nullable: true, integer: true, initial: null });
export const groupField = <S extends Schema>(schema: S): DataField<ValuesOf<S>> =>
  dataField("Schema", schema);
export const listField = <T>(element: DataField<T>): DataField<T[]> => dataField("Array", element);
export const mapField = <T>(element: DataField<T>): DataField<Record<string, T>> =>
  dataField("TypedObject", element);

/** The members of Foundry's TypeDataModel that our models use. */
export declare class Model<Parent> {
  readonly parent: Parent;
  readonly _source: object;
  toObject(): Record<string, unknown>;
  prepareBaseData(): void;
  prepareDerivedData(): void;
}

export type ModelClass<Parent, S extends Schema> = new (
  data?: object,
  context?: { parent: Parent },
) => Model<Parent> & ValuesOf<S> & Stores<ValuesOf<S>>;

type Raw = Record<string, unknown>;

/**
 * Makes base classes for one kind of document: `class SkillData extends itemModel(() => ({ … })) {}`. `reshape` is
 * given raw data, whole or in part, before Foundry drops the keys that the schema lacks.
 */
export function modelsFor<Parent>(
  reshape: (system: Raw) => void,
): <S extends Schema>(schema: () => S) => ModelClass<Parent, S> {
  const Base = foundry.abstract.TypeDataModel as unknown as { new (): object; migrateData(data: Raw): Raw };
  return <S extends Schema>(schema: () => S) =>
    class extends Base {
      static defineSchema = schema;
      static override migrateData(data: Raw): Raw {
        reshape(data);
        return super.migrateData(data);
      }
    } as unknown as ModelClass<Parent, S>;
}

/** A model with the fields and methods of `Base`, and these further fields. */
export function extendModel<Base extends new (...all: never[]) => object, S extends Schema>(
  Base: Base,
  schema: () => S,
): new (...all: ConstructorParameters<Base>) => InstanceType<Base> & ValuesOf<S> & Stores<ValuesOf<S>> {
  const Parent = Base as unknown as { new (): object; defineSchema(): Schema };
  return class extends Parent {
    static override defineSchema = (): Schema => ({ ...Parent.defineSchema(), ...schema() });
  } as never;
}

/** A field of a model's schema, as far as a sheet reads it. */
export interface SchemaEntry {
  /** Set for a group. */
  fields?: Record<string, SchemaEntry>;
  toFormGroup(group: object, input: object): HTMLElement;
}

export const schemaOf = (model: object): Record<string, SchemaEntry> =>
  (model as { schema: { fields: Record<string, SchemaEntry> } }).schema.fields;
