// Dice as a card draws them. The views of each game's cards build their rows from these.
import { t } from "../foundry/language.ts";

/** One die as templates/core/dice/dice.hbs draws it. Each mark is a shape as well as a colour. */
export interface DieView {
  face: number;
  marks: string;
  label: string;
}

export function dieView(face: number, marks: Record<string, boolean>): DieView {
  const set = Object.keys(marks).filter((mark) => marks[mark]);
  return { face, marks: set.join(" "), label: [face, ...set.map((mark) => t(`Die.${mark}`))].join(", ") };
}

/** Dice that count for their faces, as for initiative. */
export const plainDice = (faces: readonly number[]): DieView[] =>
  faces.map((face) => ({ ...dieView(face, {}), marks: "plain" }));
