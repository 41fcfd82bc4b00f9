/** The tour's stops at a host and its IC. See tour.ts. */
import { scoring } from "../../games/pools/helpers.ts";
import { breakIn, INTRUDER, launched } from "../../games/pools/matrix/hosts.ts";
import { call, newest, NOW, remove, update } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourHosts(guide: Guide) {
  const { gm, text } = guide;
  await guide.ask("add a host", ["addHost"], { close: true });
  const host = await call(gm, "addHost", { name: text("Host"), rating: 5, ...NOW });
  await update(gm, host, {
    "system.files.one": { name: text("File"), text: text("Contents"), encryption: 2, bomb: 1 },
  });
  const hacker = await gm.createActor({ ...INTRUDER, name: text("Intruder") });
  await breakIn(gm, hacker, host);
  // Patrol in a quiet host starts no encounter, which the later stops would find themselves in.
  await call(gm, "alertHost", host, { alerted: false });
  const ic = await launched(gm, host, "patrol");
  await update(gm, ic, { name: text("Guard"), "system.type": "blaster" });
  await guide.ask("IC's attack", ["icAttack", ic], { dice: scoring(4, 10) });
  await gm.forceDice(...scoring(1, 9), ...scoring(2, 5));
  await call(gm, "settle", await newest(gm));
  await guide.card("IC's attack");
  await guide.sheet("host", host);
  await guide.window("sheet: IC", await gm.openSheet(ic));
  await remove(gm, host);
  await remove(gm, hacker);
}
