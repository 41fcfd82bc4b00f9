// What a Trick stores. cost.ts counts its uses.
import { integerField, textField } from "../../../core/foundry/fields.ts";
import { plainText } from "../../../core/foundry/language.ts";
import { itemModel, type ItemOf } from "../../../core/items/model.ts";

/** `uses` of 0 is unlimited. The uses spent are a counter in the holder's ledger. */
export class TrickData extends itemModel(() => ({
  category: textField(),
  uses: integerField(),
})) {}

declare module "../../../core/items/model.ts" {
  interface ItemModels {
    trick: TrickData;
  }
}

/** A card keeps no more than this of a Trick's description. */
const MOST_QUOTED = 600;

export function textOfTrick({ system }: ItemOf<"trick">): string {
  const letters = Array.from(plainText(system.description));
  return letters.slice(0, MOST_QUOTED).join("") + (letters.length > MOST_QUOTED ? "…" : "");
}
