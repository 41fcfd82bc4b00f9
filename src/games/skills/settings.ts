// Personal Skills' own settings. index.ts registers them.
import { setting } from "../../core/foundry/setting.ts";
import type { Declaration } from "./declarations/model.ts";

export const skillSettings = {
  helpPlaces: setting<number>("helpPlaces", 1, { range: { min: 0, max: 6, step: 1 } }),
  helpFirst: setting<boolean>("helpFirst", false),
  /** The declarations that no character holds, by id: see declarations/store.ts. */
  declarations: setting<Record<string, Declaration>>("declarations", {}, { config: false }),
};
