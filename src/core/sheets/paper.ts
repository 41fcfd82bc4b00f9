// An actor's sheet on paper. Core prints the name, the picture and the notes, and the game what lies between.
import { isOurs, nameOf } from "../actors/model.ts";
import { requireActor, type ActorLike } from "../actors/rights.ts";
import { textEditor } from "../foundry/applications.ts";
import { typeOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { renderTemplate } from "../foundry/system.ts";
import { actorTypeOf, gameIdOf } from "../games.ts";
import { printPage } from "../print.ts";
import { countersView } from "./pips.ts";

/** A sheet's class may say how its actors print. Without this, their Items are listed. */
interface Printable {
  paper?(actor: Actor): Promise<string>;
}

/** Whether this user sees only the name, the picture and the concept. */
export const isLimited = (actor: Actor): boolean =>
  !actor.pack && !actor.testUserPermission(game.user, "OBSERVER");

export async function printSheet(who: ActorLike): Promise<void> {
  // Nothing rolls for an actor in a compendium, but a ready character is worth printing.
  const actor = who instanceof Actor && who.pack && isOurs(who) ? who : requireActor(who);
  if (!actor.pack && !actor.testUserPermission(game.user, "LIMITED")) throw new Refusal("noActor");
  const name = nameOf(actor);
  const sheet: Printable = actorTypeOf(typeOf(actor))?.sheet ?? {};
  const inside = !isLimited(actor) && {
    body: await sheet.paper?.(actor),
    items: actor.items.map((item) => item.name),
    counters: countersView(actor),
    // Paper is passed around the table, so even an owner's has no secrets on it.
    notes: await textEditor().enrichHTML(actor.system.notes, { secrets: false, relativeTo: actor }),
  };
  const context = { name, img: actor.img, concept: actor.system.concept, game: gameIdOf(actor), inside };
  await printPage(name, "paper", await renderTemplate("core/sheets/paper", context));
}
