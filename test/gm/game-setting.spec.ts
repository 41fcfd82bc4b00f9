// A world that plays one game is not shown the other.
import { KESTREL, setSetting } from "../games/pools/helpers.ts";
import { expect, test } from "../support/index.ts";
import { button } from "../support/play.ts";

test("The world's game setting hides the other game, and deletes nothing", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(KESTREL);
  await gm.createActor({ name: "Kit", type: "character" });
  const offered = async (document: "Actor" | "Item") => {
    await gm.run((name) => void CONFIG[name].documentClass.createDialog(), document);
    const options = gm.window(/^Create/).locator("select[name=type] option");
    await expect(options.first()).toBeAttached();
    const types = await options.evaluateAll((all) => all.map((option: any) => option.value));
    await gm.closeWindows();
    return types.sort((a, b) => a.localeCompare(b));
  };
  const packs = await gm.sidebar("compendium");
  const [weapons, tricks] = ["weapons", "tricks"].map((name) => packs.locator(`[data-pack$=".${name}"]`));

  await setSetting(gm, "game", "pools");
  expect([await offered("Actor"), await offered("Item")]).toEqual([
    ["grunt", "host", "ic", "runner", "spirit", "sprite", "vehicle"],
    "ammunition complexForm contact device gear identity lifestyle power program spell weapon".split(" "),
  ]);
  await expect(weapons).toBeVisible();
  await expect(tricks).toBeHidden();

  await setSetting(gm, "game", "skills");
  expect(await offered("Actor")).toEqual(["character", "npc"]);
  await expect(weapons).toBeHidden();
  await expect(tricks).toBeVisible();
  await expect(button(await gm.openSheet(kestrel), "Heavy pistol")).toBeVisible();

  await setSetting(gm, "game", "both");
  expect(await offered("Actor")).toEqual([
    "character",
    "grunt",
    "host",
    "ic",
    "npc",
    "runner",
    "spirit",
    "sprite",
    "vehicle",
  ]);
  await expect(weapons).toBeVisible();
  expect(await gm.run(() => game.actors.map(({ name }) => name).sort())).toEqual(["Kestrel", "Kit"]);
});
