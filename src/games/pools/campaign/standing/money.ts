// The commands that pay and receive nuyen, with a note for the accounts.
import { party } from "../../../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../../../core/actors/model.ts";
import { requireActor, someone, type ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { userText } from "../../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  modeOf,
  uuidOf,
  withDefaults,
  type Asking,
  type Posted,
  type Several,
} from "../../../../core/forms/choose.ts";
import { actorOptions, field, modeField, select } from "../../../../core/forms/common-fields.ts";
import type { Option } from "../../../../core/forms/fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { neverBlind, type Mode } from "../../../../core/foundry/modes.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf } from "../../../../core/items/model.ts";
import { apply } from "../../../../core/ledger/apply.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { add, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { wholeNumber } from "../../../../core/rules/input.ts";
import { addressFor } from "../../../../core/threads/audience.ts";
import { post } from "../../../../core/threads/post.ts";
import { asRunner, ownedRunner, runnerOf, type Runner } from "../../runner/model.ts";
import { nuyenField, nuyenText, paying, sumIn } from "../nuyen.ts";
import { sending } from "../rules/payments.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { teamField, teamFor } from "../team.ts";
import { moneyLabel } from "./waiting-payments.ts";

export interface MoneyOptions extends Asking {
  /** For each runner. */
  amount?: number;
  note?: string;
  /** Another runner, or the name of one of the payer's contacts. */
  to?: ActorLike;
}

interface Form {
  actors: string[];
  amount: number;
  note: string;
  /** A runner's uuid, a contact's id, or "". */
  payee: string;
  mode: Mode;
}

type Way = "paid" | "received";

const changeOf = (way: Way, actor: OurActor, amount: number): Change =>
  way === "paid" ? paying(actor, amount) : add("nuyen", amount);

function payees(payer: Runner, named: Runner | null): Option[] {
  const others = [...new Set([...party("pools"), ...(named ? [named] : [])])].filter(
    ({ uuid }) => uuid !== payer.uuid,
  );
  return [
    { value: "", label: t("Money.anyone") },
    ...actorOptions(others).map((one) => ({ ...one, group: t("Money.runners") })),
    ...itemsOf(payer, "contact").map(({ id, name }) => ({
      value: id,
      label: name,
      group: t("Money.contacts"),
    })),
  ];
}

function payeeNamed(payer: Runner | undefined, to: ActorLike): string {
  if (!to) return "";
  if (!payer) throw new Refusal("onePayer");
  const contact = typeof to === "string" && findItem(payer, "contact", to);
  if (contact) return contact.id;
  if (uuidOf(to) === payer.uuid) throw new Refusal("payOneself", { name: nameOf(payer) });
  return asRunner(requireActor(to)).uuid;
}

function questionFor(way: Way, offered: readonly Runner[], only?: Runner): Question<Form> {
  const [verb, withSum] =
    way === "paid" ? ["Money.pay", "Money.payThis"] : ["Money.receive", "Money.receiveThis"];
  return {
    title: only ? `${nameOf(only)}: ${t(verb)}` : t(verb),
    game: "pools",
    focus: "amount",
    confirm: ({ amount }) => (amount > 0 ? t(withSum, { sum: nuyenText(amount) }) : t(verb)),
    fields: ({ payee }) => [
      !only && teamField("actors", offered),
      nuyenField("amount", { label: t(only ? "Money.amount" : "Money.amountEach"), half: true }),
      only &&
        way === "paid" &&
        select("payee", payees(ownedRunner(only), runnerOf({ actor: payee })), { half: true }),
      field("text", "note", { label: t("Money.note") }),
      modeField(),
    ],
    preview({ actors, amount, payee }) {
      const other = runnerOf({ actor: payee });
      const lines = actors.map(ownedRunner).map((actor) => {
        const [before, after] = [[], [changeOf(way, actor, amount)]].map((changes) =>
          nuyenText(countOf(actor, "nuyen", changes)),
        );
        return `${nameOf(actor)}: ${amount ? `${before} → ${after}` : before}`;
      });
      return {
        lines: other && !other.isOwner ? [...lines, t("Money.toAccept", { name: nameOf(other) })] : lines,
      };
    },
    check({ actors, amount, note }) {
      userText("note", note);
      if (!wholeNumber("amount", amount, 0, MOST_NUYEN)) throw new Refusal("noSum");
      if (!actors.length) throw new Refusal("nobody");
      for (const actor of actors) changeOf(way, ownedRunner(actor), amount);
    },
  };
}

/** The other runner's owner accepts it on the card. Whoever owns both has nobody to wait for. */
async function payRunner(payer: Runner, other: Runner, { amount, note, mode }: Form): Posted {
  const [id, to] = [foundry.utils.randomID(), someone(other)];
  const sent = sending({ id, from: payer.uuid, to: to.actor, amount });
  const card = await post(
    {
      type: "payment",
      id,
      by: someone(payer),
      label: moneyLabel("paid", to.name, note),
      facts: { to, amount, note },
      cost: () => ({ changes: [paying(ownedRunner(payer), amount), sent] }),
    },
    addressFor(mode, payer.uuid, [to.actor]),
  );
  if (other.isOwner) await apply(card);
  return card;
}

async function moveMoney(way: Way, who: Several, options: MoneyOptions): Posted {
  const { offered, ticked } = teamFor(who);
  const only = offered[1] ? undefined : offered[0];
  const given = withDefaults({ amount: 0, note: "" }, options);
  const payee = way === "paid" ? payeeNamed(only, options.to) : "";
  const values = {
    ...given,
    amount: sumIn(given.amount),
    actors: only ? [only.uuid] : ticked,
    payee,
    mode: modeOf(options),
  };
  const chosen = await askUnlessSkipped(questionFor(way, offered, only), values, options);
  if (!chosen) return null;
  const form = { ...chosen, note: chosen.note.trim(), mode: neverBlind(chosen.mode) };
  const other = runnerOf({ actor: form.payee });
  if (only && other) return payRunner(ownedRunner(only), other, form);
  return postNotice(form.actors.map(ownedRunner), {
    label: moneyLabel(way, only?.items.get(form.payee)?.name ?? "", form.note),
    address: addressFor(form.mode, form.actors[0] ?? "", form.actors.slice(1)),
    does: (actor) => ({ changes: [changeOf(way, actor, form.amount)] }),
  });
}

/** One runner pays, or each of a list, or (left out) of the party. */
export const payNuyen = (who?: Several, options: MoneyOptions = {}): Posted =>
  moveMoney("paid", who, options);
export const receiveNuyen = (who?: Several, options: MoneyOptions = {}): Posted =>
  moveMoney("received", who, options);
