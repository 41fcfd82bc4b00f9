// Contacts, SINs and licences in words, for sheets, dialogs and cards.
import { counted, t } from "../../../../core/foundry/language.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { outrates, type Licence, type Sin } from "../rules/identities.ts";

export const contactText = ({ system: { trade, connection, loyalty, favours } }: ItemOf<"contact">): string =>
  withoutBlanks([
    trade,
    `${t("Contact.connection")} ${connection}`,
    `${t("Contact.loyalty")} ${loyalty}`,
    favours && counted("Contact.owes", favours),
  ]).join(" · ");

export const sinText = ({ isReal, isBurned, rating }: Sin): string =>
  withoutBlanks([isReal ? t("Sin.real") : t("Sin.fake", { rating }), isBurned && t("Sin.burned")]).join(", ");

/** A real SIN's licences are real too, and so have no rating. */
export const licenceText = (sin: Sin, { name, rating }: Licence): string =>
  sin.isReal ? name : `${name} ${rating}`;

export const licenceWarning = (sin: Sin, licence: Licence): string =>
  outrates(sin, licence) ? t("Sin.outrates", { name: licence.name, rating: sin.rating }) : "";
