// Statuses in words, and the modifiers that go by those words.
import { iconPath } from "../../../core/foundry/system.ts";
import { t, term } from "../../../core/foundry/language.ts";
import type { CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { termSource } from "../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../core/modifiers/sources.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { stretchAt } from "../rules/status-ledger.ts";
import { ruleOf, statusRules, type Held } from "../rules/statuses.ts";
import { isRunner, type Runner } from "../runner/model.ts";

const NUMERALS = ["I", "II", "III", "IV"];

export const statusIcon = (id: string): string => iconPath(`status-${id.toLowerCase()}`);

function levelText({ id, level }: Pick<Held, "id" | "level">): string {
  const { levels, isRated } = ruleOf(id);
  return levels ? (!isRated && NUMERALS[level - 1]) || String(level) : "";
}

/** The levels of a status that are there to choose from. */
export const levelsOf = (id: string): { level: number; name: string }[] =>
  Array.from({ length: ruleOf(id).levels ?? 0 }, (_, index) => ({
    level: index + 1,
    name: levelText({ id, level: index + 1 }),
  }));

/** The same, as a field's options. */
export const levelOptions = (id: string): { value: string; label: string }[] =>
  levelsOf(id).map(({ level, name }) => ({ value: String(level), label: name }));

/** "Fatigued II", "Poisoned 4 (Stun)". */
export function statusName(held: Pick<Held, "id" | "level" | "name"> & { isVariant?: boolean }): string {
  const variant = held.isVariant && ruleOf(held.id).variant;
  return withoutBlanks([
    held.name ?? term("Status", held.id),
    levelText(held),
    variant && `(${term("StatusVariant", variant)})`,
  ]).join(" ");
}

/** When it ends, or "". */
export function endText({ lastRound, endsWithTime }: Held): string {
  if (endsWithTime) return t("Statuses.untilTime");
  return lastRound === null ? "" : t("Statuses.untilRound", { round: lastRound });
}

/** The statuses that bear on an action, and that no figure shows. */
export const remindersOf = ({ system }: Runner): { text: string }[] =>
  system.statuses
    .filter(({ id }) => ruleOf(id).warns || ruleOf(id).costs === "all")
    .map((held) => ({ text: `${statusName(held)}: ${term("StatusMeans", held.id)}` }));

export const STATUS_COUNTER: CounterKind = {
  words({ counter, by }) {
    const stretch = stretchAt(counter);
    return by > 0 ? statusName(stretch) : t("Statuses.ends", { name: term("Status", stretch.id) });
  },
};

export const STATUS_SOURCE: ModifierSource = {
  isOurOwn: true,
  modifiersOf(actor) {
    if (!isRunner(actor)) return [];
    // There are no attributes yet while the figures are worked out.
    const stats = "stats" in actor.system ? actor.system.stats : undefined;
    return actor.system.statuses.flatMap((held) =>
      statusRules(held, { ...stats?.attributes, ...stats?.machine }).map((rule) => ({
        ...rule,
        ask: rule.ask && term("StatusAsk", rule.ask),
        source: termSource(`Status.${held.id}`, ruleOf(held.id).isRated ? "" : levelText(held)),
      })),
    );
  },
};
