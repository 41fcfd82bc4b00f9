// Rolls initiative for several combatants at once, as the tracker's Roll All does, and draws the one card for them all.
import { isOurs } from "../actors/model.ts";
import { someone } from "../actors/rights.ts";
import { NOBODY, someoneFields, type Someone } from "../cards/card.ts";
import type { CardKind } from "../cards/kinds.ts";
import { groupField, listField, signedField } from "../foundry/fields.ts";
import { signed, t } from "../foundry/language.ts";
import { selectedMode, type Mode } from "../foundry/modes.ts";
import type { InitiativeFacts } from "../game-parts.ts";
import { addressFor, mayInspect } from "../threads/audience.ts";
import { post } from "../threads/post.ts";
import { isSecret } from "./confrontation.ts";
import { INITIATIVE_CARD, rollInitiative, storeScores, throwInitiative } from "./initiative.ts";
import { shiftOf } from "./scores.ts";
import { groupOf, oneOfEachGroup, sharesTurn, sharingWith } from "./turns.ts";

declare module "../cards/card.ts" {
  interface CardFacts {
    /** A group is one entry, under its own name. */
    initiatives: { entries: (Someone & InitiativeFacts & { score: number })[] };
  }
}

export const INITIATIVES_CARD: CardKind<"initiatives"> = {
  schema: () => ({
    entries: listField(groupField({ ...someoneFields(), ...INITIATIVE_CARD.schema(), score: signedField() })),
  }),
  view: ({ root: { facts } }) => ({
    game: facts.entries[0]?.game,
    what: t("Label.initiative"),
    rows: facts.entries.map(({ actor, name, dice, bonus, shift = 0, score }) => ({
      name,
      detail: mayInspect(actor)
        ? `[${dice.join(" ")}] ${[bonus, shift].filter(Boolean).map(signed).join(" ")}`
        : "",
      result: String(score + shift),
    })),
  }),
};

async function rollOnOneCard(combat: Combat, combatants: readonly Combatant[], mode: Mode): Promise<void> {
  const rolled: (Awaited<ReturnType<typeof throwInitiative>> & { combatant: Combatant; by: Someone })[] = [];
  for (const combatant of combatants) {
    const { actor } = combatant;
    if (!isOurs(actor)) continue;
    const by = { ...someone(actor), name: groupOf(combatant)?.name || (combatant.name ?? "") };
    rolled.push({ combatant, by, ...(await throwInitiative(actor, mode === "blind")) });
  }
  await storeScores(combat, rolled);
  // In the tracker's order, in which a group stands with its fastest member.
  const entries = oneOfEachGroup(combat.turns).flatMap((first) =>
    rolled
      .filter(({ combatant }) => sharesTurn(combatant, first))
      .map(({ by, facts, score }) => ({ ...by, ...facts, shift: shiftOf(first), score })),
  );
  // A player's card counts only if it speaks for an actor of theirs.
  const by = (!game.user.isGM && rolled[0]?.by) || NOBODY;
  const rolls = rolled.flatMap((one) => one.rolls);
  await post(
    { type: "initiatives", by, label: { key: "initiative" }, facts: { entries }, rolls },
    addressFor(mode, by.actor),
  );
}

/** A group rolls once. Those who are hidden get a card of their own, for the GM alone. */
export async function rollInitiatives(combat: Combat, asked: readonly Combatant[]): Promise<void> {
  const rollers = oneOfEachGroup(asked).map((one) =>
    isSecret(one) ? (sharingWith(one).find((other) => !isSecret(other)) ?? one) : one,
  );
  for (const isHidden of [false, true]) {
    const [first, ...others] = rollers.filter((one) => isSecret(one) === isHidden);
    if (first && others.length)
      await rollOnOneCard(combat, [first, ...others], isHidden ? "gm" : selectedMode());
    else if (isOurs(first?.actor)) await rollInitiative(first.actor, first);
  }
}
