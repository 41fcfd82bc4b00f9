// What the sheet shows of money, Reputation, Heat and lifestyles, and its clicks.
import type { Runner } from "../../runner/model.ts";

export const STANDING_CLICKS = {};
export const STANDING_MACROS = {};

export const standingView = (_actor: Runner, _editing: boolean): object => ({});
