import { SHOW_ICON } from "../core/constants.ts";
import { label } from "../core/i18n.ts";
import type { Data } from "../core/loose.ts";
import { V14 } from "../core/seat.ts";
import { CONFIG } from "../core/state.ts";
import { BooleanField, HTMLField, ObjectField, StringField } from "../data/fields.ts";
import { ArrayField, SetField } from "../data/nested-fields.ts";
import { Document } from "./document.ts";
import {
  commonFields,
  directoryFields,
  EmbeddedField,
  imageField,
  integerField,
  nameField,
  typedFields,
} from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...directoryFields(),
      ...typedFields("Item"),
      img: imageField(Item.DEFAULT_ICON),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  static override sourceFrom(data: Data): Data {
    return super.sourceFrom(data.img ? data : { ...data, img: this.getDefaultArtwork(data).img });
  }

  get actor(): Data | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): Data[] {
    return this.effects.filter((effect: Data) => effect.transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}

export function statusEffect(id: string): Data {
  const status = CONFIG.statusEffects.find((entry: Data) => entry.id === id);
  if (!status) throw new Error(`"${id}" is not in CONFIG.statusEffects.`);
  return status;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...typedFields("ActiveEffect", "base"),
      name: nameField(),
      img: imageField("icons/svg/aura.svg"),
      description: new HTMLField(),
      origin: new StringField({ nullable: true, initial: null }),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      duration: new ObjectField(),
      // Effects here carry statuses only, so one that has changes is refused, not ignored.
      changes: new ArrayField(new ObjectField(), { max: 0 }),
      sort: integerField(),
      ...(V14 && { showIcon: integerField(SHOW_ICON.CONDITIONAL) }),
    };
  }

  static async fromStatusEffect(id: string, options?: Data): Promise<ActiveEffect> {
    const { name, img, _id, statuses = [] } = statusEffect(id);
    const data = { _id, name: label(name), img, statuses: [id, ...statuses], showIcon: SHOW_ICON.ALWAYS };
    return new this.implementation(data, options);
  }

  get active(): boolean {
    return !this.disabled;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return (seconds ?? rounds ?? turns ?? value ?? 0) > 0 || (!V14 && this.statuses.size > 0);
  }
}
