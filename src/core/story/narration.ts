// Lines of narration on a card: reading them, and the command that writes one. Each user has one line on a thread. It
// is kept on a message that they may write on, so it needs no GM online and shares the thread's privacy.
import { actsFor } from "../actors/rights.ts";
import { updateCard, type Card } from "../cards/card.ts";
import { kindOf } from "../cards/kinds.ts";
import { userText } from "../forms/arguments.ts";
import { askAndSave, type Asking } from "../forms/choose.ts";
import { field } from "../forms/common-fields.ts";
import { t } from "../foundry/language.ts";
import { Refusal } from "../foundry/refusal.ts";
import { compareText } from "../rules/common.ts";
import { settings } from "../settings.ts";
import { requireThread } from "../threads/lookup.ts";
import type { CardThread } from "../threads/thread.ts";

export interface NarrationLine {
  /** The card that keeps it, and the id of the user who wrote it. */
  card: Card;
  user: string;
  text: string;
  place: number;
}

/** In the order in which they were first written. */
export const narrationOf = ({ root, replies }: CardThread): NarrationLine[] =>
  [root, ...replies]
    .flatMap((card) => Object.entries(card.facts.narration).map(([user, line]) => ({ card, user, ...line })))
    .filter(({ text }) => text)
    .sort((a, b) => a.place - b.place || compareText(a.user, b.user));

/** Where this user's line would go: a GM's on the root, and a player's on their own first roll in the thread. */
export const cardToNarrateOn = ({ root, replies, refused }: CardThread): Card | undefined =>
  game.user.isGM
    ? root
    : [root, ...replies].find(
        ({ id, message, facts }) => message.isAuthor && !refused.has(id) && actsFor(facts.actor),
      );

export const mayRewrite = ({ user, card }: NarrationLine): boolean =>
  game.user.isGM || (user === game.user.id && card.message.isAuthor);

export interface NarrationOptions extends Asking {
  /** The line, or what the dialog starts with. A blank one removes it. */
  text?: string;
  /** The id of the user whose line a GM rewrites. */
  user?: string;
}

/** The line that is to be written, as it stands. */
function lineToWrite(message: ChatMessage, user: string): NarrationLine {
  const thread = requireThread(message);
  if (thread.voided) throw new Refusal("void");
  const lines = narrationOf(thread);
  const written = lines.find((line) => line.user === user);
  if (written && mayRewrite(written)) return written;
  const card = user === game.user.id && cardToNarrateOn(thread);
  if (!card) throw new Refusal("notNarrator");
  return { card, user, text: "", place: (lines.at(-1)?.place ?? 0) + 1 };
}

/** Adds, rewrites or removes a line of narration on any card. Resolves to false if the dialog is closed. */
export async function narrate(message: ChatMessage, options: NarrationOptions = {}): Promise<boolean> {
  const { root } = requireThread(message);
  const user = userText("user", options.user ?? game.user.id);
  const before = lineToWrite(root.message, user).text;
  // An earlier game session's page is written already.
  const hint = root.facts.session === settings.session.get() ? t("Story.narrationHint") : "";
  const question = {
    title: t("Story.narration"),
    game: kindOf(root).game,
    focus: "narration",
    confirm: ({ narration }: { narration: string }) =>
      t(before && !narration.trim() ? "Story.remove" : "Story.save"),
    refresh: () => void lineToWrite(root.message, user),
    fields: () => [field("textarea", "narration", { label: t("Story.prompt"), isLine: true, hint })],
    check: ({ narration }: { narration: string }) => void userText("narration", narration),
  };
  const values = { narration: userText("narration", options.text ?? before) };
  return askAndSave(question, values, options, ({ narration }) => {
    const { card, place } = lineToWrite(root.message, user);
    return updateCard(card, { "system.narration": { [user]: { text: narration.trim(), place } } });
  });
}
