// The command that lowers one runner's Heat, by bribes or through a contact (K7). Idle months are in rent.ts.
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { postNotice } from "../../../../core/cards/notices.ts";
import { wantedItem, type ItemLike } from "../../../../core/forms/arguments.ts";
import { askUnlessSkipped, withDefaults, type Asking, type Posted } from "../../../../core/forms/choose.ts";
import { field, numberField, select } from "../../../../core/forms/common-fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { findItem, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import { countOf } from "../../../../core/ledger/receipts.ts";
import { spend } from "../../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import type { Cost } from "../../../../core/threads/post.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { losingLoyalty } from "../contacts/losses.ts";
import { paymentLines, nuyenText, paying } from "../nuyen.ts";
import { HEAT, likelyBribe } from "../rules/heat.ts";
import { heatText } from "./counters.ts";

export interface HeatOptions extends Asking {
  /** The points that bribes take off. */
  points?: number;
  /** Asks this contact's favour, in place of bribes. */
  contact?: ItemLike;
}

interface Form {
  heatBy: string;
  points: number;
  insider: string;
}

type Contact = ItemOf<"contact">;

/** A trade is free text, so this only chooses whom to suggest, and whom to warn of. */
const isPolice = ({ system }: Contact): boolean =>
  /poli[cz]|\bcop\b|securi|sicherheit|detective|officer|sergeant|kommissar|ermittler/i.test(system.trade);

/** Those who could help, the likeliest first. */
const insidersOf = (actor: Runner): Contact[] =>
  itemsOf(actor, "contact")
    .filter(({ system }) => system.connection >= HEAT.favourConnection && system.loyalty > 1)
    .sort((a, b) => Number(isPolice(b)) - Number(isPolice(a)));

function heatOf(actor: Runner): number {
  const heat = countOf(actor, "heat");
  if (!heat) throw new Refusal("noHeat", { name: nameOf(actor) });
  return heat;
}

function requireInsider(actor: Runner, wanted: string): Contact {
  const contact = findItem(actor, "contact", wanted);
  if (contact && insidersOf(actor).includes(contact)) return contact;
  throw new Refusal("noInsider", { name: nameOf(actor), least: HEAT.favourConnection });
}

function costOf(actor: Runner, { heatBy, points, insider }: Form): Cost {
  const heat = heatOf(actor);
  if (oneOf("heatBy", heatBy, ["bribe", "favour"]) === "bribe")
    return {
      changes: [
        paying(actor, wholeNumber("heatPoints", points, 1, heat) * HEAT.bribe),
        spend("heat", points),
      ],
    };
  return {
    changes: [spend("heat", Math.min(HEAT.favour, heat))],
    plan: { edit: [losingLoyalty(requireInsider(actor, insider))] },
  };
}

export async function lowerHeat(who: ActorLike, options: HeatOptions = {}): Posted {
  const actor = ownedRunner(who);
  const now = (): Runner => ownedRunner(actor);
  const asked = options.contact && requireInsider(actor, wantedItem("insider", actor, options.contact));
  const values: Form = {
    ...withDefaults({ points: likelyBribe(heatOf(actor), countOf(actor, "nuyen")) }, options),
    heatBy: asked ? "favour" : "bribe",
    insider: (asked || insidersOf(actor)[0])?.id ?? "",
  };
  const question: Question<Form> = {
    title: `${nameOf(actor)}: ${t("Heat.lower")}`,
    game: "pools",
    page: "heat",
    intro: () => heatText(countOf(now(), "heat")),
    confirm: () => t("Heat.lower"),
    fields: ({ heatBy }) => [
      field("radios", "heatBy", {
        segmented: true,
        hint: t("Heat.idleToo"),
        options: [
          {
            value: "bribe",
            label: t("Heat.bribe"),
            hint: t("Heat.bribeHint", { price: nuyenText(HEAT.bribe) }),
          },
          { value: "favour", label: t("Heat.favour"), hint: t("Heat.favourHint", { points: HEAT.favour }) },
        ],
      }),
      heatBy === "bribe"
        ? numberField("points", 1, heatOf(now()), { label: t("Field.heatPoints"), half: true })
        : insidersOf(now()).length &&
          select(
            "insider",
            insidersOf(now()).map(({ id, name, system }) => ({
              value: id,
              label: withoutBlanks([name, system.trade]).join(", "),
            })),
            { hint: t("Heat.contactHint", { least: HEAT.favourConnection }) },
          ),
    ],
    preview(form) {
      const cost = costOf(now(), form);
      const contact = form.heatBy === "favour" && requireInsider(now(), form.insider);
      return {
        lines: [paymentLines(now(), cost).join(" · "), heatText(countOf(now(), "heat", cost.changes))],
        warnings:
          contact && !isPolice(contact) ? [{ text: t("Heat.notPolice", { name: contact.name }) }] : [],
      };
    },
    check: (form) => void costOf(now(), form),
  };
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;
  const label =
    chosen.heatBy === "bribe"
      ? { key: "bribes" }
      : { key: "heatFavour", name: requireInsider(now(), chosen.insider).name };
  return postNotice([now()], { label, does: () => costOf(now(), chosen) });
}
