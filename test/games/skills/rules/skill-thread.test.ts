import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  skillThreadRules,
  countAdvantages,
  skillStateOf,
} from "../../../../src/games/skills/rules/skill-thread.ts";
import { forAll, withShuffle } from "../../../core/rules/properties.ts";
import { fold, help, shown, skillRoll, stamped, verdicts } from "../../../core/threads/rules/fixtures.ts";

function thread(replies, { places = 1, ...bounds } = {}) {
  const roll = skillRoll([2]);
  return fold(skillThreadRules({ actor: "ann", roll, places }), skillStateOf(roll), replies, bounds);
}
const newHelp = { role: "help", actor: "zoe" };

describe("Help", () => {
  it("P2: a roll's sources count by their sign", () => {
    const sources = [1, 1, 0, -1].map((by) => ({ by }));
    expect(countAdvantages(sources)).toEqual({ advantages: 2, disadvantages: 1 });
  });

  it("P20: a roll stands alone, and awaits nobody", () => {
    expect(thread([])).toMatchObject({
      state: { helpers: [], result: { total: 2, success: false } },
      awaits: [],
    });
  });

  it.each([
    ["a higher result adds 1", skillRoll([3]), 3],
    ["an equal one adds nothing", skillRoll([2]), 2],
    ["an Unskilled helper keeps the lower die", skillRoll([6, 2], { skilled: false }), 2],
    ["an Advantage cancels that", skillRoll([6], { skilled: false, sources: [{ by: 1 }] }), 3],
    ["a helper's Majors come off first", skillRoll([4], { majors: 2 }), 2],
  ])("P20: %s", (_, roll, total) => {
    expect(thread([{ ...help("bob"), roll }]).state.result.total).toBe(total);
  });

  it("P20: places go to the earliest, and nobody helps themselves or the same roll twice", () => {
    const replies = [help("ann", 6), help("bob", 1), help("bob", 6), help("cat", 6), help("dan", 6)];
    const folded = thread(replies, { places: 2 });
    expect(verdicts(folded)).toBe("self ok twice ok full");
    expect([folded.state.result.total, folded.refuses(newHelp)]).toEqual([3, "full"]);
  });

  it("P20: striking a helper out frees the place, but not for them to roll again", () => {
    const replies = [help("bob", 1), help("bob", 6), help("cat", 6)];
    expect(verdicts(thread(replies, { barred: { r1: "struck" } }))).toBe("struck twice ok");
  });

  it.each(["takenBack", "stranger"])("a reply barred as %s holds no place", (reason) => {
    expect(verdicts(thread([help("bob", 1), help("bob", 6)], { barred: { r1: reason } }))).toBe(
      `${reason} ok`,
    );
  });

  it("is the only reply that a roll takes", () => {
    expect(thread([]).refuses({ role: "answer", actor: "bob" })).toBe("outOfTurn");
  });
});

describe("order", () => {
  it("goes by the server's time, then by id", () => {
    const at = (id, time) => ({ ...help(id, 6), id, time });
    const { counted } = thread([at("a", 9), at("c", 5), at("b", 5)], { places: 3 });
    expect(counted.map(({ id }) => id)).toEqual(["b", "c", "a"]);
  });

  it("of arrival changes nothing", () => {
    const reply = fc
      .tuple(fc.constantFrom("ann", "bob", "cat", "dan"), fc.integer({ min: 1, max: 6 }), fc.nat(3))
      .map(([actor, face, time]) => ({ ...help(actor, face), time }));
    const bounds = { places: 2, nextRoll: { id: "r3x", time: 2 }, barred: { r2: "struck" } };
    forAll([withShuffle(fc.array(reply, { minLength: 2 }).map(stamped))], ([replies, shuffled]) => {
      expect(shown(thread(shuffled, bounds))).toEqual(shown(thread(replies, bounds)));
    });
  });
});

describe("closing", () => {
  const replies = [help("bob", 6), help("cat", 6), help("dan", 6)];

  it("P20: the roller's next roll shuts out later helpers", () => {
    const closed = thread(replies, { places: 9, nextRoll: { id: "next", time: 2.5 } });
    expect([verdicts(closed), closed.refuses(newHelp)]).toEqual(["ok ok late", "late"]);
    expect(thread(replies, { places: 9 }).refuses(newHelp)).toBeNull();
  });

  it("Apply fixes the replies that it counted, even if an earlier one arrives afterwards", () => {
    const closed = thread(replies, { places: 9, closedWith: stamped(replies).slice(1) });
    expect([verdicts(closed), closed.state.result.total]).toEqual(["late ok ok", 4]);
    expect(thread([], { closedWith: [] }).refuses(newHelp)).toBe("late");
  });

  it("the outcome that was applied outlives a deleted or struck reply", () => {
    const closedWith = stamped(replies).slice(0, 2);
    expect(thread([replies[0]], { closedWith, barred: { r1: "struck" } }).state.result.total).toBe(4);
  });
});
