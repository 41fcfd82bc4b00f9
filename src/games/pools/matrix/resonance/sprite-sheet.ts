// The Actor type `sprite`, and its sheet: a runner's with no body, and with the Matrix on its first tab.
import type { Changes } from "../../../../core/foundry/documents.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import type { ActorType } from "../../../../core/games.ts";
import { gameSheet } from "../../../../core/sheets/game-sheet.ts";
import { asRunner } from "../../runner/model.ts";
import { RunnerSheet } from "../../runner/sheet.ts";
import { runnerView } from "../../runner/view.ts";
import { MATRIX_MACROS } from "../view.ts";
import { shapeNewSprite, typeOptions } from "./sprite-fields.ts";
import { isSprite, kindText, SpriteData, type Sprite } from "./sprite-model.ts";
import { sprites } from "./sprites.ts";
import { servantView } from "./view.ts";

function spriteView(actor: Actor): object | null {
  if (!isSprite(actor)) return null;
  const { system } = actor;
  const servant = sprites.servantFor(actor);
  return {
    kind: kindText(system),
    hasLeft: sprites.hasLeft(actor),
    servant: servant && servantView(servant),
    isFree: !sprites.isCalled(actor),
    owes: `${t("Sprite.free")} · ${counted("Sprite.services", system.tasks)}`,
    types: typeOptions().map((option) => ({ ...option, on: option.value === system.type })),
  };
}

class SpriteSheet extends gameSheet({
  as: asRunner,
  header: "games/pools/matrix/sprite-header",
  tabs: { main: { template: "games/pools/matrix/sprite" } },
  paper: "games/pools/matrix/sprite-paper",
  view: (actor, editing) => ({ ...runnerView(actor, editing), sprite: spriteView(actor) }),
  macros: { rollTest: ({ test }) => ["rollPool", { test }], ...MATRIX_MACROS },
}) {
  static override DEFAULT_OPTIONS = RunnerSheet.DEFAULT_OPTIONS;
}

export const SPRITE_ACTOR: ActorType<Sprite> = {
  model: SpriteData,
  sheet: SpriteSheet,
  isBodiless: true,
  trackable: { bar: ["physical"], value: [] },
  damageBars: ["physical"],
  onArrival: (data): Changes => ({
    ...(!data.system.tasks && { "system.tasks": data.system.level }),
    ...sprites.arrival(data),
  }),
  isReturning: ({ system }) => system.isReturning,
  onCreatedByUser: shapeNewSprite,
};
