// Dropping a sustained spell or complex form, which is free (M8). Its Undo is among the sheet's recent changes.
import { nameOf } from "../../../core/actors/model.ts";
import type { ActorLike } from "../../../core/actors/rights.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { normalisedName } from "../../../core/rules/common.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { drop, spellName, type Sustained } from "../rules/sustaining.ts";
import { heldBy, letGo, sustainedBy } from "./held.ts";

/** A sustained spell goes by its card's id, or by its name, with or without the attribute that was chosen for it. */
export const isMeantBy =
  (wanted: string) =>
  (spell: Sustained): boolean =>
    spell.id === wanted ||
    [spell.name, spellName(spell)].map(normalisedName).includes(normalisedName(wanted));

/** Drops those of this name, or with none named all of the sort. True if any was dropped. */
async function dropSustained(sort: "spell" | "form", who: ActorLike, named?: string): Promise<boolean> {
  const isForm = sort === "form";
  const actor = ownedRunner(who);
  const wanted = named === undefined ? null : userText(sort, named);
  const meant = (): Sustained[] =>
    sustainedBy(ownedRunner(actor)).filter(
      (one) => Boolean(one.isForm) === isForm && (wanted === null || isMeantBy(wanted)(one)),
    );
  if (wanted !== null && !meant().length)
    throw new Refusal(isForm ? "formNotSustained" : "notSustained", { name: nameOf(actor) });
  return recordChange(actor, freshSlot("drop"), () =>
    meant().length
      ? { label: { key: isForm ? "droppedForm" : "dropped" }, changes: meant().flatMap(drop) }
      : null,
  );
}

export const dropSpell = (who: ActorLike, spell?: string): Promise<boolean> =>
  dropSustained("spell", who, spell);
export const dropForm = (who: ActorLike, form?: string): Promise<boolean> => dropSustained("form", who, form);

export const dropIfFallen = (caster: Runner): Promise<boolean> =>
  recordChange(caster, freshSlot("drop"), () => {
    const now = runnerOf({ actor: caster.uuid });
    const hasFallen = now && now.system.stats.state !== "fine" && heldBy(now).length > 0;
    if (!hasFallen) return null;
    const key = heldBy(now).every(({ isForm }) => isForm) ? "droppedForms" : "droppedAll";
    return { label: { key }, changes: letGo(now) };
  });
