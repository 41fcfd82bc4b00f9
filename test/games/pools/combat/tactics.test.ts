// Actions do what they say, in an attack, in a defence and with one click (C2, C3, C5, C8, C10).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  itemOf,
  NOW,
  outcome,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import {
  boostField,
  damageOf,
  edgeOf,
  gear,
  headline,
  KESTREL,
  MOTH,
  nextRound,
  parts,
  roll,
  rolling,
  scoring,
  startFight,
  targets,
  varied,
  weapon,
  withEdge,
} from "../helpers.ts";
import { actionsOf, skirmish, statusesOf } from "./fights.ts";

test("aim adds up, a shot is called, and a pool is split (C2, W3, W4)", async ({ table }) => {
  const { gm, player, kestrel, one, two } = await skirmish(table);
  await update(gm, kestrel, { "system.skills.firearms.rank": 5 });
  await startFight(gm, kestrel, one.actor, two.actor);
  const sheet = await player.openSheet(kestrel);

  await test.step("W3: four rounds of aim, the last in the dialog", async () => {
    for (let round = 1; round <= 3; round++) {
      await press(player, sheet, "Take Aim");
      await expect(gm.lastCard).toContainText(`Aiming ${round}`);
      expect(await refusal(player, "spendAction", kestrel, "takeAim")).toBe(
        "Kestrel has taken aim in this round already.",
      );
      await nextRound(gm);
    }
    const card = await rolling(player, [6, 5, 5, 5, 3, 2, 2, 1], () =>
      call(player, "attack", kestrel, "Assault rifle", {
        target: one.actor,
        aim: true,
        callShot: true,
        ...NOW,
      }),
    );
    await expect(player.card(card)).toContainText("−1 Major action · −2 Minor actions");
    await rolling(gm, [...scoring(2, 4), ...scoring(1, 2)], () => call(gm, "settle", card));
    expect([(await damageOf(gm, one.actor)).physical, await actionsOf(gm, kestrel)]).toEqual([
      7,
      "0 Major, 0 Minor",
    ]);
    expect(await statusesOf(gm, kestrel)).toEqual([]);
    await call(gm, "undo", card);
  });

  await test.step("aim is lost after a round with none", async () => {
    await nextRound(gm);
    await press(player, sheet, "Take Aim");
    await nextRound(gm);
    await nextRound(gm);
    expect(await statusesOf(gm, kestrel)).toEqual([]);
  });

  await test.step("W4: two targets and a pistol preselect Multiple Attacks", async () => {
    await update(gm, kestrel, { "system.skills.firearms.rank": 7 });
    await player.target(one.token, two.token);
    await press(player, sheet, "Heavy pistol");
    await expect(headline(dialog(player))).toHaveText("5 dice");
    await boostField(dialog(player)).selectOption("Anticipation (4 Edge)");
    await expect(headline(dialog(player))).toHaveText("11 dice");
    await boostField(dialog(player)).selectOption("–");
    await dialog(player)
      .getByRole("checkbox", { name: /^Take Aim/ })
      .check();
    await rolling(player, [...scoring(3, 6), ...scoring(0, 6)], () => confirm(player));
    await expect(targets(gm.lastCard)).toHaveText(["Ganger 1 3 hits To defend", "Ganger 2 0 hits To defend"]);
    await rolling(gm, [...scoring(1, 4), ...scoring(2, 2), ...scoring(1, 4)], () =>
      press(gm, gm.lastCard, /^Settle/),
    );
    await expect(targets(player.lastCard)).toHaveText(["Ganger 1 3 Physical", "Ganger 2 Gets clear"]);
    await expect(button(sheet, "Reload: Heavy pistol (8/10)")).toBeVisible();
    expect(await actionsOf(gm, kestrel)).toBe("0 Major, 0 Minor");
  });
});

test("a defender is offered what they can afford, and cover counts (C2, C3, W5)", async ({ table }) => {
  const { gm, player, kestrel, one } = await skirmish(table);
  const { attributes, skills } = KESTREL.system;
  await update(gm, kestrel, {
    system: {
      attributes: { ...attributes, reaction: { base: 4 }, willpower: { base: 4 } },
      skills: { ...skills, athletics: { rank: 2 } },
    },
  });
  await update(gm, await itemOf(gm, one.actor, "Zip gun"), { "system.ratings.near": 12 });
  await startFight(gm, kestrel, one.actor);
  const sheet = await player.openSheet(kestrel);
  const shot = (options = {}) =>
    rolling(gm, scoring(3, 4), () =>
      call(gm, "attack", one.actor, "Zip gun", { target: kestrel, overspend: true, ...options, ...NOW }),
    );
  const guards = () => player.lastCard.getByRole("button", { name: /\((Minor|Major)\)/ });

  await test.step("W5: Cover II, Full Defense and Dodge", async () => {
    await press(player, sheet, "Take Cover II");
    await shot();
    await expect(gm.lastCard).toContainText("Attack Rating 12 against Defense Rating 9.");
    expect(await edgeOf(gm, one.actor)).toBe(3);
    // 4 or more hits on 11 dice, and on 13.
    await expect(guards()).toHaveText(["Dodge +2 · 53%", "Hit the Dirt +2 · 53%", "Full Defense +4 · 68%"]);
    await press(player, player.lastCard, "Defend with options…");
    await dialog(player)
      .getByRole("radio", { name: /^Dodge/ })
      .check();
    await dialog(player)
      .getByRole("checkbox", { name: /^Full Defense/ })
      .check();
    await rolling(player, scoring(4, 15), () => confirm(player));
    expect([await actionsOf(gm, kestrel), await statusesOf(gm, kestrel)]).toEqual([
      "0 Major, 0 Minor",
      ["cover 2", "fullDefense"],
    ]);
  });

  await test.step("Full Defense lasts the round, and nothing else is left", async () => {
    const card = await shot({ favours: "defender" });
    await expect(guards()).toHaveCount(0);
    expect(await refusal(player, "defend", card, kestrel, { guard: "dodge", ...NOW })).toMatch(
      /too few actions left.*Dodge/,
    );
    expect(await refusal(player, "defend", card, kestrel, { guard: "block", ...NOW })).toBe(
      "Block would not help Kestrel with this roll.",
    );
    await rolling(player, scoring(4, 13), () => press(player, player.lastCard, "Defend"));
    expect(await edgeOf(gm, kestrel)).toBe(5);
  });

  await test.step("an attack from cover takes a Minor and earns nothing, and moving ends the cover", async () => {
    await nextRound(gm);
    await rolling(player, scoring(0, 8), () =>
      call(player, "attack", kestrel, "Heavy pistol", { target: one.actor, favours: "attacker", ...NOW }),
    );
    expect([await actionsOf(gm, kestrel), await edgeOf(gm, kestrel)]).toEqual(["0 Major, 1 Minor", 5]);
    await press(player, sheet, "Move");
    await expect(gm.lastCard).toContainText(/Up to 10 m\..*−1 Minor action · Cover ends/s);
  });

  await test.step("Hit the Dirt is one click, and leaves the defender Prone", async () => {
    await nextRound(gm);
    await shot();
    await rolling(player, scoring(4, 9), () => press(player, player.lastCard, /^Hit the Dirt/));
    expect(await refusal(player, "spendAction", kestrel, "sprint")).toBe(
      "A status keeps Kestrel from this: Sprint.",
    );
    await press(player, sheet, "Stand Up");
    await rolling(player, scoring(2, 6), () => press(player, sheet, "Sprint"));
    await expect(outcome(gm.lastCard)).toHaveText("17 m 2 hits");
    expect(await actionsOf(gm, kestrel)).toBe("0 Major, 0 Minor");
  });
});

test("Edge actions, and what elements leave behind (C8, C10)", async ({ table }) => {
  const gm = await table.seat("gm");
  const blade = weapon("Frost knife", { kind: "blade", damage: 3, element: "cold", ratings: { close: 6 } });
  const moth = await gm.createActor(
    varied(MOTH, { ...withEdge(7), skills: { closeCombat: { rank: 3 }, influence: { rank: 2 } } }, blade),
  );
  const kestrel = await gm.createActor(varied(KESTREL, {}, gear("Helmet", { armour: 1 })));
  /** It hits with 2 net hits, and nothing is soaked. */
  async function stab(boost: string, dice: number, soaks = true) {
    await update(gm, moth, { "system.edge.value": 7 });
    const card = await rolling(gm, scoring(2, dice), () =>
      call(gm, "attack", moth, "Frost knife", { target: kestrel, boost, ...NOW }),
    );
    await rolling(gm, scoring(0, soaks ? 10 : 6), () => call(gm, "settle", card));
    const result = [
      await damageOf(gm, kestrel),
      await statusesOf(gm, kestrel),
      await gm.read(kestrel, "system.stats.defenseRating"),
    ];
    await call(gm, "undo", card);
    return result;
  }

  expect(await stab("shank", 4)).toEqual([{ physical: 7, stun: 0 }, ["chilled", "prone"], 7]);
  await expect(gm.lastCard).toContainText("Chilled · Armoured jacket: −1 armour");
  expect(await stab("vitals", 6)).toEqual([{ physical: 8, stun: 0 }, ["chilled", "prone"], 7]);
  expect(await stab("knockoutBlow", 6)).toEqual([{ physical: 0, stun: 10 }, ["prone", "unconscious"], 8]);
  expect(await stab("disarm", 6, false)).toEqual([{ physical: 0, stun: 0 }, ["disarmed"], 8]);
  expect(await refusal(gm, "attack", kestrel, "Heavy pistol", { boost: "shank", ...NOW })).toBe(
    "Shank would not help Kestrel with this roll.",
  );

  await update(gm, moth, { "system.edge.value": 7 });
  const speech = await roll(gm, moth, [...scoring(3, 6), ...scoring(5, 8)], {
    test: "influence",
    boost: "bigSpeech",
  });
  await expect(parts(await threadCard(gm, speech))).toHaveText([
    "Influence +2",
    "Charisma +4",
    "Big Speech +2",
  ]);
  await expect(outcome(gm.card(speech))).toHaveText("5 hits");
});
