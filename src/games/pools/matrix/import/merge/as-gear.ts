// Updating a runner whose devices and control rig are plain gear: one whom an earlier release imported, or who was typed in.
import { normalisedName } from "../../../../../core/rules/common.ts";
import type { EarlierItem } from "../../../import/merge/earlier.ts";
import type { SheetItem } from "../../../import/merge/sheet.ts";
import { withoutCount, withoutRating } from "../../../import/readers/prose.ts";
import type { FileItem } from "../../../import/readers/types.ts";
import { formNamed, attributeIn, programNamed } from "../readers/names.ts";
import type { MatrixItem } from "../readers/types.ts";

export const MATRIX_TYPES = ["device", "program", "complexForm"] as const;

export const isMatrixType = (type: string): boolean => MATRIX_TYPES.some((one) => one === type);
export const isMatrix = (item: FileItem): item is MatrixItem => isMatrixType(item.type);

const isRig = (item: FileItem): boolean =>
  item.type === "gear" && item.system.modifiers?.controlRig !== undefined;

/** Whether this gear lacks the modifier of the file's control rig, so that a new Item must take its place. */
export const outgrows = (item: FileItem, { type, rules = [] }: SheetItem): boolean =>
  type === "gear" && isRig(item) && !rules.some(({ target }) => target === "controlRig");

/** What a device, a program or a form is, or stands for as gear, in whichever language. */
export function matrixCalled(item: FileItem | EarlierItem): string {
  const { type, name } = item;
  const values: object = "values" in item ? (item.held ?? item).values : item.system;
  const [effect, autosoft, attribute] = ["effect", "autosoft", "attribute"].map((field) =>
    Reflect.get(values, field),
  );
  if (type === "complexForm" && effect) return `${effect} ${attribute}`;
  if (type === "program" && (effect || autosoft)) return effect || `autosoft ${autosoft}`;
  const form = type === "gear" && formNamed(name);
  if (form) return `${form} ${attributeIn(name)}`;
  const plain = normalisedName(withoutRating(withoutCount(name)));
  return (type === "gear" && programNamed(name)) || plain;
}
