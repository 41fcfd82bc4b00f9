/** The tour's stops at money, rent, Heat and the end of a run. See tour.ts. */
import { home, insider, sin } from "../../games/pools/campaign/standing/team.ts";
import { MOTH, varied } from "../../games/pools/helpers.ts";
import { call, itemOf, NOW, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourStanding(guide: Guide) {
  const { gm, text } = guide;
  const items = [
    home(text("Loft"), { level: "high" }),
    sin(text("Alias"), 2),
    insider(text("Insider"), { trade: "" }),
  ];
  const standing = { nuyen: 4000, heat: 9, reputation: 10 };
  const tenant = await gm.createActor(
    { ...varied(MOTH, standing, ...items), name: text("Tenant") },
    "player2",
  );
  const other = await gm.createActor({ ...MOTH, name: text("Partner") }, "player2");
  const run = { actors: [tenant, other], pay: 9001, karma: 5, notice: ["media"] };
  await guide.ask("end a run", ["endRun", run], { dice: [6, 5] });
  await guide.card("payday");
  await guide.ask("pay", ["payNuyen", tenant, { amount: 500, to: other }], { set: { amount: "500" } });
  await guide.card("payment");
  await guide.ask("rent", ["payRent", [tenant, other]], { set: { isIdle: true } });
  await guide.ask("lower Heat", ["lowerHeat", tenant], { set: { heatBy: "favour" } });
  await call(gm, "changeReputation", tenant, NOW);
  await guide.sheet("lifestyle", await itemOf(gm, tenant, text("Loft")));
  await remove(gm, tenant);
  await remove(gm, other);
}
