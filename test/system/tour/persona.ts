/** The tour's stops at a persona, its devices and dumpshock. See tour.ts. */
import { DECK, decker, program, technomancer } from "../../games/pools/matrix/personas.ts";
import { call, itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourPersona(guide: Guide) {
  const { gm, text } = guide;
  const items = [
    { ...DECK, name: text("Deck"), system: { ...DECK.system, rating: 4 } },
    program(text("Sets"), "configurator"),
  ];
  const hacker = await gm.createActor({ ...decker(...items), name: text("Decker") });
  const mancer = await gm.createActor({ ...technomancer(...items), name: text("Mancer") });
  const tab = async (name: string, actor: string) => {
    const sheet = await gm.openSheet(actor);
    await sheet.locator("[role=tab][data-tab=matrix]").dispatchEvent("click");
    await guide.window(`sheet: ${name}`, sheet);
  };

  await call(gm, "storeConfiguration", hacker);
  await guide.ask("reconfigure", ["reconfigure", hacker]);
  await call(gm, "switchInterface", hacker, { to: "hot" });
  await call(gm, "harmPersona", hacker, { boxes: 10, format: true });
  await guide.card("dumpshock");
  await tab("a bricked deck", hacker);
  await tab("a living persona", mancer);
  await guide.sheet("device", await itemOf(gm, hacker, text("Deck")));
  await guide.sheet("program", await itemOf(gm, hacker, text("Sets")));
  for (const actor of [hacker, mancer]) await remove(gm, actor);
}
