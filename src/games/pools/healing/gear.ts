// Gear that treats wounds: its fields on the Item's sheet, its words on a runner's, and what a click on it does.
import type { Asking, Posted } from "../../../core/forms/choose.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { FieldLook } from "../../../core/sheets/schema-form.ts";
import { GEAR_TREATMENTS } from "../rules/healing.ts";
import { PATCH_IDS, usePatch } from "./patches.ts";
import type { Gear } from "./patients.ts";
import { treat } from "./treat.ts";

const isRated = ({ system }: Gear): boolean =>
  system.treatment === "medkit" || system.treatment === "stimPatch";
const isCounted = (item: Gear): boolean => isRated(item) || item.system.treatment === "traumaPatch";

export const treatmentLooks = (item: Gear): Record<string, FieldLook> => ({
  treatment: { label: t("Healing.usedAs"), options: optionsOf("Treatment", GEAR_TREATMENTS, "–") },
  rating: { isHidden: !isRated(item) },
  count: { label: t("Healing.count"), isHidden: !isCounted(item) },
});

export const treatmentText = (item: Gear): string =>
  withoutBlanks([
    isRated(item) && `${t("Field.rating")} ${item.system.rating}`,
    isCounted(item) && t("Sheet.left", { count: item.system.count }),
  ]).join(" · ");

export const useGear = ({ system }: Gear, actor: Actor, held: string, options: Asking): Posted =>
  PATCH_IDS.some((id) => id === system.treatment)
    ? usePatch(actor, held, options)
    : treat(actor, { ...options, item: held });
