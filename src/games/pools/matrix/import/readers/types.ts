// The Items that are made of what a file says of the Matrix.
import type { MatrixAttribute } from "../../../rules/tables.ts";

export type DeviceSystem = Record<MatrixAttribute | "rating" | "slots" | "initiativeDice", number> & {
  kind: string;
};

export interface ProgramSystem {
  effect: string;
  autosoft: string;
  rating: number;
  /** It is running. */
  active: boolean;
}

export interface FormSystem {
  effect: string;
  /** Null for the usual one of its effect. */
  fading: number | null;
  isSustained: boolean;
  attribute: string;
}

export type ProgramItem = { key: string; name: string; type: "program"; system: ProgramSystem };
export type DeviceItem = { key: string; name: string; type: "device"; system: DeviceSystem };
export type FormItem = { key: string; name: string; type: "complexForm"; system: FormSystem };
export type MatrixItem = DeviceItem | ProgramItem | FormItem;
