/** The tour's stops in Personal Skills. See tour.ts. */
import { call, dialog, fromPack, itemOf, NOW, start } from "../../support/play.ts";
import { condition, flaw, skill, trick } from "../../games/skills/helpers.ts";
import type { Guide } from "./guide.ts";

async function tourGuide(guide: Guide) {
  const { gm, text } = guide;
  const blank = await gm.createActor({ name: text("Newcomer"), type: "character" });
  await guide.window("sheet: blank character", await gm.openSheet(blank));
  const guiding = start(gm, "guideCharacter", blank);
  await guide.dialog("guide, name");
  await guide.dialog("guide, Categories", { set: { categories: true } });
  for (const step of ["skills", "Trick"]) await guide.dialog(`guide, ${step}`);
  await guide.dialog("guide, Flaws", { set: { hasOwnFlaw: true } });
  await dialog(gm).locator("[data-action=skip]").dispatchEvent("click");
  await guide.stop("dialog: guide, asking before it discards", dialog(gm));
  await dialog(gm).locator("[data-action=keepEntries]").dispatchEvent("click");
  await guide.dialog("guide, Goal");
  await guiding;
  // The tour's own words can be longer than an NPC's name may be, so this line has its own markup and long word.
  const line = `<b>Kit & "Co"</b>: Law, <img src=x>, Donaudampfschifffahrtskapitänspatent`;
  await guide.ask("NPC from a line", ["createNpc", line], { close: true });
  return blank;
}

async function tourRolls(guide: Guide, kit: string, ash: string) {
  const { gm, text } = guide;
  const locks = { skill: text("Locks") };
  const set = { legendDie: true, goal: "pursue", aspect: "doing", setupFor: ash };
  const first = await guide.ask("skill roll", ["rollSkill", kit, locks], { set, dice: [4, 2] });
  await guide.card("Success, as a Setup");
  await guide.press("[data-act=places]");
  await guide.dialog("places for helpers", { set: { places: "2" } });
  await guide.ask("Help", ["help", first, ash], { dice: [6, 6] });
  await guide.card("helped");
  await guide.press("[data-act=strike]");
  await guide.card("Help struck out");
  await guide.stop("card: with a helper struck out", gm.card(first).locator(".le-message"));
  await guide.ask("Execution", ["rollExecution", first], { set: { category: "medicine" }, dice: [1, 1] });
  await guide.card("Unskilled Twist");

  await guide.ask("skill roll, Fun Once", ["rollSkill", kit, locks], {
    set: { advantages: true },
    dice: [6, 6],
  });
  await guide.card("double six with a Bonus");
  await guide.press("[data-value=story]");
  await guide.press("[data-act=apply]");
  await guide.dialog("story benefit");
  await guide.card("applied");

  await gm.forceDice(1, 1);
  await call(gm, "rollSkill", kit, { ...locks, longShot: true, ...NOW });
  await guide.card("Major Twist");
  await guide.ask("Trick", ["useTrick", kit, text("Vanish")], { set: { way: "pay" } });
  await guide.card("paid Trick");
  await guide.press("[data-act=takeBack]");
  await guide.card("taken back");
  await guide.ask("Flaw", ["invokeFlaw", kit, text("Reckless")]);
  await guide.card("Flaw");
  await guide.ask("Goal", ["keepToGoal", kit]);
  await guide.card("Goal");
}

async function tourStory(guide: Guide, kit: string, ash: string) {
  const { gm, text } = guide;
  const locks = { skill: text("Locks"), aspect: "contacting" };
  const called = await guide.ask("call for Help", ["rollSkill", kit, locks], { set: { helpFirst: true } });
  await call(gm, "help", called, ash, NOW);
  await guide.card("call for Help");
  await gm.forceDice(5, 2);
  await call(gm, "throwAll", called);
  await guide.ask("narration", ["narrate", called], { set: { narration: text("Rain") } });
  await guide.ask("declaration", ["declare", called], { set: { text: text("Pilot") } });
  await guide.card("narrated, with a declaration");
  await call(gm, "declare", null, { text: text("Tide"), ...NOW });
  await call(gm, "openDeclarations");
  await guide.window("facts and contacts", gm.page.locator(".le-declarations"));

  const key = trick(text("Key"), { uses: 2, description: `<p>${"Any door opens. ".repeat(4)}</p>` });
  await call(gm, "give", kit, await gm.run(async (data) => (await Item.create(data)).uuid, key));
  await guide.card("granted Trick");
}

async function tourContests(guide: Guide, kit: string, ash: string, bystander: string) {
  const locks = { skill: guide.text("Locks") };
  const tied = await guide.ask("challenge", ["challenge", kit, ash, locks], { dice: [4] });
  await guide.card("Contest, waiting");
  await guide.ask("answer", ["answerContest", tied], { dice: [4] });
  await guide.card("tie");
  await (await guide.gm.openSheet(bystander)).locator("[data-action=offerHelp]").dispatchEvent("click");
  await guide.dialog("which roll to help", { close: true });
  await guide.ask("concede", ["concede", tied, kit]);
  await guide.card("partial victory");
  await call(guide.gm, "chooseString", tied, "costly");
  await guide.ask("a Contest's Conditions", ["giveContestConditions", tied], { set: { b: "angry" } });
  await guide.card("string chosen");

  await guide.gm.forceDice(6);
  const open = await call(guide.gm, "challenge", kit, "madeUp", { ...locks, ...NOW });
  await guide.ask("answer, made up", ["answerContest", open], { dice: [1, 1] });
  await guide.card("total victory");
}

/** Resolves to a character. */
export async function tourSkills(guide: Guide): Promise<string> {
  const { gm, player, text } = guide;
  const newcomer = await tourGuide(guide);
  const items = [skill(text("Locks"), "investigation"), flaw(text("Reckless"))];
  const own = { name: text("Soaked"), type: "condition", system: { categories: ["social"] } };
  const kit = await gm.createActor(
    {
      name: text("Kit"),
      type: "character",
      system: { legendDice: { value: 3 }, advantages: 1, progress: { medicine: 2 } },
      items: [...items, trick(text("Vanish"), { uses: 2 }), own, condition("Winded")],
    },
    player,
  );
  const ash = await gm.createActor({ name: text("Ash"), type: "npc", items, ownership: { default: 1 } });
  for (const word of ["Locks", "Vanish", "Reckless", "Soaked"])
    await guide.sheet(`item ${word}`, await itemOf(gm, kit, text(word)));
  await guide.sheet("NPC", ash);
  await guide.window("sheet: limited", await player.openSheet(ash), player);
  await guide.sheet("fresh character", kit);

  await tourRolls(guide, kit, ash);
  await tourStory(guide, kit, ash);
  await tourContests(guide, kit, ash, newcomer);

  await guide.ask("request a skill roll", ["requestRoll"], { set: { category: "social", longShot: true } });
  await guide.card("request");
  await guide.card("request, for a player", player);
  await guide.ask("award a Legend Die", ["awardLegendDie"]);
  await guide.card("award");
  await guide.ask("recover", ["recover", kit, text("Soaked")], { close: true });
  await guide.ask("third Minor", ["give", kit, await fromPack(gm, "conditions", "Angry")]);
  await guide.window("sheet: character with a Major Condition", await gm.openSheet(kit));
  return kit;
}
