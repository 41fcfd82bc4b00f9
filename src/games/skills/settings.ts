// Personal Skills' own settings. index.ts registers them.
import { setting } from "../../core/foundry/setting.ts";

export const skillSettings = {
  helpPlaces: setting<number>("helpPlaces", 1, { range: { min: 0, max: 6, step: 1 } }),
  helpFirst: setting<boolean>("helpFirst", false),
  /** The declarations that no character holds, as JSON: see declarations/store.ts. */
  declarations: setting<string>("declarations", "{}", { config: false }),
};
