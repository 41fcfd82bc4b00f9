// `game.system.api`. Games and the GM's tools add their calls to it. Every name keeps working in later releases.
import { report } from "./foundry/refusal.ts";

export type Call = (...parameters: never[]) => unknown;

/** A call that fails tells the user why, and rejects, so that a macro stops. */
const reporting =
  (call: Call): Call =>
  async (...parameters) => {
    try {
      // A macro's null means that it leaves an argument out.
      return await call(...(parameters.map((given) => given ?? undefined) as never[]));
    } catch (error) {
      report(error);
      throw error;
    }
  };

export const api: Record<string, Call> = {};

/** The system's own names that no module has taken. It is empty while the system is still adding them. */
let ours = new Set<string>();

/** A module may have had a name before a release of ours did, so from now on a module's call takes the place of ours. */
export function yieldToModules(): void {
  ours = new Set(Object.keys(api));
}

export function addCalls(calls: Record<string, Call>): void {
  for (const [name, call] of Object.entries(calls)) {
    if (ours.delete(name)) console.warn(`A module's call has taken the place of game.system.api.${name}.`);
    else if (name in api) throw new Error(`game.system.api has a call named "${name}" already.`);
    api[name] = reporting(call);
  }
}
