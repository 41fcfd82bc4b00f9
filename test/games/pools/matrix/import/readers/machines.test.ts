// Devices, programs, complex forms and vehicles, from every shape of file and from stat blocks.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRunner, readStatBlock } from "../../../../../../library/import.ts";
import {
  autosoftNamed,
  formNamed,
  programNamed,
} from "../../../../../../src/games/pools/matrix/import/readers/names.ts";
import { bytesOf, edited } from "../../../import/fixtures/index.ts";
import { BLOCKS, deckers, rigger } from "../../../import/fixtures/machines.ts";
import { skipped } from "../../../import/readers/support.ts";

const read = (file) => readRunner(bytesOf(file), { machines: true });
const readBlock = (text) => readStatBlock(text, { machines: true })[0];
const ofType = ({ items }, type) => items.filter((item) => item.type === type);

const devices = (runner) =>
  ofType(runner, "device").map(
    ({ system: { kind, rating, attack, sleaze, dataProcessing, firewall, slots } }) =>
      `${kind} ${rating} ${[attack, sleaze, dataProcessing, firewall].join("/")} ${slots}`,
  );
const programs = (holder) =>
  ofType(holder, "program").map(
    ({ system: { effect, autosoft, rating, active } }) =>
      `${effect || (autosoft ? `${autosoft} ${rating}` : "?")}${active ? " on" : ""}`,
  );
const forms = (runner) =>
  ofType(runner, "complexForm").map(({ system }) => Object.values(system).join(" ").trim());
const rigs = ({ items }) => items.flatMap(({ system }) => system.modifiers?.controlRig?.value ?? []);
const figures = ({ system: { handling, speedInterval, attributes, craft: _craft, ...rest } }) =>
  [
    ...Object.values(handling),
    ...Object.values(speedInterval),
    attributes.body.base,
    ...Object.values(rest),
  ].join(" ");

test("a generic file gives a console whose slots are filled, a control rig, and an actor's worth for each drone", () => {
  const runner = read(rigger);
  expect(devices(runner)).toEqual(["console 4 0/0/4/5 2"]);
  expect(programs(runner)).toEqual(["?", "signalScrubber on", "stealth on", "toolbox", "evasion 4 on"]);
  expect(rigs(runner)).toEqual([2]);
  expect(runner.system.essence).toBe(3.9);
  expect(runner.vehicles.map(({ name }) => name)).toEqual(["Bread Van", "Moth", "Moth 2", "Yard Dog"]);
  expect(new Set(runner.vehicles.map(({ key }) => key)).size).toBe(4);
  const [van, moth, , dog] = runner.vehicles;
  expect([figures(van), figures(moth)]).toEqual([
    "4 5 20 15 14 false 12 130 6 3 2 6",
    "2 3 20 15 0 true 12 130 6 3 2 0",
  ]);
  expect([van.system.craft, moth.system.craft]).toEqual(["ground", "air"]);
  expect(programs(dog)).toEqual(["stealth 3 on", "targeting 5 on"]);
  expect(ofType(dog, "weapon")).toMatchObject([
    { name: "Fence Gun", system: { kind: "vehicleMounted", damage: 4 } },
  ]);
  expect(skipped(runner)).toMatchObject({
    unknownPrograms: ["Flock Tuner"],
    standIns: ["Fence Gun (Yard Dog): 4P, 6/10/9/6/-, SA/BF/FA"],
    accessories: ["Bread Van: Roof rack", "Foreman Desk: Carry strap"],
  });
  expect(skipped(runner).vehicles).toBeUndefined();
});

test("a mounted weapon has its own figures, or those of the runner's weapon of that name", () => {
  const mounted = (...accessories) => {
    const runner = read(edited(rigger, (file) => (file.drones[1].accessories = accessories)));
    const weapons = ofType(runner.vehicles[3], "weapon").map(
      ({ name, system }) => `${name} ${system.damage} ${system.capacity}`,
    );
    return [...weapons, ...(skipped(runner).standIns ?? [])];
  };
  const targeting = (weapon) => ({ name: `Targeting (${weapon})`, subType: "AUTOSOFT", rating: 2 });
  const gun = { name: "Fence Gun", damage: "6P", attackRating: "1/2/3/-/-", ammunition: "50(belt)" };
  expect(mounted(targeting("Fence Gun"), gun)).toEqual(["Fence Gun 6 50"]);
  expect(mounted(targeting("Long Rifle"))).toEqual(["Long Rifle 5 12"]);
  expect(mounted(targeting("Rating 2"), { name: "Weapon mount (Heavy)" })).toEqual([]);
});

test.each(Object.entries(deckers))("%s gives devices, programs, forms and a drone", (_, file) => {
  const runner = read(file);
  expect(devices(runner).slice(-3)).toEqual([
    "cyberdeck 3 6/5/0/0 2",
    "cyberjack 4 0/0/7/6 0",
    "commlink 2 0/0/1/0 1",
  ]);
  expect(ofType(runner, "device").at(-2).system.initiativeDice).toBe(2);
  expect(ofType(runner, "gear").map(({ name }) => name)).toContain("Commlink case");
  expect(programs(runner)).toEqual(["exploit on", "edit on", "?"]);
  expect(forms(runner)).toEqual(["diffusion 5 false firewall", "cleaner  false", "2 true"]);
  expect(rigs(runner)).toEqual([3]);
  const kite = runner.vehicles.at(-1);
  expect(kite.system.craft).toBe("air");
  expect([figures(kite), ...programs(kite)]).toEqual(["3 3 25 25 4 true 15 150 1 2 3 0", "maneuvering 3 on"]);
  expect(ofType(kite, "weapon").map(({ name }) => name)).toEqual(["Taubenschreck"]);
  const notes = skipped(runner);
  expect(notes).toMatchObject({ unknownPrograms: ["Mapsoft (Docks, east)"], unknownForms: ["Static Choir"] });
  expect(notes.assumed).toContain(
    "Pocket Phone: Device Rating 2 / Data Processing 1 / Firewall 0 / Program Slots 1",
  );
  expect(notes.accessories).toContain("Pocket Phone: Sim module");
  expect([notes.powers, notes.other, notes.vehicles].join()).not.toMatch(/Choir|Ausbeuter|Kite/);
});

test.each(Object.entries(BLOCKS))("a stat block in %s gives the same", (_, text) => {
  const grunt = readBlock(text);
  expect(devices(grunt)).toEqual(["cyberdeck 3 6/5/0/0 4", "commlink 3 0/0/2/1 2"]);
  expect(ofType(grunt, "device")[0].name).toBe("Cyberdeck");
  expect(programs(grunt)).toEqual(["armor on", "babyMonitor on", "evasion 3 on", "?"]);
  expect(forms(grunt)).toEqual(["infusion  false attack", "resonanceSpike  false"]);
  expect(rigs(grunt)).toEqual([2]);
  expect(grunt.system.matrix.bonus).toEqual({ attack: 0, sleaze: 2, dataProcessing: 1, firewall: 0 });
  const drone = "3 4 10 10 5 true 8 50 3 3 2 0";
  expect(grunt.vehicles.map(figures)).toEqual([drone, drone, "3 3 20 20 10 false 10 140 4 1 1 4"]);
  expect(programs(grunt.vehicles[1])).toEqual(["targeting 4 on"]);
  expect(ofType(grunt.vehicles[1], "weapon")).toMatchObject([
    { system: { damage: 5, ratings: { near: 9 } } },
  ]);
  expect(Object.keys(skipped(grunt))).toEqual(["assumed", "unknownPrograms", "absent"]);
  expect(skipped(grunt).assumed.join()).toMatch(/(Patrol Car|Streifenwagen): Handling 3 .* Seats 4/);
});

test("a stat block's brackets may hold programs, ratings and counts, or just a name", () => {
  const head = "Clerk\nB A R S W L I C\n2 2 2 2 2 2 2 2\n";
  const grunt =
    readBlock(`${head}Gear: Cyberdeck Slate (Attack 6, Sleaze 5, Fork, Sim module), Commlink (4), Vitamin D 3
Programs: Mapsoft (Sector 7), Stealth, Stealth (Rating 2)
Drones: 3 Gulls, Crab (x2), 900 Series`);
  expect(devices(grunt)).toEqual(["cyberdeck 2 6/5/0/0 4", "commlink 4 0/0/2/1 2"]);
  expect(programs(grunt)).toEqual(["?", "stealth on", "stealth 2 on", "fork on"]);
  expect(skipped(grunt)).toMatchObject({
    unknownPrograms: ["Mapsoft (Sector 7)"],
    accessories: ["Cyberdeck Slate: Sim module"],
  });
  expect(grunt.vehicles.map(({ name }) => name).join()).toBe("Gulls,Gulls 2,Gulls 3,Crab,Crab 2,900 Series");
  expect(grunt.vehicles.every(({ system }) => system.isDrone)).toBe(true);
  const swarms = readStatBlock(`${head}Drones: 30 x Gull\n\n`.repeat(3), { machines: true });
  expect(swarms.map(({ vehicles }) => vehicles.length)).toEqual([30, 20, 0]);
});

test("without the option, devices are gear and the rest is only named", () => {
  for (const options of [undefined, { magic: true }]) {
    const runner = readRunner(bytesOf(rigger), options);
    const [grunt] = readStatBlock(BLOCKS.en, options);
    for (const one of [runner, grunt]) {
      expect(JSON.stringify(one)).not.toMatch(/"(device|program|complexForm|controlRig|matrix)"/);
      expect(one).not.toHaveProperty("vehicles");
    }
    expect(skipped(runner).vehicles).toEqual(["Bread Van", "Moth", "Yard Dog"]);
    expect(skipped(grunt).powers).toEqual(["Infusion of Attack", "Resonance Spike"]);
  }
});

test.each(["en", "de"])("every name that the system shows in %s is recognised", (lang) => {
  const folder = new URL(`../../../../../../lang/${lang}/`, import.meta.url);
  const files = readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")).LE);
  for (const [group, named] of Object.entries({
    Program: programNamed,
    Autosoft: autosoftNamed,
    ComplexForm: formNamed,
  })) {
    const names = Object.assign({}, ...files.map((words) => words?.[group]));
    expect(Object.keys(names).length).toBeGreaterThan(4);
    expect(Object.values(names).map(named)).toEqual(Object.keys(names));
  }
});

test("the limits hold, and a long file takes no longer than its length", () => {
  const swarm = read(edited(rigger, (file) => (file.drones[0].count = 1e9)));
  expect(swarm.vehicles).toHaveLength(50);
  expect(skipped(swarm).tooManyVehicles).toEqual(["Moth ×999999951", "Yard Dog"]);

  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const deck = (index) => ({
    name: `Deck ${index}`,
    subType: "CYBERDECK",
    programs: many(1500, (at) => `Tool${at}x`),
  });
  const crowded = bytesOf(edited(rigger, (file) => (file.matrixItems = many(200, deck))));
  const started = performance.now();
  expect(() => readRunner(crowded, { machines: true })).toThrow(/too many items/);
  for (const filler of ["(", "[1", "Rating 1, ", "a ", "1/"]) {
    const text = filler.repeat(30_000);
    read(edited(deckers.genesis, (file) => file.items.forEach(({ data }) => (data.accessories = text))));
    readBlock(
      `${BLOCKS.en}, ${many(300, () => text.slice(0, 490)).join(", ")}`.replace(/Rating 1, /g, "Rating 1 "),
    );
  }
  expect(performance.now() - started).toBeLessThan(10_000);
});
