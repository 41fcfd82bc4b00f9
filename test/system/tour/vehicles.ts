/** The tour's stops at a vehicle, its rigger's tab, a jump and an order. See tour.ts. */
import { drone, RIGGER, van } from "../../games/pools/vehicles/fleet.ts";
import { call, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourVehicles(guide: Guide) {
  const { gm, text } = guide;
  const rigger = await gm.createActor({ ...RIGGER, name: text("Rigger") });
  const crew = { rigger, driver: rigger, mode: "manual", passengers: [rigger] };
  const car = await gm.createActor({ ...van(crew), name: text("Van"), prototypeToken: { actorLink: false } });
  const flyer = await gm.createActor(drone({ rigger }, text("Drone")));
  await call(gm, "jumpIn", rigger, car);
  await guide.card("jumping in");
  await guide.sheet("vehicle", car);
  const sheet = await gm.openSheet(rigger);
  await sheet.locator("[role=tab][data-tab=vehicles]").dispatchEvent("click");
  await guide.window("a rigger's vehicles", sheet);
  await guide.ask("an order to drones", ["orderDrones", rigger], { set: { order: "follow" } });
  await guide.card("an order to drones");
  for (const actor of [car, flyer, rigger]) await remove(gm, actor);
}
