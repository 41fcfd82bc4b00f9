// NPCs are read from lines as people type them.
import { expect, test } from "vitest";
import { readNpcs } from "../../../../src/games/skills/rules/npc-text.ts";

const KNOWN = ["Bluffing", "Law", "Pistols", "First Aid", "Jury-Rigging", "Search and Rescue"];
const read = (text: string) => readNpcs(text, KNOWN).map(({ name, skills }) => [name, ...skills]);

test.each([
  "Harbour master: Bluffing, Law, Pistols",
  "Harbour master:Bluffing;Law;Pistols;",
  "  Harbour   master :  bluffing ,, LAW , and pistol. ",
  "Harbour master: Bluffing and Law & Pistols",
  "Harbour master：Bluffing，Law、Pistols。",
  "Harbour master: Bluffing, Law und Pistols",
  "Harbour master - Bluffing / Law / Pistols",
  "Harbour master—Bluffing, Law, Pistols",
  "Harbour master\tBluffing, Law, Pistols",
  "Harbour master, Bluffing, Law, Pistols",
  "Harbour master Bluffing, Law, Pistols",
  "Harbour master Bluffing and Law and Pistols",
  "- Harbour master: Bluffing, Law, law, Pistols, Pistol",
  "1. Harbour master:\r\n  Bluffing,\r\n  Law, Pistols\r\n\r\n",
])("%j is the harbour master", (text) => {
  expect(read(text)).toEqual([["Harbour master", "Bluffing", "Law", "Pistols"]]);
});

test.each([
  ["", []],
  ["Guard", [["Guard"]]],
  ["Guard:\nCook: first aid", [["Guard"], ["Cook", "First Aid"]]],
  [
    "Guard:: Law/Pistols; Cook: Law",
    [
      ["Guard", "Law", "Pistols"],
      ["Cook", "Law"],
    ],
  ],
  ["Law, Pistols", [["", "Law", "Pistols"]]],
  ["Vex, the Law-giver: Jury-Rigging", [["Vex, the Law-giver", "Jury-Rigging"]]],
  [
    "Salt and Pepper: Law and search and rescue and Sailing",
    [["Salt and Pepper", "Law", "Search and Rescue", "Sailing"]],
  ],
  [
    "Clerk: Law (tax, and customs), Hand to hand, C++",
    [["Clerk", "Law (tax, and customs)", "Hand to hand", "C++"]],
  ],
  [
    "Hafenmeisterin: Bluffen, Recht sowie Überreden, überreden",
    [["Hafenmeisterin", "Bluffen", "Recht", "Überreden"]],
  ],
])("%j is read as %j", (text, npcs) => {
  expect(read(text)).toEqual(npcs);
});
