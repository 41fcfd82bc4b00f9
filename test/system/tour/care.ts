/** The tour's stops at treatment, rest and ammunition. See tour.ts. */
import { gear, MOTH, PISTOL, scoring, varied } from "../../games/pools/helpers.ts";
import { itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourCare(guide: Guide) {
  const { gm, text } = guide;
  const items = [
    gear(text("Medkit"), { treatment: "medkit", rating: 3, count: 2 }),
    gear(text("Patch"), { treatment: "traumaPatch" }),
    { name: text("Rounds"), type: "ammunition", system: { type: "stickNShock", count: 4 } },
    { ...PISTOL, name: text("Pistol") },
  ];
  const hurt = { skills: { biotech: { rank: 3 } }, physical: { value: 11 }, stun: { value: 4 } };
  const medic = await gm.createActor({ ...varied(MOTH, hurt, ...items), name: text("Medic") }, "player2");
  const self = { patient: medic };
  await guide.ask("treat", ["treat", medic, self], { set: { treatment: "medkit" }, dice: scoring(3, 6) });
  await guide.card("treatment");
  await guide.ask("patch", ["usePatch", medic, text("Patch"), self], { dice: [3] });
  await guide.card("patch");
  await guide.ask("rest", ["rest", medic]);
  await guide.card("rest");
  await guide.ask("the party rests", ["rest", [medic]], { close: true });
  await guide.ask("reload", ["reload", medic, text("Pistol")]);
  await guide.sheet("ammunition", await itemOf(gm, medic, text("Rounds")));
  await remove(gm, medic);
}
