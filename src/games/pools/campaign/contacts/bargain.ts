// What a contact holds back: the GM names its price, and one of the team buys it or the runner calls in a favour (K2).
import { actsFor, requireGm, requireOwned, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { updateCard, type Someone } from "../../../../core/cards/card.ts";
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
import { nuyenField, nuyenText, paying, sumIn } from "../nuyen.ts";
import { depthWith, MOST_DEPTH, type Learned } from "../rules/legwork.ts";
import { MOST_NUYEN } from "../rules/standing.ts";

export type LegworkThread = PoolThread<"legwork", Learned | null>;

/** The depth to reach, and the price of a point that the buyer was shown. With none, it is a favour. */
interface Bargain {
  depth: number;
  price: number | null;
  payer: Someone;
}

declare module "../../../../core/ledger/consequence.ts" {
  interface ApplyChoices {
    /** Nobody has to buy, so a legwork card has nothing to apply without this. */
    bargain?: Bargain;
  }
}

/** The label of a purchase's receipt. Its `name` is the points of depth, so the receipts alone say what was bought. */
const BOUGHT = "depthBought";

const pointsBought = (thread: LegworkThread): number =>
  sum(appliedReceipts(thread).map(({ entry: { label } }) => (label.key === BOUGHT ? Number(label.name) : 0)));

/** The depth that the runner has now. */
export const depthOf = (thread: LegworkThread): number =>
  thread.state.outcome ? depthWith(thread.state.outcome, pointsBought(thread)) : 0;

/** The contact, while they owe a favour. */
export function debtorOf({ root: { facts } }: LegworkThread): ItemOf<"contact"> | undefined {
  const actor = runnerOf(facts);
  const contact = actor ? findItem(actor, "contact", facts.contact.id) : undefined;
  return contact?.system.favours ? contact : undefined;
}

/** The runner who asked, and then those of their team. Only those whom this user acts for. */
export const payersOn = ({ root: { facts } }: LegworkThread): Someone[] =>
  [facts, ...facts.team].filter(({ actor }) => actsFor(actor));

/** Two who buy at once for one payer take the same slot, and so pay once. The first purchase closes the thread. */
function freeSlot(root: LegworkThread["root"], payer: string, taken = 0): string {
  const slot = slotOf(root.id, taken ? `buy${taken}` : "apply");
  return receiptOn(root, payer, slot) ? freeSlot(root, payer, taken + 1) : slot;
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
  const { depth, price, payer } = bargain;
  const points = Math.min(depth, state.outcome.knows) - depthOf(thread);
  if (points <= 0) return [];
  if (price !== null && price !== root.facts.price) throw new Refusal("priceChanged");
  const expected = pointsBought(thread) + points;
  return forRunner(payer, freeSlot(root, payer.actor), { key: BOUGHT, name: String(points) }, (actor) => ({
    ...(price === null ? callingIn(thread) : { changes: [paying(actor, points * price)] }),
    closes,
    // Another of the team may have paid for the same points.
    isOvertaken: () => pointsBought(thread) > expected,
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
  /** By default the runner who asked, or else this user's own runner of their team. */
  payer?: ActorLike;
}

function payerNamed(thread: LegworkThread, who: ActorLike): Someone {
  const { facts } = thread.root;
  if (!who) return payersOn(thread)[0] ?? facts;
  const named = someone(requireOwned(who));
  if (payersOn(thread).some(({ actor }) => actor === named.actor)) return named;
  throw new Refusal("notOfTeam", { name: named.name, asker: facts.name });
}

/** True if anything was bought. */
export async function buyLegwork(message: ChatMessage, options: BuyLegworkOptions = {}): Promise<boolean> {
  const thread = requireLegwork(message);
  const { facts } = thread.root;
  const { depth, favour, price } = withDefaults(
    { depth: MOST_DEPTH, favour: false, price: facts.price },
    options,
  );
  wholeNumber("depth", depth, 1, MOST_DEPTH);
  if (!flag("favour", favour) && !facts.price) throw new Refusal("noPrice");
  const terms = favour
    ? { price: null, payer: facts }
    : { price: sumIn(price), payer: payerNamed(thread, options.payer) };
  return apply(message, { bargain: { depth, ...terms } });
}

export const priceField = (): FormField =>
  nuyenField("price", { label: t("Legwork.price"), hint: t("Legwork.priceHint") });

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
    { price: sumIn(options.price ?? facts.price) },
    options,
    ({ price }) => updateCard(requireLegwork(message).root, { "system.price": price }),
  );
}
