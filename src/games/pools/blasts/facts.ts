// What a blast's card stores, and the words for its charge. throw.ts writes these facts, and card.ts reads them.
import { facesField, someoneFields } from "../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  mapField,
  numberField,
  textField,
} from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { withoutBlanks } from "../../../core/rules/common.ts";
import { damageText } from "../combat/facts.ts";
import { procedureFields, type PoolThread } from "../procedures/facts.ts";
import type { Caught } from "../rules/blasts.ts";
import { ruleOf } from "../rules/statuses.ts";
import { RANGES } from "../rules/weapons.ts";
import { statusName } from "../statuses/words.ts";
import { blastFields } from "./fields.ts";

/** The farthest that a distance can be typed. */
export const MOST_METRES = 999;

const spotFields = () => ({
  x: numberField(0),
  y: numberField(0),
  z: numberField(0),
  spread: numberField(0),
});

export const blastFacts = () => ({
  ...procedureFields(),
  weapon: textField(),
  /** The name of whom it was thrown at. */
  aim: textField(),
  charge: groupField({ ...blastFields(), groundZero: integerField() }),
  stun: booleanField(),
  element: textField(),
  scatter: groupField({ faces: facesField(), direction: integerField() }),
  places: listField(groupField(spotFields())),
  corrected: mapField(integerField()),
  /** The hidden tokens near it. They are no part of this thread, so that nothing in it can give them away. */
  unseen: listField(groupField({ ...someoneFields(), ...spotFields() })),
  isUnseen: booleanField(),
});

export type BlastThread = PoolThread<"blast", Caught[]>;
export type Blast = Pick<BlastThread["root"]["facts"], "charge" | "stun">;

declare module "../../../core/cards/card.ts" {
  interface CardFacts {
    blast: FactsOf<typeof blastFacts>;
  }
}

declare module "../../../core/threads/thread.ts" {
  interface Threads {
    blast: BlastThread;
  }
}

export const metresText = (metres: number): string =>
  metres ? t("Tactic.metres", { metres }) : t("Zone.groundZero");

/** The statuses that it leaves on everyone in it. */
const statusNames = ({ statuses, level }: Blast["charge"]): string[] =>
  statuses.map((id) => statusName({ id, level: Math.min(level, ruleOf(id).levels ?? 1) }));

/** "16 Physical at ground zero, 12 to 3 m, 8 to 20 m", and any statuses. */
export function chargeText({ charge, stun }: Blast): string {
  const { groundZero, close, near, radius } = charge;
  const reach = Math.min(RANGES.close, radius);
  const damage = withoutBlanks([
    t("Blast.atGroundZero", { damage: damageText(groundZero, stun) }),
    t("Blast.upTo", { what: close, metres: reach }),
    radius > reach && t("Blast.upTo", { what: near, metres: radius }),
  ]);
  const statuses = statusNames(charge).join(", ");
  const harms = groundZero + close + near > 0;
  return harms
    ? withoutBlanks([damage.join(", "), statuses]).join(" · ")
    : t("Blast.upTo", { what: statuses || t("Blast.harmless"), metres: radius });
}
