/** The tour's stops at spending Karma. See tour.ts. */
import { gear, varied } from "../../games/pools/helpers.ts";
import { WREN } from "../../games/pools/magic/casters.ts";
import { remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourAdvancement(guide: Guide) {
  const { gm, text } = guide;
  const flaw = gear(text("Debt"), { kind: "quality", karma: -4 });
  const system = { karma: 40, metatype: "elf", skills: { sorcery: { rank: 9 } } };
  const mage = await gm.createActor({ ...varied(WREN, system, flaw), name: text("Student") }, "player2");
  await guide.ask("advance past a maximum", ["advance", mage, { skill: "sorcery" }], { close: true });
  await guide.ask("specialise", ["advance", mage, { skill: "sorcery", specialisation: text("Combat") }]);
  await guide.card("advance");
  await guide.ask("buy off a quality", ["advance", mage, { loseQuality: "" }]);
  await remove(gm, mage);
}
