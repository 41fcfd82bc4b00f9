/** Who plays, as Foundry stores them and as the model starts them. */
import type { SeatName } from "../support/host.ts";
import type { Seat } from "../support/index.ts";
import { connect, createMachine, equip } from "./machines.ts";
import { FOCI, MYSTIC_ARMOR } from "./model/astral.ts";
import { GRENADE } from "./model/blasts.ts";
import { GROUP } from "./model/group.ts";
import { LIFE } from "./model/life.ts";
import { MAGE, SPELLS } from "./model/magic.ts";
import { isRunner, type Member, type Model } from "./model/model.ts";
import { type Held, RUNNER } from "./model/resources.ts";
import { VAN } from "./model/vehicles.ts";

export const CATEGORIES = ["athletics", "combat", "academia", "computers", "medicine", "social"];
export const TRICK = { name: "Knack", type: "trick", system: { category: "social", uses: 3 } };
/** Against the cast's Defense Rating, the rifle earns its user Edge and the taser earns its target Edge. */
export const WEAPONS = {
  Rifle: { rating: 12, capacity: RUNNER.magazine, stun: false, element: "" },
  Taser: { rating: 2, capacity: 0, stun: true, element: "electricity" },
  Torch: { rating: 8, capacity: 0, stun: false, element: "fire" },
};

const CHARACTER_DATA = {
  system: { goal: "Find my sister", legendDice: { value: 2 }, advantages: 1 },
  items: [
    { name: "Climbing", type: "skill", system: { category: "athletics" } },
    { name: "Proud", type: "flaw" },
    TRICK,
  ],
};

const RUNNER_DATA = {
  system: {
    attributes: {
      strength: { base: LIFE.strength },
      body: { base: 4 },
      willpower: { base: 4 },
      agility: { base: 4 },
      reaction: { base: 3 },
    },
    skills: {
      firearms: { rank: 5 },
      athletics: { rank: 2 },
      biotech: { rank: 8 },
      engineering: { rank: 8 },
      piloting: { rank: VAN.piloting },
    },
    defenseBonus: 2,
    edge: { value: RUNNER.edge, rank: RUNNER.edge },
    karma: RUNNER.karma,
  },
  items: [
    ...Object.entries(WEAPONS).map(([name, { rating, ...rest }]) => ({
      name,
      type: "weapon",
      system: { damage: 3, ratings: { near: rating }, modes: ["BF"], ...rest },
    })),
    {
      name: "Grenade",
      type: "weapon",
      system: {
        damage: GRENADE.groundZero,
        ratings: { near: 8 },
        blast: {
          radius: GRENADE.radius,
          close: GRENADE.close,
          near: GRENADE.near,
          statuses: [GRENADE.status],
        },
      },
    },
    { name: "Rounds", type: "ammunition", system: { count: RUNNER.rounds } },
  ],
};

const LIFE_DATA = {
  system: { nuyen: LIFE.nuyen, heat: LIFE.heat, totalKarma: RUNNER.karma },
  items: [
    { name: "Flat", type: "lifestyle", system: { level: "low" } },
    {
      name: "Fixer",
      type: "contact",
      system: { connection: LIFE.connection, loyalty: LIFE.loyalty, favours: LIFE.favours },
    },
  ],
};

const MAGE_DATA = {
  attributes: { magic: { base: MAGE.magic }, logic: { base: MAGE.logic } },
  skills: { sorcery: { rank: 7 }, conjuring: { rank: 7 }, astral: { rank: 5 } },
};

const MEMBER_DATA = {
  professionalRating: GROUP.rating,
  singleMonitor: true,
  attributes: { willpower: { base: 6 } },
};

/** The runner who came from an export. Everything else on her sheet is a hand edit, which no re-import may revert. */
export const IMPORTED = "Vex";

/** Her export, with this many pieces of gear. */
export const exportWith = (kits: number): string =>
  JSON.stringify({
    system: "SHADOWRUN6",
    streetName: IMPORTED,
    freeKarma: 1,
    attributes: "BODY AGILITY REACTION STRENGTH WILLPOWER LOGIC INTUITION CHARISMA EDGE"
      .split(" ")
      .map((id) => ({ id, points: 2, modifiedValue: 2 })),
    skills: [],
    items: Array.from({ length: kits }, (_, index) => ({ name: `Kit ${index + 1}` })),
  });

const NPC_START: Held = {
  advantages: 1,
  conditions: 0,
  trickUses: TRICK.system.uses,
  ...Object.fromEntries(
    CATEGORIES.flatMap((category) => [
      [`marks in ${category}`, 0],
      [`skills in ${category}`, Number(category === "athletics")],
    ]),
  ),
};
const RUNNER_START: Held = {
  edge: RUNNER.edge,
  rank: RUNNER.edge,
  karma: RUNNER.karma,
  kits: 0,
  bonded: 0,
  focused: 0,
  projecting: 0,
  jumped: 0,
  physical: 0,
  stun: 0,
  monitor: RUNNER.monitor,
  stunMonitor: RUNNER.monitor,
  lethal: RUNNER.lethal,
  willpower: 4,
  ammo: RUNNER.magazine,
  rounds: RUNNER.rounds,
  aimed: 0,
  "treated physical": 0,
  "treated stun": 0,
  "healed physical": 0,
  "healed stun": 0,
  "drained physical": 0,
  "drained stun": 0,
  joined: 0,
  fighting: 0,
  gained: 0,
  major: 1,
  minor: 2,
};
const MEMBER_START: Held = {
  ...RUNNER_START,
  rank: GROUP.rating,
  monitor: GROUP.monitor,
  stunMonitor: 0,
  lethal: GROUP.lethal,
  willpower: 6,
};
const STARTS = {
  character: { ...NPC_START, legendDice: 2 },
  npc: NPC_START,
  runner: {
    ...RUNNER_START,
    ...LIFE,
    totalKarma: RUNNER.karma,
    reputation: 0,
    months: 0,
    prepaid: 0,
    isUnpaid: 0,
    stealth: 0,
    perception: 0,
  },
  grunt: RUNNER_START,
};

/** Mara and Vex have two owners, so that players can race each other while the GM is away. */
const ROLES: [name: string, type: string, owners: SeatName[], isGrouped?: true][] = [
  ["Kit", "character", ["player1"]],
  ["Mara", "character", ["player2", "player1"]],
  ["Guard", "npc", []],
  ["Rook", "runner", ["player2"]],
  ["Vex", "runner", ["player1", "player2"]],
  ["Wren", "runner", ["player1"]],
  ["Jade", "runner", ["player2"]],
  ["Hexer", "grunt", []],
  ["Ganger 1", "grunt", []],
  ["Ganger 2", "grunt", [], true],
  ["Ganger 3", "grunt", [], true],
  ["Ganger 4", "grunt", [], true],
  ["Archive", "host", []],
  ["Black", "ic", []],
  ["Blaster", "ic", []],
  ["Van", "vehicle", ["player1"]],
  ["Drone", "vehicle", ["player1", "player2"]],
];

const MAGES = ["Wren", "Hexer"];
const ADEPT = "Jade";

const focus = (kind: keyof typeof FOCI, of = "") => ({
  name: "Focus",
  type: "gear",
  system: { focus: { kind, force: FOCI[kind].force, of } },
});
const ARMOR_ID = "mysticArmor00000";
const ADEPT_DATA = {
  system: { attributes: { magic: { base: 4 } } },
  items: [
    { name: "Sight", type: "power", system: { grants: "astralPerception" } },
    {
      _id: ARMOR_ID,
      name: "Mystic Armor",
      type: "power",
      system: {
        level: MYSTIC_ARMOR,
        modifiers: {
          worn: { target: "defenseRating", value: 1 },
          astral: { target: "astralDefense", value: 1 },
        },
      },
    },
    focus("qi", ARMOR_ID),
  ],
};

/** Gives them Magic and a focus, and the compendium's spells or an adept's powers. */
async function awaken(gm: Seat, { uuid, isMage }: Member): Promise<void> {
  if (!isMage) return equip(gm, uuid, ADEPT_DATA);
  const spells = await gm.run(async (names) => {
    const all = await game.packs.get("legend-and-edge.magic").getDocuments();
    return all.filter(({ name }) => names.includes(name)).map((spell) => spell.toObject());
  }, Object.keys(SPELLS));
  await equip(gm, uuid, { system: MAGE_DATA, items: [...spells, focus("power")] });
}

/** The grunts are unlinked tokens of one actor. */
async function createGrunt(gm: Seat, { name, isGrouped }: Member): Promise<string> {
  const base =
    (await gm.run(() => game.actors.getName("Ganger")?.uuid)) ??
    (await gm.createActor({ name: "Ganger", type: "grunt", ...RUNNER_DATA }));
  // A new token starts from its base actor's hand edits.
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ "system.stun.value": 0 })), base);
  return (await gm.placeToken(base, { name, ...(isGrouped && { delta: { system: MEMBER_DATA } }) })).actor;
}

/** Puts newcomers in the group, and in its fight. */
async function formGroup(gm: Seat, model: Model, newcomers: Member[]): Promise<void> {
  const veteran = [...model.cast.values()].find((one) => one.isGrouped && !newcomers.includes(one));
  await gm.run(
    async ({ uuids, join, encounter }) => {
      await game.system.api.groupGrunts(uuids, { dialog: false, join });
      const tokens = uuids.map((uuid) => fromUuidSync(uuid).token);
      await game.combats.get(encounter)?.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id })),
      );
    },
    { uuids: newcomers.map(({ uuid }) => uuid), join: veteran?.uuid, encounter: veteran?.round?.[0] ?? "" },
  );
  for (const member of newcomers) model.enter(member, veteran?.round);
}

function importRunner(gm: Seat): Promise<string> {
  return gm.run(
    async ({ text, data: { system, items } }) => {
      const actor = await game.system.api.importRunner(new TextEncoder().encode(text));
      await actor.update({ system, ownership: { default: 3 } });
      await actor.createEmbeddedDocuments("Item", items);
      return actor.uuid;
    },
    { text: exportWith(0), data: RUNNER_DATA },
  );
}

/** Creates whoever is missing: everyone at first, and later those who were deleted. */
export async function completeCast(gm: Seat, model: Model): Promise<void> {
  const newcomers: Member[] = [];
  for (const [name, type, owners, isGrouped] of ROLES) {
    if ([...model.cast.values()].some((member) => member.name === name)) continue;
    const start = isGrouped ? MEMBER_START : STARTS[type];
    const member: Member = { uuid: "", name, type, owners, isGrouped, start, history: [], conditions: [] };
    const data = { name, type, ...(isRunner(member) ? RUNNER_DATA : CHARACTER_DATA) };
    if (!(type in STARTS)) member.uuid = await createMachine(gm, model, member);
    else if (type === "grunt") member.uuid = await createGrunt(gm, member);
    else if (name === IMPORTED) member.uuid = await importRunner(gm);
    else member.uuid = await gm.createActor(data, ...(owners as ("player1" | "player2")[]));
    if (type === "runner") await equip(gm, member.uuid, LIFE_DATA);
    await connect(gm, member);
    member.isMage = MAGES.includes(name);
    member.isAdept = name === ADEPT;
    if (member.isMage || member.isAdept) await awaken(gm, member);
    model.cast.set(member.uuid, member);
    if (isGrouped) newcomers.push(member);
  }
  if (newcomers.length) await formGroup(gm, model, newcomers);
}

/** Fills the party's ledgers with edits that cancel out, so that even a short run has old receipts to fold away. */
export function ageLedgers(gm: Seat): Promise<void> {
  return gm.run(async (karma) => {
    const party = game.actors.filter((actor) => actor.hasPlayerOwner && actor.type !== "vehicle");
    for (let edit = 1; edit <= 126; edit++) {
      const system = (actor) =>
        actor.type === "runner"
          ? { karma: karma + (edit % 2), totalKarma: karma }
          : { advantages: 1 + (edit % 2) };
      await Actor.implementation.updateDocuments(
        party.map((actor) => ({ _id: actor.id, system: system(actor) })),
      );
    }
  }, RUNNER.karma);
}
