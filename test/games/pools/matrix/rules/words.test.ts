// The names by which others know the Matrix and vehicles: a GM's modifiers, the budget of actions and stored ledgers.
import { expect, it } from "vitest";
import { whyNeverApplies } from "../../../../../src/core/modifiers/rules/vocabulary.ts";
import { grant, mark, marksIn } from "../../../../../src/games/pools/matrix/rules/books.ts";
import { cardPart, partsIn, shift } from "../../../../../src/games/pools/matrix/rules/overwatch.ts";
import { spendForAction } from "../../../../../src/games/pools/rules/actions.ts";
import { POOL_VOCABULARY } from "../../../../../src/games/pools/rules/modifiers.ts";
import { situationOf } from "../../../../../src/games/pools/rules/pool.ts";
import { choice, of, roller } from "../../rules/fixtures.ts";

const never = (target, more) => whyNeverApplies(of(target, 1, more), POOL_VOCABULARY, true);
const ACTIONS = ["matrix", "threading", "compiling", "registering", "decompiling", "handling"];
const RESISTANCES = ["matrixDefense", "matrixSoak", "biofeedback", "fading"];

it.each([...ACTIONS, ...RESISTANCES])("a modifier can name %s, which is an action or is none", (domain) => {
  const isAction = ACTIONS.includes(domain);
  expect(never("dice", { domains: [domain] })).toBeNull();
  expect(never("dice", { domains: [domain], unless: ["action"] })).toBe(isAction ? "noRoll" : null);
  const { domains } = situationOf(choice({ attribute: "logic" }), roller({}), { domains: [domain] });
  expect(domains.includes("action")).toBe(isAction);
});

it.each([
  ["dice", { domains: ["matrixSoak"], when: ["against:dataBomb"] }, null],
  ["dice", { domains: ["biofeedback"], when: ["against:dataBomb"] }, "noRoll"],
  ["dice", { domains: ["threading"], when: ["using:this"] }, null],
  ["dice", { domains: ["matrix"], when: ["using:this"] }, "noRoll"],
  ["dice", { domains: ["threading"], unless: ["attribute:resonance"] }, "noRoll"],
  ["dice", { domains: ["compiling"], unless: ["attribute:resonance"] }, "noRoll"],
  ["dice", { domains: ["compiling"], unless: ["skill:tasking"] }, "noRoll"],
  ["dice", { domains: ["vehicle"], unless: ["action"] }, null],
  ["damage", { domains: ["vehicle"] }, null],
  ["threshold", { domains: ["vehicle"] }, null],
  ["initiativeDice", { when: ["vr"] }, null],
  ["noise", { when: ["vr"] }, "figure"],
])("a modifier of %s with %j is refused as %s", (target, more, reason) => {
  expect(never(target, more)).toBe(reason);
});

it.each([
  ["major", "matrixAction fullMatrixDefense rebootOwn threadForm compileSprite decompileSprite ram jumpIn"],
  ["minor", "enterHost exitHost sendMessage changeIcon reconfigure switchInterface findIcon"],
  ["minor", "commandSprite dismissSprite commandDrone jumpOut"],
])("X8, X14, X15, V5: these take a %s action: %s", (size, ids) => {
  expect(new Set(ids.split(" ").map(spendForAction))).toEqual(new Set([size]));
});

it("a hacker's counters keep the names under which ledgers hold them, and leave others' alone", () => {
  const changes = [
    mark("backdoor", "Actor.a", [2, 6]),
    grant("Actor.a", "user", "granted"),
    ...shift(0, 1),
    ...shift(2, -1),
  ];
  expect([...changes.map(({ counter }: any) => counter), cardPart("c")]).toEqual([
    "hack:backdoor:2,6:Actor.a",
    "hack:access:user,granted,,0:Actor.a",
    "overwatchPart:raised",
    "overwatchPart:lowered",
    "overwatchPart:card:c",
  ]);
  const tally = { counters: { edge: 3, "fired:a": 1 }, encounter: "" };
  expect([marksIn(tally), partsIn(tally)]).toEqual([[], []]);
});
