/** Characters and rolls for the journeys of Personal Skills. */
import type { Seat } from "../../support/index.ts";
import { call, NOW } from "./common.ts";

export const skill = (name: string, category: string) => ({ name, type: "skill", system: { category } });
export const trick = (name: string, system = {}) => ({ name, type: "trick", system });
export const flaw = (name: string) => ({ name, type: "flaw" });

const CONDITIONS = {
  Angry: { severity: "minor", categories: ["social"], leadsTo: "distraught" },
  Winded: { severity: "minor", categories: ["athletics", "combat"], leadsTo: "injured" },
  Injured: { severity: "major" },
  Distraught: { severity: "major" },
};

export const condition = (name: keyof typeof CONDITIONS) => ({
  name,
  type: "condition",
  system: { status: name.toLowerCase(), ...CONDITIONS[name] },
});

export interface Extras {
  name?: string;
  type?: "character" | "npc";
  legendDice?: number;
  /** Further items. */
  items?: object[];
  system?: object;
}

/** Kit, with Lockpicking, Climbing and Haggling, the Trick Vanish, the Flaw Reckless, and a Goal. */
export function character({ name = "Kit", type = "character", legendDice = 0, items = [], system }: Extras = {}) {
  return {
    name,
    type,
    system: { goal: "Find my sister", legendDice: { value: legendDice }, ...system },
    items: [
      skill("Lockpicking", "investigation"),
      skill("Climbing", "athletics"),
      skill("Haggling", "social"),
      trick("Vanish"),
      flaw("Reckless"),
      ...items,
    ].map((item, index) => ({ sort: (index + 1) * 100_000, ...item })),
  };
}

/** Rolls Lockpicking, or the skill in the options, with these dice and no dialog. Resolves to the card's id. */
export async function roll(seat: Seat, actor: string, dice: number[], options = {}): Promise<string> {
  await seat.forceDice(...dice);
  return call(seat, "rollSkill", actor, { skill: "Lockpicking", ...NOW, ...options });
}

export const legendDice = (seat: Seat, actor: string): Promise<number> =>
  seat.read(actor, "system.legendDice.value");
