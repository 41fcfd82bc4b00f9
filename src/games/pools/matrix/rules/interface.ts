// The three ways to meet the Matrix: what each does to initiative, and what comes back down the line (X3, X10).
import {
  gather,
  modifierLine,
  withinLimits,
  type Modifier,
} from "../../../../core/modifiers/rules/gather.ts";
import { IN_VR } from "../../rules/modifiers.ts";
import { MOST_INITIATIVE_DICE, type RunnerFigures } from "../../rules/runner.ts";

export const INTERFACE_MODES = ["ar", "cold", "hot"] as const;
export type InterfaceMode = (typeof INTERFACE_MODES)[number];

/** The damage that biofeedback does, or "" for none. */
export type Feedback = "" | "stun" | "physical";

export const INTERFACE: Record<InterfaceMode, { dice: number; biofeedback: Feedback }> = {
  ar: { dice: 1, biofeedback: "" },
  cold: { dice: 2, biofeedback: "stun" },
  hot: { dice: 3, biofeedback: "physical" },
};

export const DUMPSHOCK = { damage: 3, minutes: 10 };

/** How long dumpshock bars Edge. */
export const shockMinutes = (willpower: number): number => Math.max(0, DUMPSHOCK.minutes - willpower);

/** The body's reflexes count for nothing in virtual reality, so only a modifier that asks for it does (ruling). */
export function initiativeInVr(
  mode: InterfaceMode,
  { intuition, dataProcessing }: Record<"intuition" | "dataProcessing", number>,
  modifiers: readonly Modifier[],
): Pick<RunnerFigures, "initiative" | "initiativeDice"> {
  const all = [
    modifierLine("initiative", "attribute", intuition, "intuition"),
    modifierLine("initiative", "attribute", dataProcessing, "dataProcessing"),
    modifierLine("initiativeDice", "term", INTERFACE[mode].dice, `Interface.${mode}`),
    ...modifiers.filter(({ when }) => when?.includes(IN_VR)),
  ];
  const situation = { facts: [IN_VR] };
  return {
    initiative: gather(all, "initiative", situation),
    initiativeDice: withinLimits(gather(all, "initiativeDice", situation), 1, MOST_INITIATIVE_DICE),
  };
}
