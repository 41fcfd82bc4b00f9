// What the sheet shows of the uses of Karma, and its clicks.
import type { Runner } from "../../runner/model.ts";

export const ADVANCEMENT_CLICKS = {};
export const ADVANCEMENT_MACROS = {};

export const advancementView = (_actor: Runner, _editing: boolean): object => ({});
