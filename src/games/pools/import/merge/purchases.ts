// Keeps what Karma has bought on a sheet, whether or not the file has caught up with it (K5).
import { isItemOf, type Holdings } from "../../campaign/rules/advances.ts";
import { withPurchases } from "../../campaign/rules/bought.ts";
import type { FileItem } from "../readers/types.ts";
import type { Difference } from "./compare.ts";
import type { Earlier } from "./earlier.ts";
import type { Kinship } from "./kinship.ts";
import type { ThreeVersions } from "./merge.ts";
import { pairItems } from "./pairs.ts";
import type { SheetFacts } from "./sheet.ts";
import type { ValuesByPath } from "./traits.ts";

type Held = Holdings["items"][number];

const sorted = ({ type, name, values }: { type: string; name: string; values: object }): Held => ({
  name,
  sort: type === "gear" ? Reflect.get(values, "kind") : type,
});
const ofFile = ({ type, name, system }: FileItem): Held => sorted({ type, name, values: system });

/** The values to compare, and a test of whether a difference in Items leaves every purchase alone. */
export function keepingPurchases(
  sheet: SheetFacts,
  kinship: Kinship,
  earlier: Earlier,
  file: { values: ValuesByPath; items: readonly FileItem[] },
): { versions: ThreeVersions; spares: (difference: Difference) => boolean } {
  // A file may call a spell otherwise than the sheet does, as in another language.
  const pairs = pairItems(
    file.items,
    [],
    sheet.items.map((held) => ({ ...held, held })),
  );
  const { kept, ...versions } = withPurchases(
    {
      earlier: { values: earlier.values, items: earlier.items.map((item) => sorted(item.held ?? item)) },
      sheet: { values: sheet.values, items: sheet.items.map(sorted) },
      file: {
        values: file.values,
        items: file.items.map((item) => ({ ...ofFile(item), name: (pairs.get(item) ?? item).name })),
      },
    },
    // Another character's file replaces this one, with all that they bought.
    kinship === "stranger" ? [] : (sheet.purchases ?? []),
  );
  const concerns = (item: Held, isLost: boolean): boolean =>
    kept.some((purchase) => (purchase.kind === "loseQuality") === isLost && isItemOf(purchase, item));
  return {
    versions: { ...versions, sheet: sheet.values },
    spares: (difference) =>
      !(difference.kind === "add" && concerns(ofFile(difference.item), true)) &&
      !(difference.kind === "remove" && concerns(sorted(difference.held), false)),
  };
}
