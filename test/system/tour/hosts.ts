import type { Guide } from "./guide.ts";

export async function tourHosts(_guide: Guide) {
  await Promise.resolve();
}
