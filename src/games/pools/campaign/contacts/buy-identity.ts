// Buys a fake SIN, or a licence for one, with nuyen. Its card has the Undo (K4).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { userText, wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  modeOf,
  withDefaults,
  type Asking,
  type Posted,
} from "../../../../core/forms/choose.ts";
import { field, modeField, numberField, select } from "../../../../core/forms/common-fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { neverBlind, type Mode } from "../../../../core/foundry/modes.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { itemsOf } from "../../../../core/items/model.ts";
import { toCreate, toEdit } from "../../../../core/ledger/plans.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import type { Plan } from "../../../../core/ledger/rules/receipt.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { nuyenText, paying } from "../nuyen.ts";
import {
  isWorkingFake,
  licenceFor,
  licencePrice,
  MOST_FAKE_RATING,
  outrates,
  sinPrice,
} from "../rules/identities.ts";
import { licenceNameField, withLicence } from "./identity-sheet.ts";
import { requireIdentity } from "./scan.ts";

interface Order {
  /** The id of the SIN that a licence is for; "" buys a SIN. */
  sin: string;
  name: string;
  rating: number;
  mode: Mode;
}

export interface BuyIdentityOptions extends Asking {
  sin?: ItemLike;
  name?: string;
  rating?: number;
}

const priceOf = ({ sin, rating }: Order): number =>
  (sin ? licencePrice : sinPrice)(wholeNumber("rating", rating, 1, MOST_FAKE_RATING));

function planOf(actor: Runner, { sin, rating, name: typed }: Order, seed: string): Plan {
  const name = userText("name", typed);
  if (!name) throw new Refusal(sin ? "noLicenceName" : "noSinName");
  if (!sin) return { create: [toCreate({ name, type: "identity", system: { rating } }, seed)] };
  const identity = requireIdentity(actor, sin);
  const { system } = identity;
  if (!isWorkingFake(system)) throw new Refusal("noWorkingFake", { name: identity.name });
  if (outrates(system, { name, rating })) throw new Refusal("outrates", { rating: system.rating });
  const licences = withLicence(system, { name, rating });
  // A better one replaces the old. This also keeps two clicks at once from paying twice.
  const isHeld =
    licences.length === system.licences.length && (licenceFor(system, name)?.rating ?? 0) >= rating;
  if (isHeld) throw new Refusal("licenceHeld", { name: identity.name, licence: name });
  const says = { key: "licenceGained", name: `${name} ${rating}` };
  return { edit: [{ ...toEdit(identity, { "system.licences": licences }), says }] };
}

function question(who: Runner): Question<Order> {
  const fakes = () => itemsOf(ownedRunner(who), "identity").filter(({ system }) => isWorkingFake(system));
  return {
    title: `${nameOf(who)}: ${t("Sin.buy")}`,
    game: "pools",
    page: "identities",
    focus: "name",
    confirm: () => t("Sin.pay"),
    fields: ({ sin }) => [
      fakes().length &&
        select(
          "sin",
          [
            { value: "", label: t("Sin.aNewSin") },
            ...fakes().map(({ id, name }) => ({ value: id, label: t("Sin.aLicence", { name }) })),
          ],
          { label: t("Sin.what") },
        ),
      sin ? licenceNameField() : field("text", "name", { label: t("Sin.nameOnIt") }),
      numberField("rating", 1, MOST_FAKE_RATING, { half: true }),
      modeField(),
    ],
    adjust(order, changed, isByHand) {
      const sin = fakes().find(({ id }) => id === order.sin);
      if (changed === "sin" && sin && !isByHand("rating")) order.rating = sin.system.rating;
    },
    preview: (order) => ({
      headline: nuyenText(priceOf(order)),
      lines: [t("Sin.holds", { name: nameOf(who), held: nuyenText(countOf(ownedRunner(who), "nuyen")) })],
    }),
    check(order) {
      paying(ownedRunner(who), priceOf(order));
      planOf(ownedRunner(who), order, "");
    },
  };
}

/** With `sin` it buys a licence for that SIN, by default of the same rating. */
export async function buyIdentity(who: ActorLike, options: BuyIdentityOptions = {}): Posted {
  const actor = ownedRunner(who);
  const sin = options.sin ? requireIdentity(actor, wantedItem("sin", actor, options.sin)) : undefined;
  const given = withDefaults({ name: "", rating: sin?.system.rating ?? 1 }, options);
  const order = await askUnlessSkipped(
    question(actor),
    { ...given, sin: sin?.id ?? "", mode: modeOf(options) },
    options,
  );
  if (!order) return null;
  const seed = foundry.utils.randomID();
  return postNotice([ownedRunner(actor)], {
    label: { key: order.sin ? "buysLicence" : "buysSin" },
    address: addressFor(neverBlind(order.mode), actor.uuid),
    does: (buyer) => ({
      changes: [paying(buyer, priceOf(order))],
      plan: planOf(ownedRunner(buyer), order, seed),
    }),
  });
}
