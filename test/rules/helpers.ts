import fc from "fast-check";
import { InputError } from "../../src/rules/index.ts";

/** The InputError that a call throws, or undefined if it accepts its input. Any other error fails the test. */
export function refusal(call) {
  try {
    call();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** A seeded property. The mutation test needs only to know that one fails, so it does not shrink the example. */
export function forAll(arbitraries, check, numRuns = 100) {
  const endOnFailure = Boolean(process.env.STRYKER_MUTATOR_WORKER);
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 6, numRuns, endOnFailure },
  );
}

/** A list, with the same list in another order. */
export const withShuffle = (lists) =>
  lists.chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));
