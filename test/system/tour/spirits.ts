/** The tour's stops at a summoning, a spirit and a banishing. See tour.ts. */
import { conjured, spiritsIn, WREN } from "../../games/pools/magic/summoners.ts";
import { call, remove, update } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourSpirits(guide: Guide) {
  const { gm, text } = guide;
  const summoner = await gm.createActor({ ...WREN, name: text("Summoner") });
  const set = { force: "3" };
  await guide.ask("summoning", ["summon", summoner], { set, dice: conjured(4, 3, 2, 1) });
  await guide.press("[data-act=apply]");
  await guide.card("summoning");
  const [spirit] = await spiritsIn(gm);
  await update(gm, spirit, { name: text("Servant") });
  await guide.sheet("spirit", spirit);
  const sheet = await gm.openSheet(summoner);
  await sheet.locator("[role=tab][data-tab=magic]").dispatchEvent("click");
  await guide.window("a summoner's spirits", sheet);

  await guide.ask("a spirit's power", ["usePower", spirit, "confusion", { target: summoner }]);
  await guide.card("a spirit's power");
  await call(gm, "commandSpirit", spirit);
  await guide.card("a service");
  await guide.ask("banishing", ["banish", summoner, { target: spirit }], { dice: conjured(4, 3, 2, 1) });
  await guide.card("banishing");
  await guide.ask("add a spirit", ["addSpirit"], { close: true });
  await remove(gm, summoner);
}
