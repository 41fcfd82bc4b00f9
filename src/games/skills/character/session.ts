// What the end of a game session does to a character, and what this game adds to its chronicle.
import { party } from "../../../core/actors/at-hand.ts";
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import type { ChronicleSection, SessionRules } from "../../../core/game-parts.ts";
import { add } from "../../../core/ledger/rules/receipt.ts";
import { asSentence } from "../../../core/story/told.ts";
import { allDeclarations } from "../declarations/store.ts";
import { isCharacter, type Character } from "./model.ts";

function declaredIn(session: number): ChronicleSection {
  const made = allDeclarations().filter((one) => one.session === session && !one.overturned);
  return {
    title: t("Told.established"),
    lines: made.map(({ person, text, by, secret, audience }) => ({
      lead: person && (text ? `${person}:` : asSentence(person)),
      text: `${asSentence(text)} ${by ? `(${by})` : ""}`.trim(),
      audience: secret ? audience : null,
    })),
  };
}

/** Each Goal as it stands. Whether it was pursued is told with the roll, which may have been private. */
const goalsNow = (): ChronicleSection => ({
  title: t("Told.goals"),
  lines: party("skills")
    .filter(isCharacter)
    .filter(({ system }) => system.goal)
    .map((actor) => ({
      lead: `${nameOf(actor)}:`,
      text: asSentence(actor.system.goal),
      audience: null,
    })),
});

export const SKILL_SESSION: SessionRules<Character> = {
  // Each character ends a game session with one more Legend Die (P12).
  changes: () => [add("legendDice", 1)],
  chronicle: (session) => [declaredIn(session), goalsNow()],
};
