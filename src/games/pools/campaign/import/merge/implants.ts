// Updating a runner whose sheet may still hold the bonuses that the file's implants and qualities now give by themselves.
import { clamp } from "../../../../../core/rules/common.ts";
import type { Difference } from "../../../import/merge/compare.ts";
import type { Earlier, EarlierItem } from "../../../import/merge/earlier.ts";
import type { DifferenceCause, ThreeVersions } from "../../../import/merge/merge.ts";
import { pairItems } from "../../../import/merge/pairs.ts";
import {
  GIVES,
  importableValues,
  isSameValue,
  type Trait,
  type ValuesByPath,
} from "../../../import/merge/traits.ts";
import type { FileReading } from "../../../import/readers/reading.ts";
import type { FileItem } from "../../../import/readers/types.ts";
import { isBeforeMagic } from "../../../magic/import/merge/before-magic.ts";
import { addTo, bonusesOn, FIGURES } from "../readers/figures.ts";
import type { Bonuses } from "../readers/types.ts";

export const bonusesIn = (values: ValuesByPath | undefined): Bonuses => Object(values?.[GIVES]);

export interface Settled {
  /** The file, with the bonuses that cannot move left in its figures. */
  reading: FileReading;
  /** How much of each of the runner's fields an item takes over with this update. */
  leaving: Record<string, number>;
  /** The ids of the armour on the sheet that stood for an implant, and so goes. */
  absorbed: Set<string>;
}

/**
 * A bonus stays on the sheet if its item has been deleted, or if the armour that stood for the item has been changed.
 * Moving it then would change a total that somebody has set.
 */
export function settleImplants(reading: FileReading, earlier: Earlier): Settled {
  const { runner, moved } = reading;
  const twins = [...moved.values()].flatMap(({ was }) => was.slice(1));
  const pairs = pairItems(moved.size ? [...runner.items, ...twins] : [], earlier.items, []);
  const system = structuredClone(runner.system);
  const settled: Omit<Settled, "reading"> = { leaving: {}, absorbed: new Set() };

  const items = runner.items.flatMap((item): FileItem | FileItem[] => {
    const move = moved.get(item.key);
    if (!move) return item;
    const [, twin] = move.was;
    const [partner, armour] = [pairs.get(item), twin && pairs.get(twin)];
    const said = bonusesIn(partner?.values);
    const isIntact = ({ held, values }: EarlierItem): boolean =>
      Boolean(held?.values.active && !held.isCustomised) &&
      held?.values.armour === (values.armour ?? move.armour);
    const isDeleted = partner && !partner.held && !Object.keys(said).length;
    if (isDeleted || (armour && !isIntact(armour))) {
      for (const figure of FIGURES) addTo(system, figure, move.taken[figure.id] ?? 0);
      return move.was;
    }
    if (armour?.held) settled.absorbed.add(armour.held.id);
    const gives = bonusesOn(item.system);
    for (const { id, path } of FIGURES) {
      const given = (gives[id] ?? 0) - (id === "defenseRating" ? move.armour : 0);
      const more = given - (said[id] ?? 0);
      if (path && more * given > 0) settled.leaving[path] = (settled.leaving[path] ?? 0) + more;
    }
    return item;
  });
  return { ...settled, reading: { ...reading, runner: { ...runner, system, items } } };
}

/** Who has made the modifiers that an import gave to gear differ from the file's. Null if they do not. */
export function changedBonuses({ earlier, sheet, file }: ThreeVersions): DifferenceCause | null {
  if (isSameValue(sheet[GIVES], file[GIVES])) return null;
  if (isSameValue(earlier[GIVES], sheet[GIVES])) return "file";
  return isSameValue(earlier[GIVES], file[GIVES]) ? "sheet" : "both";
}

/** Of a field on which the file is silent, what was typed in for an item that now gives it by itself. */
export function typedFor(trait: Trait, sheet: ValuesByPath, leaving: Settled["leaving"]): Difference[] {
  const { id } = trait;
  const [held, moved = 0] = [Number(sheet[id]), leaving[id]];
  const left = held - clamp(held, Math.min(0, moved), Math.max(0, moved));
  return moved && left !== held
    ? [{ id: `${id} moved`, kind: "value", cause: "file", trait, from: { [id]: held }, to: { [id]: left } }]
    : [];
}

/** The file's values with the bonuses that the sheet may still hold: those that leave now, and those of powers. */
export function withBonusesHeld(
  file: ValuesByPath,
  { reading, leaving }: Settled,
  earlier: Earlier,
): ValuesByPath {
  const [before, after] = [isBeforeMagic(earlier) ? reading.plain : reading.magic, reading.magic].map(
    ({ runner }) => importableValues("runner", runner),
  );
  const held = FIGURES.flatMap(({ path }) => {
    const ofPowers = Number(before?.[path]) - Number(after?.[path]);
    return path ? [[path, Number(file[path]) + ofPowers + (leaving[path] ?? 0)]] : [];
  });
  return { ...file, ...Object.fromEntries(held) };
}
