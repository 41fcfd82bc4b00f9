// What handling tests, rams and crashes register, and their part of the API.
export const DRIVING_CALLS = {};

export function registerDriving(): void {
  // The game's index.ts calls this as Foundry starts.
}
