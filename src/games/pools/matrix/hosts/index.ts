// What hosts and IC register, and their part of the API.

export const HOST_ACTORS = {};
export const HOST_ITEMS = {};
export const HOST_CALLS = {};

export function registerHosts(): void {
  // The game's index.ts calls this as Foundry starts.
}
