// A GM's own spirit.
import { masterless } from "../../servants/masterless.ts";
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
import { spiritName } from "./model.ts";

/** With no powers ticked it takes the usual ones. It takes as many services to banish as it has Force. */
function systemOf(chosen: SpiritChoices) {
  const kind = kindIn(chosen);
  const powers = chosen.powers.length ? chosen.powers : usualPowersOf(kind);
  return { ...kind, optionalPowers: optionalPowersOf(kind, powers), services: kind.force };
}

export const {
  add: addSpirit,
  buttons: spiritButtons,
  shapeNew: shapeNewSpirit,
} = masterless<SpiritChoices>({
  type: "spirit",
  label: "Spirit.add",
  page: "spirits",
  choicesIn: spiritChoices,
  fields: spiritFields,
  adjust: adjustPowers,
  preview: (values) => ({ lists: spiritPreview({ ...values, powers: systemOf(values).optionalPowers }) }),
  check: requireSpiritChoices,
  nameOf: ({ spirit }) => spiritName(spirit),
  systemOf,
});
