// Dropping a sustained spell, which is free (M8). Its Undo is among the sheet's recent changes.
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../../core/ledger/receipts.ts";
import { normalisedName } from "../../../../core/rules/common.ts";
import { ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { drop, spellName, type Sustained } from "../rules/sustaining.ts";
import { heldBy, letGo, sustainedBy } from "./held.ts";

/** A sustained spell goes by its card's id, or by its name, with or without the attribute that was chosen for it. */
export const isMeantBy =
  (wanted: string) =>
  (spell: Sustained): boolean =>
    spell.id === wanted ||
    [spell.name, spellName(spell)].map(normalisedName).includes(normalisedName(wanted));

/** Drops the spells of this name, or with none named all of them. True if any was dropped. */
export async function dropSpell(who: ActorLike, spell?: string): Promise<boolean> {
  const actor = ownedRunner(who);
  const wanted = spell === undefined ? null : userText("spell", spell);
  const meant = (): Sustained[] =>
    sustainedBy(ownedRunner(actor)).filter((one) => wanted === null || isMeantBy(wanted)(one));
  if (wanted !== null && !meant().length) throw new Refusal("notSustained", { name: nameOf(actor) });
  return recordChange(actor, freshSlot("drop"), () =>
    meant().length ? { label: { key: "dropped" }, changes: meant().flatMap(drop) } : null,
  );
}

export const dropIfFallen = (caster: Runner): Promise<boolean> =>
  recordChange(caster, freshSlot("drop"), () => {
    const now = runnerOf({ actor: caster.uuid });
    const hasFallen = now && now.system.stats.state !== "fine" && heldBy(now).length > 0;
    return hasFallen ? { label: { key: "droppedAll" }, changes: letGo(now) } : null;
  });
