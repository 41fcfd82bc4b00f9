// Compares the fields of one actor or one item with a file's, trait by trait.
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { withoutMoved } from "../../magic/import/merge/before-magic.ts";
import type { FileItem } from "../readers/types.ts";
import type { Difference } from "./compare.ts";
import type { Kinship } from "./kinship.ts";
import { mergeTrait, type ThreeVersions } from "./merge.ts";
import type { SheetItem } from "./sheet.ts";
import { isSameValue, pathsOf, RIG, TRAITS, valuesAt, type Trait, type ValuesByPath } from "./traits.ts";

/** What even another character's file leaves alone by saying nothing. Its bonuses would be the wrong runner's. */
const NEVER_ASSUMED = ["name", "karma", "capacity"];

/** The fields of gear that a file has only for some. */
const OPTIONAL = ["karma", "essenceCost", "treatment", "rating", "count"];

export function statedTraits(unstated: ReadonlySet<string>, kinship: Kinship, item?: FileItem): Trait[] {
  const isStated = ({ id }: Trait): boolean => {
    // Files say what is worn, and never whether other gear is switched on.
    // A file that knows of no focus or rig says nothing against one that was set up by hand.
    if (id.startsWith("focus.") && item && !("focus" in item.system)) return false;
    if (item?.type === "gear" && id === RIG && !item.system.modifiers?.controlRig) return false;
    if (item?.type === "gear" && OPTIONAL.includes(id) && !(id in item.system)) return false;
    if (id === "active" && item?.type === "gear") return item.system.armour > 0;
    if (kinship === "stranger" && !NEVER_ASSUMED.includes(id)) return true;
    return item ? !unstated.has(item.key) && !unstated.has(`${item.key} ${id}`) : !unstated.has(id);
  };
  return TRAITS[item?.type ?? "runner"].filter(isStated);
}

/** The file's values, and the last import's where the file is silent. */
export const saidOf = (stated: Trait[], earlier: ValuesByPath, file: ValuesByPath): ValuesByPath => ({
  ...file,
  ...earlier,
  ...valuesAt(file, stated.flatMap(pathsOf)),
});

/** `plain` is the file with the bonuses of its powers and implants still in its figures, if the sheet's hold them too. */
export function valueDifferences(
  stated: Trait[],
  versions: ThreeVersions,
  plain: ValuesByPath | undefined,
  prefix = "",
  held?: SheetItem,
): Difference[] {
  const moved = plain ? withoutMoved(versions, plain) : versions;
  return stated.flatMap((trait): Difference[] => {
    const merged = mergeTrait(trait, moved);
    const [from, left] = [valuesAt(versions.sheet, pathsOf(trait)), valuesAt(moved.sheet, pathsOf(trait))];
    const common = { id: prefix + trait.id, kind: "value" as const, trait, held, from };
    if (merged?.cause === "file") return isSameValue(from, merged.to) ? [] : [{ ...common, ...merged }];
    // The bonus leaves the figure whichever side a conflict goes to.
    return withoutBlanks<Difference>([
      !isSameValue(from, left) && { ...common, id: `${common.id} moved`, cause: "file", to: left },
      merged && { ...common, from: left, ...merged },
    ]);
  });
}
