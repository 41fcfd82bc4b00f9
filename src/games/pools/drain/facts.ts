// What the card of any roll that is followed by Drain stores: a spell's or a summoning's, and with Fading a
// complex form's or a compiling's.
import { groupField, integerField, textField } from "../../../core/foundry/fields.ts";
import { poolRollField, procedureFields } from "../procedures/facts.ts";

const commonFields = () => ({
  ...procedureFields(),
  resists: groupField({ attribute: textField(), second: textField() }),
  /** The roll of an opposition that is no actor. It counts if the one opponent has no `actor`: see `answerIn`. */
  answer: poolRollField(),
});

export const drainFields = () => ({ ...commonFields(), magic: integerField() });
export const fadingFields = () => ({ ...commonFields(), resonance: integerField() });
