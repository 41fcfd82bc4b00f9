import type { Guide } from "./guide.ts";

export async function tourResonance(_guide: Guide) {
  await Promise.resolve();
}
