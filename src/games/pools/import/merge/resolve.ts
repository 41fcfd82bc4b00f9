// Turns a comparison and the user's choices into what is to be written. The preview and the import both use it.
import { byId, sum } from "../../../../core/rules/common.ts";
import { bonusesIn } from "../../campaign/import/merge/implants.ts";
import { FIGURES } from "../../campaign/import/readers/figures.ts";
import { deriveWithPowers } from "../../magic/import/readers/given.ts";
import { ATTRIBUTES } from "../../rules/tables.ts";
import { summaryOf } from "../readers/reading.ts";
import type { FileItem, ImportedRunner } from "../readers/types.ts";
import type { Comparison, Difference } from "./compare.ts";
import type { SheetFacts } from "./sheet.ts";
import { importableValues, isSameValue, type ValuesByPath } from "./traits.ts";

export interface RunnerUpdate {
  /** The differences that go the file's way. */
  taken: Difference[];
  /** The conflicts that go the sheet's way. */
  kept: Difference[];
  /** New values for the runner, and for its items by their ids. An item's may include its `importKey`. */
  runner: ValuesByPath;
  items: Map<string, ValuesByPath>;
  create: FileItem[];
  remove: Set<string>;
  /** The id of the gear that a new item takes the place of, by its key. */
  replaces: Map<string, string>;
}

export const noUpdate = (): RunnerUpdate => ({
  taken: [],
  kept: [],
  runner: {},
  items: new Map(),
  create: [],
  remove: new Set(),
  replaces: new Map(),
});

/** What only the file changed is always taken. Anything else stays as on the sheet, unless `takes` says otherwise. */
export function resolveDifferences(
  { sheet, differences, keys }: Comparison,
  takes: (difference: Difference) => boolean,
): RunnerUpdate {
  const update = noUpdate();
  const edit = (id: string, values: ValuesByPath): unknown =>
    update.items.set(id, { ...update.items.get(id), ...values });
  // What runs is for play to decide, so a new program takes no slot from those that are there.
  const hasPrograms = sheet.items.some(({ type }) => type === "program");
  const atRest = (item: FileItem): FileItem =>
    hasPrograms && item.type === "program" && item.system.effect
      ? { ...item, system: { ...item.system, active: false } }
      : item;
  for (const difference of differences) {
    if (difference.cause !== "file" && !takes(difference)) {
      if (difference.cause === "both") update.kept.push(difference);
      continue;
    }
    update.taken.push(difference);
    // A vehicle is an actor of its own, with an update of its own.
    if (difference.of !== undefined || difference.kind === "arrive" || difference.kind === "leave") continue;
    if (difference.kind === "add") update.create.push(atRest(difference.item));
    else if (difference.kind === "remove") update.remove.add(difference.held.id);
    else if (difference.kind === "convert") {
      update.create.push(difference.item);
      update.remove.add(difference.held.id);
      update.replaces.set(difference.item.key, difference.held.id);
    } else {
      const { held, from, to } = difference;
      const values = Object.fromEntries(
        Object.entries(to).filter(([path]) => !isSameValue(from[path], to[path])),
      );
      if (held) edit(held.id, values);
      else Object.assign(update.runner, values);
    }
  }
  // An item that the file no longer has, and that stays, counts as added by hand from now on.
  for (const { id, key } of sheet.items) {
    const importKey = keys.get(id) ?? "";
    if (importKey !== key && !update.remove.has(id)) edit(id, { importKey });
  }
  return update;
}

/** The figures that the sheet will show. Hand edits can make them differ from the file's. */
export function summaryAfter(
  sheet: SheetFacts,
  update: RunnerUpdate,
  file: ImportedRunner<FileItem>,
): ImportedRunner["summary"] {
  const values = { ...sheet.values, ...update.runner };
  const isOff = (key: string): boolean =>
    sheet.items.some(({ id, values: held }) => id === update.replaces.get(key) && !held.active);
  const gear = [
    ...sheet.items
      .filter(({ id, type }) => type === "gear" && !update.remove.has(id))
      .map(({ id, values: held, initiativeDice }): ValuesByPath => ({
        ...held,
        ...update.items.get(id),
        initiativeDice,
      })),
    ...update.create
      .filter(({ type, key }) => type === "gear" && !isOff(key))
      .map((item) => importableValues("gear", item)),
  ];
  const given = gear.filter(({ active }) => active).map(bonusesIn);
  /** A field, with what implants and qualities add to it. */
  const at = (path: string): number => {
    const { id = "" } = FIGURES.find((figure) => figure.path === path) ?? {};
    return Number(values[path]) + sum(given.map((bonuses) => bonuses[id] ?? 0));
  };
  const powers = [
    ...sheet.items.flatMap(({ id, power }) =>
      power && !update.remove.has(id) ? { ...power, ...update.items.get(id) } : [],
    ),
    ...update.create.flatMap((item) => (item.type === "power" && !isOff(item.key) ? item.system : [])),
  ];
  const stats = deriveWithPowers(
    {
      attributes: byId(ATTRIBUTES, (id) => ({
        base: at(`attributes.${id}.base`),
        bonus: at(`attributes.${id}.bonus`),
      })),
      skills: file.system.skills,
      initiative: { bonus: at("initiative.bonus"), dice: at("initiative.dice"), astral: false },
      defenseBonus: at("defenseBonus"),
      physical: { value: 0, bonus: at("physical.bonus") },
      stun: { value: 0, bonus: at("stun.bonus") },
    },
    gear.map(({ active, armour, initiativeDice = 0 }) => ({
      active: Boolean(active),
      armour: Number(armour),
      initiativeDice: Number(initiativeDice),
      dice: 0,
      wild: "",
      tests: [],
    })),
    powers,
  );
  return summaryOf(String(values.name), at("edge.rank"), stats);
}
