// What a spell's card stores. cast.ts writes these facts, and card.ts and consequences.ts read them.
import { someoneFields } from "../../../../core/cards/card.ts";
import {
  booleanField,
  groupField,
  integerField,
  listField,
  optionalIntegerField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { modifierField } from "../../../../core/items/model.ts";
import { answersField, type PoolThread } from "../../procedures/facts.ts";
import { drainFields } from "../../drain/facts.ts";
import type { SpellOutcome } from "../rules/spell-procedure.ts";
import { spellFields } from "./model.ts";

export const spellFacts = () => ({
  ...drainFields(),
  spell: groupField({
    ...spellFields(),
    name: textField(),
    img: textField(),
    /** Its description as plain text, where the table must judge what its net hits do. */
    means: textField(),
    rules: listField(modifierField()),
  }),
  /** The rolls of the vehicles among its subjects. */
  answers: answersField(),
  amp: integerField(),
  /** In metres; 0 for a spell with no area. */
  radius: integerField(),
  rating: integerField(),
  damage: integerField(),
  thresholds: listField(integerField()),
  /** It may heal wounds that magic has been tried on. */
  anyway: booleanField(),
  /** The hidden tokens in an attack's area. They get a card of their own, whose `carried` is set. */
  unseen: listField(groupField(someoneFields())),
  carried: optionalIntegerField(),
});

export type SpellThread = PoolThread<"spell", SpellOutcome>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    spell: FactsOf<typeof spellFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    spell: SpellThread;
  }
}
