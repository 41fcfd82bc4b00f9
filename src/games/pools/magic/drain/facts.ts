// What the card of any roll that is followed by Drain stores: a spell's, a summoning's or a banishing's.
import { groupField, integerField, textField } from "../../../../core/foundry/fields.ts";
import { poolRollField, procedureFields } from "../../procedures/facts.ts";

export const drainFields = () => ({
  ...procedureFields(),
  resists: groupField({ attribute: textField(), second: textField() }),
  magic: integerField(),
  /** The roll of an opposition that is no actor. It counts if the one opponent has no `actor`: see `answerIn`. */
  answer: poolRollField(),
});
