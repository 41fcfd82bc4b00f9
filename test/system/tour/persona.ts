import type { Guide } from "./guide.ts";

export async function tourPersona(_guide: Guide) {
  await Promise.resolve();
}
