// What sheets show that needs no screen: portraits, the order of lists, and the Goal's buttons.
import { KESTREL } from "../../games/pools/helpers.ts";
import { character, gmAndPlayer } from "../../games/skills/helpers.ts";
import { expect, test } from "../../support/index.ts";
import { confirm, newest, press } from "../../support/play.ts";

test("new actors get different portraits of their own game, and their tokens the same", async ({ table }) => {
  const gm = await table.seat("gm");
  for (const [played, types] of Object.entries({
    skills: ["character", "npc"],
    pools: ["runner", "grunt"],
  })) {
    const pictures = new Set<string>();
    for (let count = 0; count < 12; count++) {
      const actor = await gm.createActor({ name: "Twin", type: types[count % 2] });
      const img = await gm.read(actor, "img");
      expect(img).toContain(`portrait-${played}-`);
      expect(await gm.read(actor, "prototypeToken.texture.src")).toBe(img);
      expect(await gm.run(async (path) => (await fetch(path)).ok, img), img).toBe(true);
      pictures.add(img);
    }
    expect(pictures.size).toBe(12);
  }
  const chosen = "systems/legend-and-edge/icons/flaw.svg";
  expect(await gm.read(await gm.createActor({ name: "Kit", type: "npc", img: chosen }), "img")).toBe(chosen);
});

test("a German sheet lists skills, tests and Categories in German order", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "de" });
  const [runner, kit] = [await gm.createActor(KESTREL), await gm.createActor(character())];
  const lists = [
    [runner, ".trained button > span"],
    [runner, "[id$=untrained] button > span"],
    [runner, "[id$=tests] button > span"],
    [kit, ".le-category h3"],
    [kit, ".le-locked .le-link"],
  ];
  for (const [actor, selector] of lists) {
    const names = (await (await gm.openSheet(actor)).locator(selector).allTextContents()).map((one) =>
      one.trim(),
    );
    expect(names.length, selector).toBeGreaterThan(2);
    expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "de")));
  }
});

test("Pursue and Defend open a roll for the Goal", async ({ table }) => {
  const { gm, player, kit } = await gmAndPlayer(table);
  const header = (await player.openSheet(kit)).locator(".le-header");
  await expect(header).toContainText("can still earn a Legend Die");
  for (const goal of ["Pursue", "Defend"]) {
    await press(player, header, goal);
    await confirm(player);
    expect(await gm.read(`ChatMessage.${await newest(gm)}`, "system.roll.goal")).toBe(goal.toLowerCase());
  }
});

test("a character's sheet opens what the table has established", async ({ table }) => {
  const { player, kit } = await gmAndPlayer(table);
  await press(player, await player.openSheet(kit), "Facts and contacts");
  await expect(player.page.locator(".le-declarations")).toHaveCount(1);
});
