/** The tour's stops in the dice-pool game. See tour.ts. */
import { call, itemOf, NOW, update } from "../../support/play.ts";
import {
  endFight,
  GANGER,
  KESTREL,
  LUCKY_CHARM,
  nextRound,
  RIFLE,
  scoring,
  startFight,
  varied,
} from "../../games/pools/helpers.ts";
import { BAILIFF } from "../../games/pools/import/fixtures/stat-blocks.ts";
import { tourAdepts } from "./adepts.ts";
import { tourAdvancement } from "./advancement.ts";
import { tourBlasts } from "./blasts.ts";
import { tourCare } from "./care.ts";
import { tourContacts } from "./contacts.ts";
import { tourStanding } from "./standing.ts";
import { tourDriving } from "./driving.ts";
import type { Guide } from "./guide.ts";
import { tourHacking } from "./hacking.ts";
import { tourHosts } from "./hosts.ts";
import { tourPersona } from "./persona.ts";
import { tourResonance } from "./resonance.ts";
import { tourSpells } from "./spells.ts";
import { tourSpirits } from "./spirits.ts";
import { tourVehicles } from "./vehicles.ts";

async function tourTests(guide: Guide, runner: string, grunt: string) {
  const { gm, player } = guide;
  const stealth = { test: "stealth", threshold: 3 };
  await guide.ask("test", ["rollPool", runner, stealth], { dice: [6, 5, 5, 1, 2, 3, 4, 1, 1] });
  await guide.card("test with a wild 1");
  await guide.press("[data-act=pick]");
  await guide.card("picking a die");
  await gm.forceDice(6);
  await guide.press("button.le-die");
  await guide.card("boosted");
  await gm.forceDice(1, 1, 1);
  await call(gm, "rollPool", runner, { dice: 3, threshold: 2, hidden: true, ...NOW });
  await guide.card("critical glitch");
  await guide.card("hidden threshold, for a player", player);

  const set = { teamwork: true, extended: true, threshold: "12" };
  const team = await guide.ask("teamwork", ["rollPool", runner, { test: "perception" }], { set });
  await guide.card("teamwork, waiting");
  await guide.ask("assist", ["assist", team, grunt], { dice: [5] });
  await guide.ask("lead", ["lead", team], { set: { buy: true } });
  await guide.card("extended teamwork");

  await gm.forceDice(...scoring(2, 4));
  const opposed = await call(gm, "rollPool", runner, { dice: 4, opponent: "madeUp", ...NOW });
  await guide.ask("oppose, made up", ["oppose", opposed], { set: { dice: "3" }, dice: scoring(1, 3) });
  await guide.card("opposed test");
}

async function tourFight(guide: Guide, runner: string, grunt: string, character: string) {
  const { gm, text } = guide;
  await startFight(gm, runner, grunt, character);
  await call(gm, "rollInitiative", runner);
  await guide.card("initiative");
  await call(gm, "rollInitiative", character);
  await guide.ask("Initiative Increase", ["increaseInitiative", character]);
  await guide.card("Initiative Increase");

  const shot = await guide.ask("attack", ["attack", runner, text("Rifle"), { target: grunt }], {
    set: { firingMode: "narrowBurst" },
    dice: scoring(8, 8),
  });
  await guide.card("attack, waiting");
  await guide.ask("defend", ["defend", shot], { dice: scoring(0, 4) });
  await guide.card("attack, to soak");
  await guide.ask("soak", ["soak", shot], { dice: scoring(0, 2) });
  await guide.card("lethal hit");
  await guide.ask("attack with no action left", ["attack", runner, text("Rifle")], {
    set: { firingMode: "fullAuto" },
    close: true,
  });
  await guide.ask("spend an action", ["spendAction", runner]);
  await guide.ask("overspend", ["spendAction", runner, "sprint"], { close: true });
}

async function tourStatuses(guide: Guide, runner: string, grunt: string) {
  const { gm } = guide;
  await guide.ask("add a status", ["setStatus", runner], { set: { status: "poisoned", level: "3" } });
  await call(gm, "setStatus", runner, "fatigued", { level: 2 });
  await call(gm, "setStatus", grunt, "burning");
  await nextRound(gm);
  await guide.card("end of a round");
  await gm.forceDice(...scoring(0, 6));
  await guide.press("[data-act=settle]");
  await guide.card("end of a round, settled");
  await call(gm, "spendAction", runner, "takeCover", { level: 2 });
  await guide.card("action");
  await call(gm, "spendAction", grunt, "sprint");
  await guide.card("Sprint");
  await call(gm, "attack", grunt, "Zip gun", { target: runner, overspend: true, ...NOW });
  await guide.card("attack, with the defender's actions");
  await guide.ask("surprise", ["rollSurprise", [runner, grunt]]);
  await guide.card("surprise");
}

async function tourOpponents(guide: Guide) {
  const block = `${BAILIFF.replace(/.*/, () => guide.text("Bailiff"))}\nMorale: ${guide.text("Morale")}`;
  await guide.ask("stat blocks", ["importStatBlock"], { set: { block } });
  const lieutenant = "Shift Sergeant";
  await guide.ask("add opposition", ["addOpposition", guide.text("Bailiff"), { lieutenant }], {
    close: true,
  });
  await guide.gm.closeWindows();
}

/** The group stays on the scene, for the desk. */
async function tourGroups(guide: Guide) {
  const { gm, text } = guide;
  const guard = await gm.createActor({
    ...varied(GANGER, { professionalRating: 2, singleMonitor: true }),
    name: text("Guard"),
  });
  const members = [(await gm.placeToken(guard)).actor, (await gm.placeToken(guard)).actor];
  await guide.ask("make a group", ["groupGrunts", members], { set: { name: text("Patrol") } });
  await guide.sheet("grunt in a group", members[0]);
  await gm.run(
    async (actors) => void (await (await game.system.api.startConfrontation(actors)).rollAll()),
    [...members, guard],
  );
  await guide.card("initiative for several");
  await guide.ask("initiative again", ["rollInitiative", members[0], { dialog: true }], { close: true });
  await endFight(gm);
}

/** Resolves to a runner, who is left in an encounter with the character. */
export async function tourPools(guide: Guide, character: string): Promise<string> {
  const { gm, text } = guide;
  const items = [
    { ...RIFLE, name: text("Rifle") },
    { ...LUCKY_CHARM, name: text("Charm") },
  ];
  const kestrel = varied(KESTREL, { edge: { rank: 6, value: 6 }, karma: 50 }, ...items);
  // The absent player's, so that the GM is offered its Edge.
  const runner = await gm.createActor({ ...kestrel, name: text("Kestrel") }, "player2");
  const grunt = await gm.createActor({ ...GANGER, name: text("Ganger") });
  for (const word of ["Rifle", "Charm"])
    await guide.sheet(`item ${word}`, await itemOf(gm, runner, text(word)));
  await guide.sheet("grunt", grunt);

  await tourTests(guide, runner, grunt);
  await guide.ask("spend Edge", ["spendEdge", runner], { set: { boost: "special" } });
  await guide.card("Edge spent");
  await guide.ask("award Edge", ["awardEdge"]);
  await guide.ask("request a test", ["requestRoll", { test: "perception", threshold: 3, hidden: true }]);
  await guide.card("request for a test");
  await tourGroups(guide);
  await tourCare(guide);
  await tourAdvancement(guide);
  await tourSpells(guide);
  await tourAdepts(guide);
  await tourBlasts(guide);
  await tourSpirits(guide);
  await tourPersona(guide);
  await tourHacking(guide);
  await tourHosts(guide);
  await tourResonance(guide);
  await tourVehicles(guide);
  await tourDriving(guide);
  await tourContacts(guide);
  await tourStanding(guide);
  await tourFight(guide, runner, grunt, character);
  await tourStatuses(guide, runner, grunt);

  await guide.ask("burn Edge", ["notDeadYet", runner]);
  await guide.card("Edge burned");
  await guide.ask("buy back Edge", ["restoreEdge", runner], { close: true });
  await update(gm, runner, { "system.physical.value": 4, "system.stun.value": 2 });
  await guide.sheet("runner", runner);
  await tourOpponents(guide);
  return runner;
}
