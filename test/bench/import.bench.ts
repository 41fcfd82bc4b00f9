import { outcomeOfReading, tangledTexts } from "../games/pools/import/fixtures/tangled.ts";
import { test } from "../support/index.ts";
import { medians, reportRatio } from "./figures.ts";

const reading = (texts: string[]) => (): number => {
  const start = performance.now();
  texts.forEach(outcomeOfReading);
  return performance.now() - start;
};

test("stat blocks", async () => {
  // Ten times the text takes ten times as long, or a hundred if the reader scans again from each letter.
  const times = await medians(5, reading(tangledTexts(95_000)), reading(tangledTexts(9500)));
  reportRatio("reading tangled stat blocks of 95,000 characters, against 9,500", times, "ms", 20);
});
