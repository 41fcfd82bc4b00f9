// What an adept's or a critter's power stores. ../rules/powers.ts says what each field means.
import {
  booleanField,
  groupField,
  integerField,
  numberField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { itemModel, itemsOf, type ItemOf } from "../../../../core/items/model.ts";
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import { isIn, sum } from "../../../../core/rules/common.ts";
import { isRunner } from "../../runner/model.ts";
import { fociOf } from "../foci/held.ts";
import { isWorking } from "../rules/foci.ts";
import { improvedBy, levelOfPower, mostImprovement, powerRules, type PowerGrant } from "../rules/powers.ts";
import type { SpiritPower } from "../rules/spirit-powers.ts";

export const MOST_LEVEL = 99;

export class PowerData extends itemModel(() => ({
  /** Set on an item that an import made, which the next import may replace. */
  importKey: textField(),
  kind: textField("adept"),
  level: integerField(1, 1, MOST_LEVEL),
  points: numberField(0.5),
  mostLevel: integerField(0, 0, MOST_LEVEL),
  improves: textField(),
  chosen: textField(),
  grants: textField(),
  /** For a critter's power that is used on someone: see `SpiritPower`. */
  status: textField(),
  against: groupField({ attribute: textField("willpower"), second: textField("logic") }),
  fades: booleanField(true),
})) {
  get use(): SpiritPower {
    const { kind, status, against, fades } = this;
    if (kind !== "critter") return {};
    return { status, fades, against: against.attribute ? [against.attribute, against.second] : undefined };
  }

  /** A qi focus holds it, and is not working (M15). */
  get isDormant(): boolean {
    const { actor, id } = this.parent;
    const holders = (actor ? fociOf(actor) : []).filter(
      ({ system }) => system.focus.kind === "qi" && system.focus.of === id,
    );
    return holders.length > 0 && !holders.some(({ system }) => isWorking(system.focus));
  }

  get isWorking(): boolean {
    return this.active && !this.isDormant;
  }

  /** How far it can raise what it improves, after the powers above it on the sheet have raised the same. */
  get room(): number {
    const { actor } = this.parent;
    const id = improvedBy(this);
    if (!id || !isRunner(actor)) return Infinity;
    const { attributes, skills } = actor.system;
    const natural = isIn(skills, id) ? skills[id].rank : isIn(attributes, id) ? attributes[id].base : 0;
    const all = itemsOf(actor, "power").map(({ system }) => system);
    const above = all
      .slice(
        0,
        all.findIndex((one: PowerData) => one === this),
      )
      .filter((other) => other.isWorking && improvedBy(other) === id);
    return mostImprovement(natural) - sum(above.map(levelOfPower));
  }

  override get heldRules(): ModifierRule[] {
    return this.isDormant ? [] : powerRules(this, super.heldRules, this.room);
  }
}

declare module "../../../../core/items/model.ts" {
  interface ItemModels {
    power: PowerData;
  }
}

/** The power by which an actor can do this just now, if any. */
export const powerGranting = (actor: Actor, grant: PowerGrant): ItemOf<"power"> | undefined =>
  itemsOf(actor, "power").find(({ system }) => system.grants === grant && system.isWorking);
