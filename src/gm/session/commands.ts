// The command and the dialog that end a game session, for the desk and for macros. ending.ts makes the writes.
import { party } from "../../core/actors/at-hand.ts";
import { nameOf, type OurActor } from "../../core/actors/model.ts";
import { requireGm } from "../../core/actors/rights.ts";
import { askUnlessSkipped, type Asking, type Posted } from "../../core/forms/choose.ts";
import { field } from "../../core/forms/common-fields.ts";
import type { FormField } from "../../core/forms/fields.ts";
import type { Question } from "../../core/forms/question.ts";
import { t } from "../../core/foundry/language.ts";
import { Refusal, warn } from "../../core/foundry/refusal.ts";
import { gameOf } from "../../core/games.ts";
import { apply } from "../../core/ledger/apply.ts";
import { describeChanges, gainText } from "../../core/ledger/describe.ts";
import { foresee } from "../../core/ledger/receipts.ts";
import { withoutBlanks } from "../../core/rules/common.ts";
import { flag } from "../../core/rules/input.ts";
import { settings } from "../../core/settings.ts";
import { mayRead } from "../../core/threads/audience.ts";
import { rootsOfSession } from "../../core/threads/card-index.ts";
import { messageAt } from "../../core/threads/lookup.ts";
import { openAmong, type OpenCard } from "../open-cards.ts";
import { closeSession, gainsOf, justEnded } from "./ending.ts";

/** What ending the game session gives one member of the party, and what they have gained in it. */
function gainsList(actor: OurActor): { title: string; items: string[] } {
  const now = describeChanges(foresee(actor, gameOf(actor).session.changes(actor)).movements);
  const earlier = gainsOf(actor)
    .filter(({ audience }) => mayRead(audience))
    .map(gainText);
  const items = withoutBlanks([
    now.length && t("Dialog.gainsNow", { gains: now.join(", ") }),
    earlier.length && t("Dialog.gainedEarlier", { gains: earlier.join(", ") }),
  ]);
  return { title: nameOf(actor), items: items.length ? items : [t("Card.nothingNew")] };
}

interface Ending {
  force: boolean;
  number: number;
  /** The GM's own ticks, by the cards' ids. */
  ticks: Record<string, boolean>;
}

const openIn = ({ number }: Ending): OpenCard[] => openAmong(rootsOfSession(number));

/** Applying a blind roll reveals it, so that is never done unasked. */
const toApply = (ending: Ending, byDefault: boolean): string[] =>
  openIn(ending)
    .filter(({ id, does, isBlind }) => does && (ending.ticks[id] ?? (byDefault && !isBlind)))
    .map(({ id }) => id);

function pendingField(ending: Ending, byDefault: boolean): FormField | 0 {
  const options = openIn(ending)
    .filter(({ does }) => does)
    .map(({ id, what, does, isBlind }) => ({
      value: id,
      label: what,
      hint: isBlind ? t("Chronicle.reveals", { does }) : does,
    }));
  return options.length && field("checks", "pending", { options, value: toApply(ending, byDefault) });
}

export interface EndOptions extends Asking {
  /** Straight after the last game session ended, nothing is done without this. */
  force?: boolean;
  /** Applies the game session's pending cards first. The dialog ticks them, unless this is false. */
  applyPending?: boolean;
}

/** Ends the game session, and writes its chronicle. */
export async function endSession(options: EndOptions = {}): Posted {
  requireGm();
  const applies = flag("applyPending", options.applyPending ?? options.dialog !== false);
  const question: Question<Ending> = {
    title: t("Button.endSession"),
    refresh(values) {
      // Another GM has ended it meanwhile, and a tick for that one does not count for the next.
      const number = settings.session.get();
      if (number !== values.number) Object.assign(values, { number, force: false });
    },
    intro: ({ number }) => `${t("Dialog.endSession", { number })} ${t("Chronicle.willBeWritten")}`,
    confirm: () => t("Button.endSession"),
    fields: (values) => [
      pendingField(values, applies),
      justEnded() && field("checkbox", "force", { label: t("Field.endAnyway") }),
    ],
    adjust(values, changed) {
      const ticked: unknown = Reflect.get(values, changed);
      if (Array.isArray(ticked))
        values.ticks = Object.fromEntries(
          openIn(values).flatMap(({ id, does }) => (does ? [[id, ticked.includes(id)]] : [])),
        );
    },
    preview: (values) => ({
      lists: party().map(gainsList),
      warnings: withoutBlanks([
        ...openIn(values).map(
          ({ id, what, who, does, isUnfinished }) =>
            (isUnfinished || !does) && { text: `${what}. ${who}`, card: id },
        ),
        justEnded() && { text: t("Refusal.justEnded") },
      ]),
    }),
    check({ force }) {
      if (justEnded() && !force) throw new Refusal("justEnded");
    },
  };
  if (justEnded() && !options.force && options.dialog === false) return warn(t("Refusal.justEnded")) ?? null;
  const values = { force: options.force ?? false, number: settings.session.get(), ticks: {} };
  const chosen = await askUnlessSkipped(question, values, options);
  if (!chosen) return null;
  // Oldest first, as the table would have. If one is refused, the game session goes on.
  for (const id of toApply(chosen, applies)) await apply(messageAt(id));
  return closeSession(chosen.number);
}
