// Killing Hands in the attack dialog: Physical or Stun at will (M14). The power's modifier makes the attack magical.
import { field } from "../../../../core/forms/common-fields.ts";
import { t } from "../../../../core/foundry/language.ts";
import type { Attacking, Tactic } from "../../combat/tactics.ts";
import { powerGranting } from "./model.ts";

declare module "../../combat/tactics.ts" {
  interface AttackChoices {
    /** For an attack that does Physical or Stun damage at will. */
    stun: boolean;
  }
}

/** The power, unless it is left out of this roll. */
function handsIn({ actor, weapon, choices }: Attacking): Item | undefined {
  const power = weapon.system.kind === "unarmed" ? powerGranting(actor, "killingHands") : undefined;
  return power && !choices.without.includes(power.id) ? power : undefined;
}

export const KILLING_HANDS: Tactic = {
  defaults: (_actor, weapon) => ({ stun: weapon.system.stun }),
  fields: (attacking) => [
    handsIn(attacking) && field("checkbox", "stun", { hint: t("Power.stunHint"), half: true }),
  ],
  effect: (attacking) => handsIn(attacking) !== undefined && { card: { stun: attacking.choices.stun } },
};
