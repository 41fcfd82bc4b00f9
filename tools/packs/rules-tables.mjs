// What the compendiums read from the rules. Node cannot import TypeScript: use rules.mjs, which loads this.
export * from "../../src/rules/common.ts";
export * from "../../src/rules/pools/actions.ts";
export * from "../../src/rules/pools/dice.ts";
export * from "../../src/rules/pools/edge.ts";
export * from "../../src/rules/pools/pool.ts";
export * from "../../src/rules/pools/runner.ts";
export * from "../../src/rules/pools/tables.ts";
export * from "../../src/rules/pools/weapons.ts";
export * from "../../src/rules/skills/categories.ts";
export * from "../../src/rules/skills/conditions.ts";
export * from "../../src/rules/skills/contest.ts";
export * from "../../src/rules/skills/roll.ts";
