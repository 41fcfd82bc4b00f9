// Whatever a macro passes, a call either works or says why not, and one that is refused stores nothing.
import { contact, sin } from "../games/pools/campaign/faces.ts";
import { GANGER, gear, KESTREL, RIFLE, varied, weapon } from "../games/pools/helpers.ts";
import { WREN as CASTER } from "../games/pools/magic/casters.ts";
import { WREN } from "../games/pools/magic/summoners.ts";
import { blade, focus, magician, WORKING } from "../games/pools/magic/adepts.ts";
import { hacker, HOST } from "../games/pools/matrix/hackers.ts";
import { program } from "../games/pools/matrix/personas.ts";
import { compiled, ECHO } from "../games/pools/matrix/technomancers.ts";
import { drone, RIGGER, van } from "../games/pools/vehicles/fleet.ts";
import { character, condition } from "../games/skills/helpers.ts";
import { exportWith } from "../simulation/cast.ts";
import { expect, test } from "../support/index.ts";

const ROLL =
  "skill category trick unskilled advantages conditions longShot legendDie goal task aspect helpFirst mode";
const POOL = "test attribute dice specialty modifiers wild tries wounds without method boost foe mode";
/** These take nothing, or only open a window. */
const LEFT_OUT = [
  "guideCharacter",
  "importSampleParty",
  "openChronicle",
  "openDeclarations",
  "openDesk",
  "printReference",
  "printSheet",
];

/** Runs in the page. `$` names a card that is made afresh, since a call that works may use it up. */
async function tryEverything({
  wren,
  caster,
  spirit,
  kit,
  ada,
  seer,
  kestrel,
  ganger,
  machines: { decker, host, ic, echo, sprite, axle, car, hornet },
  ROLL: roll,
  POOL: pool,
  file,
}) {
  const { api } = game.system;
  const quick = { dialog: false };
  CONFIG.Dice.randomUniform = () => 0.5;
  const student = await Actor.implementation.create({
    name: "Student",
    type: "runner",
    system: { karma: 999, nuyen: 999_999, heat: 99 },
    items: [{ name: "Dorm", type: "lifestyle" }],
  });
  const cards = {
    $skill: () => api.rollSkill(kit, { ...quick, skill: "Climbing", setupFor: ada }),
    $call: () => api.rollSkill(kit, { ...quick, skill: "Climbing", helpFirst: true }),
    async $tie() {
      const card = await api.challenge(kit, ada, { ...quick, skill: "Climbing" });
      return api.answerContest(card, quick);
    },
    $contest: () => api.challenge(kit, "madeUp", { ...quick, skill: "Climbing" }),
    $test: () => api.rollPool(kestrel, { ...quick, dice: 2, threshold: 2 }),
    $opposed: () => api.rollPool(kestrel, { ...quick, dice: 2, opponent: ganger }),
    $extended: () => api.rollPool(kestrel, { ...quick, dice: 2, threshold: 9, extended: true }),
    $team: () => api.rollPool(kestrel, { ...quick, dice: 2, teamwork: true }),
    $attack: () => api.attack(kestrel, "Assault rifle", { ...quick, target: ganger }),
    $blast: () => api.attack(kestrel, "Grenade", { ...quick, target: ganger }),
    $spell: () => api.castSpell(caster, "Manabolt", { ...quick, drainLater: true }),
    $spike: () => api.matrixAction(decker, "dataSpike", { ...quick, target: echo }),
    $form: () => api.threadForm(echo, "Cleaner", { ...quick, fadingLater: true }),
    $skid: () => api.pilot(car, { ...quick, threshold: 99 }),
    $legwork: () => api.legwork(kestrel, { ...quick, price: 1 }),
    $request: () => api.requestRoll({ ...quick, actors: kit, skill: "Climbing" }),
  };
  const calls: [name: string, given: unknown[], valid?: object, options?: string][] = [
    ["apply", ["$skill"], {}, "condition major bonus story notDeadYet"],
    ["undo", ["$skill"]],
    ["takeBack", ["$skill"]],
    ["finish", ["$skill"]],
    ["rollSkill", [kit], { skill: "Climbing" }, `${roll} setupFor pay`],
    ["useTrick", [kit, "Vanish"], {}, "pay"],
    ["invokeFlaw", [kit, "Reckless"], {}, "use task setupFor"],
    ["help", ["$skill", ada], {}, "skill side"],
    ["setPlaces", ["$skill", 2]],
    ["strikeHelp", ["$skill", true]],
    ["challenge", [kit, ada], { skill: "Climbing" }, "skill"],
    ["answerContest", ["$contest"], {}, "skill skilled name trick"],
    ["concede", ["$contest", kit], {}, "flaw"],
    ["chooseString", ["$contest", "costly"]],
    ["retractRuling", ["$tie", "concede"]],
    ["giveContestConditions", ["$tie"], { a: "angry" }, "a b"],
    ["throwAll", ["$call"]],
    ["narrate", ["$skill"], { text: "So." }, "text user"],
    ["declare", ["$skill"], { text: "So." }, "text person shared"],
    ["closeRequest", ["$request", true]],
    ["rollExecution", ["$skill"], { skill: "Climbing" }, "trick"],
    ["recover", [kit, "Angry"], {}, ""],
    ["createNpc", ["Guard: Pistols"], {}, "categories"],
    ["increaseInitiative", [kit], {}, "bonus"],
    ["rollPool", [kestrel], { dice: 2 }, `${pool} skill threshold hidden extended teamwork opponent against`],
    [
      "attack",
      [kestrel, "Assault rifle"],
      {},
      "target targets range firingMode enlargements aim callShot multiple intercept favours overspend group",
    ],
    ["defend", ["$attack", ganger], {}, "test name guard fullDefense overspend"],
    ["soak", ["$attack", ganger], {}, ""],
    ["attack", [kestrel, "Grenade"], { targets: [ganger, kestrel] }, "target targets distances range method"],
    ["avoidIncoming", ["$blast", ganger], {}, "overspend"],
    ["setBlastDistance", ["$blast", ganger, 2]],
    ["oppose", ["$opposed", ganger], {}, "test"],
    ["lead", ["$team", kestrel], {}, "dice"],
    ["extend", ["$extended", kestrel], {}, "modifiers"],
    ["assist", ["$team", ganger], {}, "dice"],
    ["boost", ["$test", "rerollOne"], {}, "die actor target"],
    ["tryAgain", ["$test"], {}, "modifiers opponent"],
    ["spendEdge", [kestrel], { boost: "special", note: "" }, "boost recipient note"],
    ["restoreEdge", [kestrel], {}, ""],
    ["advance", [student], { skill: "con" }, "skill attribute specialisation expertise rank beyond mode"],
    ["advance", [student], { quality: "Guts", value: 1 }, "quality value"],
    ["advance", [student], {}, "knowledge language spell complexForm loseQuality grade"],
    ["spendAction", [kestrel, "takeCover"], {}, "overspend level"],
    ["setStatus", [kestrel, "burning"], {}, "level rounds variant"],
    ["suffer", [kestrel], {}, "mode"],
    ["rollSurprise", [kestrel], {}, "mode"],
    ["settle", ["$attack"]],
    ["reload", [kestrel, "Assault rifle"], {}, "overspend ammunition"],
    ["treat", [kestrel], {}, "treatment patient item anyway"],
    ["usePatch", [kestrel, "Stim"], {}, "patient"],
    ["rest", [kestrel], {}, "length"],
    ["stimCrash", [kestrel]],
    ["legwork", [kestrel], {}, "contact topic price teamwork"],
    ["priceLegwork", ["$legwork"], {}, "price"],
    ["buyLegwork", ["$legwork"], {}, "depth favour price"],
    ["checkSin", [kestrel], {}, "rating sin licence place mode"],
    ["buyIdentity", [kestrel], { name: "Jo" }, "name rating sin"],
    ["payNuyen", [student], { amount: 1 }, "amount note to mode"],
    ["receiveNuyen", [student], { amount: 1 }, "amount"],
    ["payRent", [student], {}, "months isIdle skipsRent"],
    ["payAhead", [student, "Dorm"], {}, "months"],
    ["lowerHeat", [student], {}, "points contact"],
    ["changeReputation", [student], {}, "amount note"],
    [
      "endRun",
      [],
      { actors: student, force: true },
      "title actors pay isPayEach karma reputation rollsHeat notice otherNotice",
    ],
    ["convertSpell", [`${kit}.Item.none`]],
    ["castSpell", [caster, "Fireball"], {}, "target targets amp enlargements object drainLater overspend"],
    ["castSpell", [caster, "Increase Attribute"], {}, "raise mostHits anyway"],
    ["resistDrain", ["$spell", caster], {}, "boost"],
    ["dropSpell", [caster, "Armor"]],
    ["counterspell", [caster], {}, "spell target targets overspend"],
    ["bondFocus", [seer, "Ring"], {}, ""],
    ["activateFocus", [seer, "Rune blade"], {}, "active overspend"],
    ["shiftAstral", [seer, "projecting"], {}, "overspend"],
    ["astralAttack", [seer], {}, "target focus stun overspend"],
    ["readAura", [seer], {}, "target method overspend"],
    ["passAstralHours", [seer], {}, "hours"],
    ["useItem", [`${kit}.Item.none`], {}, ""],
    ["give", [kit, `${kit}.Item.none`], {}, "major"],
    ["rollInitiative", [kestrel]],
    ["groupGrunts", [ganger], {}, "name join"],
    ["leaveGroup", [ganger]],
    [
      "requestRoll",
      [],
      { actors: kit, skill: "Climbing" },
      "actors game task mode skill category intent aspect longShot advantage setupFor",
    ],
    [
      "requestRoll",
      [],
      { actors: kestrel, test: "stealth" },
      "test attribute dice modifier threshold hidden",
    ],
    ["answerRequest", ["$request", kit], {}, "trick flaw"],
    ["awardLegendDie", [kit], {}, "amount note"],
    ["awardEdge", [kestrel], {}, "amount reason"],
    ["letTimePass", [kestrel]],
    ["openReference", ["table"]],
    ["keepToGoal", [kit], {}, "task"],
    ["notDeadYet", [kestrel], {}, ""],
    ["importRunner", [new TextEncoder().encode(file)], {}, "into conflicts"],
    ["importStatBlock", ["Guard\nB A R S W L I C\n3 3 3 3 3 3 3 3"]],
    ["addOpposition", ["Drain Rat"], { count: 1 }, "count lieutenant name fight hidden"],
    ["addSpirit", [], {}, "spirit force powers fight hidden"],
    ["summon", [wren], { force: 1 }, "spirit force powers overspend drainLater"],
    ["banish", [wren], { target: spirit }, "target"],
    ["usePower", [spirit, "confusion"], { target: ganger }, "target overspend"],
    ["commandSpirit", [spirit], {}, "overspend"],
    ["dismissSpirit", [spirit], {}, "overspend"],
    ["matrixAction", [decker, "dataSpike"], { target: host }, "target fork programs overspend"],
    ["matrixAction", [decker, "bruteForce"], { target: host }, "toAdmin"],
    ["matrixAction", [decker, "matrixSearch"], {}, "depth"],
    ["setAccess", [decker, host], { level: "admin" }, "level"],
    ["matrixAction", [decker, "crackFile"], { target: host, file: "Payroll" }, "file fileRating"],
    ["setOverwatch", [decker, 12]],
    ["soakMatrix", ["$spike", echo], {}, ""],
    ["resistBiofeedback", ["$spike", echo], {}, ""],
    ["reconfigure", [decker], { attribute: "attack", other: "sleaze" }, "attribute other stored overspend"],
    ["storeConfiguration", [decker]],
    ["spreadBonus", [echo], { attack: 1 }, "attack firewall"],
    ["switchInterface", [decker], { to: "hot" }, "to overspend"],
    ["setNoise", [decker], { distance: "close" }, "distance zone jamming"],
    ["runProgram", [decker, "Sets"], {}, "on overspend"],
    ["switchDevice", [decker, "Deck"], { on: true }, "on"],
    ["dumpPersona", [decker]],
    ["postDumpshock", [decker]],
    ["reboot", [decker], {}, "overspend"],
    ["harmPersona", [decker], { boxes: 1 }, "boxes tarpit linkLock crash format reboot"],
    ["threadForm", [echo, "Infusion"], { target: echo }, "target attribute file fadingLater overspend"],
    ["resistFading", ["$form", echo], {}, ""],
    ["dropForm", [echo, "Infusion"]],
    ["registerSprite", [sprite], {}, "fadingLater"],
    ["decompileSprite", [echo], { target: sprite }, "target overspend"],
    ["commandSprite", [sprite], {}, "overspend"],
    ["dismissSprite", [sprite], {}, "overspend"],
    ["compileSprite", [echo], { level: 1 }, "sprite level fadingLater overspend"],
    ["addSprite", [], {}, "sprite level fight hidden"],
    ["changeSpeed", [car, "faster"]],
    ["pilot", [car], {}, "threshold"],
    ["regainControl", ["$skid", car], {}, ""],
    ["ram", [car], { target: ganger }, "target overspend"],
    ["crash", [car], {}, "speed mode"],
    ["repair", [axle], { target: car }, "target device matrix"],
    ["setControl", [hornet, "autonomous"], {}, "driver"],
    ["orderDrones", [axle], { order: "hold" }, "order target drone overspend"],
    ["jumpIn", [axle, hornet], {}, "sim overspend"],
    ["jumpOut", [axle], {}, "overspend"],
    ["addHost", [], { rating: 4 }, "name rating attack ic known"],
    ["alertHost", [host], {}, "alerted"],
    ["icAttack", [ic], { target: echo }, "target overspend"],
    ["launchIc", [host, "killer"], {}, "anyway"],
    ["stopIc", [ic]],
    ["resetHost", [host], {}, ""],
    ["startConfrontation", [kestrel]],
    ["endSession", [], {}, "force applyPending"],
    ["reopenSession", ["none"]],
    ["openSheet", [kit]],
    ["handOutCharacters", ["skills"]],
    ["importAdventure", [], { game: "skills", party: false }, "game party"],
  ];
  const JUNK = [null, 7, "yes", {}, [null]];
  const writes = () => JSON.stringify(practiceTable.queue.writes);
  const faults: string[] = [];
  let [tried, refused] = [0, 0];

  for (const [name, given, valid, options = ""] of calls) {
    const all = [...given, ...(valid ? [{ ...quick, ...valid }] : [])];
    const variants = JUNK.flatMap((junk) => [
      ...given.map((_, index) => all.with(index, junk)),
      ...(options.match(/\w+/g) ?? []).map((option) => all.with(-1, { ...quick, ...valid, [option]: junk })),
    ]);
    let card;
    // An import with no file or text asks for one, and would wait for ever.
    for (const variant of variants.filter(([first]) => !name.startsWith("import") || first !== null)) {
      const named = variant.find((value) => typeof value === "string" && value in cards) as string;
      if (named) card ??= await cards[named]();
      // Whatever follows a write by itself has been sent by now.
      while (!(await practiceTable.queue.status()).quiet) await new Promise((resume) => setTimeout(resume));
      const before = writes();
      tried++;
      try {
        await api[name](...variant.map((value) => (value === named ? card : value)));
        card = undefined;
      } catch (error: any) {
        refused++;
        const what = `${name}(${JSON.stringify(variant)})`;
        if (!["Refusal", "InputError"].includes(error.name)) faults.push(`${what} threw ${error}`);
        if (writes() !== before) faults.push(`${what} was refused, and wrote`);
      }
      ui.notifications.clear();
    }
  }
  const untried = Object.keys(api).filter(
    (name) => typeof api[name] === "function" && !calls.some(([known]) => known === name),
  );
  return { faults, tried, refused, untried };
}

test(
  "no call throws a raw error or stores a damaged card, whatever it is given",
  { tag: "@table" },
  async ({ table }) => {
    test.slow();
    const gm = await table.seat("gm");
    const patient = { skills: { ...KESTREL.system.skills, biotech: { rank: 3 } }, stun: { value: 2 } };
    const stim = gear("Stim", { treatment: "stimPatch", count: 99 });
    const grenade = weapon("Grenade", { kind: "handGrenade", blast: { radius: 20, near: 1 } });
    const cast = {
      wren: await gm.createActor(WREN),
      caster: await gm.createActor(CASTER),
      spirit: await gm.createActor({ name: "Gust", type: "spirit" }),
      kit: await gm.createActor(character({ items: [condition("Angry")] })),
      ada: await gm.createActor(character({ name: "Ada" })),
      kestrel: await gm.createActor(
        varied(
          KESTREL,
          patient,
          { ...RIFLE, system: { ...RIFLE.system, capacity: 0 } },
          stim,
          contact("Mags"),
          sin("Jo Doe", 2),
          grenade,
        ),
      ),
      ganger: await gm.createActor(GANGER),
      seer: await gm.createActor(magician({ karma: 6 }, focus("Ring", "power", 1), blade(WORKING))),
    };
    const [echo, axle] = [await gm.createActor(ECHO), await gm.createActor(RIGGER)];
    const machines = {
      decker: await gm.createActor(hacker(program("Sets", "configurator"))),
      host: await gm.createActor(HOST),
      ic: await gm.createActor({ name: "Watcher", type: "ic" }),
      echo,
      sprite: await compiled(gm, echo, 2),
      axle,
      car: await gm.createActor(van({ driver: axle, mode: "manual", speed: 15, physical: { value: 2 } })),
      hornet: await gm.createActor(drone({ rigger: axle })),
    };
    const { faults, tried, refused, untried } = await gm.run(tryEverything, {
      ...cast,
      machines,
      ROLL,
      POOL,
      file: exportWith(1),
    });
    expect(faults).toEqual([]);
    expect(untried.sort(), "calls that are missing from the table").toEqual(LEFT_OUT);
    expect(refused, `of ${tried} calls`).toBeGreaterThan(400);
    await expect(gm.cards.filter({ hasText: "damaged" })).toHaveCount(0);
  },
);
