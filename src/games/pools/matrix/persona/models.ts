// What a device and a program store.
import { isOurs } from "../../../../core/actors/model.ts";
import { booleanField, integerField, numberField, textField } from "../../../../core/foundry/fields.ts";
import { itemModel, itemsOf } from "../../../../core/items/model.ts";
import { countIn } from "../../../../core/ledger/rules/tally.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { byId } from "../../../../core/rules/common.ts";
import { IN_VR } from "../../rules/modifiers.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { deviceBoxes } from "../rules/persona.ts";
import { STANDING_EFFECTS } from "../rules/programs.ts";
import { damageCounter, FORMAT, formatCounter } from "./counters.ts";

/** What one of its holder's counters says of an Item. */
function heldOf({ actor, id }: Item, counter: (id: string) => string): number {
  return isOurs(actor) && id ? countIn(actor.system.folded.tally, counter(id)) : 0;
}

export class DeviceData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  kind: textField("commlink"),
  /** Its Device Rating. */
  rating: integerField(1, 0, 99),
  ...byId(MATRIX_ATTRIBUTES, () => integerField(0, 0, 99)),
  slots: integerField(0, 0, 99),
  /** What a cyberjack adds in virtual reality (X3). */
  initiativeDice: integerField(0, 0, 5),
  /** A cyberjack is an implant, as gear can be (M17). */
  essenceCost: numberField(0),
  isCounted: booleanField(),
})) {
  get damage(): number {
    return heldOf(this.parent, damageCounter);
  }

  /** It is bricked, or wiped. */
  get isDead(): boolean {
    return this.damage >= deviceBoxes(this.rating) || heldOf(this.parent, formatCounter) === FORMAT.wiped;
  }

  override get heldRules(): ModifierRule[] {
    if (this.isDead) return [];
    const dice = { target: "initiativeDice", value: this.initiativeDice, domains: [], when: [IN_VR] };
    return [...(dice.value ? [dice] : []), ...super.heldRules];
  }
}

/** A program runs while it is switched on. */
export class ProgramData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  /** Which of X9's it is; "" for an autosoft, or for one that has only its own modifiers. */
  effect: textField(),
  /** The skill that it gives a vehicle (V6). */
  autosoft: textField(),
  rating: integerField(0, 0, 99),
})) {
  get isCrashed(): boolean {
    return heldOf(this.parent, (id) => `halted:${id}`) > 0;
  }

  /** A living persona has no slots, and runs none (ruling). An autosoft runs in a vehicle, or in a console. */
  get isRunning(): boolean {
    const { actor } = this.parent;
    const isLiving = actor && foundry.utils.getProperty(actor, "system.stats.attributes.resonance");
    return this.active && !this.isCrashed && !(isLiving && !this.autosoft);
  }

  /** What it does while it runs. */
  get ownRules(): ModifierRule[] {
    return [
      ...(Object.hasOwn(STANDING_EFFECTS, this.effect) ? (STANDING_EFFECTS[this.effect] ?? []) : []),
      ...super.heldRules,
    ];
  }

  /** A second copy of a program adds nothing. */
  override get heldRules(): ModifierRule[] {
    const { actor, id } = this.parent;
    const first =
      actor &&
      this.effect &&
      itemsOf(actor, "program").find(({ system }) => system.isRunning && system.effect === this.effect);
    return this.active && (!this.isRunning || (first && first.id !== id)) ? [] : this.ownRules;
  }
}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    device: DeviceData;
    program: ProgramData;
  }
}
