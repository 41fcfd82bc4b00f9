// The first of the steps in import/readers/steps.ts. Up to here spells are gear, and powers only names and bonuses on
// the sheet.
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { entryName } from "../../../import/readers/names.ts";
import { summaryOf, type MagicReading } from "../../../import/readers/reading.ts";
import { gameTerm } from "../../../import/readers/remarks.ts";
import { checkPool } from "../../../import/readers/totals.ts";
import type { AnyItem } from "../../../import/readers/types.ts";
import { readAwakened } from "./awakened.ts";
import { countOnce } from "./bonuses.ts";
import { readFoci } from "./foci.ts";
import { deriveWithPowers, powerModifiers } from "./given.ts";
import { powerNamed, readPower } from "./powers.ts";
import { readSpell } from "./spells.ts";
import type { MagicInFile, MagicItem } from "./types.ts";

export function withMagic(builder: RunnerBuilder, name: string, found: MagicInFile): MagicReading {
  const plain = structuredClone(builder.finish(name));
  const { system } = builder;
  /** By the key of the gear whose place each takes. */
  const inPlace = new Map<string, MagicItem>();
  for (const item of builder.items) {
    const [data] = builder.sources.get(item.key) ?? [];
    if (data && item.system.kind === "spell") inPlace.set(item.key, readSpell(builder, item, data));
  }
  const powers = found.powers.map((listed) => {
    builder.retract("powers", entryName(listed.entry));
    return readPower(builder, listed);
  });
  // Generators list Mystic Armor among the armour too. The power takes that entry's place.
  const armour = powers.find(({ known }) => known === "Mystic Armor");
  for (const { key, type, name: called, system: gear } of builder.items) {
    if (!armour || type !== "gear" || !gear.armour || powerNamed(called) !== "mysticArmor") continue;
    inPlace.set(key, armour);
    if (gear.active) system.defenseBonus += gear.armour;
    builder.retract("spare", called);
  }
  const items: AnyItem[] = [
    ...new Set([...builder.items.map((item) => inPlace.get(item.key) ?? item), ...powers]),
  ];

  const fromFoci = readFoci(builder, powers);
  system.awakened = readAwakened(builder, items, found.root);
  const held = powers.map((power) => power.system);
  const given = [...powerModifiers(system, held), ...fromFoci];
  countOnce(builder, given);
  if (found.defense && given.length) {
    const subject = gameTerm("Test.defense");
    builder.retract("adjusted", { poolOf: subject });
    checkPool(builder, subject, found.defense, "defense", "", given);
  }

  const gear = items.flatMap((item) => (item.type === "gear" ? item.system : []));
  const summary = summaryOf(name, system.edge.rank, deriveWithPowers(system, gear, held));
  const reading = builder.finish(name);
  return { ...reading, plain, runner: { ...reading.runner, items, summary } };
}
