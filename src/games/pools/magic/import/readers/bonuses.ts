// A file's figures hold what its powers and foci give. Those give it themselves here, so it comes off the figures.
import { gather, type Modifier, type Situation } from "../../../../../core/modifiers/rules/gather.ts";
import { idsOf, sum } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { attributeWord, testDomain } from "../../../rules/modifiers.ts";
import { ATTRIBUTES, POOL_SKILLS } from "../../../rules/tables.ts";
import { isMelee, RANGES } from "../../../rules/weapons.ts";
import { mostImprovement } from "../../rules/powers.ts";

/** Generators and books add a power to each weapon's figures. Eden keeps the weapon's own. */
function outOfWeapons(builder: RunnerBuilder, given: readonly Modifier[]): void {
  for (const { key, type, name, system } of builder.items) {
    if (type !== "weapon" || builder.shape === "eden" || builder.unstated.has(key)) continue;
    const situation = { domains: ["attack", isMelee(system) ? "melee" : "ranged"], facts: [system.kind] };
    const [rating = 0, damage = 0] = ["attackRating", "damage"].map(
      (id) => gather(given, id, situation).total,
    );
    // A rating of 0 would mean that it cannot attack there.
    for (const range of idsOf(RANGES))
      if (system.ratings[range]) system.ratings[range] = Math.max(1, system.ratings[range] - rating);
    system.damage = Math.max(0, system.damage - damage);
    const moved = [
      { ...gameTerm("Import.Term.attackRating"), figure: rating },
      { ...gameTerm("Field.damage"), figure: damage },
    ].filter(({ figure }) => figure);
    if (moved.length) builder.report("moved", name, moved);
  }
}

export function countOnce(builder: RunnerBuilder, given: readonly Modifier[]): void {
  const { system, shape } = builder;
  /** What is left of a field. Where the file gives no total, it may lack the bonus, and the field keeps its `least`. */
  const less = (term: string, held: number, least: number, target: string, situation?: Situation): number => {
    const { lines } = gather(given, target, situation);
    const from = (kind: string): number[] =>
      lines.flatMap(({ source, value }) => (source.kind === kind ? value : []));
    // Only one focus counts in a test (M15).
    const total = sum(from("power")) + Math.max(0, ...from("focus"));
    if (!total) return held;
    const subject = gameTerm(term);
    const left = Math.max(Math.min(held, least), held - total);
    if (left < held) builder.report("moved", subject, `+${held - left}`);
    if (left > held - total) builder.report("raised", subject, `+${left - held + total}`);
    if (builder.retract("bonuses", subject) || left < 0) builder.bonusToReach(subject, left, 0);
    return left;
  };
  const leastOf = (term: string): number => (builder.totals.has(term) ? -Infinity : 0);

  for (const id of ATTRIBUTES) {
    const attribute = system.attributes[id];
    const least = shape === "eden" ? 0 : -Infinity;
    attribute.bonus = less(`Attribute.${id}`, attribute.bonus, least, attributeWord(id));
  }
  for (const id of idsOf(POOL_SKILLS)) {
    const [skill, term] = [system.skills[id], `Test.${id}`];
    const domains = [testDomain(id), attributeWord(POOL_SKILLS[id].attribute)];
    if (!gather(given, "dice", { domains }).total || !(skill.rank || skill.bonus)) continue;
    skill.bonus = less(term, skill.bonus, leastOf(term), "dice", { domains });
    // A printed pool was all taken for a rank. That comes down, as far as it still has room for a power's dice.
    const rank = skill.rank + skill.bonus;
    if (
      shape === "statBlock" &&
      skill.bonus < 0 &&
      rank > 0 &&
      mostImprovement(rank) >= gather(given, "dice", { domains: [testDomain(id)] }).total
    ) {
      Object.assign(skill, { rank, bonus: 0 });
      builder.retract("bonuses", gameTerm(term));
    }
  }
  const defense = "Sheet.defenseRating";
  system.defenseBonus = less(defense, system.defenseBonus, leastOf(defense), "defenseRating");
  system.initiative.dice = less("Field.initiativeDice", system.initiative.dice, 1, "initiativeDice");
  outOfWeapons(builder, given);
}
