// The calls that set a world up. Each is made once or twice in its life, so they are fetched on demand.
import { onDemand } from "../../core/on-demand.ts";

export const importAdventure = onDemand(async () => (await import("./import.ts")).importAdventure);
export const importSampleParty = onDemand(async () => (await import("./party.ts")).importSampleParty);
export const handOutCharacters = onDemand(async () => (await import("./party.ts")).handOutCharacters);
