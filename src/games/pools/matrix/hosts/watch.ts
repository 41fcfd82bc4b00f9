// Redraws what shows a host. Foundry does that only when the host itself changes, but most of it lies in others' data.
import { listen } from "../../../../core/foundry/hooks.ts";
import { followWorld } from "../../../../core/forms/world.ts";
import { refreshDependants } from "../../../../core/refresh.ts";
import { runningIn } from "./launch.ts";
import { isHost, isIc } from "./model.ts";

export function watchHosts(): void {
  // IC has its host's figures.
  listen("updateActor", (actor: Actor, _changes: object, _options: object, userId: string) => {
    if (isHost(actor) && !actor.pack) refreshDependants(runningIn(actor), userId);
  });
  // The tracker's button names the target.
  listen("targetToken", () => {
    if (game.user.isGM && game.actors.some(isIc)) void ui.combat?.render();
  });
  listen("ready", () =>
    followWorld(() => {
      const shown = game.actors.filter((actor) => isHost(actor) || isIc(actor));
      for (const actor of shown) actor.render(false);
    }),
  );
}
