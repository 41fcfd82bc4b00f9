// What a device and a program store.
import { integerField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel } from "../../../../core/items/model.ts";
import { byId } from "../../../../core/rules/common.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";

export const DEVICE_KINDS = ["commlink", "cyberdeck", "cyberjack", "console", "other"] as const;

export class DeviceData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  kind: textField("commlink"),
  /** Its Device Rating. */
  rating: integerField(1, 0, 99),
  ...byId(MATRIX_ATTRIBUTES, () => integerField(0, 0, 99)),
  slots: integerField(0, 0, 99),
  /** What a cyberjack adds in virtual reality (X3). */
  initiativeDice: integerField(0, 0, 5),
})) {}

/** A program runs while it is switched on. */
export class ProgramData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** Which of X9's it is; "" for an autosoft, or for one that has only its own modifiers. */
  effect: textField(),
  /** The skill that it gives a vehicle (V6). */
  autosoft: textField(),
  rating: integerField(0, 0, 99),
})) {}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    device: DeviceData;
    program: ProgramData;
  }
}
