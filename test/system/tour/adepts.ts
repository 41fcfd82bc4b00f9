/** The tour's stops at powers, foci and the astral plane. See tour.ts. */
import { gear, scoring } from "../../games/pools/helpers.ts";
import { blade, focus, magician, power, WORKING } from "../../games/pools/magic/adepts.ts";
import { call, fromPack, itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourAdepts(guide: Guide) {
  const { gm, text } = guide;
  const items = [
    power(text("Hands"), { grants: "killingHands" }),
    focus(text("Wand"), "spell", 30),
    { ...blade(WORKING), name: text("Blade") },
    gear(text("Charm"), { kind: "spell", armour: 1 }),
    gear(text("Eye"), { essenceCost: 0.5 }),
  ];
  const seer = await gm.createActor({ ...magician({ karma: 60 }, ...items), name: text("Seer") }, "player2");
  const other = await gm.createActor({
    ...magician({ astralForm: true }, ...items),
    name: text("Other"),
  });
  await guide.ask("what a power improves", ["give", seer, await fromPack(gm, "magic", "Improved Ability")]);
  await guide.sheet("power", await itemOf(gm, seer, "Improved Ability"));
  await guide.sheet("focus", await itemOf(gm, seer, text("Wand")));
  await guide.ask("bond a focus", ["bondFocus", seer, text("Wand")]);
  await guide.card("bonded focus");
  await call(gm, "shiftAstral", seer, "projecting");
  await guide.card("astral projection");
  await call(gm, "passAstralHours", seer, { hours: 9 });
  await guide.ask("astral attack", ["astralAttack", seer, { target: other, focus: text("Blade") }]);
  await guide.card("astral attack");
  await guide.ask("aura", ["readAura", seer, { target: other }], { dice: scoring(5, 5) });
  await guide.card("aura");
  const sheet = await gm.openSheet(seer);
  await sheet.locator("[role=tab][data-tab=magic]").dispatchEvent("click");
  await guide.window("sheet: powers, foci and the astral plane", sheet);
  await guide.sheet("a spell that is stored as gear", await itemOf(gm, seer, text("Charm")));
  await call(gm, "convertSpell", await itemOf(gm, seer, text("Charm")));
  await guide.card("converted spell");
  for (const actor of [seer, other]) await remove(gm, actor);
}
