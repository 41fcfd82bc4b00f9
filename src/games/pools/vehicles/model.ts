// What a vehicle or a drone stores. It is a runner, so that it can shoot and be shot at, and its Body is that attribute.
import { showLive } from "../../../core/actors/model.ts";
import { momentOf } from "../../../core/encounters/confrontation.ts";
import type { With } from "../../../core/foundry/documents.ts";
import {
  booleanField,
  extendModel,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/language.ts";
import type { Bearer } from "../../../core/ledger/bearing.ts";
import { countOf } from "../../../core/ledger/receipts.ts";
import { add, type Change } from "../../../core/ledger/rules/receipt.ts";
import type { Gathered } from "../../../core/modifiers/rules/gather.ts";
import { modifiersOf } from "../../../core/modifiers/sources.ts";
import { byId, isIn, withoutBlanks } from "../../../core/rules/common.ts";
import type { PersonaBase } from "../matrix/rules/persona.ts";
import type { OwnBases, Roller } from "../rules/runner.ts";
import type { Held } from "../rules/statuses.ts";
import { ATTRIBUTES, MATRIX_ATTRIBUTES, SPECIAL_ATTRIBUTES, type Specialty } from "../rules/tables.ts";
import { edgeField } from "../runner/fields.ts";
import { RunnerData, type Runner } from "../runner/model.ts";
import { autosoftsFor, controlOf, type Control } from "./control.ts";
import { isDrivers, RIG_EDGE } from "./rules/jumps.ts";
import { pilotInitiative, rammingRating, vehicleDefense } from "./rules/figures.ts";
import { VEHICLE_POOLS, vehicleRoller, type Controls } from "./rules/roller.ts";
import { autosoftRatings, craftSpecialty, VEHICLE_RULES } from "./rules/vehicle.ts";
import { controlRigOf, NO_TIES, ties, type Ties } from "./ties.ts";

const byGround = (usual: number) =>
  groupField({ onRoad: integerField(usual, 0, 999), offRoad: integerField(usual, 0, 999) });

export class VehicleData extends extendModel(RunnerData, () => ({
  /** Set on one that an import made, which the next import of its rigger updates. */
  importKey: textField(),
  isDrone: booleanField(),
  /** One of `CRAFTS`, by which a specialisation in Piloting fits it. */
  craft: textField("ground"),
  handling: byGround(3),
  speedInterval: byGround(20),
  acceleration: integerField(10, 0, 999),
  topSpeed: integerField(120),
  armor: integerField(0, 0, 99),
  pilot: integerField(1, 0, 99),
  sensor: integerField(1, 0, 99),
  seats: integerField(0, 0, 999),
  /** The uuids of its owner, of whoever drives it, and of the others aboard. */
  rigger: textField(),
  driver: textField(),
  passengers: listField(textField()),
  /** Manual, remote or autonomous. Who has jumped in is in that rigger's ledger: see rules/jumps.ts. */
  mode: textField("autonomous"),
  /** In metres a round. */
  speed: integerField(),
  isOffRoad: booleanField(),
  edge: edgeField(),
})) {
  /** How it is controlled just now, whatever its `mode` asks for. */
  declare control: Control;

  override prepareDerivedData(): void {
    // Its one monitor goes by Body alone.
    for (const id of ATTRIBUTES) if (id !== "body") this.attributes[id].base = 0;
    Object.assign(this, { singleMonitor: true, astralForm: false });
    this.control = { mode: "autonomous", trouble: "" };
    super.prepareDerivedData();
    for (const held of this.statuses) if (held.id === "dead") held.name = t("Vehicle.wrecked");
    this.control = controlOf(this, this.ties);

    const { figures, stats, atControls: driver, pilot, sensor } = this;
    const modifiers = modifiersOf(this.parent);
    const { initiative, initiativeDice } = driver?.system.figures ?? pilotInitiative(pilot, modifiers);
    const defenseRating = vehicleDefense(this.armor, this.controls, modifiers);
    Object.assign(figures, { initiative, initiativeDice, defenseRating });
    for (const id of ["initiative", "initiativeDice", "defenseRating"] as const)
      stats[id] = figures[id].total;
    // An unattended device uses its rating for any attribute that it lacks (X8).
    for (const id of ATTRIBUTES)
      if (id !== "body" && !SPECIAL_ATTRIBUTES.includes(id))
        stats.attributes[id] = driver?.system.stats.attributes[id] ?? sensor;
    stats.machine = { ...stats.machine, pilot, sensor };
    if (driver)
      for (const key of ["value", "rank"] as const)
        showLive(this, `edge.${key}`, () => driver.system.edge[key]);
  }

  get ties(): Ties {
    return ties.get(this.parent.uuid) ?? NO_TIES;
  }

  /** Whoever drives it just now. Null while its Pilot does. */
  get atControls(): Runner | null {
    const { mode } = this.control;
    return mode === "autonomous" ? null : mode === "jumpedIn" ? this.ties.jumper : this.ties.driver;
  }

  get controls(): Controls {
    const driver = this.atControls;
    return {
      mode: this.control.mode,
      driver: driver && driver.system.roller,
      autosofts: autosoftRatings(autosoftsFor(this, this.ties)),
      controlRig: driver ? controlRigOf(driver) : 0,
      noise: driver?.system.persona?.noise.total ?? 0,
    };
  }

  override get follows(): Actor[] {
    const { jumper, driver, rigger } = this.ties;
    return withoutBlanks([jumper, driver, rigger]);
  }

  override get bases(): OwnBases {
    return { overflowBoxes: 0 };
  }

  /** Sensor is its Device Rating (V1). A drone that a console links stands behind the rigger's Firewall. */
  override get personaBase(): PersonaBase {
    const { sensor } = this;
    const firewall = Math.max(sensor, this.ties.linker?.system.persona?.attributes.firewall ?? 0);
    const attributes = { ...byId(MATRIX_ATTRIBUTES, () => sensor), firewall };
    return { kind: "vehicle", attributes, deviceRating: sensor };
  }

  override get roller(): Roller {
    return vehicleRoller(super.roller, this.controls);
  }

  override defenseRatingWith(facts?: readonly string[]): number {
    return vehicleDefense(this.armor, this.controls, modifiersOf(this.parent), facts).total;
  }

  get rammingRating(): Gathered {
    return rammingRating(this, this.controls);
  }

  /** Whoever defends it for another player's driver cannot write that driver's Edge, and so the gain stays here. */
  override get bearer(): Bearer | undefined {
    const actor = this.atControls;
    if (!actor) return undefined;
    return { actor, bears: (change) => isDrivers(change) && (actor.isOwner || change.kind !== "gainEdge") };
  }

  override get edgeBar(): Held | undefined {
    return this.atControls ? this.atControls.system.edgeBar : super.edgeBar;
  }

  /** The driver's specialisation in this sort of craft, for a test that rolls their Piloting. */
  specialtyOn(test: string): Specialty | "" {
    const isPiloting = isIn(VEHICLE_POOLS, test) && VEHICLE_POOLS[test].skill === "piloting";
    return isPiloting && this.atControls
      ? craftSpecialty(this.atControls.system.skills.piloting, this.craft)
      : "";
  }

  /** A control rig's Edge comes with the first vehicle test of each round (V5). */
  rigEdgeOn(test: string): Change[] {
    const rigger = this.control.mode === "jumpedIn" && isIn(VEHICLE_POOLS, test) && this.atControls;
    if (!rigger || !rigger.isOwner || !momentOf(rigger) || countOf(rigger, RIG_EDGE)) return [];
    return [{ kind: "gainEdge", by: VEHICLE_RULES.controlRigEdge }, add(RIG_EDGE, 1)];
  }
}

export type Vehicle = With<Actor, VehicleData>;
