import { expect, test } from "vitest";
import { answerTo, COUNTER_TESTS } from "../../../../src/games/pools/rules/counter-tests.ts";
import { choice, roller } from "./fixtures.ts";

const same = (more) => ({ test: "", attribute: "", second: "", dice: 0, ...more });

test("an opponent answers in kind if trained, else with the counter, and never with a pool of no dice", () => {
  const hurt = roller({ skills: { stealth: { rank: 1 } }, stun: 9 });
  const answer = (lead) => answerTo(choice(lead), hurt);
  expect(answer({ test: "stealth" })).toEqual(same({ test: "stealth" }));
  expect(answer({ test: "con" })).toEqual({ test: "judgeIntentions" });
  // What the leader has gained or lost says nothing of the opponent.
  const penalties = { tries: 5, modifiers: [-9], requested: -9 };
  expect(answer({ test: "outdoors", ...penalties })).toEqual(same({ test: "outdoors" }));
  expect(answer({ attribute: "strength" })).toEqual(same({ attribute: "strength" }));
  expect(answer({ test: "engineering", modifiers: [4] })).toEqual({});
  expect(answer({ test: "astral" })).toEqual({});
  expect(COUNTER_TESTS).toEqual({
    closeCombat: "defense",
    con: "judgeIntentions",
    cracking: "electronics",
    exoticWeapons: "defense",
    firearms: "defense",
    influence: "composure",
    perception: "stealth",
    stealth: "perception",
  });
});
