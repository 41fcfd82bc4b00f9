// A GM's own spirit, in two choices: from the desk and the Actors directory, and after Create Actor.
import { requireGm } from "../../../../core/actors/rights.ts";
import { askUnlessSkipped, withDefaults, type Asking } from "../../../../core/forms/choose.ts";
import { runOrRaise } from "../../../../core/forms/errands.ts";
import type { Fields } from "../../../../core/forms/fields.ts";
import { ask } from "../../../../core/forms/form.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { actorAt, updateUnchecked } from "../../../../core/foundry/documents.ts";
import { t } from "../../../../core/foundry/language.ts";
import { sidebarButton } from "../../../../core/sheets/sidebar.ts";
import { arrivalFields } from "../../opponents/arrival.ts";
import { addMasterless } from "../../servants/masterless.ts";
import { optionalPowersOf, usualPowersOf } from "../rules/spirit-powers.ts";
import {
  adjustPowers,
  kindIn,
  requireSpiritChoices,
  spiritChoices,
  spiritFields,
  spiritPreview,
  type SpiritChoices,
} from "./fields.ts";
import { spiritName, type Spirit } from "./model.ts";

const questionFor = <V extends SpiritChoices>(title: string, confirm: string, more: Fields): Question<V> => ({
  title,
  game: "pools",
  page: "spirits",
  focus: "spirit",
  confirm: () => t(confirm),
  fields: (values) => [...spiritFields(values), ...more],
  adjust: adjustPowers,
  preview: (values) => ({ lists: spiritPreview({ ...values, powers: systemOf(values).optionalPowers }) }),
  check: requireSpiritChoices,
});

/** With no powers ticked it takes the usual ones. It takes as many services to banish as it has Force. */
function systemOf(chosen: SpiritChoices) {
  const kind = kindIn(chosen);
  const powers = chosen.powers.length ? chosen.powers : usualPowersOf(kind);
  return { ...kind, optionalPowers: optionalPowersOf(kind, powers), services: kind.force };
}

/** Resolves to the spirit, which on a scene is its token's actor, or to null if the dialog is closed. */
export async function addSpirit(
  options: Asking & Partial<SpiritChoices & { fight: boolean; hidden: boolean }> = {},
): Promise<Actor | null> {
  requireGm();
  const usual = { fight: game.combat?.started === true, hidden: false };
  const values = { ...spiritChoices(options), ...withDefaults(usual, options) };
  const question = questionFor<typeof values>(t("Spirit.add"), "Spirit.add", arrivalFields());
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;
  return addMasterless({ type: "spirit", name: spiritName(chosen.spirit), system: systemOf(chosen) }, chosen);
}

export const spiritButtons = (): HTMLElement[] =>
  game.user.isGM ? [sidebarButton(t("Spirit.add"), () => runOrRaise("spirit", () => addSpirit()))] : [];

/** Closing the dialog leaves the usual spirit, which is ready too. */
export async function shapeNewSpirit(spirit: Spirit): Promise<void> {
  const chosen = await ask(questionFor(spirit.name, "Modifier.save", []), spiritChoices({}));
  if (chosen && actorAt(spirit.uuid)) await updateUnchecked(spirit, { system: systemOf(chosen) });
}
