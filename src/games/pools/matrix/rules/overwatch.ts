// To be written.
export const OVERWATCH_PENDING = true;
