// What a declaration stores: a fact that a roll to know or notice established, or a person whom one contacted (P5).
import {
  booleanField,
  groupField,
  integerField,
  listField,
  mapField,
  numberField,
  textField,
  type ValuesOf,
} from "../../../core/foundry/fields.ts";

const declarationFields = () => ({
  /** The contact's name. A fact has none. */
  person: textField(),
  /** The fact, or what is known of the person. A declaration with neither has been removed. */
  text: textField(),
  /** The character who declared it, and the skill or Trick that did. */
  by: textField(),
  skill: textField(),
  session: integerField(),
  time: numberField(0),
  /** It came from a private roll, and only these users may read it. */
  secret: booleanField(),
  audience: listField(textField()),
  /** Its card was taken back, or lost the Help that made it a Success. */
  overturned: booleanField(),
  /** A duplicated character holds a copy, and the one with the higher revision counts. */
  revision: integerField(),
});

export type Declaration = ValuesOf<ReturnType<typeof declarationFields>>;

/** By the id of the card that each came from, or by an id of its own. */
export const declarationsField = () => mapField(groupField(declarationFields()));
