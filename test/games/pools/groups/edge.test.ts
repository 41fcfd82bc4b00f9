// A grunt group's one pool of Edge, and who is in the group (C11).
import { expect, type Seat, test } from "../../../support/index.ts";
import { atOnce, call, NOW, press, refusal, start, update } from "../../../support/play.ts";
import {
  changes,
  edgeOf,
  endFight,
  field,
  GANGER,
  nextRound,
  roll,
  startFight,
  track,
  varied,
} from "../helpers.ts";
import { gang } from "./gangs.ts";

test("every member sees and spends one pool, whoever comes or goes", async ({ table }) => {
  const { gm, kestrel, ganger, tokens, members } = await gang(table, 3);
  const [ash = "", bo = "", cy = ""] = members;
  const pool = () => edgeOf(gm, bo);
  const special = (actor: string) => call(gm, "spendEdge", actor, { ...NOW, boost: "special", note: "So." });
  const sheet = await gm.openSheet(bo);
  await expect(sheet).toContainText("Ganger group · 3 of 3 standing · Professional Rating 3");
  await expect(track(sheet, "Group Edge: 3")).toBeVisible();

  const boosted = await roll(gm, ash, [1, 5], { boost: "autoHit" });
  await expect(track(sheet, "Group Edge: 0")).toBeVisible();
  expect(await refusal(gm, "boost", await roll(gm, cy, [2, 5]), "rerollOne", { die: 0 })).toMatch(/Edge/);
  await call(gm, "takeBack", boosted);
  expect(await pool()).toBe(3);

  // Three awards at once are one group's gain, of which a round allows 2.
  await startFight(gm, kestrel, ...members);
  const award = await call(gm, "awardEdge", members, NOW);
  expect(await pool()).toBe(5);
  await expect(changes(gm.card(award)).last()).toContainText("at most 2 a round");
  const spent = await special(cy);
  expect(await refusal(gm, "undo", award)).toMatch(/Special/i);
  await call(gm, "takeBack", spent);
  await call(gm, "undo", award);
  expect(await pool()).toBe(3);

  // Two members reach for the same Edge at one instant.
  await update(gm, ash, { "system.edge.value": 7 });
  const paid = await gm.run(
    async ([actors, options]) =>
      (await Promise.allSettled(actors.map((one) => game.system.api.spendEdge(one, options)))).map(
        ({ status }) => status,
      ),
    [[ash, cy], { ...NOW, boost: "special", note: "So." }] as const,
  );
  expect([paid, await pool()]).toEqual([["fulfilled", "rejected"], 2]);

  // A copy joins the group, and what its original spent is counted once, even when both are deleted.
  const copy = await gm.run(async (uuid) => {
    const token = fromUuidSync(uuid);
    return (await token.parent.createEmbeddedDocuments("Token", [token.toObject()]))[0].uuid;
  }, tokens[0]);
  await expect(sheet).toContainText("4 of 4 standing");
  expect(await pool()).toBe(2);
  await gm.run(
    async (uuids) =>
      void (await game.scenes.current.deleteEmbeddedDocuments(
        "Token",
        uuids.map((uuid) => fromUuidSync(uuid).id),
      )),
    [tokens[0], copy],
  );
  await expect(sheet).toContainText("2 of 2 standing");
  expect(await pool()).toBe(2);

  // Edge above the rating is lost with the confrontation, and one who leaves has their own again.
  await nextRound(gm);
  await call(gm, "awardEdge", cy, { ...NOW, amount: 2 });
  await call(gm, "leaveGroup", cy);
  expect([await pool(), await edgeOf(gm, cy), await edgeOf(gm, ganger)]).toEqual([4, 1, 1]);
  await endFight(gm);
  expect(await pool()).toBe(3);

  await press(gm, await gm.openSheet(cy), "Group…");
  await field(gm.window("Make a group"), "Group").selectOption({ label: "Ganger group" });
  await press(gm, gm.window("Make a group"), "Add to the group");
  expect(await edgeOf(gm, cy)).toBe(3);
  expect(await refusal(gm, "groupGrunts", [cy, kestrel], NOW)).toContain("Kestrel is not a grunt");
  expect(await refusal(gm, "groupGrunts", cy, NOW)).toContain("at least two");
});

test(
  "of two seats that spend a group's last Edge at once, one gives way",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, ganger, members } = await gang(table, 2);
    await update(gm, ganger, { [`ownership.${player.userId}`]: 3 });
    const give = (seat: Seat, member: number) => () =>
      start(seat, "rollPool", members[member], { ...NOW, dice: 2, boost: "autoHit" });
    const answers = await atOnce([gm, give(gm, 0)], [player, give(player, 1)]);
    expect(answers.map(({ refusal: why }) => why)).toEqual(["", expect.stringContaining("Edge")]);
    expect(await edgeOf(player, members[0])).toBe(0);
  },
);

test(
  "a single monitor takes both kinds of damage, and its grunt is out when it is full",
  { tag: "@table" },
  async ({ table }) => {
    const gm = await table.seat("gm");
    const attributes = { ...GANGER.system.attributes, willpower: { base: 5 } };
    const { token, actor } = await gm.placeToken(
      await gm.createActor(varied(GANGER, { attributes, singleMonitor: true })),
    );
    await gm.setBar(token, "bar1", "+5");
    await gm.setBar(token, "bar2", "+5");
    const sheet = await gm.openSheet(actor);
    await expect(track(sheet, "Damage: 10").getByRole("button")).toHaveCount(11);
    await expect(sheet.getByRole("group", { name: /^Stun/ })).toHaveCount(0);
    expect(await gm.read(actor, "system.stats")).toMatchObject({ wounds: 3, state: "fine" });
    await expect(gm.page.locator("#tokens meter")).toHaveCount(1);
    await gm.setBar(token, "bar2", "+1");
    expect(await gm.read(actor, "system.stats.state")).toBe("unconscious");
  },
);

test("Edge stays spent when the token of the member who spent it is linked", async ({ table }) => {
  const { gm, tokens, members } = await gang(table, 3);
  await roll(gm, members[0], [1, 5], { boost: "autoHit" });
  await update(gm, tokens[0], { actorLink: true });
  await table.settle();
  expect(await edgeOf(gm, members[1])).toBe(0);
});
