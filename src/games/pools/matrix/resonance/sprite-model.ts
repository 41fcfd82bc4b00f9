// What a sprite stores. It is a runner with no body, whose figures are worked out from its type and its Level (X15).
import { typeOf, type With } from "../../../../core/foundry/documents.ts";
import { extendModel, integerField, textField } from "../../../../core/foundry/fields.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { byId, idsOf } from "../../../../core/rules/common.ts";
import type { OwnBases } from "../../rules/runner.ts";
import { MATRIX_ATTRIBUTES, POOL_SKILLS } from "../../rules/tables.ts";
import { edgeField } from "../../runner/fields.ts";
import { RunnerData } from "../../runner/model.ts";
import { endIfSpent, servantFields } from "../../servants/servants.ts";
import type { PersonaBase } from "../rules/persona.ts";
import { MOST_LEVEL, statsOfSprite, type SpriteKind } from "../rules/sprites.ts";

export const USUAL_SPRITE: SpriteKind = { type: "courier", level: 3 };

export const spriteName = (type: string): string => term("SpriteName", type);
export const kindText = ({ type, level }: SpriteKind): string =>
  t("Sprite.kind", { name: spriteName(type), level });

export class SpriteData extends extendModel(RunnerData, () => ({
  type: textField(USUAL_SPRITE.type),
  level: integerField(USUAL_SPRITE.level, 1, MOST_LEVEL),
  /** What decompiling must take from one that nobody compiled. A compiled one's are in its compiler's ledger. */
  tasks: integerField(),
  ...servantFields(),
  edge: edgeField(),
})) {
  /** Here and not in the base data, so that an Active Effect can change the Level. */
  override prepareDerivedData(): void {
    const { level, attributes, skills } = this;
    for (const id of ["willpower", "logic", "intuition", "charisma", "resonance"] as const)
      attributes[id].base = level;
    const known = statsOfSprite(this).skills;
    for (const id of idsOf(POOL_SKILLS)) skills[id].rank = known.includes(id) ? level : 0;
    this.singleMonitor = true;
    super.prepareDerivedData();
    endIfSpent(this, this.tasks, t("Sprite.dissolved"));
  }

  override get bases(): OwnBases {
    const { initiative, initiativeDice, boxes } = statsOfSprite(this);
    return { initiative, initiativeDice, physicalBoxes: boxes, overflowBoxes: 0 };
  }

  override get basesKind(): string {
    return "level";
  }

  override get personaBase(): PersonaBase {
    const stats = statsOfSprite(this);
    return { kind: "code", attributes: byId(MATRIX_ATTRIBUTES, (id) => stats[id]), deviceRating: this.level };
  }
}

export type Sprite = With<Actor, SpriteData>;

export const isSprite = (actor: Actor | null | undefined): actor is Sprite =>
  !!actor && typeOf(actor) === "sprite";
