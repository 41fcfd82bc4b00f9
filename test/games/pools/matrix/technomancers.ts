// A ready technomancer, and the moves that the tests of complex forms and sprites share.
import type { Seat } from "../../../support/index.ts";
import { call, NOW } from "../../../support/play.ts";
import { rolling, scoring } from "../helpers.ts";

export const form = (name: string, effect: string, more: object = {}) => ({
  name,
  type: "complexForm",
  system: { effect, ...more },
});

const bases = { body: 3, reaction: 2, willpower: 4, logic: 4, intuition: 3, charisma: 2, resonance: 5 };

/** Threading 10, a Resonance Spike 9, Tasking 9 and Fading 8. Her persona is 2, 3, 4, 4. Each monitor has 10 boxes. */
export const ECHO = {
  name: "Echo",
  type: "runner",
  system: {
    attributes: Object.fromEntries(Object.entries(bases).map(([id, base]) => [id, { base }])),
    skills: { electronics: { rank: 5 }, cracking: { rank: 4 }, tasking: { rank: 4 } },
    edge: { rank: 3, value: 3 },
  },
  items: [
    form("Cleaner", "cleaner"),
    form("Tattletale", "tattletale"),
    form("Resonance Channel", "resonanceChannel"),
    form("Pulse Storm", "pulseStorm"),
    form("Diffusion", "diffusion"),
    form("Infusion", "infusion"),
    form("Resonance Spike", "resonanceSpike"),
    form("Stitches", "stitches"),
    form("Editor", "editor"),
    form("Puppeteer", "puppeteer"),
  ],
};

interface Threading {
  hits: number;
  dice?: number;
  /** The hits and the dice of a target whom nobody attends to. */
  against?: [number, number];
  /** The hits of the Fading roll; by default enough. */
  resists?: number;
  [option: string]: unknown;
}

/** Threads with no dialog, and rolls exactly Echo's dice. Resolves to the card's id. */
export const thread = (
  seat: Seat,
  actor: string,
  name: string,
  { hits, dice = 10, against = [0, 0], resists = 8, ...options }: Threading,
) =>
  rolling(seat, [...scoring(hits, dice), ...scoring(...against), ...scoring(resists, 8)], () =>
    call(seat, "threadForm", actor, name, { ...options, ...NOW }),
  );

/** The same, and applies what this seat can. */
export async function woven(...given: Parameters<typeof thread>): Promise<string> {
  const card = await thread(...given);
  await call(given[0], "apply", card);
  return card;
}

/** The dice of Echo's Tasking against so many. She rolls against Fading unless `resisted` is null. */
export const tasked = (
  hits: number,
  against: number,
  dice: number,
  resisted: number | null = against ? 8 : null,
) => [...scoring(hits, 9), ...scoring(against, dice), ...(resisted === null ? [] : scoring(resisted, 8))];

export const spritesIn = (seat: Seat): Promise<string[]> =>
  seat.run(() => game.actors.filter(({ type }) => type === "sprite").map(({ uuid }) => uuid));

/** Compiles and applies. Resolves to the newest of the world's sprites. */
export async function compiled(seat: Seat, actor: string, tasks: number, level = 2): Promise<string> {
  const card = await rolling(seat, tasked(tasks, 0, 2 * level), () =>
    call(seat, "compileSprite", actor, { sprite: "fault", level, ...NOW }),
  );
  await call(seat, "settle", card);
  return (await spritesIn(seat)).at(-1)!;
}
