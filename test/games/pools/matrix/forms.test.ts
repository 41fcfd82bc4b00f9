// Complex forms in play: each of the ten, Fading, sustaining, and what is refused (X14, M8).
import { expect, test, type Seat } from "../../../support/index.ts";
import {
  call,
  callAtOnce,
  messageCount,
  NOW,
  outcome,
  press,
  refusal,
  threadCard,
  update,
} from "../../../support/play.ts";
import { WREN } from "../magic/casters.ts";
import { changes, damageOf, GANGER, rolling, scoring, startFight, varied } from "../helpers.ts";
import { compiled, ECHO, form, thread, woven } from "./technomancers.ts";

const persona = (seat: Seat, actor: string, path: string) => seat.read(actor, `system.persona.${path}`);
const counters = (seat: Seat, actor: string, start: string): Promise<Record<string, number>> =>
  seat.run(
    ([uuid, first]) =>
      Object.fromEntries(
        Object.entries(fromUuidSync(uuid).system.folded.tally.counters).filter(
          ([name, held]) => held && name.startsWith(first),
        ),
      ),
    [actor, start],
  );

test("W28: Puppeteer's Fading is Stun or Physical by Resonance, and its control lasts while it is sustained", async ({
  table,
}) => {
  const player = await table.seat("player1");
  const gm = await table.seat("gm");
  const echo = await gm.createActor(ECHO, player);
  await gm.close();
  const lock = { target: { name: "Maglock", rating: 2 }, against: [2, 4] as [number, number] };
  // A tie wins, as it does for Control Device.
  const card = await thread(player, echo, "Puppeteer", { ...lock, hits: 2, resists: 0 });
  await expect(outcome(await threadCard(player, card))).toHaveText("Success");
  await expect(changes(await threadCard(player, card))).toContainText([
    /Sustains Puppeteer.*\+5 Stun \(Fading\)/,
  ]);
  await expect(await threadCard(player, card)).not.toContainText(/Drain|Magic|spell/);
  await call(player, "apply", card);
  expect(await damageOf(player, echo)).toEqual({ physical: 0, stun: 5 });
  expect(Object.keys(await counters(player, echo, "hack:controlled"))).toHaveLength(1);
  expect(await counters(player, echo, "overwatchPart")).toEqual({});
  expect(await refusal(player, "dropSpell", echo, "Puppeteer")).toContain("does not sustain");
  await call(player, "dropForm", echo, "Puppeteer");
  expect(await counters(player, echo, "hack:controlled")).toEqual({});

  await update(player, echo, { "system.stun.value": 0, "system.attributes.resonance.base": 4 });
  await woven(player, echo, "Puppeteer", { ...lock, hits: 1, dice: 9, resists: 0 });
  expect(await damageOf(player, echo)).toEqual({ physical: 5, stun: 0 });
  expect(await counters(player, echo, "sustained")).toEqual({});
  await update(player, echo, { "system.skills.biotech.rank": 3 });
  expect(await refusal(player, "treat", echo, { patient: echo, ...NOW })).toContain(
    "is Fading, which only rest heals",
  );
});

test("Tattletale and Cleaner move the Overwatch Score, and Pulse Storm and Resonance Channel the noise", async ({
  table,
}) => {
  const [gm, one, two] = await table.seats("gm", "player1", "player2");
  const echo = await gm.createActor(ECHO, one);
  const rival = await gm.createActor({ ...ECHO, name: "Rival" }, two);
  await call(one, "apply", await thread(two, rival, "Tattletale", { hits: 5, target: echo }));
  await woven(one, echo, "Cleaner", { hits: 2 });
  expect(await counters(gm, echo, "overwatchPart")).toEqual({
    "overwatchPart:raised": 5,
    "overwatchPart:lowered": 2,
  });

  // A player's runner resists for themselves, with Logic + Data Processing.
  const storm = await thread(two, rival, "Pulse Storm", { hits: 7, target: echo });
  await one.forceDice(...scoring(1, 8));
  await press(one, await threadCard(one, storm), "Resist");
  await press(one, await threadCard(one, storm), "Apply: +6 Noise");
  expect([await persona(one, echo, "noise.total"), await persona(one, echo, "isCut")]).toEqual([6, true]);
  expect(await refusal(one, "threadForm", echo, "Cleaner", NOW)).toMatch(/noise/i);
  await woven(one, echo, "Resonance Channel", { hits: 4, dice: 4 });
  expect(await persona(two, echo, "noise.total")).toBe(2);
  await call(one, "letTimePass", echo);
  expect(await persona(one, echo, "noise.total")).toBe(0);
  await thread(one, echo, "Cleaner", { hits: 1, dice: 8 });
  await call(one, "reboot", echo, NOW);
  expect(await counters(one, echo, "sustained")).toEqual({});
});

test("Diffusion stops at 1 and Infusion at double, and each costs dice beside a sustained spell", async ({
  table,
}) => {
  const [gm, player] = await table.seats("gm", "player1");
  const echo = await gm.createActor(ECHO, player);
  const host = await gm.createActor({
    name: "Vault",
    type: "host",
    system: { rating: 2 },
    ownership: { default: 1 },
  });
  const wall = await persona(gm, host, "attributes.firewall");
  await woven(player, echo, "Diffusion", { hits: 9, against: [0, 2 + wall], target: host });
  expect(await persona(gm, host, "attributes.firewall")).toBe(1);
  await woven(player, echo, "Infusion", { hits: 8, dice: 8, attribute: "Attack" });
  expect(await persona(gm, echo, "attributes.attack")).toBe(4);
  // A second one on the same attribute does not add up.
  await woven(player, echo, "Infusion", { hits: 5, dice: 6, attribute: "attack" });
  expect(await persona(gm, echo, "attributes.attack")).toBe(4);
  const mage = await gm.createActor(WREN);
  expect(await refusal(gm, "counterspell", mage, { spell: "Diffusion", ...NOW })).toContain(
    "not being sustained",
  );
  await call(player, "dropForm", echo, "Infusion");

  await update(gm, echo, { "system.attributes.magic.base": 2, "system.skills.sorcery.rank": 4 });
  await gm.run(
    ([uuid, item]: any) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [item])
        .then(() => {}),
    [echo, WREN.items[2]],
  );
  await call(
    player,
    "apply",
    await rolling(player, [...scoring(2, 4), ...scoring(8, 8)], () =>
      call(player, "castSpell", echo, "Armor", NOW),
    ),
  );
  await thread(player, echo, "Cleaner", { hits: 1, dice: 6 });
  await update(player, echo, { "system.stun.value": 10 });
  await table.settle();
  expect([await persona(gm, host, "attributes.firewall"), await counters(gm, echo, "sustained")]).toEqual([
    wall,
    {},
  ]);
});

test(
  "a Resonance Spike is not soaked, and Stitches mends a sprite once, whoever applies it",
  { tag: "@table" },
  async ({ table }) => {
    const [gm, player] = await table.seats("gm", "player1");
    const echo = await gm.createActor(ECHO, player);
    const rival = await gm.createActor({ ...ECHO, name: "Rival", type: "grunt" });
    const sprite = await compiled(player, echo, 2);
    const spike = await thread(gm, rival, "Resonance Spike", { hits: 5, dice: 9, target: sprite });
    await rolling(player, scoring(1, 6), () => call(player, "settle", spike));
    expect((await damageOf(gm, sprite)).physical).toBe(4);
    await callAtOnce([player, gm], "apply", await thread(player, echo, "Stitches", { hits: 3 }));
    expect((await damageOf(gm, sprite)).physical).toBe(1);
    const last = await woven(player, echo, "Stitches", { hits: 6 });
    await expect(outcome(await threadCard(player, last))).toContainText("1 net hit");
    expect(await refusal(player, "threadForm", echo, "Stitches", { target: sprite, ...NOW })).toContain(
      "nothing left to change",
    );

    // A living persona takes it as Stun, and a grunt's commlink in the threader's own books.
    const back = await thread(player, echo, "Resonance Spike", { hits: 4, dice: 9, target: rival });
    await rolling(gm, scoring(1, 8), () => call(gm, "settle", back));
    expect(await damageOf(gm, rival)).toEqual({ physical: 0, stun: 3 });
    const ganger = await gm.createActor(GANGER);
    await woven(player, echo, "Resonance Spike", { hits: 4, dice: 9, against: [1, 3], target: ganger });
    expect(Object.values(await counters(gm, echo, "hack:damaged"))).toEqual([3]);
  },
);

test("Editor opens a file with no access, but cracks none, and sets off its data bomb", async ({ table }) => {
  const [gm, player, other] = await table.seats("gm", "player1", "player2");
  const echo = await gm.createActor(ECHO, player);
  const files = {
    a: { name: "Rota", text: "Nobody is on at three." },
    b: { name: "Safe", encryption: 2 },
    c: { name: "Trap", bomb: 2 },
  };
  const spread = { attack: 0, sleaze: 0, dataProcessing: 0, firewall: 0 };
  const target = await gm.createActor({ name: "Vault", type: "host", system: { rating: 2, files, spread } });
  const card = await woven(player, echo, "Editor", { hits: 3, against: [1, 4], target, file: "Rota" });
  await expect(await threadCard(player, card)).toContainText("Nobody is on at three.");
  await expect(await threadCard(other, card)).not.toContainText("Nobody is on");
  expect(Object.keys(await counters(gm, echo, "hack:"))).toEqual([`hack:edited:a:${target}`]);
  expect(await refusal(player, "threadForm", echo, "Editor", { target, file: "b", ...NOW })).toContain(
    "encrypted",
  );

  const trap = await thread(player, echo, "Editor", {
    hits: 3,
    against: [1, 4],
    target,
    file: "Trap",
    resists: 2,
  });
  await expect(await threadCard(player, trap)).toContainText("A data bomb goes off");
  // Taking the Fading leaves the soak to come, but ends the boosts on the form.
  await call(player, "apply", trap);
  expect(await refusal(player, "boost", trap, "autoHit", { actor: echo, target: trap })).toMatch(
    /late|applied|closed/i,
  );
  await rolling(player, scoring(1, 4), () => call(player, "settle", trap));
  expect((await damageOf(gm, echo)).stun).toBe(3 + 1);
  expect(Object.keys(await counters(gm, echo, "hack:disarmed"))).toHaveLength(1);
});

test("a form of one's own, Fading left for later, and refusals that spend nothing", async ({ table }) => {
  const [gm, player] = await table.seats("gm", "player1");
  const own = form("Mirage", "", { fading: 6, isSustained: true, description: "<p>A false icon.</p>" });
  const echo = await gm.createActor(varied(ECHO, {}, own), player);
  const mundane = await gm.createActor(varied(GANGER, {}, form("Cleaner", "cleaner")));
  const host = await gm.createActor({ name: "Vault", type: "host" });
  await startFight(gm, echo);
  const before = await messageCount(gm);
  const refused = (name: string, options: object) =>
    refusal(player, "threadForm", echo, name, { ...options, ...NOW });
  expect(await refusal(gm, "threadForm", mundane, "Cleaner", NOW)).toContain("has no Resonance");
  expect(await refused("Fireball", {})).toContain("Fireball");
  expect(await refused("Pulse Storm", {})).toMatch(/target/i);
  for (const name of ["Resonance Spike", "Tattletale", "Stitches"])
    expect(await refused(name, { target: host })).toContain("can do nothing to Vault");
  expect(await refused("Diffusion", { target: echo })).toContain("can do nothing to Echo");
  expect(await refused("Diffusion", { target: host, attribute: "body" })).toContain("attribute");
  expect(await messageCount(gm)).toBe(before);

  const card = await rolling(player, scoring(3, 10), () =>
    call(player, "threadForm", echo, "Mirage", { fadingLater: true, ...NOW }),
  );
  await expect(await threadCard(player, card)).toContainText("A false icon.");
  await rolling(player, scoring(4, 8), () => call(player, "resistFading", card, echo, NOW));
  await call(player, "apply", card);
  expect([(await damageOf(gm, echo)).stun, Object.values(await counters(gm, echo, "sustained"))]).toEqual([
    2,
    [3],
  ]);
  expect(await refused("Cleaner", {})).toContain("Thread Complex Form");
  await call(player, "undo", card);
  expect([(await damageOf(gm, echo)).stun, await counters(gm, echo, "sustained")]).toEqual([0, {}]);
});
