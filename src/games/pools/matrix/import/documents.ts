// A device, a program or a complex form that an import makes, as an Item's data.
import { storedDataOf, type StoredData } from "../../../../core/foundry/documents.ts";
import { iconPath } from "../../../../core/foundry/system.ts";
import { packContents } from "../../../../core/items/library.ts";
import type { NewItem } from "../../../../core/ledger/plans.ts";
import type { MatrixItem } from "./readers/types.ts";

/** The compendium's entries, which lend their icons. What a known program or form does follows from its `effect`. */
export const readyMatrix = async (): Promise<StoredData[]> =>
  (await packContents("matrix")).map(storedDataOf);

export function matrixItemData({ name, type, system }: MatrixItem, ready: readonly StoredData[]): NewItem {
  const sortOf = (fields: object): string =>
    ["kind", "effect", "autosoft"].map((field) => Reflect.get(fields, field) ?? "").join();
  const entry = ready.find((one) => one.type === type && sortOf(one.system) === sortOf(system));
  return { name, type, img: entry?.img ?? iconPath(type), system: { ...system } };
}
