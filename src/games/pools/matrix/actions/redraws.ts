// Keeps an open Matrix tab's list of targets up to date.
import { sceneTokens } from "../../../../core/actors/at-hand.ts";
import { changesOwnership, listen } from "../../../../core/foundry/hooks.ts";
import { isRunner, type Runner } from "../../runner/model.ts";

/** Foundry redraws a sheet only for its own actor, and the list shows others. */
export function redrawWithTargets(): void {
  const redraw = (test: (actor: Runner) => boolean = () => true): void => {
    const sheets = [...game.actors.contents, ...sceneTokens().flatMap(({ actor }) => actor ?? [])];
    for (const actor of new Set(sheets))
      if (isRunner(actor) && actor.system.persona && test(actor)) actor.render(false);
  };
  for (const name of [
    "targetToken",
    "canvasReady",
    "createActor",
    "deleteActor",
    "createToken",
    "deleteToken",
  ])
    listen(name, () => redraw());
  listen("updateToken", (_token: TokenDocument, changes: object) => "hidden" in changes && redraw());
  listen("updateActor", ({ uuid }: Actor, changes: object) =>
    redraw(({ system }) => changesOwnership(changes) || "name" in changes || system.matrixTarget === uuid),
  );
}
