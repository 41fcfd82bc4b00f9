import { describe, expect, it } from "vitest";
import {
  handlingTest,
  resolveContest,
  resolveMatrixAction,
  resolvePool,
  resolveSkill,
  resolveSpell,
  spiritStats,
} from "../../../library/rules.ts";
import handlingCases from "./cases/handlingTest.json";
import contestCases from "./cases/resolveContest.json";
import matrixCases from "./cases/resolveMatrixAction.json";
import poolCases from "./cases/resolvePool.json";
import skillCases from "./cases/resolveSkill.json";
import spellCases from "./cases/resolveSpell.json";
import spiritCases from "./cases/spiritStats.json";

describe("the worked cases", () => {
  it.each([
    ["P1 to P4, P20: resolveSkill", resolveSkill, skillCases],
    ["P22: resolveContest", resolveContest, contestCases],
    ["S1 to S4: resolvePool", resolvePool, poolCases],
    ["M3 to M5: resolveSpell", resolveSpell, spellCases],
    ["M12: spiritStats", spiritStats, spiritCases],
    ["X6, X8: resolveMatrixAction", resolveMatrixAction, matrixCases],
    ["V1 to V5: handlingTest", handlingTest, handlingCases],
  ])("%s", (_, resolve, cases) => {
    expect(cases.length).toBeGreaterThanOrEqual(20);
    expect(cases.map(({ input }) => resolve(input))).toMatchObject(cases.map(({ expected }) => expected));
  });
});
