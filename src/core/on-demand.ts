// Code that only a click needs is fetched at that click, so that every page starts with less.
import { Refusal } from "./foundry/refusal.ts";

/** A page that was open during an update asks for a file that is gone. Nothing has been done yet, so nothing is lost. */
export async function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (error) {
    console.warn(error);
    throw new Refusal("notLoaded");
  }
}

/** Stands in for a command, which `load` imports and picks. */
export const onDemand =
  <Given extends unknown[], Result>(load: () => Promise<(...given: Given) => Promise<Result>>) =>
  async (...given: Given): Promise<Result> =>
    (await fetched(load()))(...given);
