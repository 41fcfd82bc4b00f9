import type { Guide } from "./guide.ts";

export async function tourHacking(_guide: Guide) {
  await Promise.resolve();
}
