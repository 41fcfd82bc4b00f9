// What the compendiums read from the rules. Node cannot import TypeScript: use rules.mjs, which loads this.
export * from "../../src/core/rules/common.ts";
export * from "../../src/games/pools/rules/actions.ts";
export * from "../../src/games/pools/rules/ammunition.ts";
export * from "../../src/games/pools/rules/dice.ts";
export * from "../../src/games/pools/rules/edge.ts";
export * from "../../src/games/pools/rules/groups.ts";
export * from "../../src/games/pools/rules/healing.ts";
export * from "../../src/games/pools/rules/pool.ts";
export * from "../../src/games/pools/rules/runner.ts";
export * from "../../src/games/pools/rules/tables.ts";
export * from "../../src/games/pools/rules/weapons.ts";
export * from "../../src/games/skills/rules/categories.ts";
export * from "../../src/games/skills/rules/conditions.ts";
export * from "../../src/games/skills/rules/initiative.ts";
export * from "../../src/games/skills/rules/contest.ts";
export * from "../../src/games/skills/rules/roll.ts";
export * from "../../src/games/skills/rules/twist-ideas.ts";
