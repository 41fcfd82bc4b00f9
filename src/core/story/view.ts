// The story on a card: its narration, and what its kind adds. drawing.ts hands it to templates/core/story/story.hbs.
import { button, type Button, type CardView } from "../cards/view.ts";
import { t } from "../foundry/language.ts";
import type { CardThread } from "../threads/thread.ts";
import { cardToNarrateOn, mayRewrite, narrationOf } from "./narration.ts";

declare module "../cards/view.ts" {
  interface CardView {
    /** Words that belong to the story and not to the dice, such as a Trick's text, each under an optional label. */
    passages?: { label?: string; text: string }[];
    /** Ways to begin the narration. They are offered until this user has written theirs. */
    openings?: { label: string; ideas: { label: string; text: string }[]; links: Button[] };
  }
}

export interface StoryView {
  passages: NonNullable<CardView["passages"]>;
  /** `user` is the writer's id, if this user may rewrite the line. */
  lines: { text: string; by: string; user: string | false }[];
  openings?: CardView["openings"];
}

/** The context of the template, and the link that starts a line of narration. */
export function storyOf(
  thread: CardThread,
  { passages = [], openings }: CardView,
): { story?: StoryView; link?: Button } {
  if (thread.voided) return {};
  const written = narrationOf(thread);
  const mayBegin = cardToNarrateOn(thread) && !written.some(({ user }) => user === game.user.id);
  const lines = written.map((line) => ({
    text: line.text,
    by: game.users.get(line.user)?.name ?? "",
    user: mayRewrite(line) && line.user,
  }));
  const story = { passages, lines, openings: mayBegin ? openings : undefined };
  return {
    story: passages.length || lines.length || story.openings ? story : undefined,
    link: mayBegin ? button("narrate", {}, { label: t("Story.narrate") }) : undefined,
  };
}
