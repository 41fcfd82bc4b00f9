// The tables that a module can change, under `CONFIG.legendAndEdge.tables`. They hold every figure that no open source
// confirms, each marked "Recalled" where it stands.
import { ADVANCES } from "./campaign/rules/advances.ts";
import { METATYPES } from "./campaign/rules/metatypes.ts";
import { IDENTITIES } from "./campaign/rules/identities.ts";
import { IMPLANTS } from "./campaign/rules/implants.ts";
import { SPELLS } from "./magic/rules/known-spells.ts";
import { PROJECTION } from "./magic/rules/astral.ts";
import { FOCUS_LIMITS } from "./magic/rules/foci.ts";
import { OBJECTS } from "./magic/rules/spells.ts";
import { TRADITIONS } from "./magic/rules/traditions.ts";
import { ACTION_PROGRAMS } from "./matrix/rules/action-programs.ts";
import { HACKING } from "./matrix/rules/actions.ts";
import { HOST_LIMITS } from "./matrix/rules/hosts.ts";
import { IC_FIGURES, IC_TYPES } from "./matrix/rules/ic.ts";
import { AFTER_SOAK, ELEMENTS } from "./rules/after-soak.ts";
import { AMMUNITION } from "./rules/ammunition.ts";
import { BLASTS } from "./rules/blasts.ts";
import { BOOSTS } from "./rules/edge.ts";
import { GROUP_EDGE, SINGLE_MONITOR } from "./rules/groups.ts";
import { HAZARDS } from "./rules/hazards.ts";
import { HEALING, TREATMENTS } from "./rules/healing.ts";
import { ACTION_EFFECTS, CALLED_SHOTS, FEATS, GUARDS, TACTICS } from "./rules/maneuvers.ts";
import { PACE, STATUSES } from "./rules/statuses.ts";
import { SUSTAINING } from "./rules/sustaining.ts";
import { RANGES } from "./rules/weapons.ts";
import { COLLISIONS } from "./vehicles/rules/driving.ts";
import { VEHICLE_RULES } from "./vehicles/rules/vehicle.ts";

export const POOL_TABLES = {
  ranges: RANGES,
  blasts: BLASTS,
  statuses: STATUSES,
  pace: PACE,
  hazards: HAZARDS,
  actions: ACTION_EFFECTS,
  feats: FEATS,
  guards: GUARDS,
  calledShots: CALLED_SHOTS,
  tactics: TACTICS,
  afterSoak: AFTER_SOAK,
  elements: ELEMENTS,
  boosts: BOOSTS,
  groupEdge: GROUP_EDGE,
  singleMonitor: SINGLE_MONITOR,
  ammunition: AMMUNITION,
  treatments: TREATMENTS,
  healing: HEALING,
  traditions: TRADITIONS,
  objects: OBJECTS,
  sustaining: SUSTAINING,
  focusLimits: FOCUS_LIMITS,
  projection: PROJECTION,
  spells: SPELLS,
  hacking: HACKING,
  programs: ACTION_PROGRAMS,
  hostLimits: HOST_LIMITS,
  icFigures: IC_FIGURES,
  icTypes: IC_TYPES,
  vehicles: VEHICLE_RULES,
  collisions: COLLISIONS,
  implants: IMPLANTS,
  identities: IDENTITIES,
  advances: ADVANCES,
  metatypes: METATYPES,
};
