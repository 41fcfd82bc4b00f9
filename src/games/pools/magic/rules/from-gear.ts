// What becomes of the modifiers on gear that stood for a spell or a power, as it turns into one.
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";

/** The new Item's own modifier that this one of the gear stood in for. With both, the bonus would count twice. */
export const supplanter = (rule: ModifierRule, own: readonly ModifierRule[]): ModifierRule | undefined =>
  own.find(
    ({ target, domains }) =>
      target === rule.target && (!domains.length || domains.some((domain) => rule.domains.includes(domain))),
  );
