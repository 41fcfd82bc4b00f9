// Sprites as their compiler's servants (X15).
import type { ActorLike } from "../../../../core/actors/rights.ts";
import type { Posted } from "../../../../core/forms/choose.ts";
import { counted, signed, t } from "../../../../core/foundry/language.ts";
import { detailOf, type CounterKind } from "../../../../core/ledger/rules/counter-kinds.ts";
import { termLine } from "../../../../core/modifiers/rules/gather.ts";
import type { ModifierSource } from "../../../../core/modifiers/sources.ts";
import type { ActionOptions } from "../../combat/action-commands.ts";
import { callingIn } from "../../rules/bonds.ts";
import type { Runner } from "../../runner/model.ts";
import { Orders } from "../../servants/orders.ts";
import { Servants, type Servant } from "../../servants/servants.ts";
import { hoursLeft, REGISTERED, SPRITE_BONDS, SPRITE_HOURS, type SpriteKind } from "../rules/sprites.ts";
import { isSprite, kindText, spriteName, type Sprite } from "./sprite-model.ts";

export const kindOf = ({ type, force }: { type: string; force: number }): SpriteKind => ({
  type,
  level: force,
});

export const sprites = new Servants<Sprite>({
  id: "sprites",
  type: "sprite",
  counters: SPRITE_BONDS,
  is: isSprite,
  nameOf: ({ type }) => spriteName(type),
  systemOf: kindOf,
  nowOf: ({ system: { type, level } }) => ({ type, force: level }),
  // The token is its icon, by which others target it and a GM brings it into a fight.
  hasToken: true,
  labels: { deleted: "spiritDeleted", broken: "spriteBroken", done: "spriteDone" },
});

export const orders = new Orders(sprites, {
  actions: { command: "commandSprite", dismiss: "dismissSprite", open: "openSprite" },
  refusals: { other: "notSprite", masterless: "notCompiled", spent: "noTasks" },
  labels: { commanded: "spriteCommanded", dismissed: "spriteDismissed", done: "spriteDone" },
  says: {
    that: "Sprite.that",
    services: "Sprite.services",
    remain: "Sprite.remain",
    onLast: "Sprite.onLast",
    lastFight: "Sprite.lastFight",
    lastTask: "Sprite.lastTask",
    commandHint: "Sprite.commandHint",
    waitsForGm: "Sprite.waitsForGm",
    hasLeft: "Sprite.hasLeft",
  },
});

export const commandSprite = async (sprite: ActorLike, options?: ActionOptions): Posted =>
  orders.command(orders.requireServant(sprite), options);

export const dismissSprite = async (sprite: ActorLike, options?: ActionOptions): Posted =>
  orders.dismiss(orders.requireServant(sprite), options);

/** Null for one that is registered. Its time goes by the Level at which it was compiled, whatever its sheet says now. */
export const hoursOf = (servant: Servant): number | null =>
  hoursLeft(servant.master.system.folded.tally, { ...servant, ...callingIn(servant.key) });

/** Only one can be kept. */
export const unregisteredOf = (compiler: Runner): Servant<Sprite> | undefined =>
  sprites.of(compiler).find((servant) => hoursOf(servant) !== null);

/** Whether as many are registered as their Resonance allows. */
export const isRegisterFull = (compiler: Runner): boolean =>
  sprites.of(compiler).filter((servant) => hoursOf(servant) === null).length >=
  compiler.system.stats.attributes.resonance;

/** One whose bond has ended can do nothing, though its actor waits for a GM to take it away. */
export const SPRITE_SOURCE: ModifierSource = {
  isOurOwn: true,
  // Its compiler may not exist yet while the world's actors are first prepared.
  modifiersOf: (actor) =>
    isSprite(actor) && game.ready && sprites.isUnbound(actor)
      ? [{ ...termLine("fails", "Sprite.left", 1), domains: ["action"] }]
      : [],
};

const named = (counter: string): { name: string } => ({
  name: kindText(kindOf(callingIn(detailOf(counter)))),
});

export const SPRITE_COUNTERS: Record<string, CounterKind> = {
  sprite: { words: ({ counter, by }) => t(by > 0 ? "Sprite.comes" : "Sprite.leaves", named(counter)) },
  // With no detail, they are those of a sprite that nobody compiled, in its own ledger.
  tasks: {
    path: "tasks",
    actorTypes: ["sprite"],
    words: ({ by }) => counted("Sprite.services", by, { count: signed(by) }),
  },
  [REGISTERED]: {
    most: 1,
    words: ({ counter, by }) => (by > 0 ? t("Sprite.isRegistered", named(counter)) : ""),
  },
  [SPRITE_HOURS]: {
    words: ({ counter, by }) => (by > 0 ? counted("Sprite.hoursPass", by, named(counter)) : ""),
  },
};
