/** Fields that only Foundry's own documents use, and the ones that most of them share. */
import { OWNERSHIP } from "../core/constants.ts";
import type { Data, Loose } from "../core/loose.ts";
import { game } from "../core/state.ts";
import { randomID } from "../core/utils.ts";
import {
  DocumentIdField,
  FilePathField,
  invalid,
  NumberField,
  ObjectField,
  StringField,
} from "../data/fields.ts";
import { ArrayField, TypedObjectField } from "../data/nested-fields.ts";

/** Stored as an id; reads as that world document, or null once it is gone. */
export class ReferenceField extends DocumentIdField {
  constructor(
    readonly target: string,
    options: Data = {},
  ) {
    super(options);
  }
}

/** Children clean and validate themselves; here they only get their ids. */
export class EmbeddedField extends ArrayField {
  constructor(readonly childType: string) {
    super(new ObjectField());
  }

  protected override cast(value: Loose) {
    const children = super.cast(value instanceof Map ? [...value.values()] : value);
    for (const child of children) child._id ??= randomID();
    return children;
  }
}

export class SubtypeField extends StringField {
  constructor(
    readonly documentName: string,
    initial?: string,
  ) {
    super({ required: true, blank: false, initial });
  }

  protected override check(value: string, path: string) {
    if (game.documentTypes[this.documentName].includes(value)) return;
    invalid(path, `"${value}" is not a ${this.documentName} type that the manifest declares`);
  }
}

export const nameField = () => new StringField({ required: true, blank: false });
export const textField = (initial = "") => new StringField({ required: true, initial });
export const imageField = (initial: string) => new FilePathField({ initial });
export const integerField = (initial: number | null = 0) =>
  new NumberField({ required: true, integer: true, nullable: initial === null, initial });

export const commonFields = () => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new ObjectField({ initial: { createdTime: null, modifiedTime: null, compendiumSource: null } }),
});

export const typedFields = (documentName: string, initial?: string) => ({
  type: new SubtypeField(documentName, initial),
  system: new ObjectField(),
});

export const directoryFields = () => ({
  name: nameField(),
  folder: new ReferenceField("Folder"),
  sort: integerField(),
  ownership: new TypedObjectField(new NumberField({ choices: Object.values(OWNERSHIP) }), {
    initial: { default: OWNERSHIP.NONE },
  }),
});
