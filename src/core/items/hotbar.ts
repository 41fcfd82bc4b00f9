// Turns what is dropped on the hotbar into a macro: an Item, or a roll from a sheet.
import { requireOwned } from "../actors/rights.ts";
import { create, typeOf } from "../foundry/documents.ts";
import { attempt, Refusal } from "../foundry/refusal.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { itemTypeOf } from "../games.ts";

/** The name of a call of the API, and what it is given after the actor. */
export type MacroCall = [name: string, options?: object | string];

interface Dropped {
  type?: string;
  uuid?: string;
  label?: string;
  call?: MacroCall;
}

const CALL_TYPE = `${SYSTEM_ID}.call`;

export function dragCall(event: DragEvent, { uuid }: Actor, label: string, call: MacroCall): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type: CALL_TYPE, uuid, label, call }));
}

async function assignMacro(
  slot: number,
  name: string,
  img: unknown,
  uuid: string,
  call: MacroCall,
): Promise<void> {
  const [called, ...options] = call;
  // All but the call's name goes into the script as JSON, so that nothing dropped can become code.
  const given = [uuid, ...options].map((one) => JSON.stringify(one)).join(", ");
  const command = `game.system.api.${called.replace(/\W/g, "")}(${given}).catch(() => null);`;
  const made = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  await game.user.assignHotbarMacro(
    made ?? (await create("Macro", { name, type: "script", img, command })) ?? null,
    slot,
  );
}

async function assignItem(uuid: string, slot: number): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) throw new Refusal("itemGone");
  const name = itemTypeOf(typeOf(item))?.macroName?.(item) ?? item.name;
  await assignMacro(slot, name, item.img, uuid, ["useItem"]);
}

/** Returns false to take the drop over from Foundry. */
export function onHotbarDrop(_bar: unknown, { type, uuid, label, call }: Dropped, slot: number): boolean {
  if (type === "Item" && uuid) void attempt(() => assignItem(uuid, slot));
  else if (type === CALL_TYPE && uuid && label && call)
    void attempt(() => assignMacro(slot, label, requireOwned(uuid).img, uuid, call));
  else return true;
  return false;
}
