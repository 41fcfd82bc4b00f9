// The tables of the pages on complex forms and sprites.
import { rules } from "../rules.mjs";
import { signed } from "./figures.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const RESONANCE_TABLES = {
  complexForms: ({ label, means }) => [
    [means("form"), label("Role", "fading")],
    ...[...new Set(Object.values(rules.FORMS).map(({ fading }) => fading))]
      .sort((a, b) => a - b)
      .map((value) => [
        Object.entries(rules.FORMS)
          .flatMap(([id, form]) =>
            form.fading === value ? label("ComplexForm", id) + ("isSustained" in form ? "*" : "") : [],
          )
          .join(", "),
        value,
      ]),
  ],
  sprites: ({ label, means }) => [
    [label("Field", "sprite"), ...rules.MATRIX_ATTRIBUTES.map((id) => means(id))],
    ...Object.entries(rules.SPRITES).map(([type, { offsets }]) => [
      label("SpriteType", type),
      ...rules.MATRIX_ATTRIBUTES.map((id) => (offsets[id] ? signed(offsets[id]) : "–")),
    ]),
  ],
};
