// The table's own controls, used as a person would.
import AxeBuilder from "@axe-core/playwright";
import { expect, KIT, test } from "../contract.ts";

test.describe("the practice table's interface", { tag: "@table" }, () => {
  test("runs an encounter from the tracker", async ({ gm, player }) => {
    await gm.createActor(KIT, player);
    await (
      await gm.sidebar("actors")
    )
      .getByRole("button", { name: "Kit", exact: true })
      .dragTo(gm.page.locator("#tokens"));
    await gm.page.getByRole("button", { name: "Control Kit" }).click();
    const [tracker, theirs] = [await gm.sidebar("combat"), await player.sidebar("combat")];
    await tracker.getByRole("button", { name: "Add tokens" }).click();
    await gm.page.getByRole("dialog", { name: "Add tokens" }).getByRole("button", { name: "Add" }).click();
    await player.forceDice(2);
    await theirs.getByRole("button", { name: "Roll initiative for Kit" }).click();
    await expect(tracker.getByLabel("Initiative of Kit")).toHaveValue("7");
    await tracker.getByRole("button", { name: "Begin Combat" }).click();
    await theirs.getByRole("button", { name: "End Turn" }).click();
    await expect(tracker.getByRole("heading")).toHaveText("Round 2");
    await tracker.getByRole("button", { name: "Previous Round" }).click();
    await expect(theirs.getByRole("heading")).toHaveText("Round 1");
  });

  test("moves and targets tokens on the grid, even those that share a square", async ({
    table,
    gm,
    player,
  }) => {
    const mine = await gm.placeToken(await gm.createActor(KIT, player), { x: 0, y: 0, actorLink: true });
    const guard = await gm.createActor({ ...KIT, name: "Guard" });
    const theirs = await gm.placeToken(guard, { x: 0, y: 0 });
    await gm.placeToken(guard, { name: "Lurker", hidden: true });
    const piece = (name: string) => player.page.getByRole("button", { name: `${name}, on the grid` });
    const placeOf = async ({ token }) => [await gm.read(token, "x"), await gm.read(token, "y")];
    const squares = (seat) => seat.page.locator("#grid .squares");
    const targetPosition = { x: 5.5 * 36, y: 2.5 * 36 };
    await expect(piece("Lurker")).toHaveCount(0);

    for (const name of ["Guard", "Kit"]) await piece(name).dragTo(squares(player), { targetPosition });
    await piece("Kit").focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await player.page.keyboard.press(key);
    await expect.poll(() => placeOf(mine)).toEqual([700, 100]);
    expect(await placeOf(theirs)).toEqual([0, 0]);

    await piece("Guard").click({ button: "right" });
    await piece("Kit").press("Shift+T");
    expect(await player.run(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Guard", "Kit"]);

    const listed = (await gm.sidebar("actors")).getByRole("button", { name: "Guard", exact: true });
    await listed.dragTo(squares(gm), { targetPosition });
    await table.settle();
    const placed = await gm.run(() => canvas.scene.tokens.contents.at(-1).toObject());
    expect(placed).toMatchObject({ name: "Guard", x: 500, y: 200 });
  });

  test("drags from a compendium to a sheet, and gives an actor to a player", async ({ gm, player }) => {
    const sheet = await gm.openSheet(await gm.createActor(KIT));
    await (await gm.sidebar("compendium")).locator('[data-pack$=".flaws"]').getByRole("button").click();
    const row = gm.window("Flaws").locator(".entry-name").first();
    await row.dragTo(sheet);
    await expect(sheet.locator(".draggable")).toHaveText((await row.textContent())!);
    await gm.closeWindows();
    await (await gm.sidebar("actors")).getByRole("button", { name: "Options for Kit" }).click();
    await gm.page.getByRole("menuitem", { name: "Configure Ownership" }).click();
    await gm.window("Ownership").getByLabel("Player 1").selectOption("Owner");
    await gm.window("Ownership").getByRole("button", { name: "Save" }).click();
    await expect(await player.sidebar("actors")).toContainText("Kit");
  });

  test("moves, resizes and closes a window", async ({ gm }) => {
    await gm.run(
      () =>
        void probe.open(
          { body: "<p>Body</p>" },
          { options: { window: { title: "Probe", resizable: true } } },
        ),
    );
    const window = gm.page.getByRole("dialog", { name: "Probe" });
    const before = (await window.boundingBox())!;
    for (const handle of [".window-title", ".window-resize-handle"]) {
      const { x, y } = (await window.locator(handle).boundingBox())!;
      await gm.page.mouse.move(x + 5, y + 5);
      await gm.page.mouse.down();
      await gm.page.mouse.move(x + 45, y + 35);
      await gm.page.mouse.up();
    }
    const grown = {
      x: before.x + 40,
      y: before.y + 30,
      width: before.width + 40,
      height: expect.closeTo(before.height + 30, 0),
    };
    expect(await window.boundingBox()).toEqual(grown);
    await gm.page.keyboard.press("Escape");
    await expect(window).toHaveCount(0);
  });

  test("keeps a line that it cannot roll, says why, and clears the log", async ({ gm }) => {
    await gm.chat("/r 2d6 +");
    await expect(gm.notifications).toContainText("cannot be read");
    await expect(gm.page.getByLabel("Chat message")).toHaveValue("/r 2d6 +");
    await gm.page.getByLabel("Roll mode").selectOption("Self roll");
    await gm.chat("/r 2d6");
    await expect(gm.lastCard).toContainText("To: Gamemaster");
    await gm.page.getByRole("button", { name: "Clear Chat Log" }).click();
    await gm.page.getByRole("button", { name: "Yes" }).click();
    await expect(gm.cards).toHaveCount(0);
  });

  for (const theme of ["dark", "light"] as const) {
    test(`meets WCAG AA in the ${theme} theme`, async ({ gm, table }) => {
      const { token } = await gm.placeToken(await gm.createActor(KIT), { bar1: { attribute: "health" } });
      await gm.chat("/r 2d6");
      const seat = await table.seat("gm", { theme });
      await seat.hud(token);
      const { violations } = await new AxeBuilder({ page: seat.page })
        .withTags(["wcag2a", "wcag2aa", "wcag21aa"])
        .analyze();
      await seat.close();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    });
  }
});
