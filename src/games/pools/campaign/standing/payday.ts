// Ends a run: pays the team, rolls Heat, posts the card and writes its page of the chronicle. end-run.ts asks first.
import { party } from "../../../../core/actors/at-hand.ts";
import { nameOf } from "../../../../core/actors/model.ts";
import { someone } from "../../../../core/actors/rights.ts";
import { cardAt, NOBODY, type Facts } from "../../../../core/cards/card.ts";
import { throwDice } from "../../../../core/dice/throws.ts";
import { t } from "../../../../core/foundry/language.ts";
import { inQueue } from "../../../../core/foundry/queue.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../../core/items/model.ts";
import { describeChanges } from "../../../../core/ledger/describe.ts";
import { derivedId } from "../../../../core/ledger/plans.ts";
import { countOf, recordAll, type Deed } from "../../../../core/ledger/receipts.ts";
import { add, slotOf, type Change } from "../../../../core/ledger/rules/receipt.ts";
import { undoAll } from "../../../../core/ledger/undo.ts";
import { withoutBlanks } from "../../../../core/rules/common.ts";
import { settings } from "../../../../core/settings.ts";
import { chronicler } from "../../../../core/story/chronicler.ts";
import { EVERYONE } from "../../../../core/threads/audience.ts";
import { copiesFor } from "../../../../core/threads/copies.ts";
import { post } from "../../../../core/threads/post.ts";
import { receiptAt } from "../../../../core/threads/verdicts.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import { burning, weakestIdentity } from "../contacts/losses.ts";
import { burnsSin, isUnnoticed, noticeModifier, resolveHeat, type Notice } from "../rules/heat.ts";
import { earnKarma, sharesOf } from "../rules/standing.ts";
import { heatText } from "./counters.ts";
import { isRunUndone, PAYDAY, paydaySentences, runTitle } from "./payday-card.ts";

export interface Run {
  title: string;
  actors: string[];
  pay: number;
  isPayEach: boolean;
  karma: number;
  reputation: number;
  rollsHeat: boolean;
  notice: Notice[];
  otherNotice: number;
}

/**
 * The id of the next run's card, which is the same for every GM: the first of this game session's that has left no
 * trace. `hasEnded` says whether an earlier one stands.
 */
export function nextRun(number = 0): { id: string; hasEnded: boolean } {
  const id = derivedId(`${game.world.id} run ${settings.session.get()} ${number}`);
  const [slot, card] = [slotOf(id, "apply"), cardAt(id)];
  const written = party("pools").filter(({ system }) => system.folded.latest.has(slot));
  if (!card && !written.length && !chronicler().has(id)) return { id, hasEnded: false };
  const stands =
    card?.type === "payday"
      ? !isRunUndone(card)
      : !written.length || written.some(({ uuid }) => receiptAt(uuid, slot));
  const next = nextRun(number + 1);
  return { id: next.id, hasEnded: stands || next.hasEnded };
}

export const modifierOf = ({ notice, otherNotice }: Run): number => noticeModifier(notice, otherNotice);

export const heatsOf = ({ actors }: Run): number[] =>
  actors.map((actor) => countOf(ownedRunner(actor), "heat"));

/** Who gets what, and the Heat that they hold once they have gained this much. */
export function teamOf({ actors, pay, isPayEach }: Run, gained = 0): Facts<"payday">["team"] {
  const shares = sharesOf(isPayEach ? pay * actors.length : pay, actors.length);
  return actors.map(ownedRunner).map((actor, index) => ({
    ...someone(actor),
    pay: shares[index] ?? 0,
    heat: countOf(actor, "heat") + gained,
  }));
}

export function changesFor(actor: Runner, run: Run, pay: number, heat = 0): Change[] {
  const isQuiet = run.rollsHeat && isUnnoticed(modifierOf(run));
  return [
    add("nuyen", pay),
    ...earnKarma(actor.system, run.karma),
    add("reputation", run.reputation + Number(isQuiet)),
    add("heat", heat),
  ].filter(({ by }) => by);
}

/** The run's own page, which outlasts both the chat log and the ledgers. */
async function writePage(id: string, facts: Facts<"payday">): Promise<void> {
  const shares = facts.team.map(({ actor, name, heat }) => {
    const receipt = receiptAt(actor, slotOf(id, "apply"));
    const moved = receipt && ownedRunner(actor).system.folded.movements.get(receipt);
    const gains = describeChanges(moved ?? []).join(", ") || t("Card.nothingNew");
    return {
      lead: `${name}:`,
      text: withoutBlanks([`${gains}.`, heat && heatText(heat)]).join(" "),
      audience: null,
    };
  });
  const sections = [
    {
      title: t("Payday.card"),
      lines: paydaySentences(facts).map((text) => ({ lead: "", text, audience: null })),
    },
    { title: t("Chronicle.gains"), lines: shares },
  ];
  const names = facts.team.map(({ name }) => name);
  await chronicler().write(id, runTitle(facts), names, sections);
}

/** All that a run comes to with these dice, the Heat that each gains, and the SIN that it burns. */
function outcomeOf(
  run: Run,
  dice: number[],
): { facts: Facts<"payday">; heat: number; sin?: ItemOf<"identity"> } {
  const { title, actors, karma, rollsHeat, notice } = run;
  const modifier = modifierOf(run);
  const { heat } = resolveHeat(dice, modifier);
  const isDue = burnsSin(heatsOf(run), heat);
  const sin = isDue ? weakestIdentity(actors.map(ownedRunner)) : undefined;
  const burn = { isDue, sin: sin?.name ?? "", name: sin?.actor ? nameOf(sin.actor) : "" };
  const team = teamOf(run, heat);
  return {
    facts: { title, team, isSplit: !run.isPayEach, karma, rollsHeat, notice, modifier, dice, burn },
    heat,
    sin,
  };
}

/** Whoever writes the receipts of this `id` first has ended the run. Anyone else is refused, and pays nothing. */
export function closeRun(id: string, run: Run): Promise<ChatMessage> {
  return inQueue("run", async () => {
    const { actors } = run;
    const isRolled = run.rollsHeat && !isUnnoticed(modifierOf(run));
    const { rolls, faces } = isRolled ? await throwDice("2d6", false) : { rolls: [], faces: [] };
    if (nextRun().id !== id) throw new Refusal("runTaken");
    const { facts, heat, sin } = outcomeOf(run, faces);
    const [slot, label] = [slotOf(id, "apply"), { key: PAYDAY, name: runTitle(run) }];
    // Another GM may have ticked none of these runners, and so have written on none of their keys.
    const isOvertaken = (): boolean =>
      party("pools").some(({ uuid }) => !actors.includes(uuid) && receiptAt(uuid, slot));
    const deeds = (): Deed[] =>
      (isOvertaken() ? [] : facts.team).map(({ actor, pay }) => ({
        actor,
        slot,
        isOvertaken,
        draft: {
          label,
          changes: changesFor(ownedRunner(actor), run, pay, heat),
          plan: sin?.actor?.uuid === actor ? { edit: [burning(sin)] } : undefined,
          card: { id, time: 0 },
        },
      }));

    let mine = actors;
    try {
      mine = (await recordAll(actors, deeds)).map(({ actor }) => actor);
      if (mine.length < actors.length) throw new Refusal("runTaken");
      await writePage(id, facts);
      const copies = copiesFor(id, actors.map(ownedRunner));
      return await post(
        { type: "payday", id, by: NOBODY, label, facts: { ...facts, copies }, rolls },
        EVERYONE,
      );
    } catch (error) {
      // Whoever sees the error will press again, so nothing of theirs may stand.
      await undoAll(mine.map((actor) => ({ actor, slot }))).catch(() => false);
      if (mine.length === actors.length)
        await chronicler()
          .strike(id)
          .catch(() => false);
      throw error;
    }
  });
}
