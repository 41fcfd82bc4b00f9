// The tactics that are actions (C2), and those of cover (C3) and of the environment (C5). tactics.ts lists them.
import { nameOf } from "../../../core/actors/model.ts";
import { field, select } from "../../../core/forms/common-fields.ts";
import { optionsOf, type FormField } from "../../../core/forms/fields.ts";
import { listed, t } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { termLine, type Modifier } from "../../../core/modifiers/rules/gather.ts";
import { amountText } from "../../../core/modifiers/words.ts";
import { oneOf } from "../../../core/rules/input.ts";
import { CALLED_SHOTS, canIntercept, TACTICS } from "../rules/maneuvers.ts";
import { statusRules } from "../rules/statuses.ts";
import { ATTACK_SIDES, FIRING_MODES, isMelee } from "../rules/weapons.ts";
import type { Runner } from "../runner/model.ts";
import { POOL_MODIFIERS } from "../runner/modifiers.ts";
import { inflict, levelOf, lift } from "../statuses/changes.ts";
import { isRepeat, nextAim } from "./actions.ts";
import type { AttackChoices, Tactic } from "./tactics.ts";

declare module "./tactics.ts" {
  interface AttackChoices {
    /** Take Aim just before the attack. Aim from earlier counts without it. */
    aim: boolean;
    callShot: boolean;
    /** Multiple Attacks: each target gets a roll of its own, with a share of the pool. */
    multiple: boolean;
    intercept: boolean;
    /** The side that can see when the other cannot: "attacker", "defender" or "". */
    favours: string;
  }
}

/** The tick for one Minor action, which says what it would do. */
const tick = (name: string, action: string, does: string, rest?: Partial<FormField>): FormField =>
  field("checkbox", name, { label: t(`Action.${action}`), hint: does, half: true, ...rest });

const inWords = (modifiers: readonly Modifier[]): string =>
  listed(modifiers.filter(({ value }) => value).map((modifier) => amountText(modifier, POOL_MODIFIERS)));

/** What one more round of aim adds to the aim that is held. */
const aimLines = (actor: Runner): Modifier[] =>
  statusRules({ id: "aiming", level: nextAim(actor) - levelOf(actor, "aiming") }).map(({ target, value }) =>
    termLine(target, "Action.takeAim", value),
  );

export const AIM: Tactic = {
  defaults: () => ({ aim: false }),
  fields: ({ actor, weapon, choices }) => [
    (choices.aim || (!isMelee(weapon.system) && !isRepeat(actor, "takeAim") && aimLines(actor).length > 0)) &&
      tick("aim", "takeAim", inWords(aimLines(actor))),
  ],
  effect({ actor, weapon, choices: { aim } }) {
    const level = levelOf(actor, "aiming");
    if (aim && isMelee(weapon.system))
      throw new Refusal("noHelp", { name: nameOf(actor), action: t("Action.takeAim") });
    if (aim && isRepeat(actor, "takeAim")) throw new Refusal("aimed", { name: nameOf(actor) });
    // A ranged attack uses the aim up. Any other only keeps it from lapsing.
    const after = isMelee(weapon.system) ? inflict(actor, "aiming", { level }) : [lift(actor, "aiming")];
    return { changes: level ? after : [], ...(aim && { actions: ["takeAim"], modifiers: aimLines(actor) }) };
  },
};

/** An Edge action that calls the shot takes the plain one's place. */
const shotOf = (boost: string): string => (boost && CALLED_SHOTS[boost] ? boost : "callShot");
const shotName = (shot: string): string => `${shot === "callShot" ? "Action" : "Boost"}.${shot}`;
const shotLines = (shot: string): Modifier[] =>
  Object.entries(CALLED_SHOTS[shot] ?? {}).map(([target, value]) => termLine(target, shotName(shot), value));

export const CALLED_SHOT: Tactic = {
  defaults: () => ({ callShot: false }),
  fields: ({ choices: { boost } }) => [
    shotOf(boost) === "callShot" && tick("callShot", "callShot", inWords(shotLines("callShot"))),
  ],
  effect({ choices: { callShot, boost } }) {
    const shot = shotOf(boost);
    return (
      (callShot || shot !== "callShot") && {
        actions: ["callShot"],
        modifiers: shotLines(shot),
        named: shotName(shot),
      }
    );
  },
};

/** A burst at several targets keeps its single roll (S17). */
const hasOneTarget = ({ firingMode }: AttackChoices): boolean => FIRING_MODES[firingMode].targets === 1;

export const MULTIPLE_ATTACKS: Tactic = {
  defaults: () => ({ multiple: false }),
  fields: ({ choices }) => [
    hasOneTarget(choices) && tick("multiple", "multipleAttacks", t("Tactic.multiple")),
  ],
  effect: ({ choices }) =>
    choices.multiple &&
    hasOneTarget(choices) &&
    new Set(choices.targets).size > 1 && {
      actions: ["multipleAttacks"],
      facts: ["multiple"],
      named: "Action.multipleAttacks",
    },
};

/** Leaning out and ducking back takes a Minor, as taking the cover did. */
export const FROM_COVER: Tactic = {
  effect: ({ actor, choices: { boost } }) =>
    levelOf(actor, "cover") > 0 && {
      actions: boost === "fireFromCover" ? [] : Array<string>(TACTICS.fromCover.minors).fill("takeCover"),
      facts: ["inCover"],
      card: { forfeitsEdge: !TACTICS.fromCover.earnsEdge },
    },
};

export const SIGHT: Tactic = {
  defaults: () => ({ favours: "" }),
  fields: () => [
    select("favours", optionsOf("Favours", ATTACK_SIDES, t("Favours.neither")), {
      hint: t("Tactic.favours"),
      more: true,
    }),
  ],
  effect: ({ choices }) => ({ card: { favours: oneOf("favours", choices.favours, ["", ...ATTACK_SIDES]) } }),
};

export const INTERCEPT: Tactic = {
  defaults: () => ({ intercept: false }),
  fields: () => [tick("intercept", "intercept", t("Tactic.intercept"), { half: false, more: true })],
  effect({ choices: { intercept, range } }) {
    if (intercept && !canIntercept(range))
      throw new Refusal("interceptsWithin", { range: t(`Range.${TACTICS.intercept.within}`) });
    return intercept && { actions: ["intercept"], named: "Action.intercept" };
  },
};
