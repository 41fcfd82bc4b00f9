// What the uses of Karma register, and their part of the API.

export const ADVANCEMENT_CALLS = {};

export function registerAdvancement(): void {}
