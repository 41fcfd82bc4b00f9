// A weapon decides the pool, the firing modes, the targets and the ammunition of an attack.
import { expect, test } from "../../../support/index.ts";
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
  threadCard,
} from "../../../support/play.ts";
import {
  changes,
  damageOf,
  edgeOf,
  field,
  GANGER,
  KESTREL,
  parts,
  RIFLE,
  rolling,
  scoring,
  targets,
  startFight,
  varied,
  weapon,
  ZIP_GUN,
} from "../helpers.ts";

test("Firing modes trade rating for damage, use ammunition and reach several targets (S13, S17)", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, {}, RIFLE));
  const ganger = await gm.createActor(GANGER);
  const [a, b, c] = [
    await gm.placeToken(ganger, { name: "Ash" }),
    await gm.placeToken(ganger, { name: "Bolt" }),
    await gm.placeToken(ganger, { name: "Crow" }),
  ];
  const sheet = await gm.openSheet(kestrel);
  const [asking, card] = [dialog(gm), gm.lastCard];
  const loaded = (rounds: number) => button(sheet, `Reload: Assault rifle (${rounds}/20)`);
  const answer = (name: string, faces: number[]) => rolling(gm, faces, () => press(gm, card, name));

  await test.step("the dialog shows each mode's rating, damage and rounds", async () => {
    await gm.target(a.token);
    await press(gm, sheet, "Assault rifle");
    const modes: [string, string, string][] = [
      ["Single attack", "Attack Rating 11 · 4 Physical", "−1 round"],
      ["Semi-automatic", "Attack Rating 9 · 5 Physical", "−2 rounds"],
      ["Narrow burst", "Attack Rating 7 · 6 Physical", "−4 rounds"],
      ["Wide burst", "Attack Rating 9 · 5 Physical", "−4 rounds"],
      ["Full auto", "Attack Rating 5 · 4 Physical", "−10 rounds"],
    ];
    for (const [mode, figures, rounds] of modes) {
      await field(asking, "Firing mode").selectOption(mode);
      await expect(asking).toContainText(figures);
      await expect(asking).toContainText(rounds);
    }
    await field(asking, "Enlargements").fill("2");
    await expect(asking).toContainText("Attack Rating 1 ·");
  });

  await test.step("full auto needs a rating; a burst's stops at 0", async () => {
    await field(asking, "Enlargements").fill("0");
    await expect(asking.locator(".le-segments label")).toHaveText([
      "Close AR –",
      "Near AR 5",
      "Medium AR 3",
      "Far AR –",
      "Extreme AR –",
    ]);
    await asking.getByRole("radio", { name: /^Far/ }).check();
    await button(asking, "Roll").click();
    await expect(asking.getByRole("alert")).toContainText("no Attack Rating left at this range");
    await asking.getByRole("radio", { name: /^Extreme/ }).check();
    await field(asking, "Firing mode").selectOption("Narrow burst");
    await expect(asking).toContainText("Attack Rating 0 · 6 Physical");
    await confirm(gm);
    await expect(loaded(16)).toBeVisible();
  });

  await test.step("two targets preselect a wide burst, and each answers alone", async () => {
    await gm.target(a.token, b.token);
    await rolling(gm, scoring(2, 8), () => press(gm, sheet, "Assault rifle", "Shift"));
    await expect(card).toContainText("Assault rifle · Near · Wide burst");
    await expect(targets(card)).toHaveText(["Ash To defend", "Bolt To defend"]);
    await answer("Defend: Bolt", scoring(3, 4));
    await answer("Defend: Ash", scoring(2, 4));
    await answer("Soak: Ash", scoring(1, 2));
    await expect(targets(card)).toHaveText(["Ash 4 Physical", "Bolt Gets clear"]);
    await press(gm, card, "Apply: +4 Physical");
    await expect(loaded(12)).toBeVisible();
  });

  await test.step("three need full auto, and one Apply settles them all", async () => {
    await gm.target(a.token, b.token, c.token);
    expect(await refusal(gm, "attack", kestrel, "Assault rifle", { firingMode: "wideBurst", ...NOW })).toBe(
      "Too many targets: Wide burst takes at most 2.",
    );
    await rolling(gm, scoring(1, 8), () => press(gm, sheet, "Assault rifle", "Shift"));
    // Ash is wounded, and Prone.
    for (const [name, hits] of [
      ["Ash", 0],
      ["Bolt", 1],
      ["Crow", 2],
    ] as const)
      await answer(`Defend: ${name}`, scoring(hits, name === "Ash" ? 1 : 4));
    await answer("Soak: Ash", scoring(2, 2));
    await answer("Soak: Bolt", scoring(2, 2));
    await press(gm, card, /^Apply/);
    const physical = async ({ actor }: typeof a) => (await damageOf(gm, actor)).physical;
    expect([await physical(a), await physical(b), await physical(c)]).toEqual([4 + 3, 2, 0]);
    await expect(loaded(2)).toBeVisible();
  });

  await test.step("too few rounds are refused at no cost, and reloading takes a Major", async () => {
    await startFight(gm, kestrel);
    const before = await messageCount(gm);
    expect(await refusal(gm, "attack", kestrel, "Assault rifle", NOW)).toMatch(/ammunition/);
    expect(await messageCount(gm)).toBe(before);
    await expect(sheet).toContainText("Left: 1 Major");
    await press(gm, sheet, "Reload: Assault rifle (2/20)");
    await expect(loaded(20)).toBeVisible();
    await expect(sheet).toContainText("Left: 0 Major");
  });
});

test("An attack with no target can be met by whoever steps in (S8, S13)", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const kestrel = await gm.createActor(KESTREL, player);
  const ganger = await gm.placeToken(await gm.createActor(GANGER));
  await startFight(gm, kestrel, ganger.actor);
  const sheet = await player.openSheet(kestrel);

  await rolling(player, scoring(3, 8), () => press(player, sheet, "Heavy pistol", "Shift"));
  await expect(outcome(gm.lastCard)).toHaveText("3 hits");
  await expect(gm.lastCard).toContainText("Attack Rating 8. A hit does 3 Physical plus net hits.");
  await expect(button(player.lastCard, "Defend")).toHaveCount(0);

  await gm.control(ganger.token);
  await rolling(gm, scoring(1, 4), () => press(gm, gm.lastCard, "Defend", "Shift"));

  await test.step("the ratings are compared then, and the attacker claims the Edge", async () => {
    await expect(changes(player.lastCard).last()).toHaveText("Pending +1 Edge");
    await press(player, player.lastCard, "Apply: +1 Edge");
    expect(await edgeOf(gm, kestrel)).toBe(5);
  });

  await rolling(gm, scoring(0, 2), () => press(gm, gm.lastCard, "Soak"));
  await press(gm, gm.lastCard, /^Apply/);
  expect(await damageOf(gm, ganger.actor)).toEqual({ physical: 5, stun: 0 });
});

test("The kind of attack picks the pool, and a weapon can override it (S12)", async ({ table }) => {
  const gm = await table.seat("gm");
  const pools: [object & { name: string }, string[]][] = [
    [weapon("Fists", { kind: "unarmed" }), ["Close Combat +1", "Agility +4"]],
    [weapon("Shotgun", { kind: "shotgun" }), ["Firearms +2", "Specialisation +2", "Agility +4"]],
    [weapon("Pistol", { kind: "pistol" }), ["Firearms +2", "Expertise +3", "Agility +4"]],
    [weapon("Gatling", { kind: "rifle", specialisation: "Machine Guns" }), ["Firearms +2", "Agility +4"]],
    [weapon("Blowgun", { kind: "blowgun" }), ["Exotic Weapons +3", "Agility +4"]],
    [weapon("Grenade", { kind: "handGrenade" }), ["Athletics +4", "Agility +4"]],
    [weapon("Turret", { kind: "vehicleMounted" }), ["Engineering +5", "Logic +3"]],
    [
      weapon("Bow", { kind: "rifle", skill: "athletics", attribute: "strength" }),
      ["Athletics +4", "Strength +2"],
    ],
  ];
  const skills = {
    closeCombat: { rank: 1 },
    firearms: { rank: 2, specialisation: "Schrotflinten", expertise: "Pistols, Rifles" },
    exoticWeapons: { rank: 3, specialisation: "Blowgun" },
    athletics: { rank: 4 },
    engineering: { rank: 5 },
  };
  const laser = weapon("Laser", { kind: "laser" });
  const kestrel = await gm.createActor(varied(KESTREL, { skills }, laser, ...pools.map(([held]) => held)));

  for (const [{ name }, pool] of pools) {
    await call(gm, "attack", kestrel, name, NOW);
    await expect(parts(gm.lastCard).filter({ hasText: "+" })).toHaveText(pool);
  }
  expect(await refusal(gm, "attack", kestrel, "Laser", NOW)).toBe(
    "Kestrel needs an Exotic Weapons specialisation in Laser to use it.",
  );
});

test("A hit that is soaked whole says so in its headline, and not as a damage of 0", async ({ table }) => {
  const gm = await table.seat("gm");
  const kestrel = await gm.createActor(varied(KESTREL, {}, ZIP_GUN));
  const ganger = await gm.createActor(GANGER);
  const id = await rolling(gm, scoring(1, 8), () =>
    call(gm, "attack", kestrel, "Zip gun", { targets: [ganger], ...NOW }),
  );
  await rolling(gm, [...scoring(1, 4), ...scoring(2, 2)], () => call(gm, "settle", id));
  await expect(await threadCard(gm, id)).toContainText(/Hit\s*Soaks it all/);
});
