/** The tour's stops at spells and counterspelling. See tour.ts. */
import { GANGER, scoring } from "../../games/pools/helpers.ts";
import { WREN } from "../../games/pools/magic/casters.ts";
import { itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourSpells(guide: Guide) {
  const { gm, text } = guide;
  const items = WREN.items.map((item) => ({
    ...item,
    name: text(item.name.replace(" ", "")),
    system: { ...item.system, unit: text("Unit"), description: "<p>It floats.</p>" },
  }));
  const mage = await gm.createActor({ ...WREN, name: text("Mage"), items }, "player2");
  const foe = await gm.createActor({ ...GANGER, name: text("Foe") });
  const dice = [...scoring(4, 11), ...scoring(2, 9)];
  await guide.ask("area spell", ["castSpell", mage, text("Fireball"), { targets: [foe, mage] }], {
    set: { amp: "1" },
    dice,
  });
  await guide.card("area spell");
  await guide.ask("sustained spell", ["castSpell", mage, text("Levitate"), { target: foe }], { dice });
  await guide.card("sustained spell");
  await guide.press("[data-act=apply]");
  await guide.ask("shield", ["counterspell", mage], { dice: scoring(2, 8) });
  await guide.card("shield");
  await guide.ask("dispel", ["counterspell", mage, { spell: text("Levitate") }]);
  await guide.card("dispel");
  await guide.sheet("spell", await itemOf(gm, mage, text("Levitate")));
  const sheet = await gm.openSheet(mage);
  await guide.stop("sheet: a mage", sheet);
  await sheet.locator("[role=tab][data-tab=magic]").dispatchEvent("click");
  await guide.window("sheet: spells", sheet);
  for (const actor of [mage, foe]) await remove(gm, actor);
}
