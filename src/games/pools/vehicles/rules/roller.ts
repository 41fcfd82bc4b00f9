// What a vehicle rolls with, which goes by who or what drives it (V4 to V6).
import { modifierLine, termLine, type Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { byId, idsOf } from "../../../../core/rules/common.ts";
import { ATTACK_TARGETS, DICE_TARGETS } from "../../rules/modifiers.ts";
import { VEHICLE_TEST, type StandIn } from "../../rules/pool.ts";
import type { Roller } from "../../rules/runner.ts";
import type { PoolAttribute, PoolSkill } from "../../rules/tables.ts";
import { CONTROL_RIG } from "../../rules/test-procedure.ts";
import type { Autosoft, ControlMode } from "./vehicle.ts";

interface VehiclePool {
  /** The driver's skill, and its attribute by hand or by remote, and when jumped in. */
  skill: PoolSkill;
  driven: PoolAttribute;
  jumpedIn: PoolAttribute;
  autosoft: Autosoft;
  autonomous: PoolAttribute;
}

const row = (
  skill: PoolSkill,
  driven: PoolAttribute,
  jumpedIn: PoolAttribute,
  autosoft: Autosoft,
  autonomous: PoolAttribute,
): VehiclePool => ({ skill, driven, jumpedIn, autosoft, autonomous });

/** By the test that each stands in for. Engineering is that of its weapons (V4, S12). */
export const VEHICLE_POOLS = {
  piloting: row("piloting", "reaction", "intuition", "maneuvering", "pilot"),
  defense: row("piloting", "reaction", "intuition", "evasion", "pilot"),
  engineering: row("engineering", "logic", "logic", "targeting", "sensor"),
  stealth: row("stealth", "agility", "logic", "stealth", "pilot"),
  perception: row("perception", "intuition", "intuition", "clearsight", "sensor"),
};

/** Who or what is at the controls. */
export interface Controls {
  mode: ControlMode;
  /** Null while it is autonomous. */
  driver: Roller | null;
  autosofts: Record<Autosoft, number>;
  controlRig: number;
  noise: number;
}

const onVehicleTests = (modifier: Modifier): Modifier => ({
  ...modifier,
  when: [...(modifier.when ?? []), VEHICLE_TEST],
});

/** More dice, and lower thresholds (V5). */
const rigModifiers = (rating: number): Modifier[] =>
  [modifierLine("dice", CONTROL_RIG, rating), modifierLine("threshold", CONTROL_RIG, -rating)].map(
    onVehicleTests,
  );

/** How the driver lies, hides or aims in person is nothing to the vehicle. */
const OF_THE_BODY = /^Status\.(prone|cover|aiming|immobilized)\b/;
const LENT_TARGETS = [...DICE_TARGETS, ...ATTACK_TARGETS, "threshold"];

function controlModifiers({ mode, driver, controlRig, noise }: Controls): Modifier[] {
  const lent = (driver?.modifiers ?? []).filter(
    ({ target, source }) => LENT_TARGETS.includes(target) && !OF_THE_BODY.test(source.name),
  );
  // A defence ignores noise (X5).
  const remote = { ...termLine("dice", "Noise.title", -noise), domains: ["action"] };
  return [
    ...[...lent, ...(mode === "remote" ? [remote] : [])].map(onVehicleTests),
    ...(mode === "jumpedIn" ? rigModifiers(controlRig) : []),
  ];
}

export const autosoftLine = (target: string, id: Autosoft, { autosofts }: Controls): Modifier =>
  termLine(target, `Autosoft.${id}`, autosofts[id]);

function standInFor(pool: VehiclePool, controls: Controls): StandIn {
  if (!controls.driver)
    return { line: autosoftLine("dice", pool.autosoft, controls), attribute: pool.autonomous };
  return { skill: pool.skill, attribute: controls.mode === "jumpedIn" ? pool.jumpedIn : pool.driven };
}

/** What a vehicle rolls with. `own` has its damage, its speed and its Items. */
export function vehicleRoller(own: Roller, controls: Controls): Roller {
  const damage = { kind: "vehicleDamage", name: "" };
  return {
    skills: (controls.driver ?? own).skills,
    stats: own.stats,
    standIns: byId(idsOf(VEHICLE_POOLS), (test) => standInFor(VEHICLE_POOLS[test], controls)),
    modifiers: [
      ...controlModifiers(controls),
      ...own.modifiers.map((one) => (one.source.kind === "wounds" ? { ...one, source: damage } : one)),
    ],
  };
}
