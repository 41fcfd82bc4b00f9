// Brings a GM's own spirit or sprite into play.
import { nameOf } from "../../../core/actors/model.ts";
import { create } from "../../../core/foundry/documents.ts";
import { t } from "../../../core/foundry/language.ts";
import { inQueue } from "../../../core/foundry/queue.ts";
import { inform, Refusal } from "../../../core/foundry/refusal.ts";
import { asTokens, enterFight } from "../opponents/arrival.ts";
import { isRunner } from "../runner/model.ts";

/** Resolves to the new actor, which on a scene is its token's. */
export const addMasterless = (
  data: object,
  { fight, hidden }: { fight: boolean; hidden: boolean },
): Promise<Actor> =>
  inQueue("opposition", async () => {
    const actor = await create("Actor", data);
    if (!isRunner(actor)) throw new Refusal("notSaved");
    const scene = game.scenes.current;
    const [added] = scene ? await asTokens(scene, [{ actor, name: "" }], hidden) : [actor];
    if (!added) throw new Refusal("notSaved");
    if (fight) await enterFight([added]);
    inform(
      t(scene ? "Opponents.placed" : "Opponents.made", { names: nameOf(added), scene: scene?.name ?? "" }),
    );
    return added;
  });
