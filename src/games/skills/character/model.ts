// What a Personal Skills actor stores, and how a command gets hold of one.
import { actorModel, nameOf } from "../../../core/actors/model.ts";
import { requireOwned, type ActorLike } from "../../../core/actors/rights.ts";
import { actorAt, typeOf, type With } from "../../../core/foundry/documents.ts";
import { groupField, integerField, signedField, textField } from "../../../core/foundry/fields.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { itemsOf, type ItemOf } from "../../../core/items/model.ts";
import { consequencesFor } from "../../../core/ledger/consequence.ts";
import { countIn } from "../../../core/ledger/rules/tally.ts";
import { gather, withinLimits, type Gathered } from "../../../core/modifiers/rules/gather.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { byId } from "../../../core/rules/common.ts";
import { declarationsField } from "../declarations/model.ts";
import { CATEGORIES, isUnlocked, MARKS_TO_UNLOCK } from "../rules/categories.ts";
import { MOST_LEGEND_DICE } from "../rules/roll.ts";

/** A `character`, or an `npc`, which has no Legend Dice and no Goal. */
export class CharacterData extends actorModel(() => ({
  goal: textField(),
  initiativeBonus: signedField(),
  legendDice: groupField({ value: integerField(0, 0, MOST_LEGEND_DICE) }),
  advantages: integerField(),
  progress: groupField(byId(CATEGORIES, () => integerField(0, 0, MARKS_TO_UNLOCK))),
  declarations: declarationsField(),
})) {
  override prepareBaseData(): void {
    super.prepareBaseData();
    Object.assign(this.legendDice, { max: MOST_LEGEND_DICE });
  }

  get isLegend(): boolean {
    return typeOf(this.parent) === "character";
  }

  get minors(): ItemOf<"condition">[] {
    return itemsOf(this.parent, "condition").filter(({ system }) => !system.isMajor && !system.isBlank);
  }

  /** The Major Conditions that count, and the bonus to initiative, each with what makes it up. */
  get figures(): Record<"majors" | "initiative", Gathered> {
    const modifiers = modifiersOf(this.parent);
    return {
      majors: withinLimits(gather(modifiers, "majors"), 0),
      initiative: gather(modifiers, "initiative"),
    };
  }

  get majors(): number {
    return this.figures.majors.total;
  }

  marksIn(category: string): number {
    return countIn(this.folded.tally, `progress:${category}`);
  }

  hasUnlocked(category: string): boolean {
    const held = itemsOf(this.parent, "skill").filter((item) => item.system.category === category);
    return isUnlocked(category, this.marksIn(category), held.length);
  }

  /** Null for a Trick with no limit. */
  usesLeft(trick: ItemOf<"trick">): number | null {
    const { uses } = trick.system;
    return uses ? Math.max(0, uses - countIn(this.folded.tally, `used:${trick.id}`)) : null;
  }
}

export type Character = With<Actor, CharacterData>;

export const isCharacter = (actor: Actor | null | undefined): actor is Character =>
  actor?.system instanceof CharacterData;

export function asCharacter(actor: Actor): Character {
  if (isCharacter(actor)) return actor;
  throw new Refusal("notCharacter", { name: nameOf(actor) });
}

export const ownedCharacter = (who: ActorLike): Character => asCharacter(requireOwned(who));

export function characterOf({ actor }: { actor: string }): Character | null {
  const found = actorAt(actor);
  return isCharacter(found) ? found : null;
}

export const forCharacter = consequencesFor(isCharacter);
