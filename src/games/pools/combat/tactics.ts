// The choices of an attack, beyond its weapon, targets and range. Each is one entry: its fields in the dialog, and what
// it brings to the attack. attack.ts adds them all up, for the preview and the roll alike.
import type { Facts } from "../../../core/cards/card.ts";
import type { Fields } from "../../../core/forms/fields.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import type { Change } from "../../../core/ledger/rules/receipt.ts";
import type { Modifier } from "../../../core/modifiers/rules/gather.ts";
import { GROUP_ATTACK } from "../groups/attack.ts";
import { AMMUNITION_TACTIC } from "../ammunition/loaded.ts";
import { KILLING_HANDS } from "../magic/adepts/killing-hands.ts";
import type { FiringModeId, Range } from "../rules/weapons.ts";
import type { Runner } from "../runner/model.ts";
import type { TestChoices } from "../tests/prepare.ts";
import { AIM, CALLED_SHOT, FROM_COVER, INTERCEPT, MULTIPLE_ATTACKS, SIGHT } from "./maneuvers.ts";

/** A tactic adds its own choices from its own file. Each is also an option of `api.attack`. */
export interface AttackChoices {
  /** The targets' uuids. */
  targets: string[];
  range: Range;
  firingMode: FiringModeId;
  /** How often full auto's area is widened, each time at a cost in Attack Rating (S17). */
  enlargements: number;
  overspend: boolean;
}

export interface Attacking {
  actor: Runner;
  weapon: ItemOf<"weapon">;
  choices: AttackChoices & TestChoices;
}

export interface TacticEffect {
  /** Of dice, Attack Rating or damage. */
  modifiers?: Modifier[];
  /** Words for other modifiers and Edge actions to go by. */
  facts?: string[];
  /** The actions that it takes besides the attack's own, and whatever else it costs. */
  actions?: string[];
  changes?: Change[];
  /** Its name on the card, as a key under `LE`. */
  named?: string;
  /** Facts of the card that it sets. */
  card?: Partial<Facts<"attack">>;
}

export interface Tactic {
  /** Its choices, as they are preselected. */
  defaults?(actor: Runner, weapon: ItemOf<"weapon">): Partial<AttackChoices>;
  fields?(attacking: Attacking): Fields;
  /** Nothing, if it is not chosen. It refuses a choice that cannot be made. */
  effect(attacking: Attacking): TacticEffect | false;
}

/** In the order of their fields. It is a function, because these files import one another. */
export const tactics = (): Tactic[] => [
  AMMUNITION_TACTIC,
  KILLING_HANDS,
  GROUP_ATTACK,
  AIM,
  CALLED_SHOT,
  MULTIPLE_ATTACKS,
  FROM_COVER,
  SIGHT,
  INTERCEPT,
];

export const effectsOf = (attacking: Attacking): TacticEffect[] =>
  tactics().flatMap((tactic) => tactic.effect(attacking) || []);
