// What Matrix actions register, and their part of the API.

export const HACKING_ACTORS = {};
export const HACKING_ITEMS = {};
export const HACKING_CALLS = {};

export function registerHacking(): void {
  // The game's index.ts calls this as Foundry starts.
}
