import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { commlink, eden, edited, generic, genesis } from "../fixtures/index.ts";
import { StoredRunner } from "./stored-runner.ts";
import { FIXTURES, read } from "./support.ts";

const FIREARMS = "skills.firearms.rank";
const names = ({ items }) => items.map(({ name }) => name);
const setFirearms = ({ skills: [firearms] }, rating) => Object.assign(firearms, { rating, pool: rating + 4 });

const UNFINISHED = edited(generic, ({ skills }) => (skills[1].pool = 1));

const withBetterSuit = (at) =>
  edited(genesis, ({ items, data }) => {
    const suit = { genesisID: "plate_suit", type: "ARMOR", subtype: "ARMOR_BODY", defense: 6, price: 900 };
    items.splice(at, 0, { name: "Plate Suit", type: "gear", data: suit });
    data.derived.defense_rating.pool = 15;
  });

function editByHand(runner) {
  Object.assign(runner.values, { [FIREARMS]: 4, concept: "Wheelman" });
  runner.item("Head Jack").isCustomised = true;
  runner.item("Long Rifle").values.damage = 7;
  runner.item("Steady Hands").values.active = false;
  runner.remove("Shock Stick");
  return runner;
}

describe.each([
  ["with a snapshot", StoredRunner.from],
  ["with none", StoredRunner.withoutSnapshot],
])("a runner %s", (_, imported) => {
  it.each(Object.entries(FIXTURES))("does not differ from its own %s file", (_, file) => {
    expect(imported(file).update(file)).toEqual({ causes: {}, summary: read(file).summary, kinship: "same" });
  });

  it("keeps every hand edit when the same file comes again, and again", () => {
    const runner = editByHand(imported(generic));
    const before = structuredClone(runner.state);
    expect(runner.update(generic).causes.file).toBeUndefined();
    expect(runner.update(generic).causes).toEqual({
      sheet: ["concept", FIREARMS, "weapon:longrifle damage", "+weapon:shockstick"],
    });
    expect(runner.state).toEqual(before);
  });

  it("goes back to the file where asked to", () => {
    const runner = editByHand(imported(generic));
    runner.item("Steady Hands").values.active = true;
    runner.update(generic, { take: true });
    expect(runner.state).toEqual(StoredRunner.from(generic).state);
  });

  it.each([3, 99])("takes off the old suit for a better one, at place %i in the file", (at) => {
    const runner = imported(genesis);
    const { causes, summary } = runner.update(withBetterSuit(at));
    expect(causes.file.sort()).toEqual(["+gear:platesuit", "gear:jacket active"]);
    expect(summary.defenseRating).toBe(15);
    expect(runner.state).toEqual(StoredRunner.from(withBetterSuit(at)).state);
  });

  it("keeps spent Karma and burned Edge until the file's own figure changes, and then asks", () => {
    const runner = imported(generic);
    Object.assign(runner.values, { karma: 1, "edge.rank": 5 });
    expect(runner.update(generic).causes).toEqual({ sheet: ["edge.rank", "karma"] });
    expect(runner.update({ ...generic, freeKarma: 9 }).causes.both).toEqual(["karma"]);
    expect(runner.values).toMatchObject({ karma: 1, "edge.rank": 5 });
  });

  it("keeps a skill's bonus when the file leaves its pool unfinished", () => {
    const runner = imported(generic);
    expect(runner.update(UNFINISHED).causes).toEqual({});
    expect(runner.values["skills.engineering.bonus"]).toBe(1);
  });

  it("leaves Karma and magazine sizes alone when the file has none", () => {
    const file = edited(genesis, ({ data, items }) => {
      data.karma = 8;
      items[3].data.ammocap = 12;
    });
    const runner = imported(file);
    expect(runner.update(genesis).causes).toEqual({});
    expect([runner.values.karma, runner.item("Pistol “Bello”").values.capacity]).toEqual([8, 12]);
    expect(runner.update(edited(file, ({ data }) => (data.karma = 2))).causes).toEqual({ file: ["karma"] });
  });
});

describe("a change in the file", () => {
  it("is taken beside the hand edits, even within one weapon's figures and one list of names", () => {
    const runner = editByHand(StoredRunner.from(generic));
    runner.item("Long Rifle").values["ratings.close"] = 4;
    runner.values.knowledge = "Engines, Back Roads, Harbour Bars";
    const { causes } = runner.update(
      edited(generic, ({ attributes, skills, longRangeWeapons: [rifle], items }) => {
        Object.assign(attributes[0], { points: 5, modifiedValue: 5 });
        skills[2].name = "Drones";
        rifle.attackRating = "3/8/11/12/-";
        items.splice(0, 1, { name: "Rope" });
      }),
    );
    expect(causes.file).toEqual([
      "attributes.body.base",
      "knowledge",
      "weapon:longrifle ratings.close",
      "+gear:rope",
      "-Toolkit",
    ]);
    expect(runner.values).toMatchObject({
      "attributes.body.base": 5,
      [FIREARMS]: 4,
      knowledge: "Back Roads, Harbour Bars, Drones",
    });
    expect(runner.item("Long Rifle").values).toMatchObject({
      damage: 7,
      "ratings.close": 4,
      "ratings.far": 12,
    });
  });

  const clashing = edited(generic, (file) => {
    setFirearms(file, 5);
    file.closeCombatWeapons[0].damage = "5S";
    file.augmentations = [{ name: "Spare Lung", essence: 0.1 }];
    file.longRangeWeapons = [];
  });
  const CONFLICTS = [FIREARMS, "+weapon:shockstick", "-Long Rifle", "-Head Jack"];

  it("is a conflict where the sheet changed too, which the sheet wins, for good", () => {
    const runner = editByHand(StoredRunner.from(generic));
    expect(runner.update(clashing).causes.both).toEqual(CONFLICTS);
    expect(runner.update(clashing).causes).toEqual({ sheet: ["concept", FIREARMS, "+weapon:shockstick"] });
    expect(runner.values[FIREARMS]).toBe(4);
    expect(runner.item("Head Jack")).toMatchObject({ key: "", isCustomised: true });
  });

  it("wins the conflicts that are chosen", () => {
    const runner = editByHand(StoredRunner.from(generic));
    runner.update(clashing, { take: [FIREARMS, "weapon:shockstick", runner.item("Long Rifle").id] });
    expect(runner.values).toMatchObject({ [FIREARMS]: 5, concept: "Wheelman" });
    expect(runner.item("Shock Stick").values.damage).toBe(5);
    expect(names(runner).filter((name) => /Rifle|Jack/.test(name))).toEqual(["Head Jack"]);
  });

  it("stays a conflict until somebody has been asked", () => {
    const runner = editByHand(StoredRunner.from(generic));
    runner.update(clashing, { wasAsked: false });
    expect(runner.update(clashing).causes.both).toEqual([FIREARMS, "+weapon:shockstick"]);
    expect(runner.update(clashing).causes.both).toBeUndefined();
  });

  it("is no conflict where both made the same change", () => {
    const runner = StoredRunner.from(generic);
    runner.values[FIREARMS] = 4;
    expect(runner.update(edited(generic, (file) => setFirearms(file, 4))).causes).toEqual({});
  });

  it("drops the Defense bonus that another shape of file needed, and keeps its extra boxes", () => {
    const runner = StoredRunner.from(genesis);
    runner.update({ ...generic, streetName: genesis.name, metaType: "Ork" });
    expect(runner.values).toMatchObject({ defenseBonus: 0, "physical.bonus": 1 });
  });

  it("foresees the figures that hand edits lead to", () => {
    const runner = StoredRunner.from(genesis);
    runner.item("Spare Vest").values.active = true;
    runner.item("Thick Hide").initiativeDice = 1;
    expect(runner.update(withBetterSuit(0)).summary).toMatchObject({ defenseRating: 18, initiativeDice: 3 });
  });
});

describe("an item is known again", () => {
  it("when the like item before it is sold", () => {
    const ammo = (name, count) => ({ name, type: "gear", data: { genesisID: "ammo", count } });
    const withAmmo = (...items) => ({ ...genesis, items: [...genesis.items, ...items] });
    const runner = StoredRunner.from(withAmmo(ammo("Gel Rounds", 5), ammo("Tracers", 5)));
    const tracers = runner.item("Tracers ×5");
    runner.update(withAmmo(ammo("Tracers", 2)));
    expect(runner.items.filter(({ key }) => key.startsWith("gear:ammo"))).toEqual([
      expect.objectContaining({ id: tracers.id, key: "gear:ammo", name: "Tracers ×2" }),
    ]);
  });

  it("when it has been renamed by hand", () => {
    const runner = StoredRunner.from(generic);
    runner.rename(runner.item("Long Rifle"), "Bertha");
    runner.update(edited(generic, (file) => (file.longRangeWeapons[0].damage = "6P")));
    expect(runner.item("Bertha").values.damage).toBe(6);
    expect(runner.item("Long Rifle")).toBeUndefined();
  });

  it("when another shape of file gives it another key", () => {
    const runner = StoredRunner.from(genesis);
    const before = runner.items.map(({ id }) => id);
    const rekeyed = edited(genesis, ({ items }) => {
      for (const { type, data } of items) if (type === "gear") data.genesisID = `new_${data.genesisID}`;
    });
    expect(runner.update(rekeyed).causes).toEqual({});
    expect(runner.items.map(({ id }) => id)).toEqual(before);
    expect(runner.item("Boat Knife").key).toBe("weapon:newboatknife");
  });

  it("when it was added by hand before the file had it", () => {
    const runner = StoredRunner.from(generic);
    runner.add({ name: "rope", type: "gear", system: { kind: "gear", armour: 1, active: true } });
    const { causes } = runner.update(edited(generic, ({ items }) => items.push({ name: "Rope" })));
    expect(causes).toEqual({ both: ["gear:rope name", "gear:rope armour"] });
    expect(runner.item("rope")).toMatchObject({ key: "gear:rope", values: { armour: 1 } });
  });

  it("and a copy of it is left alone", () => {
    const runner = StoredRunner.from(generic);
    runner.items.push({ ...structuredClone(runner.item("Long Rifle")), id: "copy" });
    runner.update({ ...generic, longRangeWeapons: [] });
    expect(runner.item("Long Rifle")).toMatchObject({ id: "copy", key: "" });
  });

  it("and fists that we added change no fists that the sheet has", () => {
    const runner = StoredRunner.from(generic);
    runner.update(edited(generic, (file) => (file.closeCombatWeapons[1].damage = "4P")));
    runner.update(edited(generic, (file) => file.closeCombatWeapons.pop()));
    expect(runner.item("Unarmed").values).toMatchObject({ damage: 4, stun: false });
  });
});

describe("with no snapshot", () => {
  it("each differing value is a conflict, and so is an item that may have been deleted or edited", () => {
    const runner = editByHand(StoredRunner.withoutSnapshot(generic));
    runner.discarded.add("gear:toolkit:2");
    runner.items = runner.items.filter(({ key }) => key !== "gear:toolkit:2");
    const file = edited(generic, ({ attributes, armors, qualities, augmentations }) => {
      Object.assign(attributes[0], { points: 5, modifiedValue: 5 });
      armors.pop();
      qualities.pop();
      augmentations.push({ name: "Spare Lung" });
    });
    expect(runner.update(file).causes).toEqual({
      both: [
        "concept",
        "attributes.body.base",
        FIREARMS,
        "weapon:longrifle damage",
        "+weapon:shockstick",
        "+gear:toolkit:2",
        "-Racing Suit",
      ],
      file: ["+gear:sparelung", "-Steady Hands"],
    });
  });

  it("a penalty that was read into an unfinished pool is a conflict, until somebody has been asked", () => {
    const runner = StoredRunner.withoutSnapshot(UNFINISHED);
    const bonus = "skills.engineering.bonus";
    runner.values[bonus] = -10;
    expect(runner.update(UNFINISHED, { wasAsked: false }).causes).toEqual({ both: [bonus] });
    runner.update(UNFINISHED, { take: [bonus] });
    expect(runner.values[bonus]).toBe(0);
  });

  it("the double of a thing that stood in two lists goes", () => {
    const runner = StoredRunner.withoutSnapshot(generic);
    runner.items.push({ ...runner.item("Head Jack"), id: "double", key: "gear:headjack:2" });
    const file = edited(generic, ({ items }) => items.push({ name: "Head Jack" }));
    expect(runner.update(file).causes).toEqual({ file: ["-Head Jack"] });
    expect(runner.item("Head Jack").key).toBe("gear:headjack");
  });

  it.each(["{", "null", '{"version":2,"runner":{},"items":{},"open":[],"noted":""}', '{"version":1}'])(
    "that can be read, as with %s, the sheet wins too",
    (snapshot) => {
      const runner = StoredRunner.from(generic);
      runner.imported.snapshot = snapshot;
      expect(runner.update(edited(generic, (file) => setFirearms(file, 5))).causes).toEqual({
        both: [FIREARMS],
      });
    },
  );
});

describe("whose file it is", () => {
  const nameless = (file) => ({ ...file, name: null, streetName: null });
  const handMade = (name) => {
    const runner = new StoredRunner();
    Object.assign(runner.values, { name, "attributes.body.base": 6, "skills.stealth.rank": 2 });
    return runner;
  };
  const renamedByHand = StoredRunner.from(generic);
  renamedByHand.values.name = "Spark Plug";

  it.each([
    ["a new runner", new StoredRunner(), generic, "blank"],
    ["one made by hand, of its name", handMade("zündfunke"), generic, "same"],
    ["one made by hand, of another name", handMade("Kestrel"), generic, "stranger"],
    ["one renamed by hand", renamedByHand, generic, "same"],
    ["one renamed in the file", StoredRunner.from(generic), { ...generic, streetName: "Funke" }, "renamed"],
    ["another runner", StoredRunner.from(generic), genesis, "stranger"],
    [
      "another runner of that name",
      StoredRunner.from(generic),
      { ...genesis, name: "Zündfunke" },
      "stranger",
    ],
    ["its runner, though it has no name", StoredRunner.from(generic), nameless(generic), "same"],
    ["another nameless runner", StoredRunner.from(nameless(generic)), nameless(genesis), "stranger"],
  ])("into %s", (_, runner, file, kinship) => {
    expect(runner.update(file).kinship).toBe(kinship);
  });

  it("a runner made by hand keeps what was typed, and gets the rest", () => {
    const runner = handMade("Zündfunke");
    expect(runner.update(generic).causes).toMatchObject({
      both: ["attributes.body.base"],
      sheet: ["skills.stealth.rank"],
    });
    expect(runner.values).toMatchObject({ "attributes.body.base": 6, "attributes.logic.base": 5 });
  });

  it("the same file is still its runner's, however much has been changed by hand", () => {
    const runner = StoredRunner.from({ ...generic, metaType: "" });
    for (const id of ["body", "agility", "logic", "charisma"]) runner.values[`attributes.${id}.base`] = 9;
    runner.items = [];
    expect(runner.update({ ...generic, metaType: "" }).kinship).toBe("same");
    expect(runner.values["attributes.body.base"]).toBe(9);
  });

  it("a nameless file does not rename its runner", () => {
    const runner = StoredRunner.from(generic);
    runner.update(nameless(generic));
    expect(runner.values.name).toBe("Zündfunke");
  });

  it.each([
    [genesis, generic],
    [generic, eden],
    [eden, commlink],
  ])("another character's file replaces the runner whole (%#)", (first, second) => {
    const runner = StoredRunner.from(first);
    runner.values["skills.stealth.rank"] = 6;
    runner.update(second);
    expect(runner.state).toEqual(StoredRunner.from(second).state);
  });
});

it("any run of updates leaves an unedited runner as a fresh import of the last file would", () => {
  const thing = fc.record({
    name: fc.constantFrom("Rope", "Lamp", "Patch"),
    id: fc.constantFrom(undefined, "kit", "rope"),
    count: fc.integer({ min: 1, max: 3 }),
  });
  const armour = fc.record({
    name: fc.constantFrom("Coat", "Vest"),
    rating: fc.integer({ min: 1, max: 3 }),
    isIgnored: fc.boolean(),
  });
  const file = fc
    .record({
      items: fc.array(thing, { maxLength: 6 }),
      armors: fc.array(armour, { maxLength: 3 }),
      freeKarma: fc.nat(9),
    })
    .map((parts) => ({ ...generic, ...parts }));
  const property = fc.property(file, fc.array(file, { minLength: 1, maxLength: 4 }), (first, later) => {
    const runner = StoredRunner.from(first);
    for (const next of later)
      expect(Object.keys(runner.update(next).causes).filter((cause) => cause !== "file")).toEqual([]);
    const fresh = StoredRunner.from(later.at(-1));
    expect(runner.state).toEqual(fresh.state);
    expect(runner.items).toHaveLength(fresh.items.length);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

it("keeps a snapshot of under 60 bytes for each plain item", () => {
  const items = Array.from({ length: 1000 }, (_, index) => ({ name: `Thing ${index}` }));
  const size = (file) => StoredRunner.from(file).imported.snapshot.length;
  expect((size({ ...generic, items }) - size(generic)) / items.length).toBeLessThan(60);
});
