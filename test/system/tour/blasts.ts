/** The tour's stops at a blast. See tour.ts. */
import { GANGER, MOTH, scoring, varied, weapon } from "../../games/pools/helpers.ts";
import { itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourBlasts(guide: Guide) {
  const { gm, text } = guide;
  const blast = { radius: 15, close: 8, near: 6, statuses: ["blinded", "dazed"] };
  const grenade = weapon(text("Grenade"), { kind: "handGrenade", damage: 10, stun: true, blast });
  const thrower = await gm.createActor({ ...varied(MOTH, {}, grenade), name: text("Thrower") });
  const sentry = await gm.createActor({ ...GANGER, name: text("Sentry") });
  const place = (actor: string, x: number, hidden = false) => gm.placeToken(actor, { x, y: 9000, hidden });
  const placed = [await place(sentry, 500), await place(sentry, 900, true), await place(thrower, 0)];
  await guide.sheet("item Grenade", await itemOf(gm, thrower, grenade.name));

  const thrown = ["attack", thrower, grenade.name, { target: placed[0].actor }] as [string, ...unknown[]];
  const card = await guide.ask("blast", thrown, { dice: [...scoring(1, 2), 2, 2] });
  await guide.card("blast");
  await guide.ask("Avoid Incoming", ["avoidIncoming", card, thrower], { close: true });
  await guide.press("[data-act=distances]");
  await guide.dialog("a blast's distances", { close: true });
  await guide.press("[data-act=settle]");
  await guide.card("hidden in a blast");
  for (const uuid of [...placed.map(({ token }) => token), thrower, sentry]) await remove(gm, uuid);
}
