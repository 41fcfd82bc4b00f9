// The lists of what Karma buys, and of the metatypes' maxima.
import { rules } from "../rules.mjs";

/** @type {Record<string, import("./pages.mjs").Table>} */
export const ADVANCEMENT_TABLES = {
  advances: ({ label, means }) =>
    rules.ADVANCE_KINDS.map((kind) => {
      const name = label("AdvanceKind", kind);
      if (kind === "attribute" || kind === "skill") return [name, means("rank", rules.karmaForRank(1))];
      const price = rules.ADVANCES[kind];
      if (kind === "grade") return [name, means(kind, price)];
      return [name, rules.itemSortOf(kind) === "quality" ? means("value", price) : price];
    }),
  metatypes: ({ label }) =>
    Object.entries(rules.METATYPES.most).map(([metatype, most]) => [
      label("Metatype", metatype),
      Object.entries(most)
        .map(([id, rank]) => `${label("Attribute", id)} ${rank}`)
        .join(", "),
    ]),
};
