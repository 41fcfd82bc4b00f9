// What a complex form's card stores. prepare.ts writes these facts, and form-card.ts and effects.ts read them.
import {
  groupField,
  integerField,
  optionalIntegerField,
  textField,
} from "../../../../core/foundry/fields.ts";
import { fadingFields } from "../../drain/facts.ts";
import type { PoolThread } from "../../procedures/facts.ts";
import { targetFields } from "../actions/facts.ts";
import { exposureField } from "../persona/harm.ts";
import type { Threaded } from "../rules/forms.ts";
import { formFields } from "./form-model.ts";

export const threadingFacts = () => ({
  ...fadingFields(),
  form: groupField({
    ...formFields(),
    name: textField(),
    img: textField(),
    /** Its description as plain text, where the table must judge what its net hits do. */
    means: textField(),
  }),
  target: groupField(targetFields()),
  defense: groupField({ attribute: textField(), second: textField() }),
  most: optionalIntegerField(),
  /** What a Virtual Machine adds to the target's damage. */
  extraBoxes: integerField(),
  /** The file that an Editor opens, any data bomb on it, and how the threader stood to take that. */
  file: groupField({ id: textField(), name: textField() }),
  bomb: groupField({ rating: integerField(), id: textField() }),
  exposure: exposureField(),
});

export type ThreadingThread = PoolThread<"threading", Threaded>;

declare module "../../../../core/cards/card.ts" {
  interface CardFacts {
    threading: FactsOf<typeof threadingFacts>;
  }
}

declare module "../../../../core/threads/thread.ts" {
  interface Threads {
    threading: ThreadingThread;
  }
}
