// Ready runners, grunts, weapons and gear, and the few moves that every test of the dice-pool game makes.
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../../support/index.ts";
import { call, NOW } from "../../support/play.ts";

type Numbers = Record<string, number>;

const attributes = (given: Numbers) =>
  Object.fromEntries(Object.entries(given).map(([id, base]) => [id, { base }]));
const ratings = (...[close = 0, near = 0, medium = 0, far = 0, extreme = 0]: number[]) => ({
  close,
  near,
  medium,
  far,
  extreme,
});

export const weapon = (name: string, system: object) => ({ name, type: "weapon", system });
export const gear = (name: string, system: object) => ({ name, type: "gear", system });

export const PISTOL = weapon("Heavy pistol", {
  kind: "pistol",
  damage: 3,
  ratings: ratings(10, 8, 4),
  modes: ["SS", "SA"],
  capacity: 10,
});
export const RIFLE = weapon("Assault rifle", {
  kind: "rifle",
  damage: 4,
  ratings: ratings(4, 11, 9, 6, 1),
  modes: ["SA", "BF", "FA"],
  capacity: 20,
});
export const ZIP_GUN = weapon("Zip gun", { kind: "zipGun", damage: 2, ratings: ratings(6, 3) });
export const BATON = weapon("Shock baton", { kind: "club", damage: 4, stun: true, ratings: ratings(6) });

export const JACKET = gear("Armoured jacket", { armour: 3 });
export const VEST = gear("Vest", { armour: 2 });
export const REFLEXES = gear("Wired reflexes", { initiativeDice: 2 });
export const SOFT_SOLES = gear("Soft soles", { dice: 2, tests: ["stealth"] });
export const LUCKY_CHARM = gear("Lucky charm", { kind: "quality", wild: "adds", tests: ["stealth"] });

/** Stealth 8, Heavy pistol 8, Perception 5, Defense 6, Soak 4. Defense Rating 7, 10 boxes each, Edge 4. */
export const KESTREL = {
  name: "Kestrel",
  type: "runner",
  system: {
    attributes: attributes({
      body: 4,
      agility: 4,
      reaction: 3,
      strength: 2,
      willpower: 3,
      logic: 3,
      intuition: 3,
      charisma: 2,
    }),
    skills: {
      firearms: { rank: 4 },
      stealth: { rank: 4, specialisation: "Sneaking", expertise: "Palming" },
      perception: { rank: 2 },
    },
    edge: { rank: 4, value: 4 },
  },
  items: [PISTOL, JACKET],
};

/** Shock baton 6, Stealth 5, Perception 5, Defense 4, Soak 3. Defense Rating 5, 10 boxes each, Edge 3. */
export const MOTH = {
  name: "Moth",
  type: "runner",
  system: {
    attributes: attributes({
      body: 3,
      agility: 3,
      reaction: 2,
      strength: 3,
      willpower: 4,
      logic: 4,
      intuition: 2,
      charisma: 4,
    }),
    skills: { closeCombat: { rank: 3 }, stealth: { rank: 2 }, perception: { rank: 3 } },
    edge: { rank: 3, value: 3 },
  },
  items: [BATON, VEST],
};

/** Zip gun 4, Defense 4, Soak 2. Defense Rating 2, 9 boxes each and 4 of overflow, Edge 1. */
export const GANGER = {
  name: "Ganger",
  type: "grunt",
  system: {
    attributes: attributes({ body: 2, agility: 2, reaction: 2, strength: 2, willpower: 2, intuition: 2 }),
    skills: { firearms: { rank: 2 } },
    edge: { rank: 1, value: 1 },
  },
  items: [ZIP_GUN],
};

/** One of the above with other top-level fields of `system`, and more items. */
export const varied = (actor: { system: object; items: object[] }, system: object, ...items: object[]) => ({
  ...actor,
  system: { ...actor.system, ...system },
  items: [...actor.items, ...items],
});

/** For `varied`: this much Edge, of an attribute that is the same unless given. */
export const withEdge = (value: number, rank = value) => ({ edge: { value, rank } });

/** Faces for `forceDice`: a pool of `size` with exactly this many hits, and no glitch. */
export const scoring = (hits: number, size: number): number[] =>
  Array.from({ length: size }, (_, index) => (index < hits ? 5 : 3));

export const edgeOf = (seat: Seat, actor: string): Promise<number> => seat.read(actor, "system.edge.value");

export const damageOf = async (seat: Seat, actor: string) => ({
  physical: await seat.read(actor, "system.physical.value"),
  stun: await seat.read(actor, "system.stun.value"),
});

/** Starts an encounter of these actors, which may be those of unlinked tokens. */
export const startFight = (gm: Seat, ...actors: string[]) =>
  gm.run(async (uuids) => {
    await game.system.api.startConfrontation(uuids);
  }, actors);

/** Has `work` roll these faces, every one of them. */
export async function rolling<T>(seat: Seat, faces: number[], work: () => Promise<T>): Promise<T> {
  await seat.forceDice(...faces);
  const result = await work();
  expect(await seat.unusedDice(), "forced dice that were not rolled").toBe(0);
  return result;
}

/** A test with no dialog, of bare dice unless the options name a pool. Resolves to its message's id. */
export function roll(seat: Seat, actor: string, faces: number[], options: object = {}): Promise<string> {
  const named = ["test", "attribute", "dice"].some((key) => key in options);
  const pool = named ? {} : { dice: faces.length };
  return rolling(seat, faces, () => call(seat, "rollPool", actor, { ...pool, ...options, ...NOW }));
}

/** The rolls on a card, in the order that they were made, and in an attack by target. */
export const rows = (card: Locator): Locator => card.locator(".le-row:not(.le-verdict)");

/** An attack's targets, each with how it stands: "Ash 4 Physical". */
export const targets = (card: Locator): Locator => card.locator(".le-verdict .le-row-head");

/** The dice of a card or of one of its rows as they stand, without the first roll. */
export const dice = (within: Locator): Locator =>
  within.locator(".le-die").and(within.page().locator(":not(.le-first) > .le-dice .le-die"));

export const expectDice = (within: Locator, faces: number[]) =>
  expect(dice(within)).toHaveText(faces.map(String));

/** The itemised pool of a dialog or a card. */
export const parts = (within: Locator): Locator => within.locator(".le-tag");

/** What a test dialog says will be rolled. */
export const headline = (dialog: Locator): Locator => dialog.locator(".le-headline");

/** A card's lines of what was paid, is pending and was applied. */
export const changes = (card: Locator): Locator => card.locator(".le-changes li");

/** The after-roll boosts that a card offers. */
export const boosts = (card: Locator): Locator => card.getByRole("button", { name: /\(\d Edge\)$/ });

/** A field of a dialog or a sheet, by its whole label. */
export const field = (within: Locator, label: string): Locator => within.getByLabel(label, { exact: true });

/** A row of pips or boxes on a sheet, which is named for its value: "Edge: 3". */
export const track = (sheet: Locator, name: string): Locator =>
  sheet.getByRole("group", { name, exact: true });

export const nextRound = (gm: Seat) =>
  gm.run(async () => {
    await game.combat.nextRound();
  });
export const previousRound = (gm: Seat) =>
  gm.run(async () => {
    await game.combat.previousRound();
  });
export const endFight = (gm: Seat) =>
  gm.run(async () => {
    await game.combat.delete();
  });

export const setSetting = (gm: Seat, key: string, value: unknown) =>
  gm.run(
    async ([name, to]) => {
      await game.settings.set(game.system.id, name, to);
    },
    [key, value],
  );

/** The dialog's list of boosts, whose label also says how much Edge there is. */
export const boostField = (dialog: Locator): Locator => dialog.getByLabel(/^Edge boost/);
