import type { Guide } from "./guide.ts";

export async function tourVehicles(_guide: Guide) {
  await Promise.resolve();
}
