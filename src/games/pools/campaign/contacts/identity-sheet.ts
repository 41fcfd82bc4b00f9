// An identity's sheet: the usual one, with its licences, and the dialog in which one is written.
import { askAndSave } from "../../../../core/forms/choose.ts";
import { field, numberField } from "../../../../core/forms/common-fields.ts";
import type { FormField } from "../../../../core/forms/fields.ts";
import { templateParts } from "../../../../core/foundry/applications.ts";
import { update } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { isItem, type ItemOf } from "../../../../core/items/model.ts";
import { normalisedName, withoutBlanks } from "../../../../core/rules/common.ts";
import { LegendItemSheet, rowAction } from "../../../../core/sheets/item-sheet.ts";
import { nuyenText } from "../nuyen.ts";
import { licencePrice, MOST_FAKE_RATING, type Licence, type Sin } from "../rules/identities.ts";
import { licenceText, licenceWarning } from "./words.ts";

export const licenceNameField = (): FormField =>
  field("text", "name", { label: t("Sin.licenceFor"), suggestions: t("Sin.usualLicences").split("|") });

/** The licences with this one, which replaces any of its name. */
export const withLicence = ({ licences }: Pick<Sin, "licences">, licence: Licence): Licence[] => [
  ...licences.filter(({ name }) => normalisedName(name) !== normalisedName(licence.name)),
  licence,
];

/** A row goes by its licence's name, since the list can change under an open dialog. */
const without = ({ system }: ItemOf<"identity">, key: string | undefined): Licence[] =>
  system.licences.filter(({ name }) => name !== key);

function editLicence(item: ItemOf<"identity">, key?: string): Promise<boolean> {
  const { name = "", rating = item.system.rating } =
    item.system.licences.find((one) => one.name === key) ?? {};
  return askAndSave(
    {
      title: `${item.name}: ${t("Field.licence")}`,
      game: "pools",
      page: "identities",
      focus: "name",
      confirm: () => t("Sin.save"),
      fields: () => [licenceNameField(), !item.system.isReal && numberField("rating", 1, MOST_FAKE_RATING)],
      preview: (licence) => ({
        lines: item.system.isReal ? [] : [t("Sin.worth", { price: nuyenText(licencePrice(licence.rating)) })],
        warnings: withoutBlanks([licenceWarning(item.system, licence)]).map((text) => ({ text })),
      }),
      check(licence) {
        if (!licence.name.trim()) throw new Refusal("noLicenceName");
      },
    },
    { name, rating },
    {},
    (licence) =>
      update(item, {
        "system.licences": withLicence(
          { licences: without(item, key) },
          { ...licence, name: licence.name.trim() },
        ),
      }),
  );
}

const licenceAction = (work: (item: ItemOf<"identity">, key: string, sheet: LegendItemSheet) => unknown) =>
  rowAction((item: Item, key, sheet) => isItem(item, "identity") && work(item, key, sheet));

export class IdentitySheet extends LegendItemSheet {
  static override DEFAULT_OPTIONS = {
    ...LegendItemSheet.DEFAULT_OPTIONS,
    actions: {
      ...LegendItemSheet.DEFAULT_OPTIONS.actions,
      addLicence: licenceAction((item) => editLicence(item)),
      editLicence: licenceAction(editLicence),
      deleteLicence: licenceAction(async (item, key, sheet) => {
        await update(item, { "system.licences": without(item, key) });
        // The row goes with its button, so the focus needs somewhere else to be.
        if (sheet.rendered) sheet.element.querySelector<HTMLElement>("[data-action=addLicence]")?.focus();
      }),
    },
  };
  static override PARTS = {
    ...LegendItemSheet.PARTS,
    ...templateParts({ main: "games/pools/campaign/identity" }),
  };

  protected override async _prepareContext(): Promise<object> {
    const item: Item = this.document;
    const context = await super._prepareContext();
    if (!isItem(item, "identity")) return context;
    const licences = item.system.licences.map((licence) => ({
      key: licence.name,
      text: licenceText(item.system, licence),
      warning: licenceWarning(item.system, licence),
    }));
    return { ...context, licences };
  }
}
