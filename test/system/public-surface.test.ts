// What was released stays as it was, and the manual's examples give the results that they state.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "../support/index.ts";

// Released names keep working. Add to these lists; never take from them.
const API = `
  apply undo takeBack finish
  rollSkill useTrick invokeFlaw keepToGoal help setPlaces strikeHelp challenge answerContest concede chooseString
  rollExecution recover increaseInitiative guideCharacter createNpc
  narrate throwAll retractRuling giveContestConditions declare openDeclarations closeRequest openChronicle
  rollPool attack defend oppose soak assist lead extend boost tryAgain spendEdge notDeadYet restoreEdge spendAction
  avoidIncoming setBlastDistance
  advance settle setStatus suffer rollSurprise
  reload treat usePatch rest stimCrash importRunner importStatBlock addOpposition groupGrunts leaveGroup
  castSpell resistDrain dropSpell counterspell
  legwork priceLegwork buyLegwork checkSin buyIdentity
  endRun payNuyen receiveNuyen payRent payAhead lowerHeat changeReputation
  summon banish commandSpirit dismissSpirit usePower addSpirit
  convertSpell bondFocus activateFocus shiftAstral astralAttack readAura passAstralHours
  reconfigure storeConfiguration spreadBonus switchInterface setNoise runProgram switchDevice reboot
  harmPersona dumpPersona postDumpshock soakMatrix resistBiofeedback matrixAction setAccess setOverwatch
  addHost alertHost launchIc icAttack stopIc resetHost
  threadForm resistFading dropForm compileSprite registerSprite decompileSprite commandSprite dismissSprite addSprite
  setControl jumpIn jumpOut orderDrones changeSpeed pilot regainControl ram crash repair
  useItem give rollInitiative requestRoll answerRequest awardLegendDie awardEdge letTimePass startConfrontation
  importAdventure handOutCharacters openSheet
  endSession reopenSession importSampleParty openDesk openReference printReference printSheet`
  .trim()
  .split(/\s+/);
const FOR_MODULES =
  "games tables cards counters changes modifierSources addCalls postCard replyToCard ActorData ItemData ActorSheet".split(
    " ",
  );
const HOOKS = ["legendAndEdge.preRoll", "legendAndEdge.roll", "legendAndEdge.settingChanged"];
const EXPORTS = {
  rules: [
    "InputError",
    "handlingTest",
    "hitOdds",
    "poolOdds",
    "resolveContest",
    "resolveMatrixAction",
    "resolvePool",
    "resolveSkill",
    "resolveSpell",
    "skillOdds",
    "spiritStats",
  ],
  import: ["ImportError", "MOST_BYTES", "MOST_ITEMS", "readRunner", "readStatBlock"],
};

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const examples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)].map(([, code]) => ({ page, code })),
);
const forNode = ({ code }) => /^import /m.test(code);

/** An example in which each `value; // → expected` line is recorded in `seen`. */
const checked = (code) => code.replace(/^(.+); \/\/ → (.+)$/gm, "seen.push([$1, $2]);");
const inNode = (code) =>
  JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" }));

function expectAsStated(seen, page) {
  expect(seen.length, `an example in ${page} states no result`).toBeGreaterThan(0);
  for (const [value, stated] of seen) expect(value, page).toEqual(stated);
}

test("the API, the hooks and the class names in stored rolls are as released, and documented", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const found = await gm.run(async (hooks) => {
    const heard = [];
    for (const hook of hooks) Hooks.on(hook, () => void heard.push(hook));
    const actor = await Actor.create({ name: "Moth", type: "runner" });
    const { rolls } = await game.system.api.rollPool(actor, { dice: 1, wild: 1, dialog: false });
    await game.settings.set("legend-and-edge", "odds", false);
    const stored = JSON.parse(JSON.stringify(rolls[0]));
    return { api: Object.keys(game.system.api), heard, classes: [stored.class, stored.terms.at(-1).class] };
  }, HOOKS);
  expect(found.api.toSorted()).toEqual(API.toSorted());
  expect(found.heard).toEqual(HOOKS);
  expect(found.classes).toEqual(["LegendRoll", "WildDie"]);

  const manual = readFileSync("docs/api.md", "utf8");
  expect([...API, ...HOOKS].filter((name) => !new RegExp(`\`${name}[(\`]`).test(manual))).toEqual([]);
});

test("what modules are offered is as released, and documented", async ({ table }) => {
  const gm = await table.seat("gm");
  expect(await gm.run(() => Object.keys(CONFIG.legendAndEdge))).toEqual(FOR_MODULES);
  const manual = readFileSync("docs/modules.md", "utf8");
  expect(FOR_MODULES.filter((name) => !new RegExp(`[\`{, ]${name}[(\`,.]`).test(manual))).toEqual([]);
});

test("the package's exports are as released", () => {
  for (const [entry, names] of Object.entries(EXPORTS)) {
    expect(
      inNode(`console.log(JSON.stringify(Object.keys(await import("legend-and-edge/${entry}"))))`),
    ).toEqual(names);
  }
});

test("the manual's macros give the results that it states", async ({ table }) => {
  const gm = await table.seat("gm");
  const macros = examples.filter((example) => !forNode(example));
  expect(macros.length).toBeGreaterThan(0);
  for (const { page, code } of macros) {
    expectAsStated(
      await gm.page.evaluate(`(async () => { const seen = []; ${checked(code)} return seen; })()`),
      page,
    );
  }
});

test("the manual's Node examples give the results that it states", () => {
  const scripts = examples.filter(forNode);
  expect(scripts.length).toBeGreaterThan(0);
  for (const { page, code } of scripts) {
    expectAsStated(inNode(`const seen = [];\n${checked(code)}\nconsole.log(JSON.stringify(seen));`), page);
  }
});
