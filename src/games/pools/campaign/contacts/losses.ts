// What a scanner or Heat does to a runner's identities and contacts, as edits for a plan, which Undo reverses (K4, K7).
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import type { PlannedEdit } from "../../../../core/ledger/rules/receipt.ts";
import { weakestOf } from "../rules/identities.ts";

export const burning = (identity: ItemOf<"identity">): PlannedEdit => ({
  ...toEdit(identity, { "system.isBurned": true }),
  says: { key: "burned", name: identity.name },
});

/** The weakest fake SIN among these actors'. Its `actor` is its holder. */
export const weakestIdentity = (team: readonly Actor[]): ItemOf<"identity"> | undefined =>
  weakestOf(team.flatMap((actor) => itemsOf(actor, "identity")));

/** It refuses at Loyalty 1, where the favour would cost nothing. */
export function losingLoyalty(contact: ItemOf<"contact">): PlannedEdit {
  const { name, system } = contact;
  if (system.loyalty <= 1) throw new Refusal("noLoyalty", { name });
  return { ...toEdit(contact, { "system.loyalty": system.loyalty - 1 }), says: { key: "lessLoyal", name } };
}
