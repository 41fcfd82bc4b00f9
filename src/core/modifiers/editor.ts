// Adds, edits and deletes an Item's modifiers, while other people may be doing the same.
import { confirmed } from "../forms/form.ts";
import { deletion, typeOf, updateUnchecked, type Changes } from "../foundry/documents.ts";
import { t } from "../foundry/language.ts";
import { Refusal } from "../foundry/refusal.ts";
import { gameOfType } from "../games.ts";
import type { ModifierRow, OurItem } from "../items/model.ts";
import { fetched } from "../on-demand.ts";
import type { ModifierRule } from "./rules/gather.ts";
import { modifierRulesFor, modifierText } from "./words.ts";

const rowOf = (item: OurItem, key: string): ModifierRow | undefined =>
  item.system.modifierRows.find((row) => row.key === key);

/** A check that the Item can still be written, and that the row is as the user saw it. */
function stillAsSeen(item: OurItem, row?: ModifierRow): () => void {
  const seen = JSON.stringify(row?.rule);
  return () => {
    const isThere = item.pack || fromUuidSync(item.uuid, { strict: false });
    if (!isThere) throw new Refusal("itemGone");
    if (!item.isOwner) throw new Refusal("notOwner", { name: item.name });
    if (row && JSON.stringify(rowOf(item, row.key)?.rule) !== seen) throw new Refusal("modifierChanged");
  };
}

/** Two people who move the same field at once must arrive at the same key, or its bonus would count twice. */
function keyForField(item: OurItem, row: ModifierRow): string {
  let key = row.key.replace(".", "-");
  while (Object.hasOwn(item.system.modifiers, key)) key += "-";
  return key;
}

function changesFor(item: OurItem, row: ModifierRow | undefined, rule: ModifierRule): Changes {
  const storedAs = (key: string): Changes => ({ [`system.modifiers.${key}`]: rule });
  // Each new one has a key of its own, so two people's both survive.
  if (!row?.field) return storedAs(row?.key ?? foundry.utils.randomID());
  // One that stands for a field of the Item stays there, unless it has become something that the field cannot say.
  return row.field.write(rule) ?? { ...row.field.cleared, ...storedAs(keyForField(item, row)) };
}

/** Edits the modifier with this key, or with none adds one. */
export async function editModifier(item: OurItem, key = ""): Promise<void> {
  const { askModifier } = await fetched(import("./dialog.ts"));
  const row = rowOf(item, key);
  if (key && !row) throw new Refusal("modifierChanged");
  const rule = await askModifier(item, row?.rule, stillAsSeen(item, row));
  if (rule) await updateUnchecked(item, changesFor(item, row, rule));
}

/** Resolves to whether the user went through with it. */
export async function deleteModifier(item: OurItem, key: string): Promise<boolean> {
  const row = rowOf(item, key);
  if (!row) throw new Refusal("modifierChanged");
  const check = stillAsSeen(item, row);
  const intro = (): string => {
    check();
    return t("Modifier.delete", { modifier: modifierText(row.rule, modifierRulesFor(item)) });
  };
  if (!(await confirmed(item.name, intro, t("Button.delete"), gameOfType(typeOf(item))))) return false;
  await updateUnchecked(item, row.field?.cleared ?? deletion("system.modifiers", key));
  return true;
}
