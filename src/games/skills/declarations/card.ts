// What a card shows of the fact or the person that it established, and the button that records one (P5).
import { actsFor } from "../../../core/actors/rights.ts";
import type { CardKind } from "../../../core/cards/kinds.ts";
import { button, type CardView } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import { declare } from "./commands.ts";
import { successOf } from "./source.ts";
import { declarationAt, isShown, mayChange } from "./store.ts";
import { openDeclarations } from "./window.ts";
import { declarationText } from "./words.ts";

export function withDeclaration(thread: CardThread, view: CardView): CardView {
  const { aspect } = successOf(thread) ?? {};
  if (aspect === undefined || aspect === "doing") return view;
  const { passages = [], buttons = [], links = [] } = view;
  const stored = declarationAt(thread.root.id);
  if (stored && isShown(stored))
    return {
      ...view,
      passages: [
        ...passages,
        {
          label: t(stored.person ? "Declare.contact" : "Declare.established"),
          text: declarationText(stored),
        },
      ],
      links: withoutBlanks([
        mayChange(stored) && button("declare", {}, { label: t("Declare.rewrite") }),
        button("declarations", {}, { label: t("Declare.list") }),
        ...links,
      ]),
    };
  // The GM has recorded one in secret, before the roll was revealed.
  if (stored?.person || stored?.text) return view;
  // A roll with no aspect can declare too, by a macro or from the list, but its card stays plain.
  if (!aspect || !actsFor(thread.root.facts.actor)) return view;
  const label = t(aspect === "contacting" ? "Declare.recordPerson" : "Declare.recordFact");
  return { ...view, buttons: [...buttons, button("declare", {}, { label })] };
}

export const DECLARATION_BUTTONS: CardKind["buttons"] = {
  declare: ({ message }) => declare(message),
  declarations: () => openDeclarations(),
};
