// The compendiums, as they are built.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { ClassicLevel } from "classic-level";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { deriveRunner } from "../../src/games/pools/rules/runner.ts";
import {
  ATTACK_KINDS,
  attackPool,
  baseRating,
  RANGES,
  WEAPON_MODES,
} from "../../src/games/pools/rules/weapons.ts";
import { CATEGORIES, OPEN_CATEGORIES, SUGGESTED_START } from "../../src/games/skills/rules/categories.ts";
import { CONDITIONS } from "../../src/games/skills/rules/conditions.ts";
import { findBrowser } from "../../tools/browser.mjs";
import { buildPacks } from "../../tools/packs/build.mjs";
import { compile } from "../../tools/packs/compile.mjs";
import { Pack } from "../../tools/packs/pack.mjs";
import { referencePack } from "../../tools/packs/reference/pages.mjs";
import { rules } from "../../tools/packs/rules.mjs";
import { ID, inProject, Problem, readJson } from "../../tools/project.mjs";
import { tempFolder } from "./helpers.ts";

const manifest = readJson(inProject("system.json"));
const dist = mkdtempSync(join(tmpdir(), "legend test-"));
const built = {};

async function readPack(folder, name) {
  const database = new ClassicLevel(join(folder, "packs", name), { valueEncoding: "json" });
  const entries = await database.iterator().all();
  await database.close();
  return new Map(entries);
}

const inOrder = (pack, collection) =>
  [...built[pack]]
    .filter(([key]) => key.startsWith(`!${collection}!`))
    .map(([, document]) => document)
    .sort((a, b) => a.sort - b.sort);
const items = (pack) => inOrder(pack, "items");
const actors = (pack) =>
  inOrder(pack, "actors").map((actor) => ({
    ...actor,
    items: actor.items.map((id) => built[pack].get(`!actors.items!${actor._id}.${id}`)),
  }));
const held = (actor, type) => actor.items.filter((item) => item.type === type).map((item) => item.system);
const JOURNALS = { en: "rulesReference00", de: "rulesReferencede" };
const pages = (language = "en") =>
  built.reference
    .get(`!journal!${JOURNALS[language]}`)
    .pages.map((id) => built.reference.get(`!journal.pages!${JOURNALS[language]}.${id}`));
const valuesOf = (documents, field) => new Set(documents.flatMap(({ system }) => system[field]));

/** A copy of the sources, with one change. */
function sourcesWith(file, before, after) {
  const folder = tempFolder();
  cpSync(inProject("packs"), folder, { recursive: true });
  const text = readFileSync(join(folder, file), "utf8");
  expect(text).toContain(before);
  writeFileSync(join(folder, file), text.replace(before, after));
  return folder;
}

beforeAll(async () => {
  await buildPacks(dist);
  for (const { name } of manifest.packs) built[name] = await readPack(dist, name);
});
afterAll(() => rmSync(dist, { recursive: true, force: true }));

describe("the compendiums", () => {
  test("every document has an id, a core version, and a folder and an icon that exist", () => {
    const all = Object.values(built).flatMap((pack) => [...pack].map((entry) => [pack, ...entry]));
    expect(all.length).toBeGreaterThan(300);
    for (const [pack, key, document] of all) {
      expect(key).toMatch(new RegExp(`[!.]${document._id}$`));
      expect(document._id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(document._stats.coreVersion).toBe("13.347");
      if (document.folder) expect(pack.has(`!folders!${document.folder}`), key).toBe(true);
      if (/^!(actors|items)/.test(key)) expect(document.system.format).toBe(2);
      if (/^!(actors|items|macros)/.test(key))
        expect(existsSync(document.img.replace(`systems/${ID}`, dist)), document.img).toBe(true);
    }
  });

  test("ids stay the same from release to release", () => {
    expect(built.skills.get("!items!y8ATLjmLuoHCXtqA").name).toBe("Rifles");
    expect(built.characters.get("!actors.items!9bBAVV3GDvXRmIjP.8v7sPY31jMJyugd0").name).toBe("Rifles");
  });

  test("the manifest files each pack once, under its game", () => {
    const [{ packs: shared, folders }] = manifest.packFolders;
    const of = (game) =>
      manifest.packs.filter(({ flags }) => flags?.[ID].game === game).map(({ name }) => name);
    expect(folders.map(({ packs }) => packs)).toEqual([of("skills"), of("pools")]);
    expect(shared.toSorted()).toEqual(of(undefined).sort());
  });

  test("each Category has a folder of at least five skills", () => {
    for (const category of CATEGORIES) {
      const skills = items("skills").filter(({ system }) => system.category === category);
      expect(skills.length, category).toBeGreaterThanOrEqual(5);
      expect(new Set(skills.map(({ folder }) => folder)).size).toBe(1);
    }
    expect(inOrder("skills", "folders")).toHaveLength(CATEGORIES.length);
    expect(items("skills").find(({ name }) => name === "Lockpicking").system.category).toBe("investigation");
  });

  test("there are Tricks, some limited, and Flaws", () => {
    expect(items("tricks").length).toBeGreaterThanOrEqual(30);
    expect([...valuesOf(items("tricks"), "uses")]).toEqual(expect.arrayContaining([0, 1, 3]));
    expect(valuesOf(items("tricks"), "category")).toEqual(new Set([...CATEGORIES, ""]));
    expect(items("flaws").length).toBeGreaterThanOrEqual(15);
  });

  test("the Conditions are those of the rules", () => {
    expect(items("conditions")).toMatchObject(
      Object.entries(CONDITIONS).map(([status, rule]) => ({
        img: `systems/${ID}/icons/${status}.svg`,
        system: { status, ...rule, recovery: "" },
        effects: [],
      })),
    );
  });

  test("weapons cover every kind of attack and firing mode, and gear every source of a wild die", () => {
    expect(valuesOf(items("weapons"), "kind")).toEqual(new Set(Object.keys(ATTACK_KINDS)));
    expect(valuesOf(items("weapons"), "modes")).toEqual(new Set(WEAPON_MODES));
    const wild = items("gear").filter(({ system }) => system.wild && system.tests.length);
    expect(valuesOf(wild, "kind")).toEqual(new Set(["gear", "spell", "quality"]));
    expect(valuesOf(wild, "wild")).toEqual(new Set(["adds", "replaces"]));
  });

  test.each([
    ["characters", 4, "character", "npc"],
    ["runners", 6, "runner", "grunt"],
  ])("%s has %i with linked tokens, then four opponents", (pack, count, player, opponent) => {
    expect(actors(pack).map(({ type }) => type)).toEqual([
      ...Array(count).fill(player),
      ...Array(4).fill(opponent),
    ]);
    for (const { name, img, type, prototypeToken } of actors(pack))
      expect(prototypeToken).toMatchObject({ name, texture: { src: img }, actorLink: type === player });
  });

  test("a ready character has the suggested start, and a Legend Die to try", () => {
    for (const actor of actors("characters").slice(0, 4)) {
      const categories = held(actor, "skill").map(({ category }) => category);
      expect({
        skills: categories.length,
        categories: new Set(categories.filter((id) => !OPEN_CATEGORIES.includes(id))).size,
        flaws: held(actor, "flaw").length,
      }).toEqual(SUGGESTED_START);
      expect(held(actor, "trick")).toHaveLength(1);
      expect(actor.system.goal).toMatch(/\w/);
      expect([1, 2]).toContain(actor.system.legendDice.value);
    }
  });

  test("every runner and grunt can attack with each weapon that they carry, bare hands included", () => {
    const unhurt = { value: 0, bonus: 0 };
    const defaults = { initiative: { bonus: 0, dice: 1 }, defenseBonus: 0, physical: unhurt, stun: unhurt };
    for (const actor of [...actors("runners"), ...actors("opponents")]) {
      const roller = {
        ...actor.system,
        stats: deriveRunner({ ...defaults, ...actor.system }, held(actor, "gear")),
      };
      expect(held(actor, "weapon").map(({ kind }) => kind)).toContain("unarmed");
      for (const weapon of held(actor, "weapon")) {
        const ratings = Object.keys(RANGES).map((range) =>
          baseRating(weapon, range, roller.stats.attributes),
        );
        expect(Math.max(...ratings), actor.name).toBeGreaterThan(0);
        expect(rules.barredBy(attackPool(weapon), roller), actor.name).toBeNull();
      }
    }
  });

  test("the ready opponents span every Professional Rating, roll to match it, and are the GM's alone", () => {
    const all = actors("opponents");
    const count = (role) => all.filter(({ flags }) => flags[ID].role === role).length;
    expect(["grunt", "lieutenant", "critter"].map(count)).toEqual([19, 10, 4]);
    expect(valuesOf(all, "professionalRating")).toEqual(new Set(Array(11).keys()));
    expect(manifest.packs.find(({ name }) => name === "opponents").ownership.PLAYER).toBe("NONE");
    const portraits = all.map(({ img }) => readFileSync(img.replace(`systems/${ID}`, dist), "utf8"));
    expect(new Set(portraits).size).toBe(all.length);
    for (const actor of all) {
      const { attributes, skills, professionalRating: rating } = actor.system;
      const pools = held(actor, "weapon").map((weapon) => {
        const { test: skill, attribute } = attackPool(weapon);
        return skills[skill].rank + attributes[attribute].base;
      });
      const lead = Math.max(...pools) - rating;
      expect(lead, `${actor.name}'s best attack`).toBeGreaterThanOrEqual(3);
      expect(lead, `${actor.name}'s best attack`).toBeLessThanOrEqual(8);
      expect(Math.min(...pools), `${actor.name}'s worst attack`).toBeGreaterThanOrEqual(Math.max(3, rating));
      const defense = attributes.reaction.base + attributes.intuition.base - rating;
      expect(defense >= 0 && defense <= 6, `${actor.name}'s defence`).toBe(true);
    }
  });

  test("the Matrix compendium has every program, complex form and autosoft once, and a range of each device", () => {
    const ofType = (type) => held({ items: items("matrix") }, type);
    const listed = (type, field) => ofType(type).flatMap((system) => system[field] ?? []);
    expect(listed("program", "effect").sort()).toEqual(rules.PROGRAM_IDS.toSorted());
    expect(listed("program", "autosoft")).toEqual(rules.AUTOSOFTS);
    expect(listed("complexForm", "effect")).toEqual(Object.keys(rules.FORMS));
    expect(ofType("gear").map(({ modifiers }) => modifiers.rig.value)).toEqual([1, 2, 3]);
    for (const kind of ["commlink", "cyberdeck", "cyberjack", "console"]) {
      const devices = ofType("device").filter((device) => device.kind === kind);
      expect(devices[0].rating, kind).toBe(1);
      expect(devices.at(-1).rating, kind).toBeGreaterThanOrEqual(5);
      // A cyberdeck gives the first two attributes, and every other device the last two (X1).
      for (const device of devices)
        expect(
          rules.MATRIX_ATTRIBUTES.filter((id) => device[id]),
          kind,
        ).toEqual(kind === "cyberdeck" ? ["attack", "sleaze"] : ["dataProcessing", "firewall"]);
    }
  });

  test("no vehicle has more autosofts than it can run, and an armed drone can aim (V6)", () => {
    const all = actors("vehicles");
    expect([false, true].map((is) => all.filter(({ system }) => system.isDrone === is).length)).toEqual([
      10, 6,
    ]);
    for (const vehicle of all) {
      const autosofts = held(vehicle, "program").map(({ autosoft }) => autosoft);
      expect(autosofts.length, vehicle.name).toBeLessThanOrEqual(Math.ceil(vehicle.system.pilot / 2));
      for (const { kind } of held(vehicle, "weapon")) {
        expect(kind, vehicle.name).toBe("vehicleMounted");
        if (vehicle.system.isDrone) expect(autosofts, vehicle.name).toContain("targeting");
      }
    }
  });

  test("the hosts grow harder, use every type of IC between them, and are the GM's alone", () => {
    const all = actors("hosts");
    expect(all.map(({ system }) => system.rating)).toEqual([3, 3, 4, 6, 9]);
    expect(valuesOf(all, "ic")).toEqual(new Set(Object.keys(rules.IC_TYPES)));
    expect(manifest.packs.find(({ name }) => name === "hosts").ownership.PLAYER).toBe("NONE");
    for (const { name, system } of all) {
      expect(system.ic.length, name).toBeLessThanOrEqual(system.rating);
      expect(
        Object.values(system.files).some(({ encryption }) => encryption),
        name,
      ).toBe(true);
    }
  });

  test("each macro makes its one call", async () => {
    const calls = [];
    const api = new Proxy({}, { get: (_, name) => () => calls.push(name) });
    const AsyncFunction = (async () => {}).constructor;
    for (const { command } of inOrder("macros", "macros"))
      await AsyncFunction("game", command)({ system: { api } });
    expect(calls).toEqual(["openDesk", "requestRoll", "letTimePass", "endSession", "printReference"]);
  });

  test("each type has a default icon, every icon has a size, and the artists have credit", () => {
    const files = readdirSync(join(dist, "icons"));
    const types = Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item });
    expect(files).toEqual(expect.arrayContaining(types.map((type) => `${type}.svg`)));
    for (const file of files)
      expect(readFileSync(join(dist, "icons", file), "utf8")).toMatch(/^<svg [^>]*width="512" height="512"/);
    expect(readFileSync(join(dist, "CREDITS.md"), "utf8")).toContain("CC BY 3.0");
  });
});

describe("building", () => {
  test.each([
    ["an unknown field", "tricks.yaml", "uses: 2", "usses: 2", /"usses"[^]*The Prototype/],
    ["an unknown Category", "skills.yaml", "academia:", "academy:", /skills\.yaml[^]*academy/],
    ["an unknown test", "gear.yaml", "[stealth]", "[sneak]", /Riot Armour.*tests/],
    ["a figure out of range", "characters.yaml", "legendDice: 2", "legendDice: 9", /Juno.*legendDice/],
    ["an unknown glyph", "flaws.yaml", "icon: horseshoe", "icon: horsesho", /Superstitious.*"horsesho"/],
    ["a missing item", "characters.yaml", "[Acrobatics,", "[Juggling,", /Juno Okafor has "Juggling"/],
    ["an item held twice", "characters.yaml", "[Acrobatics,", "[Running,", /Running .* twice/],
    ["a name in two Categories", "skills.yaml", "History:", "Physics:", /Physics is there twice/],
    ["broken YAML", "flaws.yaml", "Nosy:", "Haunted:", /flaws\.yaml cannot be read.*unique/],
    ["an unknown figure", "reference/en/pools.yaml", "{{MOST_EDGE}}", "{{MOST}}", /"edge".*"MOST"/],
    ["an unknown signed figure", "reference/en/skills.yaml", "helpBonus", "help", /"help".*no figure/],
    ["a page that one language lacks", "reference/de/pools.yaml", "teamwork:", "team:", /same pages/],
    [
      "an idea of two lines",
      "twists/en.yaml",
      "- A call comes from home, and it cannot wait.",
      '- "A\\nB"',
      /one line/,
    ],
    ["a step used twice", "hosts.yaml", "attack: 3, sleaze: 0", "attack: 3, sleaze: 3", /once[^]*Pawnshop/],
    ["a missing vehicle", "runners.yaml", "Starling Spotter", "Starling", /Tailwind has "Starling"/],
    [
      "a missing member of the cast",
      "adventures/de/pools.yaml",
      '"hosts" "Depot Nine"',
      '"hosts" "Depot"',
      /"host"[^]*"Depot" is not/,
    ],
    [
      "a bar in a button",
      "adventures/en/skills.yaml",
      "Ask for a roll",
      "Ask | roll",
      /"Ask \| roll" has one of/,
    ],
    ["an unknown table", "reference/en/pools.yaml", '"boosts"', '"boost"', /no table "boost"/],
    ["a page key too long for an id", "reference/en/pools.yaml", "edge:", "edgeAndHowToGetIt:", /16 letters/],
  ])("%s is named, and nothing is written", async (_, file, before, after, message) => {
    const target = tempFolder();
    const error = await buildPacks(target, sourcesWith(file, before, after)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Problem);
    expect(error.message).toMatch(message);
    expect(readdirSync(target)).toEqual([]);
  });

  test("a rebuild drops what the sources no longer hold, and keeps their text as text", async () => {
    const target = tempFolder({ "packs/retired/": "" });
    await buildPacks(target, sourcesWith("flaws.yaml", "Loose Lips:", "Gossip:"));
    await buildPacks(target, sourcesWith("flaws.yaml", "A secret is", "A <secret> is"));
    const flaws = await readPack(target, "flaws");
    expect([...flaws.keys()]).toEqual([...built.flaws.keys()]);
    expect(JSON.stringify([...flaws.values()])).toContain("<p>A &lt;secret&gt; is");
    for (const folder of ["packs", "icons"])
      expect(readdirSync(join(target, folder))).toEqual(readdirSync(join(dist, folder)));
  });

  test("a document that the compiler skips is noticed", async () => {
    const pack = new Pack("flaws", "Item");
    pack.add({ name: "Forgetful" });
    delete pack.documents[0]._key;
    await expect(compile(pack, tempFolder())).rejects.toThrow(/flaws pack was written without !items!/);
  });

  test("a pack that another program holds open gets advice", async () => {
    const folder = tempFolder();
    const holder = new ClassicLevel(folder);
    await holder.open();
    onTestFinished(() => holder.close());
    await expect(compile(new Pack("flaws", "Item"), folder)).rejects.toThrow(/return to Setup/);
  });
});

describe("the reference", () => {
  const LINKED = {
    skills: `table advantage aspects funOnce whenToRoll longShots categories progress legendDice tricks flaws goal
      conditions help linkedTests contests strings initiative twists narration declarations`,
    pools: `tests poolSkills wildDie buyingHits actions edge boosts burning attacks weaponSkills firingModes damage
      teamwork`,
  };
  /** A page as plain text, with `|` between cells and `;` after each row. */
  const read = (key, from = pages()) =>
    from
      .find(({ _id }) => _id === key.padEnd(16, "0"))
      .text.content.replace(/<\/t[dh]><t[dh][^>]*>/g, "|")
      .replaceAll("</tr>", ";")
      .replace(/<[^>]+>/g, "");

  test("has every page that cards and sheets link to", () => {
    const journal = built.reference.get("!journal!rulesReference00");
    for (const [game, keys] of Object.entries(LINKED)) {
      for (const id of keys.split(/\s+/).map((key) => key.padEnd(16, "0"))) {
        expect(journal.pages).toContain(id);
        expect(built.reference.get(`!journal.pages!rulesReference00.${id}`).flags).toEqual({
          [ID]: { game },
        });
      }
    }
  });

  test("has no figure or table typed into its sources", () => {
    for (const file of ["en/skills", "en/pools", "de/skills", "de/pools"]) {
      const written = parse(readFileSync(inProject("packs/reference", `${file}.yaml`), "utf8"));
      expect(JSON.stringify(written).replace(/<\/?h2>/g, "")).not.toMatch(/\d|<table/);
    }
  });

  test.each([
    ["table", "1|Twist|Twist + Condition;2|Twist|Twist;3|Success + Condition|Twist;"],
    ["table", "6|Success + Bonus|Success + Skill Progress;"],
    ["advantage", "Advantage|the higher;Disadvantage|the lower;"],
    ["conditions", "−1 on every roll, down to 1."],
    ["help", "they get +1."],
    ["linkedTests", "Success|Advantage;Success + Condition|Plain roll;Twist|Disadvantage;"],
    ["contests", "0|Tie;1–2|Partial victory;3 or more|Total victory;"],
    ["contests", "Reach 6 while Unskilled"],
    ["initiative", "Rolled 13, bonus 2;0|15;1|8;2|5;"],
    ["tests", "every 5 or 6."],
    ["tests", "|−1;Specialisation|+2;Expertise|+3;"],
    ["poolSkills", "Logic|Biotech*, Cracking*, Electronics, Engineering;"],
    ["wildDie", "1|cancels every 5;2–4|nothing;5–6|3 hits;"],
    ["buyingHits", "8–11|2;12–15|3;"],
    ["tryingAgain", "1|−2;2|−4;3|−6;"],
    ["actions", "Initiative Dice|1|2|3|4|5;Major|1|1|1|1|1;Minor|2|3|4|5|6;"],
    ["burning", "5 × the new rank"],
    ["ranges", "Far|up to 500;Extreme|over 500;"],
    ["weaponSkills", "Engineering + Logic: vehicle-mounted"],
    ["firingModes", "Narrow burst (BF)|−4|+2|4;"],
    ["damage", "Attribute|1–2|3–4|5–6|7–8;Boxes|9|10|11|12;"],
    ["damage", "each 3 boxes"],
    ["damage", "2 × Body"],
  ])("%s says %s", (key, words) => expect(read(key)).toContain(words));

  test.each([
    ["table", "Wurf|Geübt|Ungeübt;1|Wendung|Wendung + Zustand;"],
    ["contests", "0|Gleichstand;1–2|Teilsieg;3 oder mehr|Voller Sieg;"],
    ["initiative", "wirf 3W6"],
    ["tests", "Jede 5 oder 6 ist"],
    ["wildDie", "1|hebt jede 5 auf;2–4|nichts;5–6|3 Erfolge;"],
    ["ranges", "Weit|bis 500;Extrem|über 500;"],
    ["weaponSkills", "Mechanik + Logik: Fahrzeugwaffe"],
  ])("%s says in German %s", (key, words) => expect(read(key, pages("de"))).toContain(words));

  test("gives the same figures in German as in English, page by page", () => {
    // An apostrophe is stored as &#x27;, and the boosts' German names spell out their numbers.
    const figures = (language) =>
      pages(language)
        .filter(({ _id }) => !_id.startsWith("boosts"))
        .map(({ _id }) => [
          _id,
          read(_id, pages(language))
            .match(/(?<![x\d])\d+/g)
            ?.toSorted(),
        ]);
    expect(figures("de")).toEqual(figures("en"));
  });

  test.each([
    ["table", rules.SKILL_TABLE.skilled[1], { success: true }, "2|Success|Twist;"],
    ["progress", rules.SUGGESTED_START, { skills: 9 }, "9 skills"],
    ["boosts", rules.BOOSTS.rerollOne, { cost: 9 }, "9|Reroll one die|after;"],
    ["weaponSkills", rules.POOL_SKILLS.firearms, { attribute: "logic" }, "Firearms + Logic"],
  ])("%s follows a change in the rules", (key, rule, change, words) => {
    const before = { ...rule };
    onTestFinished(() => void Object.assign(rule, before));
    Object.assign(rule, change);
    expect(read(key)).not.toContain(words);
    expect(read(key, referencePack({ folder: inProject("packs") }).documents[0].pages)).toContain(words);
  });

  test.each(["en", "de"])(
    "prints each page in %s inside a 63 × 88 mm card, nine to a sheet",
    async (lang) => {
      const browser = await chromium.launch({
        executablePath: findBrowser(),
        args: ["--disable-background-networking"],
      });
      onTestFinished(() => browser.close());
      const tab = await browser.newPage();
      const cards = pages(lang).map(
        ({ name, flags, text }) =>
          `<section class="card" data-game="${flags[ID].game}"><h1>${name}</h1>${text.content}</section>`,
      );
      await tab.setContent(`<!doctype html><html lang="${lang}">${cards.join("")}`);
      await tab.addStyleTag({ path: join(dist, "reference.css") });
      await tab.emulateMedia({ media: "print" });

      const measured = await tab.locator(".card").evaluateAll((sections) =>
        sections.map((card) => {
          const mm = (pixels) => Math.round((pixels * 254) / 96) / 10;
          const box = card.getBoundingClientRect();
          const inside = [...card.querySelectorAll("*")].map((element) => element.getBoundingClientRect());
          const margin = Math.min(
            ...inside.flatMap(({ right, bottom }) => [box.right - right, box.bottom - bottom]),
          );
          return {
            name: card.firstChild.textContent,
            size: [mm(box.width), mm(box.height)],
            fits: mm(margin) >= 3,
          };
        }),
      );
      expect(measured).toEqual(pages(lang).map(({ name }) => ({ name, size: [63, 88], fits: true })));

      for (const format of ["A4", "Letter"]) {
        const sheets = (await tab.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
        expect(sheets, format).toHaveLength(Math.ceil(cards.length / 9));
      }
    },
  );
});
