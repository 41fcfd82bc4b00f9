import { awardEdge, letTimePass } from "../commands/gm.ts";
import { guideCharacter } from "../commands/guide.ts";
import { importRunner } from "../commands/import.ts";
import { useItem } from "../commands/items.ts";
import { notDeadYet, reload, restoreEdge, spendAction, spendEdge } from "../commands/pool-play.ts";
import { rollPool } from "../commands/pool-tests.ts";
import { chooseMajor, keepToGoal, offerHelp, recover } from "../commands/skill-play.ts";
import { challenge, rollSkill } from "../commands/skill-rolls.ts";
import { showSheet } from "../compat/applications.ts";
import { createItems, update } from "../compat/documents.ts";
import type { OurActor } from "../data/actors.ts";
import { findItem } from "../data/items.ts";
import { openReference } from "../dialogs/reference.ts";
import { setCounter } from "../play/hand-edits.ts";
import { rollInitiative } from "../play/initiative.ts";
import { discard } from "../play/items.ts";
import { finish } from "../play/receipts.ts";
import { asCharacter, owned } from "../play/rights.ts";
import { mergeMinors } from "../play/skills/conditions.ts";
import { undoChange } from "../play/take-back.ts";
import { majorFor } from "../rules/skills/conditions.ts";

export interface SheetClick {
  actor: OurActor;
  data: Record<string, string | undefined>;
  /** The id of the row's item. */
  item: string;
  /** False on a Shift-click. */
  dialog: boolean;
}

async function addItem({ actor, data: { type = "", category } }: SheetClick): Promise<void> {
  const _id = foundry.utils.randomID();
  await createItems(actor, [
    { _id, type, name: game.i18n.localize(`TYPES.Item.${type}`), system: category ? { category } : {} },
  ]);
  await showSheet(actor.items.get(_id));
}

async function merge({ actor }: SheetClick): Promise<void> {
  const character = asCharacter(actor);
  await mergeMinors(
    character,
    await chooseMajor(actor, majorFor(character.system.minors.map(({ system }) => system))),
  );
}

/** What each button on an actor's sheet does. */
export const SHEET_BUTTONS: Record<string, (click: SheetClick) => unknown> = {
  use: ({ actor, item, dialog }) => useItem(actor.items.get(item) ?? "", { dialog }),
  open: ({ actor, item }) => showSheet(actor.items.get(item)),
  add: addItem,
  discard: ({ actor, item }) => (actor.pack ? actor.items.get(item)?.delete() : discard(actor, item)),
  set: ({ actor, data }) => setCounter(actor, data.name!, data.to),
  undo: ({ actor, data }) => undoChange(actor, data.slot!),
  finish: ({ actor, data }) => finish(actor, data.slot!),
  reference: ({ data }) => openReference(data.page),
  initiative: ({ actor }) => rollInitiative(owned(actor)),

  otherSkill: ({ actor, data }) => rollSkill(actor, { category: data.category }),
  help: ({ actor }) => offerHelp(actor),
  challenge: ({ actor }) => challenge(actor),
  keepToGoal: ({ actor }) => keepToGoal(actor),
  recover: ({ actor, item, dialog }) => recover(actor, item, { dialog }),
  merge,
  guide: ({ actor }) => guideCharacter(actor),

  test: ({ actor, data: { test, attribute, dice }, dialog }) =>
    rollPool(actor, { test, attribute, dice: Number(dice ?? 0), dialog }),
  act: ({ actor, data }) => spendAction(actor, data.name),
  reload: ({ actor, item }) => reload(actor, item),
  toggle: ({ actor, item }) =>
    update(actor.items.get(item)!, { "system.active": !findItem(actor, "gear", item)?.system.active }),
  spendEdge: ({ actor }) => spendEdge(actor),
  awardEdge: ({ actor }) => awardEdge(actor),
  notDeadYet: ({ actor }) => notDeadYet(actor),
  restoreEdge: ({ actor }) => restoreEdge(actor),
  timePasses: ({ actor }) => letTimePass(actor),
  import: ({ actor }) => importRunner(undefined, { into: actor }),
};
