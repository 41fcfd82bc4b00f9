// Grenades, from the throw to the damage.
import { expect, test, type Seat, type Table } from "../../../support/index.ts";
import {
  button,
  call,
  confirm,
  dialog,
  exportedLog,
  fromPack,
  NOW,
  press,
  refusal,
  start,
  threadCard,
  update,
} from "../../../support/play.ts";
import { actionsOf, statusesOf } from "../combat/fights.ts";
import {
  damageOf,
  field,
  GANGER,
  headline,
  KESTREL,
  MOTH,
  rolling,
  scoring,
  startFight,
  targets,
  varied,
} from "../helpers.ts";

/** Kestrel throws with 3 dice. Moth has Reaction 5, Athletics 4 and Body 3. */
async function armed(table: Table, ...grenades: string[]) {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const kestrel = await gm.createActor(KESTREL, one);
  const nimble = {
    attributes: { ...MOTH.system.attributes, reaction: { base: 5 } },
    skills: { athletics: { rank: 4 } },
  };
  const moth = await gm.createActor(varied(MOTH, nimble), two);
  for (const name of grenades) await call(gm, "give", kestrel, await fromPack(gm, "weapons", name));
  return { gm, one, two, kestrel, moth, ganger: await gm.createActor(GANGER) };
}

/** The dice of a throw: its pool, the scatter's two, and due east. */
const throwing = (seat: Seat, pool: number[], scatter: number[]) =>
  seat.forceDice(...pool, ...scatter, [3, 8]);

test("a grenade scatters, and catches whoever is near it, hidden or not (C9, W8)", async ({ table }) => {
  const { gm, one, two, kestrel, moth, ganger } = await armed(table, "Frag Grenade");
  const place = (actor: string, metres: number, more = {}) =>
    gm.placeToken(actor, { x: 100 * metres, y: 0, ...more });
  await place(kestrel, 0);
  await place(moth, 34);
  const [ash, bolt] = [await place(ganger, 30, { name: "Ash" }), await place(ganger, 53, { name: "Bolt" })];
  const lurker = await place(ganger, 45, { name: "Lurker", hidden: true });
  // A host has no body to be caught.
  await place(await gm.createActor({ name: "Archive", type: "host" }), 36);
  await call(gm, "groupGrunts", [ash.actor, bolt.actor], NOW);
  await update(gm, bolt.actor, { "system.physical.value": 2 });
  await startFight(gm, kestrel, moth);

  await one.target(ash.token);
  const asked = start(one, "attack", kestrel, "Frag Grenade", { modifiers: [2] });
  await expect(dialog(one)).toContainText("If it lands on target: Ash (Ground zero), Moth (4 m)");
  await expect(dialog(one)).toContainText("It would catch Moth too.");
  await expect(dialog(one)).not.toContainText("Lurker");
  await throwing(one, scoring(5, 5), [4, 3]);
  await confirm(one);
  const { id } = await asked;
  await expect(await threadCard(one, id)).toContainText(/2 m off\s*east/);
  await expect(targets(await threadCard(one, id))).toHaveText([
    /Ash.*2 m.*12 Physical/s,
    /Moth.*2 m.*12 Physical/s,
  ]);

  await press(two, await threadCard(two, id), /^Avoid Incoming/);
  await expect(headline(dialog(two))).toHaveText("5 dice");
  await rolling(two, scoring(2, 5), () => confirm(two));
  expect(await statusesOf(two, moth)).toEqual(["prone"]);
  await expect(await threadCard(two, id)).toContainText("2 m → 4 m");
  await rolling(two, scoring(3, 3), () => call(two, "settle", id));
  expect(await damageOf(gm, moth)).toEqual({ physical: 5, stun: 0 });

  expect(await refusal(two, "setBlastDistance", id, ash.actor, 9)).toMatch(/Only the thrower or a GM/);
  expect(await refusal(one, "setBlastDistance", id, moth, 9)).toMatch(/Undo/);
  await press(gm, await threadCard(gm, id), "Distances");
  await field(dialog(gm), "Ash").fill("21");
  await field(dialog(gm), "Bolt").fill("20");
  await confirm(gm);
  await rolling(gm, [...scoring(1, 2), ...scoring(2, 2)], async () =>
    press(gm, await threadCard(gm, id), /^Settle/),
  );
  const boxes = async ({ actor }) => (await damageOf(gm, actor)).physical;
  expect([await boxes(ash), await boxes(bolt), await boxes(lurker)]).toEqual([0, 9, 6]);
  await expect(await threadCard(one, id)).toContainText(/flee/i);
  expect(await statusesOf(gm, bolt.actor)).toEqual(["prone", "unconscious"]);
  await expect(gm.lastCard).toContainText("Lurker");
  expect(await one.page.locator("body").evaluate((body) => body.innerHTML)).not.toContain("Lurker");
  expect(await exportedLog(one)).not.toContain("Lurker");

  // A second throw in the same round finds that Moth has moved.
  await throwing(one, scoring(3, 3), [1, 1]);
  const again = await call(one, "attack", kestrel, "Frag Grenade", { ...NOW, overspend: true });
  await expect(button(await threadCard(two, again), /^Avoid Incoming/)).toHaveCount(0);
  expect(await refusal(two, "avoidIncoming", again, moth, NOW)).toMatch(/already moved/);
});

test("with no map the thrower names the distances, and a blast leaves its statuses (C9)", async ({
  table,
}) => {
  const { gm, one, two, kestrel, moth, ganger } = await armed(table, "Stun Grenade", "Smoke Grenade");
  await gm.close();
  const asked = start(one, "attack", kestrel, "Stun Grenade", { target: moth });
  await dialog(one).getByRole("checkbox", { name: "Kestrel" }).setChecked(true);
  await field(dialog(one), "Kestrel: metres from the aim").fill("4");
  await throwing(one, scoring(1, 3), [2, 2]);
  await confirm(one);
  const { id } = await asked;
  await expect(targets(await threadCard(one, id))).toHaveText([
    /Moth.*3 m.*8 Stun/s,
    /Kestrel.*5 m.*6 Stun/s,
  ]);
  await rolling(one, scoring(4, 4), () => call(one, "settle", id));
  expect(await damageOf(one, kestrel)).toEqual({ physical: 0, stun: 2 });
  expect(await statusesOf(one, kestrel)).toEqual(["blinded", "dazed", "deafened"]);
  await call(one, "undo", id);
  expect(await statusesOf(one, kestrel)).toEqual([]);

  await throwing(one, scoring(3, 3), [1, 1]);
  const options = { ...NOW, targets: [ganger, moth], distances: [0, 9] };
  const smoke = await call(one, "attack", kestrel, "Smoke Grenade", options);
  await press(two, await threadCard(two, smoke), /^Apply/);
  expect(await two.read(moth, "system.statuses")).toMatchObject([{ id: "blinded", level: 2 }]);
  await expect(button(await threadCard(two, smoke), /^Avoid Incoming/)).toHaveCount(0);
  expect(await refusal(one, "attack", kestrel, "Smoke Grenade", { ...options, distances: [0, -1] })).toMatch(
    /0 to 999/,
  );
});

test("a throw from cover with no Minor left can be allowed (C3, S7)", async ({ table }) => {
  const { gm, one, kestrel, moth } = await armed(table, "Frag Grenade");
  await startFight(gm, kestrel, moth);
  for (const action of ["move", "takeCover"]) await call(one, "spendAction", kestrel, action);
  const asked = start(one, "attack", kestrel, "Frag Grenade", { target: moth });
  await field(dialog(one), "Attack with no action left").check();
  await confirm(one);
  await asked;
  expect(await actionsOf(one, kestrel)).toBe("0 Major, -1 Minor");
});
