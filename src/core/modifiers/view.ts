// Modifiers as sheets list them: those of one Item, and all that an actor has.
import type { OurActor } from "../actors/model.ts";
import { gameOf } from "../games.ts";
import { ourItemsOf, type OurItem } from "../items/model.ts";
import type { ModifierRule } from "./rules/gather.ts";
import { modifiersFrom, modifierSources } from "./sources.ts";
import { modifierRulesFor, modifierText, neverText, sourceName } from "./words.ts";

/** `never` says why one cannot apply. */
function ruleView(rule: ModifierRule, item: OurItem): { text: string; never: string } {
  const rules = modifierRulesFor(item);
  return { text: modifierText(rule, rules), never: neverText(rule, item, rules) };
}

export const itemModifiersView = (item: OurItem): { key: string; text: string; never: string }[] =>
  item.system.modifierRows.map(({ key, rule }) => ({ key, ...ruleView(rule, item) }));

/** One entry for each Item that carries any, switched on or not, and then one for each other source. */
export function actorModifiersView(actor: OurActor): object[] {
  const ofItems = ourItemsOf(actor).flatMap((item) => {
    const { id, name, img, system } = item;
    const modifiers = system.heldRules.map((rule) => ruleView(rule, item));
    return modifiers.length ? { id, name, img, active: system.active, modifiers } : [];
  });
  const others = modifierSources.entries.flatMap(([id, { isShownElsewhere }]) =>
    isShownElsewhere ? [] : modifiersFrom(id, actor),
  );
  const names = new Set(others.map(({ source }) => sourceName(source)));
  const ofOthers = [...names].map((name) => ({
    name,
    active: true,
    modifiers: others
      .filter(({ source }) => sourceName(source) === name)
      .map((rule) => ({ text: modifierText(rule, gameOf(actor).modifiers) })),
  }));
  return [...ofItems, ...ofOthers];
}
