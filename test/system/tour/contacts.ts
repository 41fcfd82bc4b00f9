/** The tour's stops among contacts and scanners. See tour.ts. */
import { contact, face, sin } from "../../games/pools/campaign/faces.ts";
import { scoring } from "../../games/pools/helpers.ts";
import { itemOf, remove } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourContacts(guide: Guide) {
  const { gm, text } = guide;
  const licences = [{ name: text("Permit"), rating: 4 }];
  const items = [contact(text("Fixer"), { favours: 1 }), sin(text("Alias"), 2, { licences })];
  const runner = await gm.createActor({ ...face(...items), name: text("Face") });

  const dice = [...scoring(2, 9), ...scoring(4, 8)];
  await guide.ask("legwork", ["legwork", runner, { price: 200 }], { dice });
  await guide.card("legwork");
  await guide.ask("SIN check", ["checkSin", runner], { dice: scoring(3, 6) });
  await guide.card("SIN check");
  await guide.sheet("contact", await itemOf(gm, runner, text("Fixer")));
  await guide.sheet("identity", await itemOf(gm, runner, text("Alias")));
  await remove(gm, runner);
}
