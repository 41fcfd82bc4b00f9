// What a contact holds back: the GM names its price, and the runner buys it or calls in a favour (K2).
import { requireGm } from "../../../../core/actors/rights.ts";
import { updateCard } from "../../../../core/cards/card.ts";
import { askAndSave, withDefaults, type Asking } from "../../../../core/forms/choose.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, type ItemOf } from "../../../../core/items/model.ts";
import { apply } from "../../../../core/ledger/apply.ts";
import type { ApplyChoices, Consequence } from "../../../../core/ledger/consequence.ts";
import { appliedReceipts } from "../../../../core/ledger/outcomes.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import { slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { sum } from "../../../../core/rules/common.ts";
import { flag, wholeNumber } from "../../../../core/rules/input.ts";
import { requireThread } from "../../../../core/threads/lookup.ts";
import { asThread } from "../../../../core/threads/thread.ts";
import { receiptOn } from "../../../../core/threads/verdicts.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { forRunner, runnerOf } from "../../runner/model.ts";
import { depthWith, MOST_DEPTH, type Learned } from "../rules/legwork.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { nuyenField, nuyenText, paying } from "../standing/counters.ts";

export type LegworkThread = PoolThread<"legwork", Learned | null>;

/** The depth to reach, and the price of a point that the buyer was shown. With none, it is a favour. */
interface Bargain {
  depth: number;
  price: number | null;
}

declare module "../../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** Nobody has to buy, so a legwork card has nothing to apply without this. */
    bargain?: Bargain;
  }
}

/** The label of a purchase's receipt. Its `name` is the points of depth, so the receipts alone say what was bought. */
const BOUGHT = "depthBought";

/** The depth that the runner has now. */
export function depthOf(thread: LegworkThread): number {
  const purchases = appliedReceipts(thread).filter(({ entry }) => entry.label.key === BOUGHT);
  const { outcome } = thread.state;
  return outcome ? depthWith(outcome, sum(purchases.map(({ entry }) => Number(entry.label.name)))) : 0;
}

/** The contact, while they owe a favour. */
export function debtorOf({ root: { facts } }: LegworkThread): ItemOf<"contact"> | undefined {
  const actor = runnerOf(facts);
  const contact = actor ? findItem(actor, "contact", facts.contact.id) : undefined;
  return contact?.system.favours ? contact : undefined;
}

/** Two who buy at once take the same slot, and so pay once. The first purchase closes the thread. */
function freeSlot({ root }: Pick<LegworkThread, "root">, taken = 0): string {
  const slot = slotOf(root.id, taken ? `buy${taken}` : "apply");
  return receiptOn(root, root.facts.actor, slot) ? freeSlot({ root }, taken + 1) : slot;
}

function callingIn(thread: LegworkThread): Pick<Consequence, "changes" | "plan"> {
  const contact = debtorOf(thread);
  const { name } = thread.root.facts.contact;
  if (!contact) throw new Refusal("noFavour", { name });
  const edit = toEdit(contact, { "system.favours": contact.system.favours - 1 });
  return { changes: [], plan: { edit: [{ ...edit, says: { key: "favourUsed", name } }] } };
}

export function purchase(thread: LegworkThread, { bargain }: ApplyChoices): Consequence[] {
  const { root, state, counted: closes } = thread;
  if (!bargain || !state.outcome) return [];
  const { depth, price } = bargain;
  const points = Math.min(depth, state.outcome.knows) - depthOf(thread);
  if (points <= 0) return [];
  if (price !== null && price !== root.facts.price) throw new Refusal("priceChanged");
  return forRunner(root.facts, freeSlot(thread), { key: BOUGHT, name: String(points) }, (actor) => ({
    ...(price === null ? callingIn(thread) : { changes: [paying(actor, points * price)] }),
    closes,
  }));
}

function requireLegwork(message: ChatMessage): LegworkThread {
  const thread = asThread(requireThread(message), "legwork");
  if (!thread) throw new Refusal("noLegwork");
  return thread;
}

export interface BuyLegworkOptions {
  /** By default, all that the contact knows. */
  depth?: number;
  favour?: boolean;
  /** It is refused if a point no longer costs this. */
  price?: number;
}

/** True if anything was bought. */
export async function buyLegwork(message: ChatMessage, options: BuyLegworkOptions = {}): Promise<boolean> {
  const { facts } = requireLegwork(message).root;
  const { depth, favour, price } = withDefaults(
    { depth: MOST_DEPTH, favour: false, price: facts.price },
    options,
  );
  wholeNumber("depth", depth, 1, MOST_DEPTH);
  if (!flag("favour", favour) && !facts.price) throw new Refusal("noPrice");
  return apply(message, { bargain: { depth, price: favour ? null : price } });
}

export const priceField = (): FormField =>
  nuyenField("price", 0, { label: t("Legwork.price"), hint: t("Legwork.priceHint") });

/** The price of each further point of depth. With 0, nothing is for sale. */
export async function priceLegwork(
  message: ChatMessage,
  options: Asking & { price?: number } = {},
): Promise<boolean> {
  requireGm();
  const { facts } = requireLegwork(message).root;
  return askAndSave(
    {
      title: t("Label.legwork", { name: facts.contact.name }),
      game: "pools",
      page: "legwork",
      focus: "price",
      confirm: () => t("Legwork.setPrice"),
      fields: () => [priceField()],
      preview({ price }) {
        const thread = requireLegwork(message);
        const left = (thread.state.outcome?.knows ?? 0) - depthOf(thread);
        return { lines: price && left ? [t("Legwork.allOfIt", { price: nuyenText(price * left) })] : [] };
      },
      check: ({ price }) => void wholeNumber("price", price, 0, MOST_NUYEN),
    },
    withDefaults({ price: facts.price }, options),
    options,
    ({ price }) => updateCard(requireLegwork(message).root, { "system.price": price }),
  );
}
