import { ROLES } from "../core/constants.ts";
import { DELETION } from "../core/changes.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { game } from "../core/state.ts";
import { lacking } from "../core/strict.ts";
import { DocumentIdField, ObjectField } from "../data/fields.ts";
import { isConnected } from "../world/presence.ts";
import { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import { commonFields, integerField, nameField, ReferenceField, textField } from "./schema.ts";

/** The lowest role that has each permission in a new world. */
const PERMISSIONS: Record<string, number | undefined> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
};

export class User extends Document {
  static override documentName = "User";
  readonly targets = new Set<Data>();

  static override defineSchema() {
    return {
      ...commonFields(),
      name: nameField(),
      role: integerField(ROLES.PLAYER),
      color: textField("#777777"),
      character: new ReferenceField("Actor"),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this === game.user;
  }

  get active(): boolean {
    return this.isSelf || isConnected(this.id);
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  can(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw lacking(`The permission ${permission}`);
    return this.permissions[permission] ?? this.role >= role;
  }

  assignHotbarMacro(macro: Data | null, slot?: number | string): Promise<Data> {
    let place = Number(slot ?? 1);
    if (!slot) while (place in this.hotbar) place++;
    if (macro) return this.update({ [`hotbar.${place}`]: macro.id });
    return this.update(V14 ? { [`hotbar.${place}`]: DELETION } : { [`hotbar.-=${place}`]: null });
  }
}

export class Users extends DocumentCollection {
  get activeGM(): User | null {
    return this.filter((user) => user.isGM && user.active).sort((a, b) => b.role - a.role)[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema() {
    return { ...commonFields(), key: nameField(), value: textField(), user: new DocumentIdField() };
  }
}
