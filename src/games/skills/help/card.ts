// Help as a kind of card, and what it adds to the card that it answers.
import { byClick } from "../../../core/actors/who-acts.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button, type Button, type Click, type Row } from "../../../core/cards/view.ts";
import { numberField } from "../../../core/forms/common-fields.ts";
import { ask } from "../../../core/forms/form.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Consequence } from "../../../core/ledger/consequence.ts";
import { slotOf } from "../../../core/ledger/rules/receipt.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { messageAt, requireCard } from "../../../core/threads/lookup.ts";
import { refusalFor } from "../../../core/threads/thread.ts";
import { followUps } from "../../../core/threads/verdicts.ts";
import { forCharacter } from "../character/model.ts";
import { earnedLegendDie } from "../rolls/consequences.ts";
import { skillRolled } from "../rolls/facts.ts";
import { filedByTask } from "../rolls/fun-once.ts";
import { rollRow } from "../rolls/rows.ts";
import { isThrown } from "../rules/call.ts";
import type { Side } from "../rules/contest.ts";
import { doesHelp, isDoubleSix } from "../rules/roll.ts";
import { helpersOf, scoreHelp, type Help, type SkillRoll } from "../rules/skill-thread.ts";
import { help, possibleHelpers } from "./commands.ts";
import { helpFacts, resultToBeat, type HelpedThread } from "./facts.ts";
import { MOST_PLACES, setPlaces, strikeHelp } from "./places.ts";
import { throwAll } from "./throw.ts";

export const HELP_CARD: CardKind<"help"> = {
  game: "skills",
  schema: helpFacts,
  rolled: skillRolled,
  row: ({ roll }) => rollRow(roll, true),
  filedUnder: (card) => filedByTask(card, card.facts.roll),
  whyVoid: ({ struck }) => (struck ? "struck" : null),
};

/** Each helper of a side, and for the GM those struck out (P20). */
export function helperRows(thread: HelpedThread, side: Side, helped: SkillRoll): Row[] {
  const mayStrike = game.user.isGM && !thread.closed && !followUps(thread.root, "execution").length;
  const verdictOn = (help: Help): string => {
    const result = resultToBeat(thread, helped);
    return t(doesHelp(scoreHelp(help).own, result) ? "Card.helped" : "Card.notHelped", { result });
  };
  const counted = helpersOf(thread.state.helpers, side).map((help): Row => {
    const row = rollRow(help.roll, true);
    const buttons = mayStrike ? [button("strike", { id: help.id })] : [];
    return {
      ...row,
      name: t("Card.helper", { name: help.name }),
      detail: withoutBlanks([row.detail, isThrown(helped) && verdictOn(help)]).join(" · "),
      buttons,
    };
  });
  const struck = thread.replies.filter(
    (reply) =>
      reply.type === "help" && reply.facts.side === side && thread.refused.get(reply.id) === "struck",
  );
  return [
    ...counted,
    ...struck.map(({ id, facts }) => ({
      name: t("Card.helper", { name: facts.name }),
      notes: [t("Reason.struck")],
      muted: true,
      buttons: mayStrike ? [button("unstrike", { id })] : [],
    })),
  ];
}

/** `name` tells the two sides of a Contest apart, so that nobody helps their friend's opponent by mistake. */
export function helpButton(thread: HelpedThread, side: Side, name?: string): Button[] {
  const words = name ? { label: t("Button.helpSide", { name }) } : {};
  return possibleHelpers(thread, side).length ? [button("help", { side }, words)] : [];
}

export function placesButton(thread: HelpedThread): Button[] {
  if (!game.user.isGM) return [];
  // Any claim will do, to learn whether the roll has closed.
  const refusal = refusalFor(thread, { role: "help", actor: "any", side: "a" });
  if (refusal === "late" || refusal === "takenBack") return [];
  const { places } = thread.root.facts;
  const label = t("Button.places", { count: places });
  return [button("places", { places: Math.min(places, MOST_PLACES) }, { label })];
}

async function choosePlaces({ message, data }: Click): Promise<unknown> {
  const question = {
    title: t("Field.places"),
    game: "skills",
    page: "help",
    confirm: () => t("Button.apply"),
    refresh: () => void requireCard(message),
    fields: () => [numberField("places", 0, MOST_PLACES)],
  };
  const chosen = await ask(question, { places: Number(data.places) });
  return chosen && setPlaces(message, chosen.places);
}

export const HELP_BUTTONS: CardKind["buttons"] = {
  help: ({ message, data, dialog }) => help(message, undefined, { side: data.side, ...byClick(dialog) }),
  throw: ({ message }) => throwAll(message),
  places: choosePlaces,
  strike: ({ data }) => strikeHelp(messageAt(data.id)),
  unstrike: ({ data }) => strikeHelp(messageAt(data.id), false),
};

/** A helper's double six is theirs whatever else happens, so it closes nothing (P3). */
export const helpersConsequences = ({ root, state }: HelpedThread): Consequence[] =>
  state.helpers.flatMap((helper) =>
    forCharacter(helper, slotOf(helper.id, "apply"), { key: "help", name: root.facts.name }, (actor) => ({
      changes: earnedLegendDie(actor, isDoubleSix(helper.roll.dice)),
    })),
  );
