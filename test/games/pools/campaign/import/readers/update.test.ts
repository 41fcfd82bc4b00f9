// What the next import does to money, contacts, SINs and the bonuses of implants.
import { describe, expect, test } from "vitest";
import { samurai } from "../../../import/fixtures/campaign.ts";
import { edited } from "../../../import/fixtures/index.ts";
import { StoredRunner } from "../../../import/readers/stored-runner.ts";

const { genesis, generic } = samurai;
const REACTION = "attributes.reaction.bonus";
const named = (file, name) => file.items.find((item) => item.name === name);

describe.each(Object.entries(samurai))("the %s file", (_, file) => {
  test("changes nothing when it comes again", () => {
    expect(StoredRunner.from(file).update(file).causes).toEqual({});
  });

  test("makes of a runner from the last release what a fresh import would, and asks nothing", () => {
    const [runner, fresh] = [StoredRunner.beforeCampaign(file), StoredRunner.from(file)];
    const { causes, summary, kinship } = runner.update(file);
    expect([Object.keys(causes), kinship]).toEqual([["file"], "same"]);
    expect(summary).toEqual(fresh.update(file).summary);
    expect(runner.state).toEqual(fresh.state);
    expect(runner.update(file).causes).toEqual({});
  });

  test("does not double the bonuses of a runner with no snapshot", () => {
    const runner = StoredRunner.beforeCampaign(file);
    runner.imported.snapshot = "";
    expect(runner.update(file).summary).toEqual(StoredRunner.from(file).update(file).summary);
  });
});

describe("what moved in play", () => {
  const played = () => {
    const runner = StoredRunner.from(generic);
    Object.assign(runner.values, { nuyen: 20000, heat: 5, reputation: 1 });
    runner.item("Mother Tern").values.loyalty = 1;
    runner.item("Loft over the yard").values.paid = 0;
    return runner;
  };

  test("stays, and counts once when the file has caught up", () => {
    const runner = played();
    const state = structuredClone(runner.state);
    expect(Object.keys(runner.update(generic).causes)).toEqual(["sheet"]);
    const later = edited(generic, (file) => {
      Object.assign(file, { nuyen: 20000, heat: 5, reputation: 1 });
      file.contacts[0].loyalty = 1;
      file.lifestyles[0].paidMonths = 0;
    });
    expect(runner.update(later).causes).toEqual({});
    expect(runner.state).toEqual(state);
  });

  test("is a conflict where the file has moved it too", () => {
    const runner = played();
    expect(runner.update({ ...generic, nuyen: 9000 }).causes.both).toEqual(["nuyen"]);
    expect(runner.values.nuyen).toBe(20000);
  });

  test("is left alone by a file that lacks it", () => {
    const runner = StoredRunner.from(generic);
    runner.update(edited(genesis, ({ data }) => delete data.nuyen));
    expect(runner.values).toMatchObject({ nuyen: 12500, heat: 3, reputation: -2, totalKarma: 40, karma: 12 });
    expect(runner.item("Mother Tern").values.favours).toBe(1);
    expect(runner.item("Ada Brandt").values.licences).toHaveLength(2);
  });

  test("Karma that has paid for a rank is not taken again", () => {
    const runner = StoredRunner.from(generic);
    Object.assign(runner.values, { karma: 895, "skills.stealth.rank": 1 });
    const purchases = [{ kind: "skill", id: "stealth", rank: 1, lost: 0, name: "", paid: 5 }];
    Object.assign(runner, { purchases });
    runner.update(generic);
    runner.update(generic);
    expect(runner.values).toMatchObject({ karma: 895, "skills.stealth.rank": 1 });
  });

  test("licences are merged one by one", () => {
    const runner = StoredRunner.from(generic);
    const { values } = runner.item("Ada Brandt");
    values.licences = [...values.licences, { name: "Boats", rating: 3 }];
    runner.update(
      edited(generic, ({ licenses }) => {
        licenses[0] = { name: "Drones", sin: "Ada Brandt", rating: 1 };
        licenses[1].rating = 4;
      }),
    );
    expect(runner.item("Ada Brandt").values.licences).toEqual([
      { name: "Driving", rating: 4 },
      { name: "Boats", rating: 3 },
      { name: "Drones", rating: 1 },
    ]);
  });
});

describe("a bonus", () => {
  test("leaves a figure that was edited, and only once", () => {
    const runner = StoredRunner.beforeCampaign(genesis);
    runner.values[REACTION] = 3;
    runner.update(genesis);
    expect(runner.values[REACTION]).toBe(1);
    expect(runner.update(genesis).summary.initiative).toBe(11);
  });

  test("stays on the sheet if its item was deleted, or its armour changed", () => {
    const runner = StoredRunner.beforeCampaign(genesis);
    runner.remove("Wired reflexes 2");
    runner.item("Bone lacing").values.armour = 3;
    for (let time = 0; time < 2; time++)
      expect(runner.update(genesis).summary).toMatchObject({
        initiative: 10,
        initiativeDice: 3,
        defenseRating: 13,
      });
    expect(runner.item("Wired reflexes 2")).toBeUndefined();
  });

  test("goes for good with an item that had it", () => {
    const runner = StoredRunner.from(genesis);
    runner.remove("Wired reflexes 2");
    expect(runner.update(genesis).summary).toMatchObject({ initiative: 8, initiativeDice: 1 });
  });

  test("that was typed in for a new implant moves to it when the file has caught up", () => {
    const before = edited(genesis, (file) => {
      file.items = file.items.filter(({ name }) => name !== "Muscle Toner");
      file.data.attributes.agi.mod = 0;
    });
    const runner = StoredRunner.from(before);
    runner.values["attributes.agility.bonus"] = 2;
    runner.add({ name: "Muskelstraffung", type: "gear", system: {} });
    runner.update(genesis);
    expect(runner.values["attributes.agility.bonus"]).toBe(0);
    expect(runner.items.filter(({ values }) => values.gives?.agility === 2)).toHaveLength(1);
    expect(runner.items).toHaveLength(StoredRunner.from(genesis).items.length);
  });

  test("that was typed in where the file is silent does not count twice", () => {
    const runner = StoredRunner.beforeCampaign(generic);
    runner.values["physical.bonus"] = 3;
    expect(runner.update(generic).summary.physicalBoxes).toBe(14);
  });

  test("that is a penalty leaves the sheet too", () => {
    const file = edited(genesis, ({ items, data }) => {
      items.push({ name: "Glass Jaw 2", type: "quality", data: {} });
      data.stun.mod = -2;
    });
    const runner = StoredRunner.beforeCampaign(file);
    runner.values["stun.bonus"] = -3;
    expect([runner.update(file).summary.stunBoxes, runner.values["stun.bonus"]]).toEqual([7, -1]);
  });

  test("follows a better implant, and an edit of it is the sheet's", () => {
    const runner = StoredRunner.from(genesis);
    runner.item("Muscle Toner 2").values.gives = { agility: 1 };
    expect(runner.update(genesis).causes).toEqual({ sheet: ["~gear:muscletoner"] });
    const better = edited(genesis, (file) => {
      Object.assign(named(file, "Wired reflexes 2"), { name: "Wired reflexes 3" }).data.genesisID =
        "wired_reflexes3";
      file.data.attributes.rea.mod = 3;
      file.data.initiative.physical = { mod: 11, dice: 4 };
    });
    expect(runner.update(better).summary).toMatchObject({ initiative: 11, initiativeDice: 4 });
    expect(runner.item("Wired reflexes 3").values.gives).toEqual({ reaction: 3, initiativeDice: 3 });
  });
});
