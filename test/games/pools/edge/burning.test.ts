// Edge is burned for a Smackdown or Not Dead Yet, and bought back with Karma.
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  update,
} from "../../../support/play.ts";
import {
  changes,
  damageOf,
  dice,
  field,
  GANGER,
  KESTREL,
  MOTH,
  rolling,
  scoring,
  track,
  varied,
  withEdge,
} from "../helpers.ts";

const edgeAndRank = async (seat: Seat, actor: string) => {
  const { value, rank } = await seat.read(actor, "system.edge");
  return { value, rank };
};

test("Smackdown states its price, succeeds with no roll, and Karma buys the rank back (S11)", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, { ...withEdge(3, 4), karma: 19 }));
  const ganger = await gm.createActor(GANGER);
  const sheet = await gm.openSheet(kestrel);
  const card = gm.lastCard;
  const smackdown = async () => {
    await press(gm, sheet, /^Stealth/);
    await field(dialog(gm), "Threshold").fill("9");
    const box = dialog(gm).getByRole("checkbox", { name: /Smackdown/ });
    await expect(box).toHaveCount(0);
    await dialog(gm).getByText("More options").click();
    await box.check();
    await confirm(gm);
    await expect(dialog(gm)).toContainText("from 4 to 3 for good, and spends all current Edge (3)");
  };

  await test.step("thinking better of it costs nothing", async () => {
    await smackdown();
    await press(gm, dialog(gm), "Cancel");
    await expect(dialog(gm)).toHaveCount(0);
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 3, rank: 4 });
    expect(await messageCount(gm)).toBe(0);
  });

  await test.step("it must be a test that the runner could attempt", async () => {
    const burning = (skill: string) =>
      refusal(gm, "rollPool", kestrel, { skill, method: "smackdown", ...NOW });
    expect(await burning("sorcery")).toBe("Kestrel has no Magic, so cannot attempt Sorcery.");
    expect(await burning("cracking")).toBe("Kestrel cannot attempt Cracking untrained.");
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 3, rank: 4 });
  });

  await test.step("four net hits, whatever the threshold", async () => {
    await smackdown();
    await confirm(gm);
    await expect(outcome(card)).toHaveText("Success 4 net hits");
    await expect(card).not.toContainText("0 against");
    await expect(dice(card)).toHaveCount(0);
    await expect(changes(card)).toHaveText(["Done −1 Edge attribute · −3 Edge"]);
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 0, rank: 3 });
  });

  await test.step("the rank costs five times its number", async () => {
    expect(await refusal(gm, "restoreEdge", kestrel, NOW)).toMatch(/not have enough.*Karma/);
    await gm.enter(field(sheet, "Karma"), "22");
    await press(gm, sheet, "Buy back a rank (20 Karma)");
    await expect(dialog(gm)).toContainText("Rank 4 costs 20 Karma. You have 22.");
    await confirm(gm);
    await expect(field(sheet, "Karma")).toHaveValue("2");
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 0, rank: 4 });
    await expect(button(sheet, /^Buy back/)).toHaveCount(0);
  });

  await test.step("with no Edge to spend, an attack can still burn: it skips the defence, not the soak", async () => {
    await call(gm, "attack", kestrel, "Heavy pistol", { target: ganger, method: "smackdown", ...NOW });
    await expect(button(card, "Defend")).toHaveCount(0);
    await rolling(gm, scoring(1, 2), () => press(gm, card, "Soak"));
    await expect(card).toContainText("Damage 3 + 4 net − 1 soaked = 6 Physical.");
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 0, rank: 3 });
  });

  await test.step("a defence that burns makes the attack miss, and Take back returns the rank", async () => {
    const shot = await rolling(gm, scoring(4, 4), () =>
      call(gm, "attack", ganger, "Zip gun", { target: kestrel, ...NOW }),
    );
    await call(gm, "defend", shot, kestrel, { method: "smackdown", ...NOW });
    await expect(outcome(card)).toHaveText("Miss");
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 0, rank: 2 });
    await press(gm, card, "Take back");
    expect(await edgeAndRank(gm, kestrel)).toEqual({ value: 0, rank: 3 });
  });

  await test.step("the attribute can burn to 0, and no further", async () => {
    const options = { dice: 1, method: "smackdown", ...NOW };
    await call(gm, "rollPool", ganger, options);
    expect(await edgeAndRank(gm, ganger)).toEqual({ value: 0, rank: 0 });
    expect(await refusal(gm, "rollPool", ganger, options)).toMatch(/not have enough.*Edge attribute/);
  });
});

test("Not Dead Yet is offered when damage would kill, and leaves one box (S11, S14)", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player2");
  // Ten boxes and six of overflow: the sixteenth kills.
  const moth = await gm.createActor(varied(MOTH, { physical: { value: 9 } }), player);
  const ganger = await gm.createActor(GANGER);
  const sheet = await player.openSheet(moth);
  const card = player.lastCard;

  await rolling(gm, scoring(4, 4), () => call(gm, "attack", ganger, "Zip gun", { target: moth, ...NOW }));
  await rolling(player, scoring(0, 1), () => press(player, card, "Defend"));
  await rolling(player, scoring(0, 3), () => press(player, card, "Soak"));

  await test.step("one box short of death, nothing is offered", async () => {
    await expect(button(card, "Apply: +6 Physical")).toBeVisible();
    await expect(button(card, "Not Dead Yet")).toHaveCount(0);
  });

  await test.step("lethal damage offers the burn, which asks first", async () => {
    await update(gm, moth, { "system.physical.value": 10 });
    await expect(card).toContainText("This is lethal");
    await press(player, card, "Not Dead Yet");
    await expect(dialog(player)).toContainText("from 3 to 2 for good, and spends all current Edge (3)");
    await confirm(player);
    await expect(track(sheet, "Physical: 15")).toBeVisible();
    await expect(sheet).toContainText("Unconscious");
    expect(await edgeAndRank(gm, moth)).toEqual({ value: 0, rank: 2 });
  });

  await test.step("Undo returns the rank, and a plain Apply kills", async () => {
    await press(player, card, "Undo");
    expect(await edgeAndRank(gm, moth)).toEqual({ value: 3, rank: 3 });
    await press(player, card, /^Apply/);
    await expect(sheet.getByText(/· Dead$/)).toBeVisible();
  });

  await test.step("the sheet has it too, for a death that no card brought", async () => {
    await press(player, sheet, "Not Dead Yet");
    await confirm(player);
    expect(await damageOf(gm, moth)).toEqual({ physical: 15, stun: 0 });
    expect(await edgeAndRank(gm, moth)).toEqual({ value: 0, rank: 2 });
  });
});
