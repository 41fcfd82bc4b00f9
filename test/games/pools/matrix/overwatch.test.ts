// The Overwatch Score in play: how it rises, who may see it, and convergence (X6).
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  atOnce,
  button,
  call,
  exportedLog,
  NOW,
  outcome,
  press,
  refusal,
  remove,
  start,
} from "../../../support/play.ts";
import { onTab } from "../../../support/tabs.ts";
import { endFight, nextRound, previousRound, rolling, scoring, startFight } from "../helpers.ts";
import { hack, hackAndApply, hacker, HOST, LOCK, matrixTab, overwatch, scoreBox, seated } from "./hackers.ts";
import { personaOf, program } from "./personas.ts";

const cardsOf = (seat: Seat, type: string): Promise<string[]> =>
  seat.run((wanted) => game.messages.filter((one) => one.type === wanted).map(({ id }) => id), type);

test("W26: a failed action and a round's end bring convergence, which going back a round averts", async ({
  table,
}) => {
  const { gm, player, actor, host } = await seated(table);
  const second = await gm.createActor({ ...HOST, name: "Depot" });
  await hackAndApply(player, actor, "bruteForce", { target: host, toAdmin: true }, [1, 11], [0, 13]);
  await hackAndApply(player, actor, "bruteForce", { target: second }, [1, 11], [0, 11]);
  await call(player, "switchInterface", actor, { to: "hot", ...NOW });
  await call(gm, "openDesk");
  await gm.enter(scoreBox(gm, actor), "33");
  await startFight(gm, actor);
  await hack(player, actor, "snoop", { target: host }, [1, 11], [3, 13]);
  await expect(gm.page.locator(".le-secrets")).toContainText("+4 each round · Archive: Admin · Depot: User");
  expect(await overwatch(gm, actor)).toBe(36);

  await nextRound(gm);
  expect(await overwatch(gm, actor)).toBe(40);
  const [id] = await cardsOf(player, "convergence");
  const card = player.card(id!);
  await expect(card).toContainText("physical location of Glitch is reported");
  for (const action of ["probe", "jackOut"])
    expect(await refusal(player, "matrixAction", actor, action, { target: host, ...NOW })).toMatch(
      /converged/,
    );

  await previousRound(gm);
  expect(await overwatch(gm, actor)).toBe(36);
  await expect(outcome(card)).toHaveText("No convergence");
  await expect(button(card, /^Apply/)).toHaveCount(0);
  await nextRound(gm);
  await press(player, card, /^Apply/);
  expect(await personaOf(gm, actor)).toMatchObject({ down: "bricked", mode: "ar" });
  expect(await overwatch(gm, actor)).toBe(0);

  await press(player, card, "Undo");
  expect(await personaOf(gm, actor)).toMatchObject({ down: "", mode: "hot" });
  expect([await overwatch(gm, actor), await cardsOf(gm, "convergence")]).toEqual([40, [id]]);
  await press(player, card, /^Apply/);
  const shock = (await cardsOf(player, "matrixShock")).at(-1)!;
  await rolling(player, scoring(1, 4), () => call(player, "settle", shock));
  expect(await gm.read(actor, "system.physical.value")).toBe(2);
  expect(await gm.read(actor, "system.statuses")).toMatchObject([{ id: "dumpshock", level: 6 }]);
});

test("it outlasts its cards and its encounter, and Take back and Undo reverse it", async ({ table }) => {
  const { gm, player, actor, host } = await seated(table);
  const at = { target: host };
  const failed = await hack(player, actor, "probe", at, [1, 10], [4, 14]);
  expect(await overwatch(gm, actor)).toBe(4);
  await press(player, player.card(failed), "Take back");
  expect(await overwatch(gm, actor)).toBe(0);

  await startFight(gm, actor);
  await nextRound(gm);
  const won = await hack(player, actor, "bruteForce", at, [3, 11], [2, 11]);
  await call(player, "apply", won);
  await call(player, "undo", won);
  expect(await overwatch(gm, actor)).toBe(0);
  for (let round = 2; round < 5; round++) await nextRound(gm);
  // The rounds count from the roll, however late it is applied.
  await call(player, "apply", won);
  expect(await overwatch(gm, actor)).toBe(2 + 3);
  await endFight(gm);
  await remove(gm, `ChatMessage.${won}`);
  expect(await overwatch(gm, actor)).toBe(5);

  // Access that is made legal adds no more, and what it has added stays.
  await startFight(gm, actor);
  await nextRound(gm);
  await call(gm, "setAccess", actor, host, { level: "user" });
  await nextRound(gm);
  expect(await overwatch(gm, actor)).toBe(6);
  expect(await refusal(player, "setOverwatch", actor, 0)).toMatch(/GM/);

  // A defence that another seat has rolled outlasts its card too.
  const rival = await gm.createActor({ ...hacker(), name: "Rival" });
  const late = await hack(player, actor, "spoofCommand", { target: rival }, [0, 11]);
  await rolling(gm, scoring(4, 11), () => call(gm, "settle", late));
  await remove(player, late);
  expect(await overwatch(gm, actor)).toBe(10);
});

test("a player sees no figure of it until it is checked, or Baby Monitor runs", async ({ table }) => {
  const { gm, player, actor } = await seated(table, hacker(program("Cot", "babyMonitor", false)));
  const other = await table.seat("player2");
  await call(gm, "setOverwatch", actor, 17);
  const id = await hack(player, actor, "bruteForce", { target: LOCK }, [4, 11], [2, 4]);
  await expect(gm.card(id)).toContainText("Overwatch Score +2");
  await expect(player.card(id)).not.toContainText("Overwatch Score");
  await call(player, "apply", id);
  const sheet = await player.openSheet(actor);
  await expect(
    (await onTab(sheet, "history")).locator("[role=tabpanel][data-tab=history]"),
  ).not.toContainText(/Overwatch|17|19|private/);
  const tab = await matrixTab(player, actor);
  await expect(tab.locator(".le-overwatch")).toHaveCount(0);
  await player.closeWindows();

  await hack(player, actor, "checkOs", {}, [3, 11]);
  await expect(player.lastCard).not.toContainText("of 40");
  await hack(player, actor, "checkOS", {}, [4, 11]);
  await expect(player.lastCard).toContainText("Overwatch Score: 19 of 40.");
  await expect(other.lastCard).not.toContainText("of 40");
  await hack(player, actor, "probe", { target: LOCK, mode: "blind" }, [4, 10], [1, 4]);
  await expect(player.lastCard).not.toContainText("backdoor");
  await call(player, "runProgram", actor, "Cot");
  await expect((await matrixTab(player, actor)).locator(".le-overwatch")).toContainText("20");

  await call(gm, "endSession", NOW);
  const chronicle = await gm.run(() => JSON.stringify(game.journal.contents.map((one) => one.toObject())));
  for (const told of [chronicle, await gm.lastCard.textContent(), await exportedLog(other)])
    expect(told).not.toMatch(/Overwatch Score/);
});

test("a convergence that is deleted comes back while it is due, and not once it is applied", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table);
  await call(gm, "setOverwatch", actor, 40);
  const [id] = await cardsOf(gm, "convergence");
  await remove(gm, `ChatMessage.${id}`);
  expect(await cardsOf(player, "convergence")).toEqual([id]);
  await press(player, player.card(id!), /^Apply/);
  expect(await personaOf(gm, actor)).toMatchObject({ down: "bricked" });
  await remove(gm, `ChatMessage.${id}`);
  expect(await cardsOf(player, "convergence")).toEqual([]);
});

test("it converges while the card of some other deed is on its way", { tag: "@table" }, async ({ table }) => {
  const { gm, player, actor } = await seated(table);
  await startFight(gm, actor);
  await gm.queue.hold({ type: "Actor" });
  const raising = start(gm, "setOverwatch", actor, 40);
  await expect.poll(() => gm.queue.inFlight()).toBe(1);
  await call(player, "spendAction", actor, "takeAim");
  await player.queue.hold({ type: "ChatMessage" });
  const rolled = start(player, "rollPool", actor, { ...NOW, test: "perception", boost: "autoHit" });
  await expect.poll(() => player.queue.inFlight()).toBe(1);
  await gm.queue.release();
  await raising;
  await player.queue.release();
  await rolled;
  await table.settle();
  expect(await cardsOf(player, "convergence")).toHaveLength(1);
});

test("it converges once with no GM online, and a boost on the defence can still avert it", async ({
  table,
}) => {
  const { gm, player, actor } = await seated(table);
  await call(gm, "setOverwatch", actor, 38);
  await gm.close();
  const id = await hack(player, actor, "probe", { target: LOCK }, [3, 10], [2, 4]);
  const cards = await cardsOf(player, "convergence");
  expect(cards).toHaveLength(1);
  const reroll = { target: `${id}-answer0`, die: 0 };
  await rolling(player, [2], () => call(player, "boost", id, "rerollOne", reroll));
  await expect(outcome(player.card(cards[0]!))).toHaveText("No convergence");

  await hack(player, actor, "probe", { target: LOCK }, [0, 10], [1, 4]);
  await press(player, player.lastCard, /^Apply/);
  expect(await personaOf(player, actor)).toMatchObject({ down: "bricked" });
  expect(await cardsOf(player, "convergence")).toHaveLength(2);
});

test(
  "no access slips past a reboot at another seat, whichever lands first",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player, actor, host } = await seated(table);
    for (const isRebootFirst of [true, false]) {
      const won = await hack(player, actor, "bruteForce", { target: host }, [3, 11], [2, 11]);
      const both: Parameters<typeof atOnce> = [
        [player, () => start(player, "matrixAction", actor, "jackOut", NOW)],
        [gm, () => start(gm, "apply", won)],
      ];
      await atOnce(...(isRebootFirst ? both : both.toReversed()));
      expect(await refusal(player, "matrixAction", actor, "enterHost", { target: host, ...NOW })).toMatch(
        /you have Outsider/,
      );
    }
  },
);
