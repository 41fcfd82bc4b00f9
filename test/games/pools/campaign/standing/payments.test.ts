// A payment to a teammate arrives once, whatever becomes of its card or its payer.
import { expect, test, type Seat } from "../../../../support/index.ts";
import { age, atOnce, button, call, NOW, press, remove, start } from "../../../../support/play.ts";
import { onTab } from "../../../../support/tabs.ts";
import { held, team } from "./team.ts";

const lifeTab = async (seat: Seat, actor: string) => onTab(await seat.openSheet(actor), "life");

test("a payment whose card has closed or been deleted waits on the sheet", async ({ table }) => {
  const { gm, one, two, kestrel, moth } = await team(table, [{ nuyen: 5000 }]);
  const pay = (amount: number) => call(one, "payNuyen", kestrel, { ...NOW, amount, to: moth });
  const [closed, deleted] = [await pay(2000), await pay(300)];
  await remove(gm, deleted);
  await call(two, "apply", await pay(40));
  await age(one, kestrel, "system.stun.value");
  await age(two, moth, "system.stun.value");
  await expect(button(two.card(closed), /^Apply/)).toHaveCount(0);
  await expect(two.card(closed)).toContainText("Moth can still accept it on the sheet");

  const copy = await gm.run(
    async (uuid) => (await fromUuidSync(uuid).clone({}, { save: true })).uuid,
    kestrel,
  );
  const sheet = await lifeTab(two, moth);
  await expect(button(sheet, /^Accept/), "a copy of the payer has sent nothing").toHaveCount(2);
  await press(two, sheet, /^Accept 2,000.¥ from Kestrel/);
  await press(two, sheet, /^Accept 300.¥ from Kestrel/);
  await expect(button(sheet, /^Accept/)).toHaveCount(0);
  expect(await held(gm, "nuyen", kestrel, moth, copy)).toEqual([2660, 2340, 2660]);
});

test(
  "a payment arrives once, and not if it is taken back at that instant",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, one, two, kestrel, moth } = await team(table, [{ nuyen: 5000 }]);
    const pay = () => call(one, "payNuyen", kestrel, { ...NOW, amount: 2000, to: moth });
    const sheet = await lifeTab(two, moth);
    const accept = () => button(sheet, /^Accept/).click();
    const first = await pay();
    await atOnce([gm, () => start(gm, "apply", first)], [two, accept]);
    expect(await held(gm, "nuyen", kestrel, moth)).toEqual([3000, 2000]);

    const second = await pay();
    await atOnce([one, () => start(one, "takeBack", second)], [two, accept]);
    expect(await held(gm, "nuyen", kestrel, moth)).toEqual([3000, 2000]);
    await expect(button(sheet, /^Accept/)).toHaveCount(0);

    // What a runner has sent is handed over as they are deleted.
    const copy = await gm.placeToken(kestrel, { actorLink: false });
    await call(one, "payNuyen", copy.actor, { ...NOW, amount: 50, to: moth });
    await remove(gm, copy.token);
    await remove(gm, await pay());
    await remove(gm, kestrel);
    await table.settle();
    expect(await held(gm, "nuyen", moth)).toEqual([4050]);
  },
);
