// A spirit's or a sprite's name and picture follow a change of its type, if they were only its type's.
import { withPortrait } from "../../../core/actors/portraits.ts";
import type { Changes } from "../../../core/foundry/documents.ts";
import { listen } from "../../../core/foundry/hooks.ts";

type OfType = (type: string) => string;

export function followTypes(
  is: (actor: Actor) => actor is Actor & { system: { type: string } },
  nameOf: OfType,
  iconOf?: OfType,
): void {
  listen("preUpdateActor", (actor: Actor, changes: Changes) => {
    const type = foundry.utils.getProperty(changes, "system.type");
    if (!is(actor) || actor.isToken || typeof type !== "string") return;
    const [was, name] = [actor.system.type, nameOf(type)];
    const follows = {
      ...(iconOf && actor.img === iconOf(was) && withPortrait(actor, iconOf(type))),
      ...(actor.name === nameOf(was) && { name, "prototypeToken.name": name }),
    };
    foundry.utils.mergeObject(changes, follows, { overwrite: false });
  });
}
