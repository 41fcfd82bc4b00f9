// Treatment and rest are played on cards, by the players alone (C13, C14).
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  chosen,
  confirm,
  dialog,
  itemOf,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
  update,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { statusesOf } from "../combat/fights.ts";
import {
  changes,
  damageOf,
  field,
  GANGER,
  gear,
  headline,
  KESTREL,
  MOTH,
  parts,
  rolling,
  scoring,
  startFight,
  varied,
} from "../helpers.ts";

const MEDKIT = gear("Medkit", { treatment: "medkit", rating: 3, count: 2 });
const STIM = gear("Stim", { treatment: "stimPatch", rating: 4, count: 2 });
const TRAUMA = gear("Trauma", { treatment: "traumaPatch", count: 1 });
const MEDIC = { skills: { biotech: { rank: 3 } } };

const hurt = (seat: Seat, actor: string, physical: number, stun: number) =>
  update(seat, actor, { "system.physical.value": physical, "system.stun.value": stun });
const left = async (seat: Seat, actor: string, name: string) =>
  seat.read(await itemOf(seat, actor, name), "system.count");

test(
  "first aid and a medkit work once on each set of wounds (W10, W11)",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, one, two] = await table.seats("gm", "player1", "player2");
    const moth = await gm.createActor(varied(MOTH, MEDIC), one);
    const kestrel = await gm.createActor(varied(KESTREL, { ...MEDIC, essence: 2.3 }, MEDKIT), two);
    await gm.close();
    const firstAid = (hits: number, options = {}) =>
      rolling(one, scoring(hits, 5), () =>
        call(one, "treat", moth, { patient: kestrel, ...options, ...NOW }),
      );

    await test.step("the hurt ally is preselected, and their owner chooses a monitor, applies and undoes", async () => {
      expect(await refusal(one, "treat", moth, NOW)).toBe("Moth has no such damage to heal.");
      await hurt(two, kestrel, 5, 5);
      await press(one, await one.openSheet(moth), "Treat wounds");
      expect(await chosen(field(dialog(one), "Patient"))).toBe("Kestrel");
      await expect(parts(dialog(one))).toHaveText(["Biotech +3", "Logic +4", "No kit −2"]);
      await expect(dialog(one)).toContainText("Threshold 2");
      await expect(dialog(one)).toContainText("Kestrel has 5 Physical and 5 Stun to heal.");
      await expect(dialog(one)).toContainText("Success: 21%");
      await rolling(one, scoring(5, 5), () => confirm(one));
      await expect(one.lastCard).toContainText("Worth 1 Physical or 3 Stun.");
      await expect(button(one.lastCard, /^Apply/)).toHaveCount(0);
      await press(two, two.lastCard, "Apply: −3 Stun");
      expect(await damageOf(one, kestrel)).toEqual({ physical: 5, stun: 2 });
      await press(two, two.lastCard, "Undo");
      await press(two, two.lastCard, "Physical");
      await press(two, two.lastCard, "Apply: −1 Physical");
      expect(await damageOf(one, kestrel)).toEqual({ physical: 4, stun: 5 });
    });

    await test.step("it is refused a second time, heals only new boxes, and can be overruled", async () => {
      expect(await refusal(one, "treat", moth, { patient: kestrel, ...NOW })).toMatch(
        /^First aid has been tried/,
      );
      await hurt(two, kestrel, 4, 6);
      await call(two, "apply", await firstAid(5));
      expect(await damageOf(one, kestrel)).toEqual({ physical: 4, stun: 5 });
      await call(two, "apply", await firstAid(4, { anyway: true }), { heal: "stun" });
      await expect(two.lastCard).toContainText("Old wounds are treated again");
      expect(await damageOf(one, kestrel)).toEqual({ physical: 4, stun: 3 });
    });

    await test.step("a failure spends the try", async () => {
      await hurt(two, kestrel, 4, 5);
      const failed = await firstAid(1);
      await expect(outcome(two.lastCard)).toHaveText("No effect 1 hit");
      await press(one, await one.openSheet(moth), "Treat wounds");
      await expect(dialog(one)).toContainText("has been rolled already, and waits for Apply");
      await call(two, "apply", failed);
      await expect(dialog(one)).toContainText("First aid has been tried on all");
      await one.closeWindows();
    });

    await test.step("a medkit has its own try, uses supplies, and clears overflow first", async () => {
      await update(two, kestrel, { "system.essence": 4 });
      await hurt(two, kestrel, 13, 0);
      await press(two, await onTab(await two.openSheet(kestrel), "gear"), "Medkit");
      await expect(parts(dialog(two))).toHaveText(["Biotech +3", "Logic +3", "Wounds −3", "Medkit +3"]);
      await rolling(two, scoring(5, 6), () => confirm(two));
      expect(await left(two, kestrel, "Medkit")).toBe(1);
      await expect(changes(two.lastCard).first()).toHaveText("Done Medkit −1");
      await press(two, two.lastCard, "Take back");
      expect(await left(two, kestrel, "Medkit")).toBe(2);
      const card = await rolling(two, scoring(5, 6), () =>
        call(two, "treat", kestrel, { item: "Medkit", ...NOW }),
      );
      await press(two, two.card(card), "Apply: −4 Physical");
      await expect(changes(one.card(card)).last()).toContainText("Comes round");
      expect([await damageOf(one, kestrel), await statusesOf(one, kestrel)]).toEqual([
        { physical: 9, stun: 0 },
        [],
      ]);
      await update(two, await itemOf(two, kestrel, "Medkit"), { "system.count": 0 });
      expect(await refusal(two, "treat", kestrel, { item: "Medkit", anyway: true, ...NOW })).toMatch(
        /none left in Medkit/,
      );
    });

    await test.step("of two medics at once one counts, and the GM can allow the other", async () => {
      const back = await table.seat("gm");
      await hurt(two, kestrel, 0, 0);
      await hurt(two, kestrel, 0, 8);
      const cards = [await firstAid(3), await firstAid(4)];
      await atOnce([two, () => start(two, "apply", cards[0])], [back, () => start(back, "apply", cards[1])]);
      expect(await damageOf(one, kestrel)).toEqual({ physical: 0, stun: 6 });
      await expect(two.card(cards[1])).toContainText("First aid has been tried on all");
      await expect(button(two.card(cards[1]), /^Apply/)).toHaveCount(0);
      await press(back, back.card(cards[1]), "Apply anyway");
      expect(await damageOf(one, kestrel)).toEqual({ physical: 0, stun: 3 });
      const orphan = await firstAid(3, { anyway: true });
      await remove(back, kestrel);
      await expect(one.card(orphan)).toContainText("Kestrel is no longer there to be treated.");
    });
  },
);

test("patches and rest (C13, C14)", async ({ table }) => {
  const [gm, one] = await table.seats("gm", "player1");
  const moth = await gm.createActor(varied(MOTH, {}, STIM, TRAUMA), one);
  const kestrel = await gm.createActor(KESTREL, one);
  const sheet = await one.openSheet(moth);
  const stim = async () => call(one, "apply", await call(one, "usePatch", moth, "Stim", NOW));

  await test.step("a stim patch ends Dazed, and its crash comes by a click or with time, once", async () => {
    expect(await refusal(one, "usePatch", moth, "Stim", NOW)).toMatch(/no such damage/);
    await hurt(one, moth, 0, 9);
    await call(one, "setStatus", moth, "dazed");
    await stim();
    expect([await damageOf(one, moth), await statusesOf(one, moth)]).toEqual([{ physical: 0, stun: 5 }, []]);
    await press(one, sheet, "Stim patch wears off: 5 Stun");
    expect(await damageOf(one, moth)).toEqual({ physical: 0, stun: 10 });
    expect(await refusal(one, "stimCrash", moth)).toBe("Moth has no stim patch to wear off.");
    await stim();
    await call(one, "letTimePass", moth);
    await call(one, "letTimePass", moth);
    expect(await damageOf(one, moth)).toEqual({ physical: 1, stun: 10 });
    expect(await refusal(one, "usePatch", moth, "Stim", NOW)).toMatch(/none left in Stim/);
  });

  await test.step("a rest ignores wounds, ends Fatigued, and can be undone", async () => {
    await call(one, "setStatus", moth, "fatigued");
    await press(one, sheet, "Rest");
    await expect(parts(dialog(one))).toHaveText(["Body +3", "Willpower +4", "Fatigued I −2"]);
    await dialog(one)
      .getByRole("radio", { name: /^A day's rest/ })
      .check();
    await expect(headline(dialog(one))).toHaveText("4 dice");
    await dialog(one)
      .getByRole("radio", { name: /^An hour's rest/ })
      .check();
    await rolling(one, scoring(3, 5), () => confirm(one));
    await press(one, one.lastCard, /^Apply/);
    expect([await damageOf(one, moth), await statusesOf(one, moth)]).toEqual([{ physical: 1, stun: 7 }, []]);
    await press(one, one.lastCard, "Undo");
    expect(await statusesOf(one, moth)).toContain("fatigued");
    await call(one, "setStatus", moth, "fatigued", { level: 0 });
  });

  await test.step("the party rests from the desk, and the unhurt roll nothing", async () => {
    await hurt(one, moth, 4, 0);
    const before = await messageCount(gm);
    await call(gm, "openDesk");
    await press(gm, gm.page.locator("body"), "The party rests");
    await expect(dialog(gm)).toContainText("Moth: Heals up to 4 Physical");
    await rolling(gm, scoring(3, 6), () => confirm(gm));
    expect(await damageOf(one, moth)).toEqual({ physical: 1, stun: 0 });
    expect(await messageCount(gm)).toBe(before + 2);
  });

  await test.step("a trauma patch clears only overflow, takes an action, and never goes to a targeted enemy", async () => {
    const ganger = await gm.placeToken(await gm.createActor(GANGER));
    await hurt(gm, ganger.actor, 12, 0);
    await hurt(one, kestrel, 13, 0);
    await startFight(gm, moth);
    await one.target(ganger.token);
    const card = await rolling(one, [4], () => call(one, "usePatch", moth, "Trauma", NOW));
    await expect(changes(one.card(card)).first()).toHaveText("Done −1 Major action · Trauma −1");
    await call(one, "apply", card);
    expect(await damageOf(one, kestrel)).toEqual({ physical: 10, stun: 0 });
  });
});
