// Foci in words: on the Magic tab, and on their Items' sheets.
import { optionsOf, type Option } from "../../../../core/forms/fields.ts";
import { typeOf } from "../../../../core/foundry/documents.ts";
import { counted, grouped, signed, t, term } from "../../../../core/foundry/language.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import { idsOf, withoutBlanks } from "../../../../core/rules/common.ts";
import type { FieldLook } from "../../../../core/sheets/schema-form.ts";
import { SPELL_CATEGORIES } from "../../rules/tables.ts";
import { isRunner, type Runner } from "../../runner/model.ts";
import { bondingKarma, FOCUS_KINDS, isFocus, isWorking, limitsBroken, qiPoints } from "../rules/foci.ts";
import { SPIRITS } from "../rules/spirits.ts";
import { fociOf, type FocusItem } from "./held.ts";

/** What it can be for. Empty for a kind that needs no such choice. */
function purposes({ actor, system: { focus } }: FocusItem): Option[] {
  if (focus.kind === "spell") return optionsOf("SpellCategory", SPELL_CATEGORIES);
  if (focus.kind === "spirit") return optionsOf("SpiritType", idsOf(SPIRITS));
  const powers = focus.kind === "qi" && actor ? itemsOf(actor, "power") : [];
  return powers.map(({ id, name }) => ({ value: id, label: name }));
}

const purposeOf = (item: FocusItem): string | undefined =>
  purposes(item).find(({ value }) => value === item.system.focus.of)?.label;

/** A mundane runner's gear shows none of this, unless it is a focus already. */
export function focusLooks(item: FocusItem): Record<string, FieldLook> {
  const { kind } = item.system.focus;
  const isMundanes = isRunner(item.actor) && !item.actor.system.attributes.magic.base;
  const kinds = idsOf(FOCUS_KINDS).filter((id) => (id === "weapon") === (typeOf(item) === "weapon"));
  const options = purposes(item);
  const look = (name: string, isShown: unknown): FieldLook => ({
    label: t(`Focus.Field.${name}`),
    isHidden: !isShown,
  });
  return {
    "focus.kind": { ...look("kind", kind || !isMundanes), options: optionsOf("FocusKind", kinds, "–") },
    "focus.force": look("force", kind),
    "focus.of": {
      ...look("of", options.length),
      options: [{ value: "", label: "–" }, ...options],
      isWide: true,
    },
    "focus.isBonded": look("isBonded", kind && item.actor),
    "focus.isActive": look("isActive", kind && item.actor),
  };
}

/** A bond does not go with the Item to someone else. */
export const unbonded = ({ system: { focus } }: FocusItem): object => ({
  focus: { ...focus, isBonded: false, isActive: false },
});

/** "Power focus, Force 2", or "". */
export const focusText = ({ system: { focus } }: FocusItem): string =>
  isFocus(focus) ? t("Focus.kind", { kind: term("FocusKind", focus.kind), force: focus.force }) : "";

/** What it does while it works. */
export function focusEffect(item: FocusItem): string {
  const { focus } = item.system;
  const does = t(`FocusDoes.${focus.kind}`, {
    dice: counted("Modifier.Amount.dice", focus.force, { by: signed(focus.force) }),
    points: grouped(qiPoints(focus)),
  });
  return withoutBlanks([does, purposeOf(item)]).join(": ");
}

/** The limits that are exceeded, or would be with one `more`. */
export function limitWarnings(actor: Runner, more?: FocusItem): string[] {
  const bonded = fociOf(actor).filter(({ id, system }) => system.focus.isBonded || id === more?.id);
  return limitsBroken(
    bonded.map(({ system }) => system.focus),
    actor.system.stats.attributes.magic,
  ).map(({ limit, ...words }) => t(`Focus.Over.${limit}`, words));
}

export const lacksPurpose = (item: FocusItem): boolean =>
  item.system.focus.kind !== "qi" && purposes(item).length > 0 && !purposeOf(item);

export const fociView = (actor: Runner): object => ({
  warnings: limitWarnings(actor),
  rows: fociOf(actor).map((item) => {
    const { id, name, img, system } = item;
    return {
      id,
      name,
      img,
      text: `${focusText(item)} · ${focusEffect(item)}`,
      never: lacksPurpose(item) && t("Power.choose"),
      active: isWorking(system.focus),
      bond: !system.focus.isBonded && t("Focus.bondFor", { karma: bondingKarma(system.focus) }),
    };
  }),
});
