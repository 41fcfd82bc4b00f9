// Pasted stat blocks come out as printed, however copying has mangled them.
import { expect, test } from "vitest";
import { readStatBlock } from "../../../../../library/import.ts";
import { BAILIFF, CULVERT_DOG, CUSTOMS_MAGE } from "../fixtures/stat-blocks.ts";
import { outcomeOfReading, tangledTexts } from "../fixtures/tangled.ts";
import { attackWith, poolOf, skipped } from "./support.ts";

const ALL = [BAILIFF, CUSTOMS_MAGE, CULVERT_DOG];
const one = (text: string) => {
  const read = readStatBlock(text);
  expect(read).toHaveLength(1);
  return read[0];
};
const dice = (runner, skill: string): number => poolOf(runner, skill);
const gearOf = ({ items }) =>
  items.filter(({ type }) => type === "gear").map(({ name, system }) => [name, system.armour, system.active]);

test("an English block's totals need no bonus that its attributes and armour give already", () => {
  const bailiff = one(BAILIFF);
  expect(bailiff).toMatchObject({
    shape: "statBlock",
    name: "Tenement Bailiff",
    notes: "Knocks twice, and the second knock is the door coming off.",
    system: {
      attributes: { agility: { base: 3, bonus: 2 }, reaction: { base: 4, bonus: 1 } },
      essence: 3.8,
      professionalRating: 4,
      singleMonitor: false,
      defenseBonus: 0,
      initiative: { bonus: 0, dice: 2 },
    },
    summary: { initiative: 8, physicalBoxes: 11, stunBoxes: 10, edge: 4, defenseRating: 9 },
  });
  expect(gearOf(bailiff)).toEqual([
    ["Staff reflexes 1", 0, true],
    ["Shin plating", 1, true],
    ["Official raincoat", 3, true],
    ["Commlink (Device Rating 2, cracked)", 0, true],
    ["Stack of final notices", 0, true],
  ]);
  expect(attackWith(bailiff, "Door Knocker")).toMatchObject({
    dice: 12,
    damage: "4P",
    ratings: "8/10/5/0/0",
    modes: "SS/SA",
    capacity: 6,
  });
  expect(attackWith(bailiff, "Rolled Writ")).toMatchObject({ dice: 11, damage: "3S", ratings: "9/0/0/0/0" });
  expect(skipped(bailiff)).toEqual({ accessories: ["Door Knocker: w/ sling"] });
});

test("a German block's pools are rolled as printed, and what differs is said", () => {
  const mage = one(CUSTOMS_MAGE);
  expect(mage.summary).toMatchObject({ initiative: 10, physicalBoxes: 12, edge: 2, defenseRating: 10 });
  expect(mage.system).toMatchObject({ essence: 4.5, languages: "Deutsch, Niederländisch" });
  const skills = ["athletics", "influence", "firearms", "sorcery", "stealth", "closeCombat"];
  expect(skills.map((skill) => dice(mage, skill))).toEqual([8, 6, 11, 7, 5, 6]);
  expect(attackWith(mage, "Amtsdiener")).toMatchObject({ dice: 14, damage: "4P", modes: "SA/BF" });
  expect(attackWith(mage, "Stempel")).toMatchObject({ damage: "4S", ratings: "8/0/0/0/0" });
  expect(mage.items.filter(({ system }) => system.kind === "spell")).toHaveLength(2);
  expect(skipped(mage)).toEqual({
    adjusted: ["Astral Initiative: 7/3 → 7/2"],
    bonuses: ["Close Combat: −1", "Initiative: +1", "Physical: +1"],
    absent: ["Professional Rating"],
    spare: ["Ersatzweste"],
    powers: ["Ruhige Hand 2"],
    accessories: ["Programme: Suchlauf, Schlüsselbund"],
    vehicles: ["Zollboot"],
  });
});

test("a critter has one monitor, and its hide for armour", () => {
  const dog = one(CULVERT_DOG);
  expect(dog.system.singleMonitor).toBe(true);
  expect(dog.summary).toMatchObject({ physicalBoxes: 12, defenseRating: 6 });
  expect(attackWith(dog, "Bite")).toMatchObject({ test: "closeCombat", dice: 7, ratings: "9/0/0/0/0" });
  expect(skipped(dog).other).toEqual(["Move: 15/30/+2"]);
});

/** Breaks every line but the name's at its last space within the width. */
const wrapped = (width: number) => (text: string) =>
  text.replace(/(?<=\n).+/g, (line) =>
    line.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trim(),
  );

const MANGLED: Record<string, (text: string) => string> = {
  ...Object.fromEntries([18, 23, 29, 34, 41, 52].map((width) => [`wrapped at ${width}`, wrapped(width)])),
  hyphens: (text) => text.replace(/(Fire|Feuer|Rat|rain|Dienst|Schrot|Ath|Percep|An)(?=[a-z]{3})/g, "$1-\n"),
  "soft hyphens": (text) => text.replace(/(Fire|Feuer)/g, "$1\u00ad\n").replace(/Rat/g, "Rat\u00ad"),
  ligatures: (text) => text.replaceAll("ffi", "ﬃ").replaceAll("fl", "ﬂ").replaceAll("ff", "ﬀ"),
  "a space after a ligature": (text) => text.replace(/(?<=n)fl/g, "ﬂ "),
  "odd spaces": (text) => `\ufeff${text.replaceAll(", ", ",\u2009").replaceAll(" ", "\u00a0\u200b")}`,
  tabs: (text) => text.replaceAll(" ", "\t").replaceAll("\n", "\t\r\n"),
  "spaced figures": (text) => text.replace(/(?<=\d)\(/g, " (").replace(/(?<=[\d—–-])\//g, " / "),
  dashes: (text) => text.replace(/(?<=\/)[—–-]/g, "−"),
  "separate accents": (text) => text.normalize("NFD"),
  "double spacing": (text) => `${text}\n`.replaceAll("\n", "\n\n").slice(0, -1),
  "a value a line": (text) => text.replace(/^\d.*/gm, (row) => row.replaceAll(" ", "\n")),
  "a cell a line": (text) => text.replace(/^(\d|B A|K G|DR|I\/ID).*/gm, (row) => row.replaceAll(" ", "\n")),
  "labels beside values": (text) =>
    text.replace(/^((?:B A|K G).*)\n(.*)/gm, (_, labels: string, values: string) =>
      labels
        .split(" ")
        .map((label, index) => `${label} ${values.split(" ")[index]}`)
        .join(", "),
    ),
  "lost line breaks": (text) => text.replace(/(?<=\n.*\S)\n(?=\p{L}[\p{L} ()]*:|.*\[.*(DV|Schaden))/gu, " "),
  Markdown: (text) =>
    text
      .replace(/^(\p{L}[\p{L} ()]*:)/gmu, "- **$1**")
      .replace(/^(B A|K G).*/gm, (row) => `| ${row.replaceAll(" ", " | ")} |\n|---|:--:|`)
      .replace(/^\d \d[^A\n]*$/gm, (row) => `| ${row.replaceAll(" ", " | ")} |`),
};

test.each(Object.keys(MANGLED))(
  "%s read the same, alone, together and with no blank line between",
  (name) => {
    const expected = ALL.map(one);
    const blocks = ALL.map(MANGLED[name]);
    expect(blocks.map(one)).toEqual(expected);
    expect(readStatBlock(blocks.join("\n\n\n"))).toEqual(expected);
    expect(readStatBlock(blocks.join("\n"))).toEqual(expected);
  },
);

test("an unknown line anywhere changes no figure, and is kept", () => {
  for (const block of ALL) {
    const [lines, clean] = [block.split("\n"), one(block)];
    for (const odd of [
      "Morale: holds until paid",
      "See the map on the next page.",
      "\nHARBOUR FOLK // 212\n",
    ])
      for (let at = 2; at <= lines.length; at++) {
        const read = one(lines.toSpliced(at, 0, odd).join("\n"));
        const where = `${odd} at ${at} of ${clean.name}`;
        expect([read.system, read.items], where).toEqual([clean.system, clean.items]);
        expect(JSON.stringify([read.name, read.notes, read.skipped]), where).toContain(odd.trim());
      }
  }
});

test("what cannot be taken as printed is said, and a broken block changes no other", () => {
  const odd = one(
    BAILIFF.replace("3(5)", "3(9)")
      .replace("A1, I3", "A1, I5")
      .replace("Athletics 2,", "Juggling 5, Athletics 2 Stealth 1,")
      .replace("Club, DV 3S", "Paperwork, DV 3S")
      .concat("\nPepper Pot [Exotic, blinds]\n\nNo Figures\nSkills: Biotech 6\nGear: Apron [+5]"),
  );
  expect(odd.summary.defenseRating).toBe(9);
  expect(odd.system.skills).toMatchObject({ stealth: { rank: 1 }, biotech: { rank: 0 } });
  expect(skipped(odd)).toMatchObject({
    unread: ["No Figures / Skills: Biotech 6 / Gear: Apron [+5]", "Pepper Pot [Exotic, blinds]"],
    adjusted: ["Actions: 1/5 → 1/3", "Agility: 9 → 7"],
    guessed: ["Close Combat: Rolled Writ (Paperwork)"],
    skills: ["Juggling 5"],
  });
  expect(skipped(one(BAILIFF.replace("5 3(5)", "3(5)"))).unmatched).toEqual(["ESS"]);
  expect(one("B A R S W L I C\n1 2 3 4 5 6 1 2")).toMatchObject({
    name: "Grunt",
    summary: { initiative: 4 },
  });
});

test("weapons are read in the ways that people write them, under a book's heading", () => {
  const read = one(`PROFESSIONAL RATING 3: PATROLS\n${CULVERT_DOG}
Prod [Taser, DV 4S(e), SS, Attack Ratings 10/6*/-/-/-]
Big Gun [LMG, DV 4P(f), BF/FA, Attack Ratings 10/11/12/7/6
Shiv (Blade, DV 2P, Attack Ratings 6/1/-/-/-)
Claws: DV 4P, Attack Rating 9
Eviction Notice [Grenade, DV 14P/10P/6P, Blast 12m]`);
  expect(read).toMatchObject({ name: "Culvert Dog", system: { professionalRating: 3 } });
  const attacks = ["Prod", "Big Gun", "Shiv", "Claws"].map((name) => attackWith(read, name));
  expect(attacks.map(({ test: skill, damage, ratings }) => `${skill} ${damage} ${ratings}`)).toEqual([
    "firearms 4S 10/6/0/0/0",
    "firearms 4P 10/11/12/7/6",
    "closeCombat 2P 6/1/0/0/0",
    "closeCombat 4P 9/0/0/0/0",
  ]);
  expect(read.items[1].system).toHaveProperty("element", "electricity");
  expect(read.items[5].system).toMatchObject({
    kind: "handGrenade",
    damage: 14,
    blast: { close: 10, near: 6, radius: 12 },
  });
  expect(skipped(read)).toMatchObject({
    accessories: ["Big Gun: (f)"],
    adjusted: ["Eviction Notice: ? → 6/5"],
  });
});

test("text with no attributes or values is refused with the shape that is expected", () => {
  for (const text of ["", "Just a name\nSkills: Firearms 3", '{"name":"x"}'])
    expect(() => readStatBlock(text)).toThrow(/B A R S W L I C ESS.*K G R S W L I C/);
  expect(() => readStatBlock(`${BAILIFF}\n\nDraught\nB A R S W L I C\nF F+1 F F F F F F`)).toThrow(
    /“Draught” lack/,
  );
  expect(() => readStatBlock(7 as never)).toThrow("as text");
  for (const text of ["x".repeat(200_001), "ä".repeat(100_001)])
    expect(() => readStatBlock(text)).toThrow("the limit is 200 kB");
});

test("tangled text is read or refused, and never crashes the reader", () => {
  expect(new Set(tangledTexts(1000).map(outcomeOfReading))).toEqual(new Set(["read", "ImportError"]));
});
