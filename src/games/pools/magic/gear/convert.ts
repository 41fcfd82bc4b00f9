// Turns a spell that is stored as gear into one that can be cast. Its row, its sheet and macros call this.
import { isOurs } from "../../../../core/actors/model.ts";
import { requireOwned } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { showSheet } from "../../../../core/foundry/applications.ts";
import { create, type StoredData } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { ItemOffer } from "../../../../core/games.ts";
import { requireItem } from "../../../../core/items/commands.ts";
import { isItem, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { toCreate, toDelete, type NewItem } from "../../../../core/ledger/plans.ts";
import { modifierText } from "../../../../core/modifiers/words.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { FORMAT } from "../../../../core/storage/format.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { POOL_MODIFIERS } from "../../runner/modifiers.ts";
import { magicItemData, readyMagic } from "../import/documents.ts";
import type { MagicItem } from "../import/readers/types.ts";
import { spellFrom } from "../rules/guessed-spells.ts";
import { replacementFor, sortedRules } from "./replacement.ts";

type Gear = ItemOf<"gear">;

const isGearSpell = (item: Item | undefined): item is Gear =>
  item !== undefined && isItem(item, "gear") && item.system.kind === "spell";

export const gearSpellsOf = (actor: Actor): Gear[] => itemsOf(actor, "gear").filter(isGearSpell);

/** One that an import made may be known by its id, whatever it is called. */
function spellOf({ name, system: { importKey } }: Gear): MagicItem {
  return { key: importKey, type: "spell", name, ...spellFrom([name, importKey.split(":")[1] ?? ""]) };
}

function dataFor(gear: Gear, ready: readonly StoredData[], importKey: string): NewItem {
  const spell = spellOf(gear);
  const data = replacementFor(gear, spell, magicItemData(spell, ready));
  return { ...data, system: { ...data.system, importKey } };
}

/** What its owner should know of the spell that this becomes. */
function noteOn(gear: Gear): string {
  const spell = spellOf(gear);
  const { kept, replaced } = sortedRules(gear, spell);
  const modifiers = replaced.map((rule) => modifierText(rule, POOL_MODIFIERS)).join(" · ");
  return withoutBlanks([
    t(spell.known ? "Convert.known" : "Convert.guessed"),
    kept.length && t("Convert.kept"),
    modifiers && t("Convert.replaced", { modifiers }),
  ]).join(" ");
}

const isHeld = ({ actor }: Item): boolean => isOurs(actor) && !actor.pack;

/** The gear is read again as the change is written, since someone may have converted or edited it meanwhile. */
async function convertHeld(gear: Gear, ready: readonly StoredData[]): Promise<Item | undefined> {
  const actor = requireOwned(gear.actor?.uuid ?? "");
  const seed = foundry.utils.randomID();
  let made = "";
  const card = await postNotice([actor], {
    label: { key: "converted", name: gear.name },
    note: noteOn(gear),
    address: addressFor("gm", actor.uuid),
    does({ items }) {
      const held = items.get(gear.id);
      if (!isGearSpell(held)) return null;
      const spell = toCreate(dataFor(held, ready, held.system.importKey), seed);
      made = spell._id;
      return { plan: { create: [spell], delete: [toDelete(held)] } };
    },
  });
  if (!card) throw new Refusal("itemGone");
  return requireOwned(actor.uuid).items.get(made);
}

/** With no ledger there is no Undo, so the gear stays as it is, and so do the links to it. */
async function copyToWorld(gear: Gear, ready: readonly StoredData[]): Promise<Item | undefined> {
  if (!game.user.can("ITEM_CREATE")) throw new Refusal("mayNotCreateItem");
  const data = dataFor(gear, ready, "");
  const folder = (!gear.pack && gear.folder?.id) || null;
  return create("Item", { ...data, folder, system: { ...data.system, format: FORMAT } });
}

/** Takes an Item or a uuid, and resolves to the new spell. */
export async function convertSpell(wanted: Item | string): Promise<Item> {
  const gear = await requireItem(wanted);
  if (!isGearSpell(gear)) throw new Refusal("notGearSpell", { name: gear.name });
  const spell = await (isHeld(gear) ? convertHeld : copyToWorld)(gear, await readyMagic());
  if (!spell) throw new Refusal("notSaved");
  return spell;
}

export function conversionOffer(item: Item): ItemOffer | undefined {
  if (!isGearSpell(item) || !(isHeld(item) ? item.isOwner : game.user.can("ITEM_CREATE"))) return undefined;
  return {
    text: t(isHeld(item) ? "Convert.offer" : "Convert.offerCopy"),
    label: t("Convert.button"),
    take: async () => showSheet(await convertSpell(item)),
  };
}
