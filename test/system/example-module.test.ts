// The example module adds a card kind, a counter and a modifier source, with no change to the system.
import { readFileSync } from "node:fs";
import {
  changes,
  edgeOf,
  KESTREL,
  MOTH,
  parts,
  roll,
  scoring,
  track,
  varied,
  withEdge,
} from "../games/pools/helpers.ts";
import { expect, test } from "../support/index.ts";
import { age, button, call, callAtOnce, NOW, press, update } from "../support/play.ts";

const ON_TABLE = { tag: "@table" };

async function setUp(table, kestrelData = KESTREL) {
  table.addModule("examples/rally");
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(kestrelData, one);
  const moth = await gm.createActor(MOTH, two);
  const rally = (words = "") =>
    one.run(
      ([by, ally, said]) =>
        game.system.api.rally(by, fromUuidSync(ally), said).then(
          ({ id }) => id,
          ({ message }) => message,
        ),
      [kestrel, moth, words],
    );
  return { gm, one, two, kestrel, moth, rally, momentum: () => gm.read(moth, "system.momentum") };
}

test("a rallying cry is paid, applied, felt in a roll and undone", ON_TABLE, async ({ table }) => {
  const { gm, one, two, kestrel, moth, rally, momentum } = await setUp(table);
  const cry = await rally("<b>On your feet!</b>");
  expect([await edgeOf(gm, kestrel), await momentum()]).toEqual([3, 0]);
  await expect(two.card(cry)).toContainText("Rallies Moth");
  await expect(two.card(cry)).toContainText("<b>On your feet!</b>");
  await expect(changes(two.card(cry))).toHaveText(["Done −1 Edge", "Pending Moth: +2 Momentum"]);
  await expect(button(one.card(cry), /^Apply/)).toHaveCount(0);

  await press(two, two.card(cry), /^Apply/);
  expect(await momentum()).toBe(2);
  const sneaking = await roll(two, moth, scoring(2, 7), { test: "stealth" });
  await expect(parts(two.card(sneaking))).toContainText(["Momentum +2"]);
  // A defence is no action.
  await roll(two, moth, scoring(2, 4), { test: "defense" });

  const sheet = await two.openSheet(moth);
  await expect(track(sheet, "Momentum: 2")).toHaveCount(1);
  await expect(sheet.locator(".le-history")).toContainText("Rallying cry +2 Momentum");
  await sheet.getByRole("tab", { name: /^Modifiers/ }).click();
  await expect(sheet.locator(".le-modifiers")).toContainText("Momentum +2 dice on actions");

  await press(two, two.card(cry), "Undo");
  expect(await momentum()).toBe(0);
  await roll(two, moth, scoring(2, 5), { test: "stealth" });
  await press(one, one.card(cry), "Take back");
  expect(await edgeOf(gm, kestrel)).toBe(4);
});

test("two who apply at once add it once, and its limit holds", ON_TABLE, async ({ table }) => {
  const { gm, one, two, rally, momentum } = await setUp(table);
  const cry = await rally();
  await callAtOnce([gm, two], "apply", cry);
  expect(await momentum()).toBe(2);
  await press(one, one.card(cry), "Rally again");
  await press(two, two.lastCard, /^Apply/);
  expect(await momentum()).toBe(3);
  await expect(two.lastCard).toContainText("the limit is reached");
});

test("a kind that forgets to name whom it changes is told so", ON_TABLE, async ({ table }) => {
  table.expectError(
    /The card kind "rally.cry" has a consequence for Actor\.\w+, whom its `parties` does not name/,
  );
  const { two, rally } = await setUp(table);
  await two.run(() => void delete CONFIG.legendAndEdge.cards.get("rally.cry").parties);
  const cry = await rally();
  await expect(two.card(cry)).toContainText("damaged");
});

test("with no Edge the cry is refused, and nothing is posted", ON_TABLE, async ({ table }) => {
  const { gm, rally } = await setUp(table, varied(KESTREL, withEdge(0, 4)));
  expect(await rally()).toMatch(/Kestrel .* Edge/);
  expect(await gm.run(() => game.messages.size)).toBe(0);
});

test(
  "Momentum can be set by hand, outlasts folding and a reload, and lapses with the game session",
  ON_TABLE,
  async ({ table }) => {
    const { gm, two, moth, momentum } = await setUp(table);
    await update(two, moth, { "system.momentum": 9 });
    expect(await momentum()).toBe(3);
    await age(gm, moth, "system.karma");
    await gm.reload();
    expect(await momentum()).toBe(3);
    await call(gm, "endSession", NOW);
    expect([await momentum(), await two.read(moth, "system.momentum")]).toEqual([0, 0]);
    await call(gm, "reopenSession");
    expect(await momentum()).toBe(3);
  },
);

test("a module keeps a call whose name the system has taken since, but not another module's", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const seen = await gm.run(async () => {
    const add = (said) => CONFIG.legendAndEdge.addCalls({ narrate: () => said });
    add("the module's");
    const again = await Promise.resolve("another's")
      .then(add)
      .catch(({ message }) => message);
    return [await game.system.api.narrate(), again];
  });
  expect(seen).toEqual(["the module's", 'game.system.api has a call named "narrate" already.']);
});

test("the manual quotes the module as it is", () => {
  const source = readFileSync("examples/rally/rally.mjs", "utf8");
  const quoted = [...readFileSync("docs/modules.md", "utf8").matchAll(/^```mjs\n(.*?)^```/gms)].map(
    ([, code]) => code,
  );
  expect(quoted.length).toBeGreaterThan(3);
  expect(quoted.filter((code) => !source.includes(code))).toEqual([]);
});
