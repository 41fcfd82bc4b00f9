// What a power does as an Item: how its sheet draws its fields, and what it asks as it is given.
import { select } from "../../../../core/forms/common-fields.ts";
import { optionsOf, sortedOptions, type Option } from "../../../../core/forms/fields.ts";
import { ask } from "../../../../core/forms/form.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import type { ItemType } from "../../../../core/games.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { toCreate } from "../../../../core/ledger/plans.ts";
import { idsOf, isIn } from "../../../../core/rules/common.ts";
import { HIDDEN, type FieldLook } from "../../../../core/sheets/schema-form.ts";
import { ruleOf, STATUSES } from "../../rules/statuses.ts";
import { ATTRIBUTES } from "../../rules/tables.ts";
import { IMPROVABLE, improvedBy, POWER_GRANTS, POWER_KINDS } from "../rules/powers.ts";
import { usePower } from "../spirits/powers.ts";
import { PowerData } from "./model.ts";

const choicesFor = (improves: string, none?: string): Option[] =>
  improves === "skill"
    ? sortedOptions("Test", IMPROVABLE.skill, none)
    : optionsOf("Attribute", IMPROVABLE.attribute, none);

/** How a power's sheet draws the fields that make it one to use on someone. */
function useLooks(isCritters: boolean, status: string): Record<string, FieldLook> {
  const isHidden = !isCritters || !status;
  const resists = { isHidden, options: optionsOf("Attribute", ATTRIBUTES, "–") };
  const statuses = idsOf(STATUSES).filter((id) => !ruleOf(id).isGiven && !ruleOf(id).field);
  return {
    status: {
      isHidden: !isCritters,
      isWide: true,
      label: t("Spirit.status"),
      options: sortedOptions("Status", statuses, "–"),
    },
    "against.attribute": { ...resists, label: t("Spirit.resistedWith") },
    "against.second": { ...resists, label: t("Field.second") },
    fades: { isHidden, isWide: true, label: t("Spirit.fades") },
  };
}

export const POWER_ITEM: ItemType<ItemOf<"power">> = {
  model: PowerData,
  looks: ({ system: { kind, improves, status } }) => ({
    importKey: HIDDEN,
    kind: { options: optionsOf("PowerKind", POWER_KINDS) },
    level: { hint: t("Power.levelHint") },
    points: { label: t("Power.points"), isHidden: kind !== "adept" },
    mostLevel: { label: t("Power.mostLevel"), hint: t("Power.mostLevelHint") },
    improves: { label: t("Power.improves"), options: optionsOf("Improves", idsOf(IMPROVABLE), "–") },
    chosen: improves ? { label: t("Power.chosen"), options: choicesFor(improves, "–") } : HIDDEN,
    grants: { label: t("Power.grants"), options: optionsOf("PowerGrant", POWER_GRANTS, "–"), isWide: true },
    ...useLooks(kind === "critter", status),
  }),
  use: (_power, actor, held, options) => usePower(actor, held, options),
  isUsable: ({ system }) => Boolean(system.use.status),
  // A copy was made by no import, so none may replace it.
  whenCopied: () => ({ importKey: "" }),
  // Closing the dialog leaves the choice for later, and the Magic tab then asks for it.
  async prepareGift(_actor, { name, system }, { dialog = true }) {
    const { improves } = system;
    if (!dialog || !isIn(IMPROVABLE, improves) || improvedBy(system)) return undefined;
    const options = choicesFor(improves);
    const answer = await ask(
      {
        title: name,
        game: "pools",
        confirm: () => t("Modifier.save"),
        fields: () => [select("chosen", options, { label: term("Improves", improves) })],
      },
      { chosen: options[0]?.value ?? "" },
    );
    return (copy, seed) => ({ create: [toCreate({ ...copy, system: { ...copy.system, ...answer } }, seed)] });
  },
};
