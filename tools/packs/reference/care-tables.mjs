// The tables of the pages on ammunition and healing.
import { rules } from "../rules.mjs";
import { signed } from "./figures.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const CARE_TABLES = {
  ammunition: ({ label, means }) => [
    [means("type"), means("rating"), means("damage")],
    ...Object.entries(rules.AMMUNITION).map(([id, { rating, damage, stun }]) => [
      label("Ammunition", id),
      rating ? signed(rating) : "–",
      rules.withoutBlanks([damage && signed(damage), stun && label("Counter", "stun")]).join(", ") || "–",
    ]),
  ],

  treatments: ({ label, means }) => [
    [means("hits"), ...rules.MONITORS.map((monitor) => label("Counter", monitor))],
    ...Object.entries(rules.TREATMENTS).flatMap(([id, treatment]) =>
      "isRest" in treatment
        ? []
        : [[label("Treatment", id), ...rules.MONITORS.map((monitor) => treatment.hitsPer[monitor])]],
    ),
  ],
};
