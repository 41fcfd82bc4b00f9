// Updating a runner whose spells and powers are gear, and whose sheet holds the bonuses of their powers: one whom an
// earlier release imported, or who was typed in.
import { clamp, normalisedName } from "../../../../../core/rules/common.ts";
import type { Earlier, EarlierItem } from "../../../import/merge/earlier.ts";
import type { ThreeVersions } from "../../../import/merge/merge.ts";
import type { SheetItem } from "../../../import/merge/sheet.ts";
import { importableValues, type ValuesByPath } from "../../../import/merge/traits.ts";
import type { FileItem } from "../../../import/readers/types.ts";
import { supplanter } from "../../rules/from-gear.ts";
import { spellFrom } from "../../rules/guessed-spells.ts";
import { knownSpell } from "../../rules/known-spells.ts";
import { powerNamed } from "../readers/powers.ts";
import type { MagicItem } from "../readers/types.ts";

export const isMagic = (item: FileItem): item is MagicItem => item.type === "spell" || item.type === "power";

/** No import has yet moved a bonus from this sheet to a power or a focus. */
export const isBeforeMagic = ({ values, items }: Earlier): boolean =>
  !values["awakened.path"] && !items.some((item) => item.type === "power" || item.values["focus.kind"]);

/** The spell or power that an item is, or stands for as gear, in whichever language and at whichever level. */
export function magicCalled(item: FileItem | EarlierItem): string {
  const { type, name } = item;
  const isSpell = type === "spell" || ("values" in item && (item.held ?? item).values.kind === "spell");
  const known = ("known" in item && item.known) || name;
  const id = (isSpell ? knownSpell(known) : powerNamed(known)) ?? normalisedName(name.replace(/ \d+$/, ""));
  return `${isSpell ? "spell" : type === "weapon" ? type : "power"} ${id}`;
}

/**
 * What the last import is taken to have said of a spell or a power that it made as gear. A spell that has been converted
 * since got what its name tells, so only a difference from that is an edit.
 */
export function saidAsGear({ name, held }: EarlierItem, file: ValuesByPath): ValuesByPath {
  if (held?.type !== "spell") return file;
  return importableValues("spell", { name, system: spellFrom([name]).system });
}

/** Whether gear gives something that would be lost or changed if it became this spell or power. */
export function givesMore({ rules = [], values }: SheetItem, item: MagicItem): boolean {
  if (item.type === "spell") return Boolean(values.active) && rules.length > 0;
  const own = Object.values(item.system.modifiers);
  return rules.some((rule) => {
    const other = supplanter(rule, own);
    return !other || rule.value > other.value * item.system.level;
  });
}

/**
 * The sheet and the last import without what the file's powers now give by themselves. `plain` is the file with that
 * still in its figures. A figure that is as low as the file's cannot hold the bonus, and stays.
 */
export function withoutMoved({ earlier, sheet, file }: ThreeVersions, plain: ValuesByPath): ThreeVersions {
  const less = (values: ValuesByPath): ValuesByPath =>
    Object.fromEntries(
      Object.entries(values).map(([path, value]) => {
        const [before, after] = [plain[path], file[path]];
        if (typeof value !== "number" || typeof before !== "number" || typeof after !== "number")
          return [path, value];
        // A quality's penalty leaves the figure as a bonus does.
        const held = clamp(value - after, Math.min(0, before - after), Math.max(0, before - after));
        return [path, value - held];
      }),
    );
  return { earlier: less(earlier), sheet: less(sheet), file };
}
