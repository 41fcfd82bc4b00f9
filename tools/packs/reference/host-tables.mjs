// The lists of the pages on IC.
import { rules } from "../rules.mjs";

/**
 * @param {boolean} harms whether to list those that do damage, or the others
 * @returns {import("./pages.mjs").Table}
 */
const icThat =
  (harms) =>
  ({ label, means }) =>
    Object.keys(rules.IC_TYPES).flatMap((type) => {
      const { damage, biofeedback, lowers, does } = rules.icRow(type);
      if (Boolean(damage || biofeedback) !== harms) return [];
      const parts = [damage, biofeedback && "biofeedback", lowers && "lowers", does].flatMap(
        (id) => id || [],
      );
      const text = parts
        .map((id) => label("IcHit", id))
        .join(", ")
        .replaceAll("{rating}", means("rating"))
        .replace("{attribute}", lowers ? label("Attribute", lowers) : "");
      return [[label("IcType", type), text]];
    });

/** @type {Record<string, import("./pages.mjs").Table>} */
export const HOST_TABLES = { icThatHarms: icThat(true), icThatHinders: icThat(false) };
