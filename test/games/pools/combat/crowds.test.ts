// The work of an attack, and of a batch of writes, does not grow with the world. The benchmark gives the times.
import { expect, type Seat, test } from "../../../support/index.ts";
import { gear } from "../helpers.ts";
import { type Duel, populate, SMALL, wholeAttack } from "./crowds.ts";

interface Counts {
  /** How often the attacker's modifiers were gathered, and the target's. */
  gathered: [number, number];
  prepared: number;
  tracker: number;
  icons: number;
  bars: number;
}

function startCounting({ attacker, target }: Duel): void {
  const counts = ((globalThis as any).counts = {
    gathered: [0, 0],
    prepared: 0,
    tracker: 0,
    icons: 0,
    bars: 0,
  });
  const count = (owner: any, name: string, key: string) => {
    const work = owner[name];
    owner[name] = function (...given) {
      counts[key]++;
      return work.apply(this, given);
    };
  };
  count(CONFIG.Actor.documentClass.prototype, "prepareData", "prepared");
  count(CONFIG.Token.objectClass.prototype, "drawEffects", "icons");
  count(CONFIG.Token.objectClass.prototype, "_drawBar", "bars");
  Hooks.on("renderCombatTracker", () => counts.tracker++);
  CONFIG.legendAndEdge.modifierSources.register("counting", {
    modifiersOf({ uuid }) {
      if (uuid === attacker || uuid === target) counts.gathered[Number(uuid === target)]++;
      return [];
    },
  });
}

async function countsOf(gm: Seat, duel: Duel, work: () => Promise<unknown>): Promise<Counts> {
  await gm.run(startCounting, duel);
  await work();
  await gm.table.settle();
  return gm.run(() => (globalThis as any).counts);
}

test("an attack from an open sheet does the same work in a crowd", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const counts: Counts[] = [];
  for (const size of [SMALL, { actors: 12, items: 20, combatants: 8 }]) {
    await table.load({});
    await gm.closeWindows();
    const duel = await populate(gm, size);
    await gm.openSheet(duel.attacker);
    counts.push(await countsOf(gm, duel, () => gm.run(wholeAttack, duel)));
  }
  expect(Math.min(...Object.values(counts[0]).flat())).toBeGreaterThan(0);
  expect(counts[1]).toEqual(counts[0]);
});

test("ten Items in one request are followed up once", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const { attacker, target } = await populate(gm, SMALL);
  const items = Array.from({ length: 10 }, (_, at) => gear(`Tool ${at}`, {}));
  const { gathered, tracker, icons } = await countsOf(gm, { attacker, target }, () =>
    gm.run(
      async ([uuid, data]: any) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", data)),
      [target, items],
    ),
  );
  expect({ bystander: gathered[0], tracker, icons }).toEqual({ bystander: 1, tracker: 1, icons: 1 });
});
