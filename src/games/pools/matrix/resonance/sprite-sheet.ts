// The Actor type `sprite`, and its sheet: a runner's with no body, and with the Matrix on its first tab.
import type { Changes } from "../../../../core/foundry/documents.ts";
import { counted, t } from "../../../../core/foundry/language.ts";
import { renderTemplate, templatePath } from "../../../../core/foundry/system.ts";
import type { ActorType } from "../../../../core/games.ts";
import { asRunner } from "../../runner/model.ts";
import { RunnerSheet } from "../../runner/sheet.ts";
import { runnerView } from "../../runner/view.ts";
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

const UNUSED_TABS = ["magic", "matrix", "vehicles", "gear"];

class SpriteSheet extends RunnerSheet {
  static override PARTS = {
    ...Object.fromEntries(Object.entries(RunnerSheet.PARTS).filter(([id]) => !UNUSED_TABS.includes(id))),
    header: { template: templatePath("games/pools/matrix/sprite-header") },
    main: { template: templatePath("games/pools/matrix/sprite"), scrollable: [""] },
  };

  static paper = (actor: Actor): Promise<string> =>
    renderTemplate("games/pools/matrix/sprite-paper", {
      ...runnerView(asRunner(actor), false),
      sprite: spriteView(actor),
    });

  protected override showsTab(id: string): boolean {
    return !UNUSED_TABS.includes(id);
  }

  protected override gameContext(editing: boolean): object {
    return { ...super.gameContext(editing), sprite: spriteView(this.document) };
  }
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
