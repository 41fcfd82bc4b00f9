/** The tour's stops at a complex form, a compiling and a sprite. See tour.ts. */
import { scoring } from "../../games/pools/helpers.ts";
import { ECHO, form, spritesIn, tasked } from "../../games/pools/matrix/technomancers.ts";
import { remove, update } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourResonance(guide: Guide) {
  const { gm, text } = guide;
  const name = text("Form");
  const technomancer = await gm.createActor({
    ...ECHO,
    name: text("Technomancer"),
    items: [form(name, "infusion")],
  });
  await guide.ask("compiling", ["compileSprite", technomancer], {
    set: { level: "3" },
    dice: tasked(4, 2, 6, 1),
  });
  await guide.press("[data-act=apply]");
  await guide.card("compiling");
  const [sprite] = await spritesIn(gm);
  await update(gm, sprite, { name: text("Sprite") });
  await guide.sheet("sprite", sprite);

  const dice = [...scoring(6, 10), ...scoring(3, 8)];
  await guide.ask("a complex form", ["threadForm", technomancer, name, { target: sprite }], { dice });
  await guide.press("[data-act=apply]");
  await guide.card("a complex form");
  const sheet = await gm.openSheet(technomancer);
  await sheet.locator("[role=tab][data-tab=matrix]").dispatchEvent("click");
  await guide.window("a technomancer's forms and sprites", sheet);
  await remove(gm, technomancer);
}
