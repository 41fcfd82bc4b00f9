// The manual must lead where it says, and name buttons as the screens do.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const PAGES = ["README.md", "CHANGELOG.md", ...filesIn("docs", ".md")];

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

const LINKS = PAGES.flatMap((page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test("every link and picture leads somewhere", () => {
  expect(LINKS.length).toBeGreaterThan(150);
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  expect(LINKS.filter(isBroken)).toEqual([]);
});

test("the README leads to every page, and every picture is shown", () => {
  const fromReadme = LINKS.filter(({ page }) => page === "README.md").map(({ target }) => target);
  expect(PAGES.slice(1).filter((page) => !fromReadme.includes(page))).toEqual([]);
  const shown = LINKS.map(({ target }) => target);
  expect(filesIn("docs/images", ".png").filter((picture) => !shown.includes(picture))).toEqual([]);
});

test("whatever a role's page sets in bold is a word of the interface", () => {
  const wordsIn = (value) => (typeof value === "string" ? [value] : Object.values(value).flatMap(wordsIn));
  const words = filesIn("lang/en", ".json").flatMap((file) =>
    wordsIn(JSON.parse(readFileSync(file, "utf8"))),
  );
  // A label may go on with a name or a figure, as "Apply: {name}" does.
  const labels = new Set(words.flatMap((word) => [word, word.replace(/[ :(]*\{.*/, "")]));
  const bold = filesIn("docs/roles", ".md").flatMap((page) =>
    [...proseOf(page).matchAll(/\*\*(.+?)\*\*/gs)].map(([, label]) => label.replace(/\s+/g, " ")),
  );
  expect(bold.length).toBeGreaterThan(50);
  expect(bold.filter((label) => !labels.has(label))).toEqual([]);
});
