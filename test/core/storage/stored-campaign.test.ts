// A campaign that release 0.2.0 stored in the middle of its second run. Every later release must pass this on the same file.
import { figures, pages } from "../../games/pools/campaign/standing/team.ts";
import { damageOf, endFight, nextRound } from "../../games/pools/helpers.ts";
import { samurai } from "../../games/pools/import/fixtures/campaign.ts";
import { importByApi } from "../../games/pools/import/importing.ts";
import { overwatch } from "../../games/pools/matrix/hackers.ts";
import { personaOf } from "../../games/pools/matrix/personas.ts";
import { expect, test } from "../../support/index.ts";
import { call, itemNames, itemOf, NOW, refusal, threadCard } from "../../support/play.ts";
import { currentFormat, messagesOf, openAsGm, storedWorld, uuidOf } from "./stored-world.ts";

/** The first card of each type, and some of what it must say. */
const CARDS: Record<string, RegExp> = {
  legwork: /Vale[^]*The ferry[^]*depth 3 of 10[^]*Applied\s+−100/,
  payday: /Night Ferry[^]*10,000\s¥ each[^]*Heat roll is 11/,
  session: /Silk[^]*Con raised to 1/,
  scan: /The docks[^]*Burned[^]*Ann Grey/,
  payment: /Wren pays Silk 300[^]*For the taxi/,
  spell: /Armor[^]*\+3 Defense Rating[^]*Sustains Armor/,
  summoning: /Air spirit \(Force 3\)[^]*2 services/,
  tasking: /Fault sprite \(Level 2\)[^]*3 tasks/,
  threading: /Sustains Resonance Channel/,
  matrixAction: /Brute Force[^]*User access/,
  icAttack: /Moth[^]*3 hits[^]*To defend/,
  attack: /Group attack[^]*4 hits[^]*Silk[^]*To defend/,
};

test(
  "a campaign that 0.2.0 stored opens whole, and play goes on in it",
  { tag: "@table" },
  async ({ table }) => {
    const world = storedWorld("0.2.0");
    const [silk, wren, amboss, echo, axle, van, moth, spirit, sprite, first, dazed, third] = [
      "Silk",
      "Wren",
      "Amboss",
      "Echo",
      "Axle",
      "Van",
      "Moth",
      "Air spirit",
      "Fault sprite",
      "Ganger 1",
      "Ganger 2",
      "Ganger 3",
    ].map((name) => uuidOf(world, name));
    const card = (type: string, index = 0): string => messagesOf(world, type).at(index)._id;
    await table.load(world);
    const { gm, notices } = await openAsGm(table);
    const player = await table.seat("player1");
    const read = (uuid: string, path: string) => player.read(uuid, `system.${path}`);
    const ofItem = async (name: string, path: string) => read(await itemOf(gm, silk, name), path);
    const STANDING = ["nuyen", "karma", "totalKarma", "reputation", "heat"];

    await test.step("nothing is lost, and nothing is written while the format is current", async () => {
      const [opened, writes] = [await table.dump(), await gm.queue.writes()];
      const isCurrent = (await currentFormat(gm)) === 2;
      if (isCurrent) expect([opened, writes]).toEqual([world, {}]);
      expect(await gm.run(() => [game.actors.size, game.messages.size])).toEqual([
        world.Actor.length,
        world.ChatMessage.length,
      ]);
      expect(await notices()).toMatch(/^(.*up to date.*)?$/);
      for (const [type, says] of Object.entries(CARDS))
        await expect(await threadCard(gm, card(type)), type).toContainText(says);
    });

    await test.step("money, advances, a life and the chronicle", async () => {
      // 1,000 to begin with and 10,000 of pay, less 100 for Vale, 400 for a licence and 4,000 of rent.
      expect(await figures(player, silk, ...STANDING)).toEqual([6500, 8, 16, 1, 1]);
      expect(await figures(player, wren, ...STANDING)).toEqual([9700, 16, 16, 1, 1]);
      expect(await figures(gm, amboss, ...STANDING)).toEqual([12_500, 7, 40, -2, 3]);
      expect([await read(silk, "skills.con.rank"), await read(silk, "knowledge")]).toEqual([1, "Ferries"]);
      expect([await ofItem("Vale", "loyalty"), await ofItem("Loft", "paid")]).toEqual([2, 1]);
      expect(await ofItem("Ann Grey", "licences")).toEqual([{ name: "Pistol", rating: 2 }]);
      expect((await pages(player)).map(([name]) => name)).toEqual(["Night Ferry", "Game session 1"]);
    });

    await test.step("the fight, its statuses, and what is sustained, hacked and driven", async () => {
      expect([await gm.read(silk, "statuses"), await gm.read(dazed, "statuses")]).toEqual([
        ["cover"],
        ["dazed"],
      ]);
      // Body 4, a jacket's 3, 2 of cover and 3 of Armor.
      expect(await read(silk, "stats.defenseRating")).toBe(12);
      expect(await gm.run(() => [game.combat.round, game.combat.combatants.size])).toEqual([2, 7]);
      expect(await personaOf(player, moth)).toMatchObject({ device: "Deck", damage: 2, running: ["browse"] });
      expect(await overwatch(gm, moth)).toBe(1);
      expect([await read(van, "control.mode"), await read(van, "speed")]).toEqual(["jumpedIn", 40]);
      await call(gm, "openDesk");
      await expect(gm.window("GM desk")).toContainText(
        /Ganger group\s+3 of 3 standing[^]*Alerted by Moth[^]*Moth \(User\)[^]*Killer IC/,
      );
      await gm.closeWindows();
    });

    await test.step("the cards that were pending are answered and applied", async () => {
      for (const type of ["scan", "payment"]) await call(player, "apply", card(type));
      await call(player, "buyLegwork", card("legwork"), NOW);
      expect([await read(silk, "nuyen"), await ofItem("Ann Grey", "isBurned")]).toEqual([6700, true]);
      for (const [seat, id] of [
        [player, card("icAttack")],
        [player, card("attack")],
        [gm, card("spell", -1)],
      ] as const) {
        await seat.forceDice(...Array<number>(40).fill(2));
        await call(seat, "settle", id);
      }
      expect([await damageOf(gm, silk), await damageOf(gm, third), await damageOf(gm, first)]).toEqual(
        [6, 4, 0].map((physical) => ({ physical, stun: 0 })),
      );
      expect(await personaOf(player, moth)).toMatchObject({ damage: 10 });
      await nextRound(gm);
      await nextRound(gm);
      expect(await gm.read(dazed, "statuses")).toEqual([]);
      await endFight(gm);
    });

    await test.step("what was owed is spent, and what was begun is ended", async () => {
      for (let owed = 2; owed > 0; owed--) await call(gm, "commandSpirit", spirit, NOW);
      for (let owed = 3; owed > 0; owed--) await call(player, "commandSprite", sprite, NOW);
      expect(await refusal(gm, "commandSpirit", spirit, NOW)).toContain("owes no more");
      expect(await refusal(player, "commandSprite", sprite, NOW)).toContain("owes no more");
      await call(gm, "dropSpell", wren, "Armor");
      await call(player, "jumpOut", axle, NOW);
      expect(await player.run((uuid) => game.system.api.dropForm(uuid, "Resonance Channel"), echo)).toBe(
        true,
      );
      expect(await read(silk, "stats.defenseRating")).toBe(7);
      expect(await read(van, "control.mode")).toBe("autonomous");
    });

    await test.step("an advance is undone, and another outlasts an import", async () => {
      const learned = messagesOf(world, "notice").find(({ system }) => system.label.name === "Ferries");
      await call(player, "undo", learned._id);
      expect([await read(silk, "karma"), await read(silk, "knowledge")]).toEqual([11, ""]);
      expect(await importByApi(gm, samurai.generic, NOW)).toBe(amboss);
      expect(await figures(gm, amboss, "karma", "skills.stealth.rank")).toEqual([7, 1]);
      expect(await itemNames(gm, amboss, "contact")).toEqual(["Mother Tern"]);
    });
  },
);
