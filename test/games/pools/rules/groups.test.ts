import { expect, test } from "vitest";
import {
  GROUP_CHANGES,
  groupAttack,
  groupEdge,
  groupEdgeRank,
  moraleOf,
  shareFor,
} from "../../../../src/games/pools/rules/groups.ts";
import { deriveRunner } from "../../../../src/games/pools/rules/runner.ts";
import { ATTRIBUTES } from "../../../../src/games/pools/rules/tables.ts";

test("the others who stand add to a group's attack (C11, W9)", () => {
  expect([0, 1, 2, 3, 4, 6].map((standing) => Object.values(groupAttack(standing)))).toEqual([
    [0, 0],
    [0, 0],
    [0, 1],
    [1, 2],
    [1, 3],
    [2, 5],
  ]);
});

test.each([
  [0, 8, 0, "holds"],
  [0, 8, 1, "flees"],
  [1, 8, 2, "holds"],
  [3, 6, 2, "flees"],
  [4, 8, 3, "flees"],
  [5, 8, 4, "holds"],
  [5, 8, 5, "withdraws"],
  [7, 8, 5, "withdraws"],
  [8, 8, 7, "holds"],
  [10, 8, 8, "beaten"],
])("at Professional Rating %i, a group of %i with %i down %s (C12)", (rating, size, down, morale) => {
  expect(moraleOf(rating, size, down)).toBe(morale);
});

test("a group's Edge starts at its rating, and keeps a runner's limits (C11, S9)", () => {
  expect([0, 3, 10].map(groupEdgeRank)).toEqual([0, 3, 7]);
  const shares = (lasting: number, surplus: number) => ({ lasting, surplus });
  expect([shares(-1, 3), shares(0, 9), shares(-5, 0)].map((held) => groupEdge(3, held, true))).toEqual([
    5, 7, 0,
  ]);
  expect(groupEdge(3, shares(1, 0), false)).toBe(3);
  expect(shareFor(1, 3, shares(0, 2))).toEqual(shares(-2, -2));
  expect(shareFor(4, 3, shares(-1, 0))).toEqual(shares(1, 1));
});

test("a stored share holds only numbers", () => {
  const isWhole = (share: any, by: any) =>
    GROUP_CHANGES.groupShare.isWhole({ kind: "groupShare", shares: { share }, edge: [{ by }] });
  expect([isWhole(1, -1), isWhole("1", 1), isWhole(1, null)]).toEqual([true, false, false]);
});

test("a single monitor has 8 boxes and half the higher of Body and Willpower (C11)", () => {
  const stats = (body: number, willpower: number, physical = 0, stun = 0) =>
    deriveRunner(
      {
        attributes: Object.fromEntries(
          ATTRIBUTES.map((id) => [id, { base: { body, willpower }[id] ?? 1, bonus: 0 }]),
        ),
        initiative: { bonus: 0, dice: 1, astral: false },
        physical: { value: physical, bonus: 0 },
        stun: { value: stun, bonus: 0 },
        singleMonitor: true,
      } as any,
      [],
    );
  expect([stats(2, 5).monitors, stats(7, 2).monitors.physical]).toEqual([
    { physical: 11, stun: 0, overflow: 4 },
    12,
  ]);
  expect(stats(2, 2, 4, 4)).toMatchObject({ wounds: 2, state: "fine" });
  expect(stats(2, 2, 4, 5)).toMatchObject({ wounds: 3, state: "unconscious" });
});
