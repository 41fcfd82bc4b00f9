// From a macro's options to a pool's choices, by way of its dialog. Every command that rolls a pool uses this.
import type { ActorLike } from "../../../core/actors/rights.ts";
import { wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import {
  askUnlessSkipped,
  mayRoll,
  modeOf,
  uuidOf,
  withDefaults,
  type Asking,
} from "../../../core/forms/choose.ts";
import { confirmBurn } from "../edge/confirm-burn.ts";
import { ownedRunner, runnerOf, type Runner } from "../runner/model.ts";
import { isVehicle } from "../vehicles/ties.ts";
import { testQuestion, type TestDialog, type TestForm } from "./dialog.ts";
import { poolChoiceOf, TEST_DEFAULTS, type TestChoices } from "./prepare.ts";

export interface TestOptions extends Partial<Omit<TestChoices, "foe" | "specialty">>, Asking {
  /** "specialisation" or "expertise". It is loose so that a card's stored choice can be rolled again. */
  specialty?: string;
  /** Another word for `test`. */
  skill?: string;
  foe?: ActorLike;
  /** For an opponent made up on the spot. */
  name?: string;
}

export function testForm(actor: Runner | null, options: TestOptions): TestForm {
  const given = withDefaults(
    { ...TEST_DEFAULTS, name: "" },
    { ...options, test: options.test ?? options.skill, foe: uuidOf(options.foe) },
  );
  given.without = given.without.map((gear: ItemLike) => wantedItem("without", actor, gear));
  const { test, attribute, second } = poolChoiceOf(given);
  return {
    ...given,
    test,
    attribute,
    second,
    specialty:
      options.specialty === undefined && isVehicle(actor) ? actor.system.specialtyOn(test) : given.specialty,
    boost: given.boost ?? "",
    actor: actor?.uuid ?? "",
    mode: modeOf(options),
  };
}

/** Asks in the dialog, unless the options skip it. Null if a hook forbids the roll, or the user backs out. */
export async function chooseTest<V extends TestForm>(
  dialog: TestDialog<V>,
  values: V,
  options: Asking,
  kind: string,
): Promise<V | null> {
  if (!mayRoll(runnerOf(values), values, kind)) return null;
  const chosen = await askUnlessSkipped(testQuestion(dialog), values, options);
  const burning = chosen?.method === "smackdown" && options.dialog !== false;
  return burning && !(await confirmBurn(ownedRunner(chosen.actor), "smackdown")) ? null : chosen;
}

/** The dialog's fields that say which pool is rolled. */
export const POOL_FIELDS = ["test", "attribute", "second", "dice"];
