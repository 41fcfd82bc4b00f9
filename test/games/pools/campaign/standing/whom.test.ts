// Whom the commands for the whole party are for.
import { expect, test } from "../../../../support/index.ts";
import { age, call, confirm, dialog, NOW, refusal, remove, start, update } from "../../../../support/play.ts";
import { GANGER, KESTREL, MOTH } from "../../helpers.ts";
import { held, home, team } from "./team.ts";

const HOSTILE = { "prototypeToken.disposition": -1 };
const RUN = { ...NOW, rollsHeat: false, force: true, pay: 1000, isPayEach: true };

test("the GM's opponents get nothing, whoever owns which runner", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const [kestrel, rival] = [await gm.createActor(KESTREL), await gm.createActor({ ...MOTH, name: "Rival" })];
  const grunt = await gm.createActor(GANGER, player);
  await update(gm, rival, HOSTILE);
  await call(gm, "endRun", RUN);
  expect(await held(gm, "nuyen", kestrel, rival, grunt), "players own no runner").toEqual([1000, 0, 0]);

  const [moth, lent] = [await gm.createActor(MOTH, player), await gm.createActor(KESTREL, player)];
  await update(gm, lent, HOSTILE);
  await call(gm, "endRun", RUN);
  await call(gm, "receiveNuyen", null, { ...NOW, amount: 5 });
  await call(gm, "changeReputation", null, NOW);
  const all = [moth, kestrel, rival, lent, grunt];
  expect(await held(gm, "nuyen", ...all)).toEqual([1005, 1000, 0, 0, 0]);
  expect(await held(gm, "reputation", ...all)).toEqual([1, 0, 0, 0, 0]);
  expect(await refusal(gm, "endRun", { ...RUN, actors: [grunt] })).toMatch(/gets no share/);
});

test("the party's rent is a player's own, is remembered after a firefight, and outlives a deletion", async ({
  table,
}) => {
  const flat = home("Flat", { level: "low" });
  const { gm, one, kestrel, moth } = await team(table, [{ nuyen: 9000 }, flat], [{ nuyen: 9000 }, flat]);
  await call(one, "payRent", null, NOW);
  expect(await held(gm, "nuyen", kestrel, moth)).toEqual([7000, 9000]);
  await age(one, kestrel, "system.stun.value");

  const third = await gm.createActor({ ...MOTH, name: "Third" }, one);
  const asking = start(gm, "payRent");
  await expect(dialog(gm).locator("[name=actors]")).toHaveCount(3);
  await remove(gm, third);
  await expect(dialog(gm).locator("[name=actors]")).toHaveCount(2);
  await confirm(gm);
  await asking;
  expect(await held(gm, "nuyen", kestrel, moth)).toEqual([7000, 7000]);
});
