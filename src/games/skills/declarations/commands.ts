// The commands that record a declaration from a card or by hand, and that rewrite or remove one (P5).
import { ownActors } from "../../../core/actors/at-hand.ts";
import { userText } from "../../../core/forms/arguments.ts";
import { askAndSave, firstToAct, withDefaults, type Asking } from "../../../core/forms/choose.ts";
import { field } from "../../../core/forms/common-fields.ts";
import { optionsOf } from "../../../core/forms/fields.ts";
import type { Question } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { settings } from "../../../core/settings.ts";
import { audienceOf } from "../../../core/threads/audience.ts";
import { requireThread } from "../../../core/threads/lookup.ts";
import { ownedCharacter, type Character } from "../character/model.ts";
import { successOf } from "./source.ts";
import {
  allDeclarations,
  declarationAt,
  isShown,
  mayChange,
  writeDeclaration,
  type HeldDeclaration,
} from "./store.ts";
import { declarationText } from "./words.ts";

export interface DeclareOptions extends Asking {
  /** The fact, or what is known of the person. */
  text?: string;
  /** The name of the person who was contacted. */
  person?: string;
  /** Lets the whole table read one that came from a private roll. */
  shared?: boolean;
}

/** How many of the latest declarations the dialog shows, since a new one must not contradict them. */
const RECALLED = 3;

/** A token's actor has its base actor's id, and the declaration outlasts the token there. */
const holderFor = (actor: Character): Character => ownedCharacter(game.actors.get(actor.id ?? "") ?? actor);

const blank = (holder: Character | null): Omit<HeldDeclaration, "id"> => ({
  holder,
  person: "",
  text: "",
  by: holder?.name ?? "",
  skill: "",
  session: settings.session.get(),
  time: Date.now(),
  secret: false,
  audience: [],
  overturned: false,
  revision: -1,
});

/** `current` gives the declaration as it stands, and refuses if it can no longer be written. */
async function askAndWrite(
  current: () => HeldDeclaration,
  isContact: boolean,
  options: DeclareOptions,
): Promise<boolean> {
  const before = current();
  const given = withDefaults({ text: before.text, person: before.person, shared: !before.secret }, options);
  const values = { ...given, declared: isContact || given.person ? "person" : "fact" };
  const wordsIn = ({ declared, person, text }: typeof values): { person: string; text: string } => ({
    person: declared === "person" ? userText("person", person) : "",
    text: userText("fact", text),
  });
  const isBlank = (chosen: typeof values): boolean => !Object.values(wordsIn(chosen)).some(Boolean);
  const question: Question<typeof values> = {
    title: t("Declare.title"),
    game: "skills",
    focus: values.declared === "person" ? "person" : "text",
    confirm: ({ person, text }) =>
      t(isShown(before) && !(person + text).trim() ? "Story.remove" : "Story.save"),
    refresh: () => void current(),
    fields: ({ declared }) => [
      field("radios", "declared", { segmented: true, options: optionsOf("Declared", ["fact", "person"]) }),
      declared === "person" && field("text", "person"),
      field("textarea", "text", {
        isLine: true,
        label: t(declared === "person" ? "Declare.about" : "Declare.prompt"),
      }),
      before.secret && field("checkbox", "shared"),
    ],
    preview() {
      const latest = allDeclarations()
        .filter(({ id }) => id !== before.id)
        .slice(-RECALLED);
      return {
        lists: latest.length ? [{ title: t("Declare.latest"), items: latest.map(declarationText) }] : [],
      };
    },
    check(chosen) {
      const isNameless = chosen.declared === "person" && !wordsIn(chosen).person;
      if (isBlank(chosen) ? !isShown(before) : isNameless)
        throw new Refusal(isNameless ? "noPerson" : "noFact");
    },
  };
  return askAndSave(question, values, options, (chosen) => {
    const now = current();
    return writeDeclaration({
      ...now,
      ...wordsIn(chosen),
      secret: now.secret && !chosen.shared,
      revision: now.revision + 1,
    });
  });
}

/** The stored declaration of this id. It refuses if that is not for this user to change. */
function changeable(id: string): HeldDeclaration | undefined {
  const stored = declarationAt(id);
  const isHidden = stored && (stored.person || stored.text) && !isShown(stored);
  if (stored && (isHidden || !mayChange(stored))) throw new Refusal("notDeclarer");
  return stored;
}

function fromCard(rootId: string): HeldDeclaration {
  const thread = requireThread(rootId);
  const { id, facts, time } = thread.root;
  const success = successOf(thread);
  if (!success || success.aspect === "doing") throw new Refusal("nothingDeclared");
  const audience = audienceOf(thread.root);
  const told = { id, time, by: facts.name, skill: success.skill, session: facts.session };
  return (
    changeable(id) ?? {
      ...blank(holderFor(ownedCharacter(facts.actor))),
      ...told,
      secret: audience !== null,
      audience: [...(audience ?? [])],
    }
  );
}

/** Records what a card established, or with no card whatever the table has agreed. False if the dialog is closed. */
export async function declare(message?: ChatMessage, options: DeclareOptions = {}): Promise<boolean> {
  if (message !== undefined) {
    const thread = requireThread(message);
    return askAndWrite(() => fromCard(thread.root.id), successOf(thread)?.aspect === "contacting", options);
  }
  const id = foundry.utils.randomID();
  const holder = (): Character | null =>
    game.user.isGM ? null : holderFor(ownedCharacter(firstToAct(ownActors("skills"))));
  return askAndWrite(() => ({ ...blank(holder()), id }), false, options);
}

/** Rewrites a declaration, or removes it if it is left blank. Its card need not be in the log. */
export function rewriteDeclaration(id: string): Promise<boolean> {
  const current = (): HeldDeclaration => {
    const stored = changeable(id);
    if (!stored) throw new Refusal("notDeclarer");
    return stored;
  };
  return askAndWrite(current, false, {});
}
