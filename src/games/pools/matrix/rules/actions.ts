// To be written.
export const ACTIONS_PENDING = true;
