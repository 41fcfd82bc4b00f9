// Whether a group holds (C12). A card whose damage breaks one says so, among what it does to the member who tips it.
import { t } from "../../../core/foundry/language.ts";
import type { Consequence } from "../../../core/ledger/consequence.ts";
import { detailOf, type CounterKind } from "../../../core/ledger/rules/counter-kinds.ts";
import { add } from "../../../core/ledger/rules/receipt.ts";
import { moraleOf, type Morale } from "../rules/groups.ts";
import { runnerOf, type Runner } from "../runner/model.ts";
import { isStanding, membersOf, ratingOf } from "./members.ts";

/** It only carries the news: how a group stands is always worked out from its members. */
export const MORALE_COUNTER: CounterKind = {
  lapses: "session",
  words: ({ counter }) => t(`Morale.said.${detailOf(counter)}`),
};

/** `falling` are the uuids of those who are about to go down. */
export function moraleIn(members: readonly Runner[], falling: readonly string[] = []): Morale {
  const down = members.filter((member) => !isStanding(member) || falling.includes(member.uuid));
  return moraleOf(ratingOf(members), members.length, down.length);
}

export function withMorale(consequences: readonly Consequence[]): Consequence[] {
  const fells = consequences.filter(({ changes }) => changes.some(({ kind }) => kind === "falls"));
  const falling = fells.map(({ to }) => to.actor);
  return consequences.map((consequence) => {
    const place = fells.indexOf(consequence);
    const actor = place < 0 ? null : runnerOf(consequence.to);
    const members = actor ? membersOf(actor) : [];
    const after = (count: number): Morale => moraleIn(members, falling.slice(0, count));
    // A group with nobody left has nobody to flee.
    const breaks =
      after(falling.length) !== "beaten" && after(place) === "holds" && after(place + 1) !== "holds";
    return breaks
      ? { ...consequence, changes: [...consequence.changes, add(`morale:${after(place + 1)}`, 1)] }
      : consequence;
  });
}
