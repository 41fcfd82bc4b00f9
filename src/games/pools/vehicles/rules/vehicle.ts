// A vehicle's figures, and who drives it (V1, V4).
export const CONTROL_MODES = ["manual", "remote", "jumpedIn", "autonomous"] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

/** An autonomous vehicle's skills (V6). */
export const AUTOSOFTS = ["clearsight", "evasion", "maneuvering", "stealth", "targeting"] as const;
export type Autosoft = (typeof AUTOSOFTS)[number];
