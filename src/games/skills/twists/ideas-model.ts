// What an Item of Twist ideas stores: six lists for one Category, with one idea to a line.
import { booleanField, textField } from "../../../core/foundry/fields.ts";
import { itemModel } from "../../../core/items/model.ts";

export class TwistsData extends itemModel(() => ({
  /** Blank for a Twist that has no Category, such as a Flaw's. */
  category: textField(),
  /** Blank for every language. */
  language: textField(),
  /** In the world, it takes the place of the compendium's Item for its Category and language. A copy of that has this set. */
  replaces: booleanField(),
  failure: textField(),
  strings: textField(),
  factor: textField(),
  majorFailure: textField(),
  majorStrings: textField(),
  majorFactor: textField(),
})) {}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    twists: TwistsData;
  }
}
