// The card that is posted as a run ends: its pay, its Heat roll and what that leaves each runner with. Its Undo is the
// GM's, and is for the whole team or for nobody.
import { requireGm } from "../../../../core/actors/rights.ts";
import { actorsWithReceipts } from "../../../../core/actors/tokens.ts";
import { cardAt, facesField, someoneFields, type Card, type Facts } from "../../../../core/cards/card.ts";
import type { CardKind } from "../../../../core/cards/kinds.ts";
import { button, type CardView, type Row } from "../../../../core/cards/view.ts";
import { plainDice } from "../../../../core/dice/faces.ts";
import { savedId } from "../../../../core/foundry/documents.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  signedField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { listed, signed, t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { isUndo, slotOf } from "../../../../core/ledger/rules/receipt.ts";
import { undoAll } from "../../../../core/ledger/undo.ts";
import { isIn, sum, withoutBlanks } from "../../../../core/rules/common.ts";
import { chronicler } from "../../../../core/story/chronicler.ts";
import { asSentence } from "../../../../core/story/told.ts";
import { isGone, lastRevision, receiptAt, receiptOn } from "../../../../core/threads/verdicts.ts";
import { nuyenText } from "../nuyen.ts";
import { HEAT, isUnnoticed, NOTICE, resolveHeat } from "../rules/heat.ts";
import { MOST_NUYEN } from "../rules/standing.ts";
import { heatText } from "./counters.ts";

/** The key of its receipts' label. */
export const PAYDAY = "payday";

const paydayFacts = () => ({
  title: textField(),
  /** Each one's share, and the Heat that the run has left them with. */
  team: listField(
    groupField({ ...someoneFields(), pay: integerField(0, 0, MOST_NUYEN), heat: integerField() }),
  ),
  isSplit: booleanField(),
  karma: integerField(),
  rollsHeat: booleanField(),
  notice: listField(textField()),
  modifier: signedField(),
  dice: facesField(),
  /** Someone has reached the Heat that burns a SIN. `sin` is blank if the team had none. */
  burn: groupField({ isDue: booleanField(), sin: textField(), name: textField() }),
});

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    payday: FactsOf<typeof paydayFacts>;
  }
}

type Payday = Facts<"payday">;

export const runTitle = ({ title }: { title: string }): string => title || t("Payday.over");

/** The smallest share, which is everyone's but for a nuyen. */
export function awardText({ team, karma }: Pick<Payday, "team" | "karma">): string {
  const share = team.at(-1)?.pay;
  return withoutBlanks([
    share && t("Payday.each", { sum: nuyenText(share) }),
    karma && t("Payday.karma", { karma }),
  ]).join(" · ");
}

export function splitLines({ team, isSplit }: Pick<Payday, "team" | "isSplit">): string[] {
  const whole = sum(team.map(({ pay }) => pay));
  const lucky = team.filter(({ pay }) => pay !== team.at(-1)?.pay).map(({ name }) => name);
  return withoutBlanks([
    isSplit && whole && team[1] && t("Payday.split", { sum: nuyenText(whole), count: team.length }),
    lucky.length && t("Payday.remainder", { sum: nuyenText(lucky.length), names: listed(lucky) }),
  ]);
}

function heatLines({ rollsHeat, dice, modifier, burn }: Payday): string[] {
  if (!rollsHeat) return [];
  if (isUnnoticed(modifier)) return [t("Payday.unnoticed")];
  const { total, heat } = resolveHeat(dice, modifier);
  return withoutBlanks([
    t(heat ? "Payday.gained" : "Payday.cool", { total, heat, one: HEAT.one }),
    burn.isDue &&
      t(burn.sin ? "Payday.burned" : "Payday.noSin", { heat: HEAT.burns, sin: burn.sin, name: burn.name }),
  ]);
}

export const paydaySentences = (facts: Payday): string[] => [...splitLines(facts), ...heatLines(facts)];

function rollRow({ dice, notice, modifier }: Payday): Row {
  const named = notice.flatMap((id) =>
    isIn(NOTICE, id) ? { name: term("Notice", id), by: NOTICE[id] } : [],
  );
  const other = { name: t("Notice.other"), by: modifier - sum(named.map(({ by }) => by)) };
  return {
    dice: plainDice(dice),
    total: `→ ${resolveHeat(dice, modifier).total}`,
    chips: [...named, other]
      .filter(({ by }) => by)
      .map(({ name, by }) => ({ text: `${name} ${signed(by)}` })),
  };
}

/** Whether it has been undone for all who could undo it. One who was deleted first never will. */
export function isRunUndone(root: Card<"payday">): boolean {
  const revisions = root.facts.team.flatMap(({ actor }) => {
    const last = lastRevision(root, actor, slotOf(root.id, "apply"));
    return last && (isUndo(last) || !isGone(actor)) ? last : [];
  });
  return revisions.length > 0 && revisions.every(isUndo);
}

function paydayView(root: Card<"payday">): CardView {
  const { facts } = root;
  const [what, word] = [t("Payday.card"), runTitle(facts)];
  if (isRunUndone(root)) return { what, outcome: { word, sub: t("Card.undone"), tone: "open" } };
  const { heat } = resolveHeat(facts.dice, facts.modifier);
  return {
    what,
    outcome: { word, sub: awardText(facts), tone: "good" },
    meaning: withoutBlanks([...splitLines(facts), facts.karma && t("Payday.next")]),
    rows: withoutBlanks<Row>([
      facts.dice.length && rollRow(facts),
      facts.rollsHeat && {
        name: t("Counter.heat"),
        result: heat ? signed(heat) : t("Effect.none"),
        tone: facts.burn.isDue ? "bad" : heat ? "mixed" : "good",
        notes: heatLines(facts),
      },
      ...facts.team.map(({ actor, name, heat: held }) => ({
        name,
        about: actor,
        notes: held ? [heatText(held)] : [],
      })),
    ]),
    buttons: chronicler().has(root.id) ? [button("chronicle", {}, { label: t("Chronicle.read") })] : [],
    page: "heat",
  };
}

/** It goes by the ledgers, so it needs no card in the log. */
async function undoRun(id: string): Promise<boolean> {
  requireGm();
  const [slot, root] = [slotOf(id, "apply"), cardAt(id)];
  const isFolded = ({ actor }: { actor: string }): unknown =>
    root && !isGone(actor) && !receiptAt(actor, slot) && receiptOn(root, actor, slot);
  // Whoever has folded that receipt away would keep their share.
  if (root?.type === "payday" && root.facts.team.some(isFolded)) throw new Refusal("tooOld");
  const paid = actorsWithReceipts().filter(({ uuid }) => receiptAt(uuid, slot));
  const isUndone = await undoAll(paid.map(({ uuid }) => ({ actor: uuid, slot })));
  await chronicler().strike(id);
  return isUndone;
}

export const PAYDAY_CARD: CardKind<"payday"> = {
  schema: paydayFacts,
  game: "pools",
  parties: ({ team }) => team,
  view: ({ root }) => paydayView(root),
  tell: ({ root, root: { facts } }) =>
    isRunUndone(root)
      ? null
      : {
          lead: asSentence(facts.title ? t("Label.payday", { name: facts.title }) : t("Payday.over")),
          sentences: [
            asSentence(
              withoutBlanks([listed(facts.team.map(({ name }) => name)), awardText(facts)]).join(": "),
            ),
            ...heatLines(facts),
          ],
          isNotable: true,
        },
  buttons: { chronicle: ({ message }) => chronicler().open(savedId(message)) },
  forEveryone: { label: PAYDAY, mayUndo: () => true, undo: undoRun },
};
