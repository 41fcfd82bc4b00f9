// What the card of a skill roll stores, and the fields that other Personal Skills cards share with it.
import { facesField, someoneFields } from "../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  signedField,
  textField,
} from "../../../core/foundry/fields.ts";
import { worded } from "../../../core/foundry/language.ts";
import type { Label } from "../../../core/ledger/rules/receipt.ts";
import type { Thread } from "../../../core/threads/rules/fold.ts";
import type { CardThread } from "../../../core/threads/thread.ts";
import type { Throw } from "../rules/call.ts";
import type { Help, SkillClaim, SkillRoll, SkillState } from "../rules/skill-thread.ts";

export const taskFields = () => ({ task: textField(), intent: textField() });

/** Who rolls the Execution, if this is a Setup (P21). */
export const setupFields = () => ({ setupFor: groupField(someoneFields()) });

export const skillRollField = () =>
  groupField({
    ...taskFields(),
    skill: textField(),
    category: textField(),
    trick: textField(),
    trickText: textField(),
    skilled: booleanField(),
    sources: listField(groupField({ kind: textField(), name: textField(), by: signedField() })),
    majors: integerField(),
    dice: facesField(),
    aspect: textField(),
    goal: textField(),
    longShot: booleanField(),
  });

/** `places` is how many may help. */
export const skillFacts = () => ({ roll: skillRollField(), places: integerField(), ...setupFields() });

export type SkillThread = CardThread<"skill", Thread<SkillState, Help | Throw, SkillClaim>>;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    skill: FactsOf<typeof skillFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    skill: SkillThread;
  }
}

/** What a card with one skill roll says that it rolled. */
export const skillRolled = ({ roll }: { roll: SkillRoll }): { what: string; faces: number[] } => ({
  what: worded(rollLabel(roll)),
  faces: roll.dice,
});

export const rollLabel = ({ skill, trick }: Pick<SkillRoll, "skill" | "trick">): Label =>
  trick ? { key: "trick", name: trick } : { key: skill ? "named" : "unskilled", name: skill };

export const taskText = ({ task, intent }: { task: string; intent: string }): string =>
  [task, intent].filter(Boolean).join(" → ");
