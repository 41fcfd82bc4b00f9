// The second of the steps in import/readers/steps.ts. Up to here devices are gear, and programs, complex forms and
// vehicles are only names.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { asEntry, JsonNode, requireItemLimit, type FileEntry } from "../../../import/readers/json-node.ts";
import { commaList, entryName } from "../../../import/readers/names.ts";
import { bracketedIn, entriesIn, withoutCount } from "../../../import/readers/prose.ts";
import type { MachineReading, MagicReading } from "../../../import/readers/reading.ts";
import type { ImportedItem, MachineItem } from "../../../import/readers/types.ts";
import { isVehicleEntry, readVehicles } from "../../../vehicles/import/readers/vehicles.ts";
import { personaOfDevices } from "../../rules/devices.ts";
import { asControlRig, describes, readDevice } from "./devices.ts";
import { readForm } from "./forms.ts";
import { readLivingPersona } from "./living.ts";
import { distinct, isSoftware, readProgram } from "./programs.ts";
import type { DeviceItem, ProgramItem } from "./types.ts";

/** The software on a device. What else it carries stays listed among the accessories. */
function softwareOn(
  builder: RunnerBuilder,
  { name, system }: DeviceItem,
  rows: readonly JsonNode[],
): FileEntry[] {
  const listed = (list: string): FileEntry[] => rows.flatMap((row) => entriesIn(row.at(list))).map(asEntry);
  const isLikely = ["cyberdeck", "console"].includes(system.kind);
  // A stat block has them in the device's brackets, after its kind and its figures.
  const inText =
    builder.shape === "statBlock" ? entriesIn(new JsonNode(bracketedIn(rows[0]?.text ?? ""))) : [];
  const carried = [
    ...listed("accessories"),
    ...inText.filter(({ text }) => !describes(text) && !name.includes(text)).map(asEntry),
  ];
  const others = carried.filter((one) => !isSoftware(one, isLikely)).map(({ entry }) => entryName(entry));
  if (others.length) builder.report("accessories", name, commaList(others));
  return [...listed("programs"), ...carried.filter((one) => isSoftware(one, isLikely))];
}

/** No file says what runs. The programs that do something fill the slots, in the file's order. */
function startUp(programs: readonly ProgramItem[], devices: readonly DeviceItem[]): void {
  const facts = devices.map(({ key, name, system }) => ({ ...system, id: key, name, isDead: false }));
  const slots = personaOfDevices(facts)?.device?.slots ?? 0;
  for (const { system } of programs.filter((one) => one.system.effect).slice(0, slots)) system.active = true;
}

/** `room` is how many vehicles it may make. */
export function withMachines(builder: RunnerBuilder, magic: MagicReading, room: number): MachineReading {
  const { programs: software, forms, vehicles } = builder.machines;
  const namesOf = (entries: readonly FileEntry[]): string[] =>
    entries.flatMap(({ entry }) => [entryName(entry), entry.longText]);
  builder.retractAll("powers", namesOf(forms));
  builder.retractAll("other", namesOf(software));
  builder.retractAll("vehicles", namesOf(vehicles));

  const devices = new Map<ImportedItem, DeviceItem>();
  const rowsOf = ({ key }: MachineItem): JsonNode[] => builder.sources.get(key) ?? [];
  const kept = magic.runner.items.flatMap((item): MachineItem | [] => {
    const [data] = rowsOf(item);
    // Armour and foci stay what they are, whatever is built into them.
    if (
      !data ||
      item.type !== "gear" ||
      item.system.kind !== "gear" ||
      item.system.armour ||
      item.system.focus
    )
      return item;
    const listed = { entry: data.at("name").exists ? data : new JsonNode(item.name), data };
    const isVehicle = isVehicleEntry(data);
    if (isVehicle || /program|autosoft/.test(data.at("subtype").id)) {
      (isVehicle ? vehicles : software).push(listed);
      return [];
    }
    const device = readDevice(builder, item, rowsOf(item));
    if (device) devices.set(item, device);
    return device ?? asControlRig(builder, item, rowsOf(item));
  });

  builder.retractAll("accessories", [
    ...builder.programLists,
    ...[...devices.keys()].map(({ name }) => withoutCount(name)),
  ]);
  for (const device of devices.values())
    requireItemLimit(software.push(...softwareOn(builder, device, rowsOf(device))));
  const programs = distinct(software.map((one) => readProgram(builder, one)));
  startUp(programs, [...devices.values()]);
  const items = [...kept, ...programs, ...forms.map((form) => readForm(builder, form))];
  requireItemLimit(items.length);

  const system = { ...magic.runner.system, ...readLivingPersona(builder) };
  const fleet = readVehicles(builder, vehicles, room);
  const { remarks, runner } = builder.finish(magic.runner.name);
  return {
    ...magic,
    magic,
    remarks,
    runner: { ...magic.runner, system, items, skipped: runner.skipped, vehicles: fleet },
  };
}
