import { create, createItems, update, updateEmbedded } from "../compat/documents.ts";
import { inertHtml, t } from "../compat/language.ts";
import { Refusal } from "../compat/refusal.ts";
import { iconPath } from "../compat/system.ts";
import { isRunner, type Runner } from "../data/actors.ts";
import { FORMAT } from "../data/format.ts";
import { itemsOf } from "../data/items.ts";
import { library } from "../data/library.ts";
import type { ImportedItem, ImportedRunner } from "../import/index.ts";
import { freshSlot } from "./hand-edits.ts";
import { toDelete } from "./plans.ts";
import { record } from "./receipts.ts";

/** The runner that an earlier import of this file made, even if it has been renamed since. */
export const importedBefore = (read: ImportedRunner): Runner | undefined =>
  game.actors.contents
    .filter((actor) => isRunner(actor))
    .find((actor) => actor.isOwner && actor.system.imported.name === read.name);

/** What the reader could not use, for the notes. A re-import adds only what the notes lack. */
function notesFor({ skipped }: ImportedRunner, notes = ""): string {
  const written =
    new DOMParser().parseFromString(notes, "text/html").body.textContent?.replaceAll("\u200b", "") ?? "";
  const lines = skipped.flatMap(({ section, names }) => {
    const missing = names.filter((name) => !written.includes(name));
    return missing.length
      ? [`<li>${inertHtml(`${t(`Import.Section.${section}`)}: ${missing.join(", ")}`)}</li>`]
      : [];
  });
  return lines.length
    ? `${notes}<h3>${inertHtml(t("Dialog.notImported"))}</h3><ul>${lines.join("")}</ul>`
    : notes;
}

/** The items as documents, in the file's order. A weapon borrows the icon of the compendium's one of its kind. */
async function itemData({ items }: ImportedRunner): Promise<object[]> {
  const icons = new Map((await library("weapon")).toReversed().map(({ img, system }) => [system.kind, img]));
  return items.map(({ key, name, type, system }, index) => ({
    name,
    type,
    img: icons.get(system.kind) ?? iconPath(type),
    sort: (index + 1) * 100_000,
    system: { ...system, format: FORMAT, importKey: key },
  }));
}

const importedFacts = ({ name, system }: ImportedRunner): object => ({
  name,
  edge: system.edge.rank,
  karma: system.karma,
});

export function requireMayCreate(): void {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("mayNotCreate");
}

export async function createRunner(read: ImportedRunner): Promise<Actor> {
  requireMayCreate();
  const system = { ...read.system, format: FORMAT, imported: importedFacts(read), notes: notesFor(read) };
  const actor = await create("Actor", {
    name: read.name,
    type: "runner",
    system,
    items: await itemData(read),
  });
  if (!actor) throw new Refusal("notSaved");
  return actor;
}

/** Keeps what happened in play: damage, Edge, what is switched off, hand-added items. Each step can be run again. */
export async function updateRunner(actor: Runner, read: ImportedRunner): Promise<Actor> {
  const held = [...itemsOf(actor, "weapon"), ...itemsOf(actor, "gear")].filter(
    (item) => item.system.importKey,
  );
  const holding = ({ key }: ImportedItem): Item | undefined =>
    held.find((item) => item.system.importKey === key);
  const added = (await itemData(read)).filter((_, index) => !holding(read.items[index]!));
  const changed = read.items.filter(holding).map((item) => {
    const { active: _active, wild: _wild, ...system } = { active: true, wild: "", ...item.system };
    return { _id: holding(item)!.id, name: item.name, system };
  });
  const gone = held.filter((item) => !read.items.some(({ key }) => key === item.system.importKey));
  if (added.length) await createItems(actor, added);
  if (changed.length) await updateEmbedded(actor, "Item", changed);
  if (gone.length)
    await record(actor, freshSlot("import"), () => ({
      label: { key: "imported" },
      plan: { delete: gone.map(toDelete) },
    }));

  const { edge, karma, physical, stun, initiative, ...rest } = read.system;
  const before = actor.system.imported;
  const system = {
    ...rest,
    imported: importedFacts(read),
    notes: notesFor(read, actor.system.notes),
    initiative: { bonus: initiative.bonus, dice: initiative.dice },
    physical: { bonus: physical.bonus },
    stun: { bonus: stun.bonus },
    // Burned Edge and spent Karma stay so, unless the file's own figure has changed.
    ...(edge.rank !== before.edge && { edge: { rank: edge.rank, value: actor.system.edge.value } }),
    ...(karma !== before.karma && { karma }),
  };
  // A blank runner that the GM made for a player to import into has nothing to keep.
  const blank = !before.name && !actor.system.folded.entries.length;
  const name = read.name === before.name ? {} : { name: read.name, "prototypeToken.name": read.name };
  await update(actor, { ...name, system: blank ? { ...system, ...read.system } : system });
  return actor;
}
