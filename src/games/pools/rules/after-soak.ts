// What a hit does beyond its boxes: knockdown, an element's status, and wear on armour (C8).
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { Attribute } from "./tables.ts";

/** More boxes than this attribute knock the target down. Armour that is worn down loses this much. */
export const AFTER_SOAK: { knockdownAbove: Attribute; armourWear: number } = {
  knockdownAbove: "body",
  armourWear: 1,
};

/** The status that each element leaves, and whether it eats armour. */
export const ELEMENTS: Record<string, { status: string; wearsArmour?: boolean }> = {
  electricity: { status: "zapped" },
  cold: { status: "chilled", wearsArmour: true },
  fire: { status: "burning" },
  chemical: { status: "corrosive", wearsArmour: true },
};

export interface Hit {
  /** What is left after the soak. */
  boxes: number;
  netHits?: number;
  element?: string;
}

/** The statuses that a hit leaves, with their levels. */
export function statusesAfter(
  { boxes, netHits = 0, element = "" }: Hit,
  attributes: Record<Attribute, number>,
): [string, number][] {
  const left = boxes > 0 && ELEMENTS[element]?.status;
  return withoutBlanks<[string, number]>([
    boxes > attributes[AFTER_SOAK.knockdownAbove] && ["prone", 1],
    left && [left, Math.max(1, netHits)],
  ]);
}

/** What damage, before the soak, takes off armour of this rating for good. */
export const armourLost = (element: string, damage: number, armour: number): number =>
  ELEMENTS[element]?.wearsArmour && damage > armour ? Math.min(armour, AFTER_SOAK.armourWear) : 0;
