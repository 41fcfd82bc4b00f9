// Whom a dialog lists, and whom it starts from.
import { field, GANGER, KESTREL, MOTH } from "../../games/pools/helpers.ts";
import { character, roll } from "../../games/skills/helpers.ts";
import { expect, test, type Seat } from "../../support/index.ts";
import { call, chosen, confirm, dialog, NOW, press, start } from "../../support/play.ts";

/** Opens a call's dialog, looks at it, and closes it. */
async function inDialog(seat: Seat, [name, ...args]: [string, ...unknown[]], look: () => Promise<void>) {
  const asked = start(seat, name, ...args);
  await expect(dialog(seat).locator("[type=submit]")).toBeVisible();
  await look();
  await seat.closeWindows();
  await asked;
}

const list = (seat: Seat, name: string) => dialog(seat).locator(`select[name=${name}]`);

test("a runner's dialogs list those on the scene, and start from someone who makes sense", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const [kestrel, moth] = [await gm.createActor(KESTREL, "player1"), await gm.createActor(MOTH, "player2")];
  const ganger = await gm.createActor(GANGER);
  await gm.createActor({ ...GANGER, name: "Elsewhere" });
  const targetsAre = (...names: string[]) =>
    inDialog(gm, ["attack", kestrel, "Heavy pistol"], () =>
      expect(list(gm, "target").locator("option:not([value=''])")).toHaveText(names),
    );
  await targetsAre("Moth", "Ganger", "Elsewhere");
  await gm.placeToken(kestrel);
  const ally = await gm.placeToken(moth);
  await targetsAre("Moth", "Ganger", "Elsewhere");
  const foe = await gm.placeToken(ganger);
  await gm.placeToken(ganger);
  await targetsAre("Moth", "Ganger", "Ganger 2");

  await test.step("a boost is aimed at a target on the right side, or at nobody", async () => {
    const recipientsAre = (ally: string, healed: string, loser: string) =>
      inDialog(gm, ["spendEdge", kestrel], async () => {
        for (const [boost, name] of Object.entries({ allyGains: ally, foeLoses: loser, healStun: healed })) {
          await dialog(gm).locator(`[name=boost][value=${boost}]`).setChecked(true);
          await expect.poll(() => chosen(list(gm, "recipient"))).toBe(name);
        }
      });
    await gm.target(foe.token);
    await recipientsAre("–", "Kestrel", "Ganger");
    await gm.target(ally.token);
    await recipientsAre("Moth", "Moth", "–");
    await gm.target();
  });

  await test.step("an attack at nobody is met by a foe, and by a player's runner only if the GM says so", async () => {
    await inDialog(gm, ["defend", await call(gm, "attack", kestrel, "Heavy pistol", NOW)], async () =>
      expect(await chosen(list(gm, "actor"))).toBe("Ganger"),
    );
    await inDialog(gm, ["defend", await call(gm, "attack", foe.actor, "Zip gun", NOW)], async () =>
      expect(await chosen(list(gm, "actor"))).toBe("–"),
    );
  });

  await test.step("an opponent is offered the test that answers the leader's", async () => {
    const sneak = await call(gm, "rollPool", kestrel, { ...NOW, test: "stealth", opponent: foe.actor });
    await inDialog(gm, ["oppose", sneak], () => expect(list(gm, "test")).toHaveValue("perception"));
    await inDialog(gm, ["rollPool", kestrel, { test: "con" }], async () => {
      await dialog(gm).getByText("More options").click();
      await list(gm, "opponent").selectOption("Moth");
      await expect(field(dialog(gm), "They roll")).toHaveValue("judgeIntentions");
    });
  });
});

test("a Contest lists tokens and not their pattern, and the GM's Help is asked whose it is", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kit = await gm.createActor(character(), "player1");
  await gm.createActor(character({ name: "Juno" }), "player2");
  const guard = await gm.createActor(character({ name: "Guard", type: "npc" }));
  for (const actor of [guard, guard]) await gm.placeToken(actor);
  await inDialog(gm, ["challenge", kit], () =>
    expect(list(gm, "opponent").locator("option")).toHaveText(["–", "Guard", "Guard 2", "Juno", /./]),
  );
  await press(gm, gm.card(await roll(gm, kit, [2])), /^Help/);
  expect(await chosen(list(gm, "actor"))).toBe("–");
  await list(gm, "actor").selectOption("Juno");
  await confirm(gm);
  expect(await chosen(list(gm, "actor"))).toBe("Juno");
});
