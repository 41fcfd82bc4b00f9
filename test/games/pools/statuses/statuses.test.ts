// Statuses are set, shown, and end by themselves (C1).
import { expect, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  NOW,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, iconsOf, shoot, skirmish, statusesOf, takeIt } from "../combat/fights.ts";
import {
  boostField,
  edgeOf,
  endFight,
  field,
  headline,
  nextRound,
  parts,
  previousRound,
  roll,
  scoring,
  startFight,
} from "../helpers.ts";

test(
  "statuses change pools and initiative, and run out with no GM (C1, W1)",
  { tag: "@versions" },
  async ({ table }) => {
    const { gm, player, kestrel } = await skirmish(table);
    await update(gm, kestrel, { "system.skills.firearms.rank": 6, "system.physical.value": 4 });
    await startFight(gm, kestrel);
    await gm.run(async () => void (await game.combat.turns[0].update({ initiative: 14 })));
    await gm.close();
    const sheet = await player.openSheet(kestrel);
    const score = () => player.run(() => game.combat.turns[0].initiative);

    await test.step("from the sheet and from a macro", async () => {
      await press(player, sheet, "Add a status");
      await field(dialog(player), "Status").selectOption("Fatigued");
      await field(dialog(player), "II").check();
      await confirm(player);
      await call(player, "setStatus", kestrel, "zapped");
      expect(await statusesOf(player, kestrel)).toEqual(["fatigued 2", "zapped"]);
      expect(await iconsOf(player, kestrel)).toEqual(["Fatigued II", "Zapped"]);
      expect(await score()).toBe(12);
      const card = await roll(player, kestrel, scoring(1, 4), { test: "firearms" });
      await expect(parts(player.card(card))).toHaveText([
        "Firearms +6",
        "Agility +4",
        "Wounds −1",
        "Fatigued II −4",
        "Zapped −1",
      ]);
      await roll(player, kestrel, scoring(1, 4), { test: "soak" });
    });

    await test.step("Zapped lasts two rounds, and is back when the round is", async () => {
      await nextRound(player);
      expect(await score()).toBe(12);
      await nextRound(player);
      expect([await statusesOf(player, kestrel), await score()]).toEqual([["fatigued 2"], 14]);
      await expect(button(sheet, "Zapped")).toHaveCount(0);
      await previousRound(player);
      expect(await score()).toBe(12);
      await press(player, sheet, "End: Zapped");
      await call(player, "setStatus", kestrel, "Fatigued", { level: 0 });
      expect([await iconsOf(player, kestrel), await score()]).toEqual([[], 14]);
    });

    await test.step("Dazed bars Edge, Blinded III an attack, and Petrified every action", async () => {
      await call(player, "setStatus", kestrel, "dazed");
      expect(await refusal(player, "rollPool", kestrel, { dice: 3, boost: "addEdge", ...NOW })).toBe(
        "Kestrel cannot spend Edge: Dazed.",
      );
      await call(player, "setStatus", kestrel, "blinded", { level: 3 });
      expect(await refusal(player, "attack", kestrel, "Heavy pistol", NOW)).toBe(
        "This test fails for Kestrel: Blinded III.",
      );
      await call(player, "setStatus", kestrel, "blinded", { level: 1 });
      await press(player, sheet, /^Perception/);
      await expect(boostField(dialog(player))).toHaveCount(0);
      await dialog(player)
        .getByRole("checkbox", { name: /^It needs sight/ })
        .check();
      await expect(headline(dialog(player))).toHaveText("1 die");
      await call(player, "setStatus", kestrel, "petrified");
      expect([await actionsOf(player, kestrel), await edgeOf(player, kestrel)]).toEqual([
        "0 Major, 0 Minor",
        4,
      ]);
    });

    await test.step("bad input names its cause", async () => {
      expect(await refusal(player, "setStatus", kestrel, "fatigued", { level: 4 })).toMatch(/level.*0 to 3/i);
      expect(await refusal(player, "setStatus", kestrel, "hungry")).toMatch(/hungry/);
      expect(await refusal(player, "setStatus", kestrel, undefined, NOW)).toMatch(/status/i);
    });
  },
);

test(
  "unconscious and dead follow the monitors, and the HUD sets the rest",
  { tag: "@versions" },
  async ({ table }) => {
    const { gm, player, kestrel, one, two } = await skirmish(table);
    await startFight(gm, kestrel, one.actor, two.actor);
    const isDefeated = () =>
      player.run((uuid) => game.combat.turns.find(({ actor }) => actor.uuid === uuid).isDefeated, one.actor);

    await test.step("by a card, and back by its Undo", async () => {
      const card = await shoot(player, kestrel, 6, one.actor);
      await takeIt(gm, card, one.actor);
      await call(gm, "apply", card);
      await expect(await threadCard(player, card)).toContainText(
        "Applied Ganger 1: +10 Physical · Prone · Unconscious",
      );
      expect([await iconsOf(player, one.actor), await isDefeated()]).toEqual([
        ["Unconscious (overlay)", "Prone"],
        true,
      ]);
      expect(await refusal(gm, "setStatus", one.actor, "unconscious", { level: 0 })).toBe(
        "Ganger 1 is Unconscious by their damage. Heal some of it, or undo it.",
      );
      await call(gm, "undo", card);
      expect([await statusesOf(player, one.actor), await isDefeated()]).toEqual([[], false]);
    });

    await test.step("by a typed figure, and by hand", async () => {
      await update(gm, one.actor, { "system.physical.value": 13 });
      expect(await statusesOf(player, one.actor)).toEqual(["dead"]);
      await update(gm, one.actor, { "system.physical.value": 0 });
      await gm.clickStatus(one.token, "unconscious");
      expect([await gm.read(one.actor, "system.stats.state"), await isDefeated()]).toEqual([
        "unconscious",
        true,
      ]);
      await gm.clickStatus(one.token, "unconscious");
      expect(await isDefeated()).toBe(false);
    });

    await test.step("the HUD asks for a level, and one status can end another", async () => {
      await gm.clickStatus(two.token, "burning");
      await field(dialog(gm), "Level").fill("3");
      await confirm(gm);
      expect(await statusesOf(player, two.actor)).toEqual(["burning 3"]);
      await gm.clickStatus(two.token, "chilled");
      expect(await statusesOf(player, two.actor)).toEqual(["chilled"]);
      await endFight(gm);
      expect(await statusesOf(player, two.actor)).toEqual([]);
    });

    await test.step("a status that an Active Effect gives counts once, and can be ended", async () => {
      await gm.run(async (uuid) => {
        await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [
          { name: "Down", statuses: ["prone"], showIcon: 2 },
        ]);
      }, kestrel);
      expect([await statusesOf(gm, kestrel), await iconsOf(gm, kestrel)]).toEqual([["prone"], ["Down"]]);
      await call(player, "spendAction", kestrel, "standUp");
      expect(await statusesOf(gm, kestrel)).toEqual([]);
    });
  },
);
