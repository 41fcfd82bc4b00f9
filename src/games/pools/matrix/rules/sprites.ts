// To be written.
export const SPRITES_PENDING = true;
