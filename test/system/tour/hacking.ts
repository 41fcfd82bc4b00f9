/** The tour's stops at Matrix actions and the Overwatch Score. See tour.ts. */
import { scoring } from "../../games/pools/helpers.ts";
import { hacker, HOST } from "../../games/pools/matrix/hackers.ts";
import { program } from "../../games/pools/matrix/personas.ts";
import { call, remove, update } from "../../support/play.ts";
import type { Guide } from "./guide.ts";

export async function tourHacking(guide: Guide) {
  const { gm, text } = guide;
  const programs = [program(text("Two"), "fork"), program(text("Keys"), "decryption")];
  const decker = await gm.createActor({ ...hacker(...programs), name: text("Hacker") });
  const files = { ...HOST.system.files, pay: { name: text("File"), text: text("Paydata"), encryption: 0 } };
  const host = await gm.createActor({ ...HOST, name: text("Host"), system: { ...HOST.system, files } });
  await update(gm, decker, { "system.matrixTarget": host });

  const force = { set: { toAdmin: true }, dice: [...scoring(4, 11), ...scoring(2, 13)] };
  await call(gm, "apply", await guide.ask("Brute Force", ["matrixAction", decker, "bruteForce"], force));
  await gm.forceDice(...scoring(4, 10), ...scoring(2, 12));
  await call(gm, "matrixAction", decker, "editFile", { file: "pay", dialog: false });
  await guide.card("a Matrix action");

  const sheet = await gm.openSheet(decker);
  await sheet.locator("[role=tab][data-tab=matrix]").dispatchEvent("click");
  await guide.stop("sheet: Matrix actions", sheet);
  await sheet.locator("[data-action=makeUpDevice]").dispatchEvent("click");
  await guide.dialog("a device that is made up");
  await gm.closeWindows();

  await call(gm, "setOverwatch", decker, 40);
  await guide.card("convergence");
  await call(gm, "openDesk");
  await guide.window("desk: Overwatch", gm.page.locator(".le-desk"));
  for (const actor of [decker, host]) await remove(gm, actor);
}
