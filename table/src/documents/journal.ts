import { BooleanField, HTMLField, StringField } from "../data/fields.ts";
import { SchemaField } from "../data/nested-fields.ts";
import { Document } from "./document.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedField,
  integerField,
  nameField,
  textField,
  typedFields,
} from "./schema.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema() {
    return { ...commonFields(), ...directoryFields(), pages: new EmbeddedField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...typedFields("JournalEntryPage", "text"),
      name: nameField(),
      sort: integerField(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: integerField(1) }),
      text: new SchemaField({ format: integerField(1), content: new HTMLField() }),
    };
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema() {
    const { name, folder, sort } = directoryFields();
    const color = new StringField({ nullable: true, initial: null });
    return { ...commonFields(), name, folder, sort, color, type: nameField(), sorting: textField("a") };
  }
}
