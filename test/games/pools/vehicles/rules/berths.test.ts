// A runner's record of which actor each imported vehicle became.
import { expect, it } from "vitest";
import { readFleet, writeFleet } from "../../../../../src/games/pools/vehicles/rules/berths.ts";

const VAN = { key: "van:1", name: "Van", id: "a1", slip: "s1", mark: "m1" };

it("reads back what it wrote, but not for a copy of the runner", () => {
  const stored = writeFleet("Actor.kit", [VAN]);
  expect(readFleet(stored, "Actor.kit")).toEqual([VAN]);
  expect(readFleet(stored, "Actor.copy")).toEqual([]);
});

it("stores nothing for a runner with no vehicles", () => {
  expect(writeFleet("Actor.kit", [])).toBe("");
});

it.each(["", "{", "null", '{"of":"Actor.kit"}', '{"of":"Actor.kit","berths":[7,null]}', undefined])(
  "finds no vehicle in %j",
  (stored) => expect(readFleet(stored, "Actor.kit")).toEqual([]),
);
