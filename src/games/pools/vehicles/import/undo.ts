// Undo on an import reaches the runner and the vehicles that it changed. This takes away those that it made.
import { allTokens } from "../../../../core/actors/tokens.ts";
import { listen } from "../../../../core/foundry/hooks.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { attempt } from "../../../../core/foundry/refusal.ts";
import { isUndo } from "../../../../core/ledger/rules/receipt.ts";
import { isRunner } from "../../runner/model.ts";
import { garagedId } from "../garage.ts";
import { readFleet } from "../rules/berths.ts";
import { isVehicle } from "../ties.ts";

const GARAGE = "system.garage.";

/** A vehicle that has been in play stays, and counts as made by hand. */
function strayOf(runner: Actor): Actor | undefined {
  if (!isRunner(runner)) return undefined;
  const { latest } = runner.system.folded;
  const slips = [...latest.values()]
    .filter((entry) => entry.label.key === "imported" && isUndo(entry))
    .flatMap(({ plan }) => plan?.edit ?? [])
    .flatMap(({ from }) => Object.keys(from).filter((path) => path.startsWith(GARAGE)));
  if (!slips.length) return undefined;
  const kept = new Set(readFleet(runner.system.imported.fleet, runner.uuid).map(({ id }) => id));
  return slips
    .map((path) => garagedId(runner.uuid, path.slice(GARAGE.length)))
    .filter((id) => !kept.has(id) && !allTokens().some(({ actorId }) => actorId === id))
    .map((id): Actor | undefined => game.actors.get(id))
    .find(
      (actor) =>
        isVehicle(actor) && actor.system.rigger === runner.uuid && !actor.system.folded.entries.length,
    );
}

/** Only a GM may delete an actor. */
function look(runner: Actor | null | undefined): void {
  if (!runner || runner.pack || !game.user.isActiveGM || !strayOf(runner)) return;
  void attempt(() =>
    inQueue("import", async () => {
      // A module may refuse the deletion.
      for (let stray, last; (stray = strayOf(runner)) && stray !== last; last = stray) await stray.delete();
    }),
  );
}

export function watchUndoneImports(): void {
  listen("updateActor", look);
  for (const name of ["ready", "userConnected"]) listen(name, () => game.actors.forEach(look));
}
