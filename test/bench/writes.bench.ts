import { call, NOW } from "../support/play.ts";
import { KESTREL } from "../games/pools/helpers.ts";
import { character, trick } from "../games/skills/helpers.ts";
import { test } from "../support/index.ts";
import { report } from "./figures.ts";

test("document writes", { tag: "@table" }, async ({ table }) => {
  const gm = await table.seat("gm");
  const sent = async () => Object.values(await gm.queue.writes()).reduce((a, b) => a + b, 0);
  const writesOf = async (name: string, ...given: unknown[]) => {
    const before = await sent();
    await call(gm, name, ...given);
    return (await sent()) - before;
  };
  const reportWrites = (what: string, counts: number[], most: number) =>
    report({ what, measured: counts.join(", "), target: `≤ ${most}`, holds: Math.max(...counts) <= most });
  const kit = await gm.createActor(character({ legendDice: 1, items: [trick("Once", { uses: 1 })] }));
  const kestrel = await gm.createActor(KESTREL);
  const [skill, pool] = [
    { ...NOW, skill: "Climbing" },
    { ...NOW, test: "stealth" },
  ];

  const free = [await writesOf("rollSkill", kit, skill), await writesOf("rollPool", kestrel, pool)];
  reportWrites("writes for a roll with no cost (skill, pool)", free, 1);
  const paid = [
    await writesOf("rollSkill", kit, { ...skill, legendDie: true }),
    await writesOf("rollPool", kestrel, { ...pool, boost: "addEdge" }),
    await writesOf("attack", kestrel, "Heavy pistol", NOW),
  ];
  reportWrites("writes for a roll with a cost (Legend Die, Edge, ammunition)", paid, 2);
  report({
    what: "writes for a Trick's last use, which also deletes the Trick",
    measured: String(await writesOf("useTrick", kit, "Once", NOW)),
  });

  const ofTwo = await writesOf("endSession", NOW);
  await gm.run(
    async (party) => (await Actor.implementation.createDocuments(party)).length,
    Array(19).fill([character(), KESTREL]).flat(),
  );
  reportWrites(
    "writes for ending a game session (party of 2, of 40)",
    [ofTwo, await writesOf("endSession", { ...NOW, force: true })],
    4,
  );
});
