// The command behind a weapon's row and `api.attack`: it asks for targets, range and tactics, and then posts.
import { targeted } from "../../../core/actors/at-hand.ts";
import { requireActor, type ActorLike } from "../../../core/actors/rights.ts";
import { requireHeld, wantedItem, type ItemLike } from "../../../core/forms/arguments.ts";
import { MOST_LISTED, withDefaults, type Posted } from "../../../core/forms/choose.ts";
import { warn } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { idsOf } from "../../../core/rules/common.ts";
import { list, oneOf } from "../../../core/rules/input.ts";
import { throwBlast } from "../blasts/dialog.ts";
import { astralAttack, mustStrikeAstrally } from "../magic/astral/attack.ts";
import { requirePlane } from "../magic/astral/planes.ts";
import { canIntercept } from "../rules/maneuvers.ts";
import { FIRING_MODES, hasFiringMode } from "../rules/weapons.ts";
import { ownedRunner, type Runner } from "../runner/model.ts";
import { chooseTest, testForm, type TestOptions } from "../tests/choose.ts";
import { requireControl } from "../vehicles/control.ts";
import { attackDialog, type AttackForm } from "./attack-dialog.ts";
import { postAttack } from "./post.ts";
import { measure } from "./range.ts";
import { tactics, type AttackChoices } from "./tactics.ts";
import { weaponPool } from "./weapon-pool.ts";

export interface AttackOptions extends TestOptions, Partial<Omit<AttackChoices, "targets">> {
  /** By default the user's targets; an empty list for none. */
  targets?: ActorLike[] | Set<ActorLike>;
  target?: ActorLike;
  /** For a blast with no map: the metres of each of `targets` from the first, which is the aim. */
  distances?: number[];
}

export function requireWeapon(actor: Runner, given: ItemLike): ItemOf<"weapon"> {
  return requireHeld(actor, "weapon", wantedItem("weapon", actor, given));
}

function targetsOf(actor: Runner, { targets, target }: AttackOptions): string[] {
  const usual = target ? [target] : targeted("pools").filter(({ uuid }) => uuid !== actor.uuid);
  // `game.user.targets` is a Set.
  const given = targets instanceof Set ? [...targets] : (targets ?? usual);
  return list("targets", given, MOST_LISTED).map((one) => requireActor(one).uuid);
}

/** Attacks with a weapon. Each target then defends from the card, and one who is hit soaks (S13). */
export async function attack(who: ActorLike, wanted: ItemLike, options: AttackOptions = {}): Posted {
  const actor = ownedRunner(who);
  const weapon = requireWeapon(actor, wanted);
  requireControl(actor);
  const targets = targetsOf(actor, options);
  if (mustStrikeAstrally(actor, weapon, targets))
    return astralAttack(actor, { ...options, focus: weapon, target: targets[0] ?? "" });
  requirePlane("physical", weapon.name, actor);
  const { range, warning } = measure(actor, weapon, targets);
  const fitting = idsOf(FIRING_MODES).find(
    (id) => hasFiringMode(weapon.system, id) && FIRING_MODES[id].targets >= targets.length,
  );
  const usual: Omit<AttackChoices, "targets"> = Object.assign(
    {},
    ...tactics().map((tactic) => tactic.defaults?.(actor, weapon)),
    {
      range: options.intercept && !canIntercept(range) ? "close" : range,
      firingMode: fitting ?? "single",
      enlargements: 0,
      overspend: false,
      // Only a dialog can show that this costs a Minor, so a macro must ask for it.
      multiple: !fitting && options.dialog !== false,
    },
  );
  const values: AttackForm = {
    ...testForm(actor, { foe: targets[0], ...weaponPool(actor, weapon), ...options }),
    ...withDefaults(usual, options),
    targets,
    target: "",
    measured: range,
  };
  oneOf("firingMode", values.firingMode, idsOf(FIRING_MODES));
  if (weapon.system.blast.radius) return throwBlast(actor, weapon, values, options);
  const chosen = await chooseTest(attackDialog(actor, weapon, targets), values, options, "attack");
  if (chosen && warning && options.dialog === false && !options.range) warn(warning);
  return chosen && postAttack(ownedRunner(actor), weapon, chosen, chosen.mode);
}
