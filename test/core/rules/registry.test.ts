// A registry has no defaults: a wrong id or a half-made kind is an error that names it.
import { expect, it } from "vitest";
import { Registry } from "../../../src/core/rules/registry.ts";

const fruits = () => new Registry("fruit", ["colour"]);

it("gives back what was registered, in order", () => {
  const registry = fruits();
  const [pear, fig] = [{ colour: "green" }, { colour: "" }];
  expect(registry.entries).toEqual([]);
  registry.registerAll({ pear, "my-module.fig": fig });
  expect([registry.get("pear"), registry.find("my-module.fig"), registry.find("plum")]).toEqual([
    pear,
    fig,
    undefined,
  ]);
  expect([registry.ids, registry.all]).toEqual([
    ["pear", "my-module.fig"],
    [pear, fig],
  ]);
  expect(registry.entries).toEqual([
    ["pear", pear],
    ["my-module.fig", fig],
  ]);
});

it.each([
  ["pear", { colour: "red" }, 'The fruit "pear" is registered already.'],
  ["plum", {}, 'The fruit "plum" needs `colour`.'],
  ["plum", undefined, 'The fruit "plum" needs a definition, not undefined.'],
  ["a:b", { colour: "red" }, 'must be made of letters, digits, dots and hyphens, not "a:b".'],
  [7, { colour: "red" }, "not 7."],
])("refuses %j as %j", (id, kind, message) => {
  const registry = fruits();
  registry.register("pear", { colour: "green" });
  expect(() => registry.register(id, kind)).toThrow(message);
  expect(registry.ids).toEqual(["pear"]);
});

it("throws for an id that code names and nobody registered, even one that every object has", () => {
  expect(() => fruits().get("constructor")).toThrow('No fruit is registered as "constructor".');
});

it("tells a listener of earlier and later kinds, and adds none that it refuses", () => {
  const registry = new Registry("fruit");
  const heard = [];
  registry.register("pear", {});
  registry.onRegister((id) => {
    if (id === "plum") throw new Error("No plums.");
    heard.push(id);
  });
  registry.register("fig", {});
  expect(() => registry.register("plum", {})).toThrow("No plums.");
  expect([heard, registry.ids]).toEqual([
    ["pear", "fig"],
    ["pear", "fig"],
  ]);
});

it("lets one later entry take the place of one that yields", () => {
  const registry = fruits();
  registry.registerYielding({ pear: { colour: "green" }, fig: { colour: "blue" } });
  registry.register("pear", { colour: "red" });
  expect(registry.all).toEqual([{ colour: "red" }, { colour: "blue" }]);
  expect(() => registry.register("pear", { colour: "brown" })).toThrow("registered already");
});
