// What a vehicle or a drone stores. It is a runner, so that it can shoot and be shot at, and its Body is that attribute.
import { typeOf, type With } from "../../../core/foundry/documents.ts";
import {
  booleanField,
  extendModel,
  groupField,
  integerField,
  listField,
  textField,
} from "../../../core/foundry/fields.ts";
import { RunnerData } from "../runner/model.ts";

const byGround = (usual: number) =>
  groupField({ onRoad: integerField(usual, 0, 999), offRoad: integerField(usual, 0, 999) });

export class VehicleData extends extendModel(RunnerData, () => ({
  /** Set on one that an import made, which the next import of its rigger updates. */
  importKey: textField(),
  isDrone: booleanField(),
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
  mode: textField("autonomous"),
  /** In metres a round. */
  speed: integerField(),
  isOffRoad: booleanField(),
})) {}

export type Vehicle = With<Actor, VehicleData>;

export const isVehicle = (actor: Actor | null | undefined): actor is Vehicle =>
  !!actor && typeOf(actor) === "vehicle";
