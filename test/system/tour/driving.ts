import type { Guide } from "./guide.ts";

export async function tourDriving(_guide: Guide) {
  await Promise.resolve();
}
