// To be written.
export const DRIVING_PENDING = true;
