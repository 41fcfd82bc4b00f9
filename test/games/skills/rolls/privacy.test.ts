// A private roll of Personal Skills shows to its audience, and leaks to nobody else.
import { expect, type Seat, test } from "../../../support/index.ts";
import {
  button,
  call,
  headOf,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import { conditions, fullTable, help, recentChanges, roll } from "../helpers.ts";

const TOLD = { task: "Crack the safe", intent: "Steal the deeds" };
const SECRETS =
  /Lockpicking|Haggling|Vanish|Reckless|Crack the safe|Steal the deeds|Success|Twist|Bonus|wins|Beats|kept/;

/** Everything by which a seat could learn of a roll: the log's markup, notifications, the export, recent changes. */
function allThatShows(seat: Seat): Promise<string> {
  return seat.run(() =>
    [
      ...[...document.querySelectorAll(".chat-message, #notifications, .le-history")].map(
        (part) => part.outerHTML,
      ),
      ...game.messages.map((message) => message.export()),
      ...game.messages.map((message) => message.content),
    ].join("\n"),
  );
}

for (const [mode, seers] of Object.entries({
  public: ["gm", "one", "two"],
  gm: ["gm", "one"],
  self: ["one"],
  blind: ["gm"],
})) {
  test(`in ${mode} mode, rolls, Tricks and Flaws show to ${seers.length} of three seats and leak to no other`, async ({
    table,
  }) => {
    const { kit, ada, ...seats } = await fullTable(table, { legendDice: 2 });
    const { gm, one, two } = seats;
    await update(gm, kit, { "ownership.default": 2 });
    for (const seat of [gm, one, two]) await seat.openSheet(kit);

    await one.setRollMode(mode as "public");
    await call(one, "useTrick", kit, "Vanish", { pay: true, ...NOW });
    await call(one, "invokeFlaw", kit, "Reckless", NOW);
    await roll(one, kit, [1], TOLD);
    const id = await roll(one, kit, [6, 2], { legendDie: true, ...TOLD });
    if (mode !== "blind") await call(one, "apply", id);

    for (const [name, seat] of Object.entries(seats)) {
      if (seers.includes(name)) {
        await expect(outcome(seat.card(id)), name).toHaveText("Success + Bonus");
        await expect(seat.cards.locator(".le-card"), name).toHaveCount(4);
        await expect(recentChanges(seat.page.locator(".le-sheet")).first(), name).toContainText(
          "Lockpicking",
        );
        expect(await seat.run((at) => game.messages.get(at).export(), id)).toContain("Success + Bonus");
        continue;
      }
      expect(await refusal(seat, "apply", id), name).toBe("That card is private.");
      expect(await refusal(seat, "help", id, ada, NOW), name).toBe("That card is private.");
      expect(await allThatShows(seat), name).not.toMatch(SECRETS);
      await seat.reload();
      await expect(seat.card(id), name).toContainText("A private roll");
      await expect(seat.cards.locator(".le-message").getByRole("button"), name).toHaveCount(0);
      expect(await allThatShows(seat), name).not.toMatch(SECRETS);
    }
  });
}

test(
  "a blind roll stays hidden through Help, until the GM applies it",
  { tag: "@versions" },
  async ({ table }) => {
    const { gm, one, two, kit, ada } = await fullTable(table);
    const root = await roll(one, kit, [2], { mode: "blind" });
    await help(gm, root, ada, [5]);
    await one.forceDice(5, 6);
    await one.setRollMode("blind");
    await one.chat("/r 2d6kh");
    await expect(gm.lastCard.getByRole("img", { name: "6, kept" })).toBeVisible();
    for (const seat of [one, two]) expect(await allThatShows(seat)).not.toMatch(SECRETS);

    await press(gm, await threadCard(gm, root), "Reveal and apply");
    expect(await conditions(one, kit)).toEqual(["Angry"]);
    for (const seat of [one, two])
      await expect(outcome(await threadCard(seat, root))).toHaveText("Success + Condition");
  },
);

test("Help on a private roll, its Execution and a private Contest leak nothing, whatever the reply's own mode", async ({
  table,
}) => {
  const { gm, one, two, kit, ada } = await fullTable(table, { legendDice: 1 });
  const guard = await gm.createActor({
    name: "Guard",
    type: "npc",
    ownership: { default: 2 },
    system: { advantages: 1 },
  });
  await two.openSheet(guard);

  const root = await roll(one, kit, [3], { mode: "gm", setupFor: kit, ...TOLD });
  await help(gm, root, guard, [5], { storedAdvantage: true, mode: "public" });
  await expect(outcome(await threadCard(one, root))).toHaveText("Success");
  await call(one, "rollExecution", root, { skill: "Haggling", mode: "public", ...NOW });
  await press(two, await two.openSheet(ada), "Help");
  await expect(two.notifications.last()).toContainText("No open roll");

  await one.forceDice(6);
  const contest = await call(one, "challenge", kit, guard, { skill: "Haggling", mode: "self", ...NOW });
  await gm.forceDice(1, 1);
  await press(gm, gm.card(contest), "Answer", "Shift");
  await expect(outcome(await threadCard(one, contest))).toHaveText("Kit wins Total victory");

  expect(await messageCount(two)).toBe(5);
  expect(await allThatShows(two)).not.toMatch(SECRETS);
  expect(await allThatShows(two)).not.toContain("Help for");

  await test.step("revealing the first card reveals its thread, and making it private hides it again", async () => {
    await gm.chatMenu(gm.card(await headOf(gm, root)), "Reveal To Everyone");
    await expect(await threadCard(two, root)).toContainText("Help: Guard");
    await gm.chatMenu(gm.card(await headOf(gm, root)), "Make Private");
    await expect(button(await threadCard(one, root), "The Execution")).toBeVisible();
    await expect(two.cards.locator(".le-card")).toHaveCount(0);
    await expect(two.page.locator(".le-history")).not.toContainText("Help for");
  });
});
