import { fileURLToPath } from "node:url";
import { expect, type Locator, type Page } from "@playwright/test";

/** Saves an element, or a whole page, as docs/images/NAME.png. The limit keeps the repository small. */
export async function shoot(subject: Locator | Page, name: string, mostKilobytes = 160) {
  const page = "page" in subject ? subject.page() : subject;
  await page.mouse.move(0, 0);
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  const image = await subject.screenshot({ path, animations: "disabled" });
  expect(image.length / 1000, `kilobytes in ${name}.png`).toBeLessThanOrEqual(mostKilobytes);
}
