// A runner's sheet as an update sees it: plain data, which ../sheet.ts fills in from the Actor.
import type { ModifierRule } from "../../../../core/modifiers/rules/gather.ts";
import type { Purchase } from "../../campaign/rules/bought.ts";
import type { PowerSystem } from "../../magic/rules/powers.ts";
import type { ImportedItemType, ValuesByPath } from "./traits.ts";

export interface SheetItem {
  id: string;
  type: ImportedItemType;
  name: string;
  /** What the last import called it, or "" for an item that was added by hand. */
  key: string;
  sort: number;
  values: ValuesByPath;
  /** What it adds to the Initiative Dice, which no file sets. */
  initiativeDice: number;
  /** Someone has given it what no file can: dice, a description, a picture. */
  isCustomised: boolean;
  /** The modifiers of gear. */
  rules?: ModifierRule[];
  /** All of a power, if it is switched on. */
  power?: PowerSystem;
}

export interface SheetFacts {
  values: ValuesByPath;
  /** In the sheet's order. */
  items: SheetItem[];
  /** What the last import left behind. The first release stored no `snapshot`. */
  imported: { name: string; edge: number; karma: number; snapshot: string };
  /** The keys of the imported items that the runner's recent changes show as removed by hand. */
  discarded: ReadonlySet<string>;
  /** What Karma has bought on the sheet. */
  purchases?: readonly Purchase[];
}

/** How far apart an import sorts its items. */
export const SORT_STEP = 100_000;

export const wasImported = ({ imported }: Pick<SheetFacts, "imported">): boolean =>
  Boolean(imported.name || imported.snapshot);
