// The modifiers that an actor of any game can have: from their sheet's bonus fields, their Items and their Active Effects.
import type { OurActor } from "../actors/model.ts";
import { changesOf, typeOf } from "../foundry/documents.ts";
import { listed } from "../foundry/language.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { gameOf } from "../games.ts";
import { ourItemsOf, type OurItem } from "../items/model.ts";
import { sum } from "../rules/common.ts";
import { list } from "../rules/input.ts";
import { bonusAt, bonusModifiers, type BonusFields } from "./rules/bonus-fields.ts";
import type { Modifier } from "./rules/gather.ts";
import { using, USING_THIS } from "./rules/vocabulary.ts";
import { checkedModifier, unlessBroken, type ModifierSource } from "./sources.ts";

const bonusFieldsOf = (actor: OurActor): BonusFields => gameOf(actor).modifiers.bonusFields;

function ofItem(item: OurItem): Modifier[] {
  const { id, name } = item;
  const source = { kind: typeOf(item), name, id };
  const own = (words: readonly string[] = []): string[] =>
    words.map((word) => (word === USING_THIS ? using(id) : word));
  return item.system.heldRules.map((rule) => ({
    ...rule,
    source,
    when: own(rule.when),
    unless: own(rule.unless),
  }));
}

/**
 * Foundry applies an effect's changes to the bonus fields by itself, in any of its ways. So the effects' share of a
 * field is the difference from what is stored, and it goes by the names of the effects that change it.
 */
function sharesOf(actor: OurActor, effects: readonly ActiveEffect[]): Modifier[] {
  const changes = effects.flatMap((effect) =>
    changesOf(effect).map((change) => ({ ...change, name: effect.name })),
  );
  return Object.entries(bonusFieldsOf(actor)).flatMap(([path, rule]) => {
    const share = bonusAt(actor.system, path) - bonusAt(actor.system._source, path);
    if (!share) return [];
    const line = (name: string, value: number): Modifier => ({
      ...rule,
      value,
      source: { kind: "effect", name },
    });
    const own = changes.filter(({ key }) => key === `system.${path}`);
    // Only plain additions can be told apart.
    const isSum =
      own.every(({ adds }) => Number.isInteger(adds)) && sum(own.map(({ adds }) => adds)) === share;
    return isSum
      ? own.map(({ name, adds }) => line(name, adds))
      : line(listed([...new Set(own.map(({ name }) => name))]), share);
  });
}

/** A macro or a module can give an effect any modifier, in `flags.legend-and-edge.modifiers`. */
function flaggedOn(effect: ActiveEffect, actor: OurActor): readonly Modifier[] {
  const flagged: unknown = foundry.utils.getProperty(effect, `flags.${SYSTEM_ID}.modifiers`);
  if (flagged == null) return [];
  const source = { kind: "effect", name: effect.name };
  return unlessBroken(`the effect "${effect.name}"`, () =>
    list("modifiers", flagged, 99).map((stated) =>
      checkedModifier({ ...Object(stated), source }, "effect", actor),
    ),
  );
}

export const CORE_MODIFIER_SOURCES: Record<string, ModifierSource> = {
  bonuses: {
    isOurOwn: true,
    modifiersOf: (actor) => bonusModifiers(bonusFieldsOf(actor), actor.system._source),
    isShownElsewhere: true,
  },
  effects: {
    isOurOwn: true,
    modifiersOf(actor) {
      const effects = [...actor.allApplicableEffects()].filter(({ active }) => active);
      return effects.length
        ? [...sharesOf(actor, effects), ...effects.flatMap((effect) => flaggedOn(effect, actor))]
        : [];
    },
  },
  // The list of modifiers shows each Item with its switch, and those that are switched off too.
  items: {
    isOurOwn: true,
    modifiersOf: (actor) =>
      ourItemsOf(actor)
        .filter(({ system }) => system.active)
        .flatMap(ofItem),
    isShownElsewhere: true,
  },
};
