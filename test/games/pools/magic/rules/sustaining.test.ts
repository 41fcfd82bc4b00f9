// What magic keeps in the ledger: sustained spells (M8, M9), and the boxes that are Drain (C14).
import { describe, expect, it } from "vitest";
import { applyChanges, changeKinds } from "../../../../../src/core/ledger/rules/changes.ts";
import { add } from "../../../../../src/core/ledger/rules/receipt.ts";
import {
  dispel,
  drop,
  rulesAt,
  spellsFor,
  sustain,
  sustainedIn,
  SUSTAINING,
} from "../../../../../src/games/pools/rules/sustaining.ts";
import { healingChanges, openTo } from "../../../../../src/games/pools/rules/healing.ts";
import "../../../../core/ledger/rules/kinds.ts";

function after(...changes) {
  const tally = { counters: {}, encounter: "" };
  for (const change of changes) applyChanges(tally, [change].flat());
  return tally;
}

const cast = (id, name, subjects, more = {}) => ({
  id,
  name,
  caster: "ann",
  rules: [],
  hits: Math.max(...Object.values(subjects)),
  subjects: Object.entries(subjects).map(([actor, hits]) => ({ actor, hits })),
  ...more,
});
const on = (tally, subject) =>
  spellsFor(sustainedIn(tally, "ann"), subject).map(({ id, hits }) => `${id} ${hits}`);

describe("a sustained spell", () => {
  const chaos = cast("a", 'Chaos: "the {old} way"', { bo: 4, cy: 2 });

  it("counts once for each attribute that it raises, in whatever language it was cast", () => {
    const raising = (id, word, target, hits) =>
      sustain(cast(id, `Increase Attribute (${word})`, { bo: hits }, { rules: [{ target, value: 1 }] }));
    const tally = after(
      raising("a", "Body", "body", 2),
      raising("b", "Konstitution", "body", 3),
      raising("c", "Logic", "logic", 1),
      sustain(cast("d", "Invisibility", { bo: 1 })),
      sustain(cast("e", "Invisibility (Improved)", { bo: 1 })),
    );
    expect(on(tally, "bo")).toEqual(["b 3", "c 1", "d 1", "e 1"]);
  });

  it("loses what is dispelled on every subject, and ends at 0 or when it is dropped (W16)", () => {
    const [spell] = sustainedIn(after(add("karma", 1), sustain(chaos)), "ann");
    expect(spell).toMatchObject(chaos);
    const weakened = [sustain(chaos), dispel(spell, 2)];
    expect([on(after(...weakened), "bo"), on(after(...weakened), "cy")]).toEqual([["a 2"], []]);
    expect(sustainedIn(after(...weakened), "ann")).toMatchObject([{ hits: 2, subjects: [{ actor: "bo" }] }]);
    // Two who dispel at once can end it between them.
    expect(sustainedIn(after(...weakened, dispel(spell, 2)), "ann")).toEqual([]);
    for (const ending of [drop(spell), dispel(spell, 4)])
      expect(Object.values(after(...weakened, ending).counters)).toEqual([0, 0]);
  });

  it("is stored under its own counters, so that dispelling one leaves the next alone", () => {
    const both = [sustain(chaos), sustain(cast("b", "Armor", { bo: 3 }))];
    const tally = after(...both, dispel(sustainedIn(after(...both), "ann")[1], 1));
    expect(on(tally, "bo")).toEqual(["a 4", "b 2"]);
    expect(tally.counters).toMatchObject({
      [`sustained:${JSON.stringify(chaos)}`]: 4,
      "dispelled:b:Armor": 1,
    });
    expect(sustainedIn(after(both[0], drop(sustainedIn(tally, "ann")[0])), "ann")).toEqual([]);
  });

  it("is nothing to a copy of its caster", () =>
    expect(sustainedIn(after(sustain(chaos)), "twin")).toEqual([]));

  it("counts once on a subject: the strongest of its name, and the best shield", () => {
    const all = [
      cast("c", "Armor", { bo: 3 }),
      cast("a", "Armor", { bo: 2 }),
      cast("b", "Armor", { bo: 3 }),
      cast("d", "Armor", { bo: 3 }),
      cast("e", "Schild", { bo: 1 }, { isShield: true }),
      cast("f", "Shield", { bo: 4 }, { isShield: true }),
      cast("g", "Shield", { bo: 1 }),
    ];
    expect(on(after(...all.map(sustain)), "bo")).toEqual(["f 4", "b 3", "g 1"]);
  });

  it("gives its modifiers for each net hit, and costs 2 dice", () => {
    expect(rulesAt({ rules: [{ target: "dice", value: -2 }] }, 3)).toEqual([{ target: "dice", value: -6 }]);
    expect(SUSTAINING).toEqual({ dice: -2, shieldRadius: 2, dicePerDrain: 2 });
  });
});

describe("Drain", () => {
  const monitors = { physical: 10, stun: 9, overflow: 4 };
  const drain = (boxes, stun = true) => ({ kind: "drain", boxes, stun, monitors });

  it("fills the monitors as damage does, and no treatment reaches it", () => {
    const tally = after(add("stun", 4), add("physical", 1), drain(7));
    expect(tally.counters).toMatchObject({ stun: 9, physical: 3 });
    expect([openTo("heal", { tally }), openTo("medkit", { tally }, true)]).toEqual(
      Array(2).fill({ physical: 1, stun: 4 }),
    );
    expect(openTo("hour", { tally })).toEqual({ physical: 0, stun: 9 });
    expect(after(add("stun", 12), drain(20, false), drain(1)).counters).toMatchObject({
      stun: 12,
      physical: 14,
    });
    expect([drain(1), drain(null)].map((change) => changeKinds.get("drain").isWhole(change))).toEqual([
      true,
      false,
    ]);
  });

  it("is what rest heals first, and is no part of a set of wounds", () => {
    const hurt = [add("stun", 3), drain(4)];
    const heal = (method, stun, ...before) =>
      healingChanges(method, { tally: after(...before) }, { physical: 0, stun });
    expect(after(...hurt, heal("hour", 3, ...hurt)).counters).toMatchObject({ stun: 4, "drained-stun": 1 });
    const treated = after(...hurt, heal("heal", 1, ...hurt), add("stun", 2));
    expect([treated.counters["drained-stun"], openTo("heal", { tally: treated }).stun]).toEqual([4, 2]);
  });
});
