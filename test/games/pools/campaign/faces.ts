// A runner who lives by talking, with the contacts and SINs that a test gives them.
import { KESTREL, varied } from "../helpers.ts";

/** Connection 4 and Loyalty 2, as in W33. */
export const contact = (name: string, system: object = {}) => ({
  name,
  type: "contact",
  system: { trade: "Fixer", connection: 4, loyalty: 2, ...system },
});

export const sin = (name: string, rating: number, system: object = {}) => ({
  name,
  type: "identity",
  system: { rating, ...system },
});

/** Influence 3, Charisma 4, Edge 4 and 1,000 nuyen. */
export const face = (...items: object[]) => ({
  ...varied(
    KESTREL,
    {
      attributes: { ...KESTREL.system.attributes, charisma: { base: 4 } },
      skills: { influence: { rank: 3 } },
      nuyen: 1000,
    },
    ...items,
  ),
  name: "Silk",
});
