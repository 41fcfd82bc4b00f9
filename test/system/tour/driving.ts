/** The tour's stops on the road. See tour.ts. */
import { GANGER, scoring } from "../../games/pools/helpers.ts";
import { RIGGER, van as vanWith } from "../../games/pools/vehicles/fleet.ts";
import { call, NOW, remove, update } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourDriving(guide: Guide) {
  const { gm, text } = guide;
  const driver = await gm.createActor({ ...RIGGER, name: text("Driver") });
  const sentry = await gm.createActor({ ...GANGER, name: text("Sentry") });
  const van = await gm.createActor({ ...vanWith({ driver, mode: "manual", speed: 65 }), name: text("Van") });

  const skid = await guide.ask("handling test", ["pilot", van], { dice: scoring(1, 5) });
  await gm.forceDice(...scoring(1, 5));
  await call(gm, "regainControl", skid, van, NOW);
  await guide.card("crash after a handling test");
  await guide.ask("ram", ["ram", van, { target: sentry }], { dice: scoring(5, 5) });
  await guide.press("[data-act=settle]");
  await guide.card("ram");

  await update(gm, van, { "system.physical.value": 14 });
  await guide.card("crash of a wreck");
  await gm.forceDice(...scoring(2, 8));
  await call(gm, "repair", driver, { target: van, ...NOW });
  await guide.card("repair");
  for (const uuid of [van, sentry, driver]) await remove(gm, uuid);
}
