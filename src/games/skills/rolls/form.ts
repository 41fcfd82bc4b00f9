// What the dialog of a Personal Skills roll holds, and what its caller tells it.
import type { Fields } from "../../../core/forms/fields.ts";
import type { Mode } from "../../../core/foundry/modes.ts";
import type { Character } from "../character/model.ts";
import type { SkillAim } from "./odds.ts";
import type { RollContext, SkillChoices } from "./prepare.ts";

export interface SkillForm extends SkillChoices {
  /** The roller's uuid; "" for someone made up, who is called `name`. */
  actor: string;
  name: string;
  mode: Mode;
  /** These two are uuids, or "". */
  setupFor: string;
  opponent: string;
  /** Pay for the Trick, and do not roll (P13). */
  pay: boolean;
  /** The dialog's list of skills and Tricks: an item's id, or "" for a skill that the roller lacks. */
  pick: string;
}

/** What differs between a roll on the table, a Help, a challenge and an answer. */
export interface SkillDialog {
  title: string;
  intro?: string;
  context: RollContext;
  aim: SkillAim;
  /** Set for a reply, whose thread decides whether its dice wait for a throw. */
  isCalled?: boolean;
  /** It follows from no card, though the GM may be waiting for just this roll. */
  isUnprompted?: boolean;
  /** Those who could roll, if there is a choice. */
  rollers?: readonly Character[];
  /** Those who could roll the Execution, if this can be a Setup. */
  executors?: readonly Actor[];
  /** Fields that the GM or the click has already decided. */
  fixed?: readonly string[];
  /** What a GM asked for. Only a Trick can stand in for it. */
  asked?: Pick<SkillChoices, "skill" | "category" | "unskilled">;
  /** Skills' Categories by name, from the compendiums. */
  known?: ReadonlyMap<string, string>;
  first?(values: SkillForm): Fields;
  /** Runs when the world changes under the open dialog, and refuses if the roll can no longer be made. */
  refresh?(values: SkillForm): void;
  check?(values: SkillForm): void;
}

/** Nobody could step in on a blind roll, and its roller could not throw it. */
export const mayCall = ({ pay, mode }: SkillForm, { isCalled }: SkillDialog): boolean =>
  isCalled === undefined && !pay && mode !== "blind";

/** Whether the dice of this roll wait until helpers have stepped in (P20). */
export const isCall = (values: SkillForm, dialog: SkillDialog): boolean =>
  dialog.isCalled ?? (values.helpFirst && mayCall(values, dialog));
