import type { Data, Loose } from "../core/loose.ts";
import { strict } from "../core/strict.ts";

const registered: Data[] = [];

export function sheetClassFor({ documentName, type }: Data): Loose {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.Sheet;
}

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: Data,
    _scope: string,
    Sheet: unknown,
    { types, makeDefault }: Data = {},
  ): void {
    registered.push({ documentName, Sheet, types, makeDefault });
  },
});
