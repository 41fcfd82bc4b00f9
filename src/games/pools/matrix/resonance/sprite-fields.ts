// The choice of a sprite's type and Level, for the compiler's dialog and the GM's; and a GM's own sprite.
import { idNamed } from "../../../../core/forms/arguments.ts";
import { withDefaults } from "../../../../core/forms/choose.ts";
import { numberField, select } from "../../../../core/forms/common-fields.ts";
import { byLabel, optionsOf, type Fields, type Option } from "../../../../core/forms/fields.ts";
import type { Preview } from "../../../../core/forms/question.ts";
import { listed, t, term } from "../../../../core/foundry/language.ts";
import { idsOf } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { MATRIX_ATTRIBUTES } from "../../rules/tables.ts";
import { masterless } from "../../servants/masterless.ts";
import { MOST_LEVEL, SPRITES, statsOfSprite, type SpriteKind } from "../rules/sprites.ts";
import { kindText, spriteName, USUAL_SPRITE } from "./sprite-model.ts";

export interface SpriteChoices {
  sprite: string;
  level: number;
}

export function spriteChoices(options: Partial<SpriteChoices>, level = USUAL_SPRITE.level): SpriteChoices {
  const given = withDefaults<SpriteChoices>({ sprite: USUAL_SPRITE.type, level }, options);
  return { ...given, sprite: idNamed("sprite", "SpriteType", idsOf(SPRITES), given.sprite) };
}

export const kindIn = ({ sprite, level }: SpriteChoices): SpriteKind => ({
  type: oneOf("sprite", sprite, idsOf(SPRITES)),
  level: wholeNumber("level", level, 1, MOST_LEVEL),
});

export const typeOptions = (): Option[] => byLabel(optionsOf("SpriteType", idsOf(SPRITES)));

export const spriteFields = (): Fields => [
  select("sprite", typeOptions(), { half: true }),
  numberField("level", 1, MOST_LEVEL, { half: true, label: t("Sprite.level") }),
];

/** What would come. */
export function spritePreview(values: SpriteChoices): NonNullable<Preview["lists"]> {
  const kind = kindIn(values);
  const stats = statsOfSprite(kind);
  const items = [
    MATRIX_ATTRIBUTES.map((id) => `${term("Attribute", id)}\u00a0${stats[id]}`).join(", "),
    `${t("Label.initiative")} ${t("Sheet.initiative", { score: stats.initiative, dice: stats.initiativeDice })}`,
    listed(stats.skills.map((id) => term("Test", id))),
  ];
  return [{ title: `${kindText(kind)}:`, items }];
}

export const {
  add: addSprite,
  buttons: spriteButtons,
  shapeNew: shapeNewSprite,
} = masterless<SpriteChoices>({
  type: "sprite",
  label: "Sprite.add",
  page: "sprites",
  choicesIn: spriteChoices,
  fields: spriteFields,
  preview: (values) => ({ lists: spritePreview(values) }),
  check: (values) => void kindIn(values),
  nameOf: ({ sprite }) => spriteName(sprite),
  // It takes as many tasks to decompile as it has Level.
  systemOf: (chosen) => ({ ...kindIn(chosen), tasks: chosen.level }),
});
