// Spells as procedures, their Drain, and counterspelling (M1 to M9).
import { describe, expect, it } from "vitest";
import {
  counterspellProcedure,
  diceAgainstDispelling,
  SHIELD,
} from "../../../../../src/games/pools/magic/rules/counterspell.ts";
import { drainOdds, drainTaken } from "../../../../../src/games/pools/rules/drain.ts";
import {
  factsAgainstSpell,
  spellProcedure,
} from "../../../../../src/games/pools/magic/rules/spell-procedure.ts";
import {
  isSustained,
  OBJECTS,
  radiusOf,
  resolveSpell,
  SPELL_DURATIONS,
  SPELL_RANGES,
  SPELL_TESTS,
  SPELL_TYPES,
} from "../../../../../src/games/pools/magic/rules/spells.ts";
import {
  drainPool,
  magicalRating,
  pathOf,
  traditionOf,
} from "../../../../../src/games/pools/magic/rules/traditions.ts";
import { stepFor } from "../../../../../src/games/pools/rules/board.ts";
import {
  poolThread,
  repliesApart,
  repliesBehind,
  rollsDue,
} from "../../../../../src/games/pools/rules/thread.ts";
import { fold, verdicts } from "../../../../core/threads/rules/fixtures.ts";
import { rolled, roller } from "../../rules/fixtures.ts";

const hits = (count, more = {}) => rolled([...Array(count).fill(5), 2], more);
const roll = (role, actor, count) => ({ role, actor, roll: hits(count), interval: 0 });
const boost = (actor, target, name = "autoHit") => ({
  role: "boost",
  actor,
  target,
  boost: name,
  picked: [0],
  faces: [2],
});
const named = (...actors) => actors.map((actor) => ({ actor, name: actor, defenseRating: 0 }));
const SMACKDOWN = hits(0, { method: "smackdown" });

function played(procedure, lead, replies = [], settled = {}) {
  const first = { id: "root", role: "lead", actor: "ann", roll: lead, interval: 0 };
  const { rules, start } = poolThread(procedure, first, new Map(Object.entries(settled)));
  const thread = fold(rules, start, replies);
  const due = rollsDue(thread.state).map(({ role, actor }) => `${actor} ${role}`);
  return { ...thread, ...thread.state.outcome, due, step: (role) => stepFor(thread.state, role) };
}

const SPELL = {
  test: "direct",
  drain: 4,
  element: "",
  threshold: 0,
  mostHits: 0,
  drainPerHit: 0,
  against: { attribute: "willpower", second: "logic" },
};

/** Ann has Magic 5, and casts at Bo. */
function cast(spell, lead, replies, { settled, ...more } = {}) {
  const roll = typeof lead === "number" ? hits(lead) : lead;
  const facts = {
    roll,
    spell: { ...SPELL, ...spell },
    magic: 5,
    resists: { attribute: "willpower", second: "logic" },
    rating: 10,
    damage: 1,
    opponents: named("bo"),
    thresholds: [],
    carried: null,
    answer: hits(2),
    ...more,
  };
  return played(spellProcedure(facts), roll, replies, settled);
}

describe("M3 to M5: resolveSpell", () => {
  const W12 = { kind: "direct", magic: 5, drain: 4, amp: 1, hits: 4, defenseHits: 1, drainHits: 2 };
  const W13 = { ...W12, kind: "indirect", drain: 6, enlargements: 1, hits: 5, defenseHits: 2, soakHits: 3 };

  it.each([
    ["W12", W12, { hit: true, boxes: 4, drain: 6, drainBoxes: 4, drainPhysical: false }],
    ["W13", { ...W13, drainHits: 3 }, { boxes: 4, drain: 9, drainBoxes: 6, drainPhysical: true }],
    ["W13, resisted", { ...W13, drainHits: 4 }, { drainBoxes: 5, drainPhysical: false }],
    ["W14", { ...W12, amp: 2, hits: 2, defenseHits: 2 }, { hit: true, boxes: 2 }],
    ["W14, with no amp", { ...W12, amp: undefined, hits: 2, defenseHits: 2 }, { hit: true, boxes: 0 }],
    ["a miss", { ...W13, defenseHits: 6, soakHits: 0 }, { hit: false, boxes: 0 }],
  ])("%s", (_, input, expected) => expect(resolveSpell(input)).toMatchObject(expected));

  it.each(
    Object.entries({
      kind: "mind",
      magic: 0,
      amp: -1,
      enlargements: 0.5,
      drain: null,
      hits: "3",
      defenseHits: -1,
      soakHits: -1,
      drainHits: undefined,
    }),
  )("names a bad %s", (field, value) =>
    expect(() => resolveSpell({ ...W12, [field]: value })).toThrow(new RegExp(`^${field} `)),
  );
});

it("M2, M4, M6: the words and figures of a spell", () => {
  expect([SPELL_RANGES, SPELL_TYPES, SPELL_DURATIONS, SPELL_TESTS].join(" ")).toBe(
    "touch,sight,area mana,physical instant,sustained,permanent direct,indirect,opposed,threshold,healing,hits",
  );
  expect([radiusOf(0), radiusOf(2), Object.values(OBJECTS)]).toEqual([2, 6, [3, 6, 9, 15]]);
  const lasting = { test: "hits", heals: false, duration: "sustained" };
  const variants = [{}, { test: "direct" }, { heals: true }, { duration: "permanent" }];
  expect(variants.map((more) => isSustained({ ...lasting, ...more }))).toEqual([true, false, false, false]);
});

it("M1, M3, M14: path and tradition are inferred unless they are named", () => {
  const of = (awakened, skills = { sorcery: { rank: 1 } }, attributes = {}) => {
    const mage = {
      ...roller({ attributes: { magic: 4, ...attributes }, skills }),
      awakened: { tradition: "", attribute: "", path: "", devoted: 0, ...awakened },
    };
    return [
      pathOf(mage),
      traditionOf(mage),
      magicalRating(mage),
      Object.values(drainPool(mage)).join("+"),
    ].join(" ");
  };
  expect(of({})).toBe("magician shaman 12 willpower+charisma");
  expect(of({}, { conjuring: { rank: 1 } }, { logic: 8 })).toBe("magician hermetic 12 willpower+logic");
  expect(of({ tradition: "hermetic", devoted: 2 })).toBe("mysticAdept hermetic 5 willpower+logic");
  expect(of({ attribute: "intuition", path: "magician" }, {})).toBe("magician shaman 7 willpower+intuition");
  expect(of({}, {})).toBe("adept shaman 12 willpower+body");
  expect(of({ path: "adept" }, {}, { magic: 0 })).toBe(" shaman 8 willpower+charisma");
});

it("M3: the odds of Drain are those of every way that the dice can fall", () => {
  const drains = [
    { drain: 1, chance: 0.25 },
    { drain: 4, chance: 0.75 },
  ];
  const expected = [0, 0, 0, 0, 0];
  for (let faces = 0; faces < 27; faces++) {
    const resisted = faces
      .toString(3)
      .padStart(3, "0")
      .split("")
      .filter((third) => third === "0").length;
    for (const { drain, chance } of drains) expected[drainTaken(drain, resisted, 2).boxes] += chance / 27;
  }
  expect(drainOdds(drains, { dice: 3 }, 2)).toEqual(
    expected.map((chance, boxes) => ({ boxes, isPhysical: boxes > 2, chance: expect.closeTo(chance, 12) })),
  );
  expect(drainOdds([{ drain: 3, chance: 1 }], { dice: 0 }, 3)).toEqual([
    { boxes: 3, isPhysical: false, chance: 1 },
  ]);
});

describe("M5: a combat spell", () => {
  it("that is direct has a defence and no soak, and its Drain is due at once", () => {
    const open = cast({}, 4, []);
    expect(open).toMatchObject({
      due: ["ann drain", "bo oppose"],
      drain: 4,
      taken: null,
      restsOnRolls: false,
      harms: [{ netHits: null, damage: null, boxes: null }],
    });
    expect(open.step("oppose")).toMatchObject({
      pool: { attribute: "willpower", second: "intuition" },
      domains: ["spellDefense"],
      guards: [],
      facts: ["against:spell", "against:magical"],
      isQuick: true,
      button: "defend",
      page: "combatSpells",
    });
    expect(open.step("drain")).toMatchObject({
      who: "leader",
      pool: { second: "logic" },
      domains: ["drain"],
      facts: ["resistance"],
      isFixed: true,
      isQuick: true,
      button: "resistDrain",
      page: "drain",
    });
    expect(["oppose", "drain"].map((role) => open.step(role).needs(open.state, "bo"))).toEqual([5, 4]);
    expect([13, 14].map(open.step("oppose").earnsEdge)).toEqual([0, 1]);

    const done = cast({ drainPerHit: 1, mostHits: 1 }, 4, [roll("oppose", "bo", 1), roll("drain", "ann", 1)]);
    expect(done).toMatchObject({
      due: [],
      taken: { boxes: 3 },
      harms: [{ netHits: 3, damage: 4, boxes: 4 }],
    });
    expect(cast({ drain: 0 }, 4, [])).toMatchObject({ due: ["bo oppose"], taken: { boxes: 0 } });
  });

  it("that is indirect is dodged and soaked by each in its area", () => {
    const [spell, area] = [{ test: "indirect", element: "fire" }, { opponents: named("bo", "cy", "di") }];
    const defences = [roll("oppose", "bo", 5), roll("oppose", "cy", 4), roll("oppose", "di", 1)];
    const thread = cast(spell, 4, [...defences, roll("soak", "di", 3)], area);
    expect(thread.due).toEqual(["ann drain", "cy soak"]);
    expect(thread.harms.map(({ damage, boxes }) => [damage, boxes])).toEqual([
      [null, null],
      [1, null],
      [4, 1],
    ]);
    expect(thread.step("oppose")).toMatchObject({
      pool: { attribute: "reaction", second: "willpower" },
      domains: ["defense", "spellDefense"],
      guards: ["dodge", "hitTheDirt", "fullDefense"],
    });
    expect(thread.step("soak")).toMatchObject({
      pool: { test: "soak" },
      domains: ["resistance"],
      isFixed: true,
      isOwnTest: true,
      page: "damage",
    });
    expect(factsAgainstSpell(spell)).toEqual([
      "against:spell",
      "against:magical",
      "against:ranged",
      "element:fire",
    ]);
  });

  it("with no target is met by whoever steps in, who only soaks a Smackdown", () => {
    const stepIn = (test, lead) =>
      verdicts(cast({ test }, lead, [roll("soak", "cy", 0), roll("oppose", "bo", 0)], { opponents: [] }));
    expect([stepIn("indirect", 3), stepIn("indirect", SMACKDOWN), stepIn("opposed", 3)]).toEqual([
      "outOfTurn ok",
      "ok outOfTurn",
      "outOfTurn outOfTurn",
    ]);
  });

  it("carries its hits to the card of the hidden, where nobody casts or drains", () => {
    const thread = cast({}, 0, [roll("oppose", "bo", 1)], { carried: 3 });
    expect(thread).toMatchObject({ due: [], harms: [{ netHits: 2, boxes: 3 }] });
    expect(thread.step("oppose").needs(thread.state, "bo")).toBe(4);
  });

  it("at an object meets the dice that were thrown with it, and Edge can reroll one", () => {
    const object = { opponents: named("") };
    expect(cast({ test: "indirect" }, 4, [], object)).toMatchObject({
      due: ["ann drain"],
      harms: [{ boxes: 3 }],
    });
    expect(cast({ test: "hits" }, 4, [boost("ann", "root-answer", "rerollOne")], object).netHits).toBe(3);
  });
});

describe("M6, M7: any other spell", () => {
  it("counts the hits over what it must beat, up to its limit", () => {
    const net = (spell, lead, more) => cast(spell, lead, [], more).netHits;
    const eased = hits(5, { lines: [{ target: "threshold", value: -1 }] });
    expect([
      net({ test: "hits", threshold: 2 }, 5),
      net({ test: "hits", mostHits: 4 }, 5, { opponents: [] }),
      net({ test: "threshold", threshold: 2 }, 5),
      net({ test: "threshold", threshold: 2 }, eased, { opponents: [] }),
      net({ test: "threshold", threshold: 6 }, 5),
      net({ test: "threshold", threshold: 6 }, SMACKDOWN),
    ]).toEqual([5, 4, 3, 4, 0, 4]);
    const healed = cast({ test: "healing" }, 3, [], {
      opponents: named("bo", "cy", "di"),
      thresholds: [4, 1, 2],
    });
    expect([
      healed.due,
      healed.netHits,
      healed.harms.map(({ netHits, damage }) => [netHits, damage]),
    ]).toEqual([
      ["ann drain"],
      2,
      [
        [0, null],
        [2, null],
        [1, null],
      ],
    ]);
  });

  it("that is resisted is stopped by a tie, and earns no Edge", () => {
    const thread = cast({ test: "opposed" }, 4, [roll("oppose", "cy", 1)], { opponents: named("bo", "cy") });
    expect(thread).toMatchObject({ netHits: 3, harms: [{ netHits: null }, { netHits: 3 }] });
    const step = thread.step("oppose");
    expect(step).toMatchObject({ pool: SPELL.against, button: "resist", page: "spells" });
    expect([step.needs(thread.state, "bo"), step.earnsEdge(99)]).toEqual([4, 0]);
  });

  it("can cost Drain for each net hit after the first", () => {
    const drains = [0, 1, 3, 9].map((count) =>
      cast({ test: "hits", drainPerHit: 2, mostHits: 4 }, count, []),
    );
    expect(drains.map(({ drain, restsOnRolls }) => restsOnRolls && drain)).toEqual([4, 4, 8, 10]);
  });
});

describe("Drain is applied apart", () => {
  const boosts = [roll("drain", "ann", 0), boost("ann", "r1"), boost("ann", "root")];
  const after = (settled, spell = {}, more = {}) =>
    verdicts(cast(spell, 3, boosts, { settled, ...more })).slice("ok ".length);

  it("from the spell, and each Apply ends only its own boosts", () => {
    expect(after({})).toBe("ok ok");
    expect(after({ drain: 3 })).toBe("late ok");
    expect(after({ drain: 3 }, {}, { opponents: [] })).toBe("late ok");
    expect(after({ bo: 3 })).toBe("ok late");
    expect(after({ ann: 3 }, {}, { opponents: named("ann", "bo") })).toBe("ok late");
    expect(after({ drain: 3 }, { test: "hits", drainPerHit: 1 })).toBe("late late");
    expect(after({}, { test: "hits", drainPerHit: 1 })).toBe("ok ok");
  });

  it("even from the damage of a caster who stands in the area", () => {
    const { state } = cast({}, 3, [...boosts, roll("oppose", "ann", 0)], { opponents: named("ann") });
    const ids = (replies) => replies.map(({ id }) => id);
    expect([ids(repliesApart(state)), ids(repliesBehind(state, "ann"))]).toEqual([
      ["r1", "r2"],
      ["r4", "r3"],
    ]);
  });
});

it("M9, W16: a shield counts its hits, and a dispelling its net hits", () => {
  const counter = (lead, opponents) => {
    const { state, due } = played(counterspellProcedure({ roll: lead, opponents, answer: hits(3) }), lead);
    return [state.outcome, state.steps.length, ...due].join();
  };
  expect([
    counter(hits(5), []),
    counter(hits(5), named("")),
    counter(hits(1), named("")),
    counter(SMACKDOWN, []),
  ]).toEqual(["5,1", "2,2", "0,2", "4,1"]);
  expect(diceAgainstDispelling(4)).toBe(8);
  expect(SHIELD).toEqual({
    rules: [{ target: "dice", value: 1, domains: ["spellDefense"] }],
    status: "",
    isVariant: false,
    amount: 0,
    unit: "",
  });
});
