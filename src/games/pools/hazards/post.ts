// Posts the card on which several people roll against what befalls them.
import { requireActor, someone } from "../../../core/actors/rights.ts";
import { NOBODY } from "../../../core/cards/card.ts";
import type { Moment } from "../../../core/ledger/rules/receipt.ts";
import type { Address } from "../../../core/threads/audience.ts";
import { post } from "../../../core/threads/post.ts";
import type { Hazard } from "../rules/hazards.ts";
import { hazardLabel } from "./card.ts";

export function postHazards(
  hazards: Hazard[],
  at: Moment,
  address: Address,
  id?: string,
): Promise<ChatMessage> {
  const victims = [...new Set(hazards.map(({ actor }) => actor))];
  const opponents = victims.map((uuid) => ({ ...someone(requireActor(uuid)), defenseRating: 0 }));
  const facts = { hazards, at, opponents };
  return post({ type: "hazard", by: NOBODY, label: hazardLabel(facts), facts, id }, address);
}
