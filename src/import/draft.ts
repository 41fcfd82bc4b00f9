import { byId, clamp, compareText, idsOf } from "../rules/common.ts";
import { deriveRunner, type RunnerStats } from "../rules/pools/runner.ts";
import {
  ATTRIBUTES,
  MOST_AUGMENTATION,
  POOL_SKILLS,
  SPECIAL_ATTRIBUTES,
  type Attribute,
} from "../rules/pools/tables.ts";
import { checkCount, fold, type Field } from "./field.ts";
import { commaList, nameOf, readable } from "./names.ts";
import {
  SECTIONS,
  type GearSystem,
  type ImportedItem,
  type ImportedRunner,
  type RunnerSystem,
  type Section,
  type Shape,
} from "./types.ts";

/** Far above any real figure, and low enough that every pool can be rolled. */
export const MOST_RATING = 40;
export const MOST_KARMA = 9999;
const FULL_ESSENCE = 6;

/** What has no place on the sheet, by the type or the list that the file gives it. */
const UNSUPPORTED: [RegExp, Section][] = [
  [/vehicle|drone/, "vehicles"],
  [/contact/, "contacts"],
  [/^sin|licen|lifestyle/, "identities"],
  [/power|ritual|metamagic|echo|complexform|martial|maneuver/, "powers"],
];

/** Keys that describe the file, or hold figures that we work out ourselves. */
const BOOKKEEPING =
  /version$|^(id|type|img|sort|folder|flags|stats|ownership|permission|token|prototypetoken|derived|resist)$/;

/** The runner while it is read. Whatever it cannot take as written, it lists. */
export class Draft {
  readonly system: RunnerSystem = {
    attributes: byId(ATTRIBUTES, () => ({ base: 0, bonus: 0 })),
    skills: byId(idsOf(POOL_SKILLS), () => ({ rank: 0, bonus: 0, specialisation: "", expertise: "" })),
    initiative: { bonus: 0, dice: 1, astral: false },
    defenseBonus: 0,
    physical: { value: 0, bonus: 0 },
    stun: { value: 0, bonus: 0 },
    edge: { value: 0, rank: 0 },
    karma: 0,
    essence: FULL_ESSENCE,
    concept: "",
    knowledge: "",
    languages: "",
  };
  readonly items: ImportedItem[] = [];
  readonly #skipped = byId(SECTIONS, () => new Set<string>());
  readonly #knowledge: string[] = [];
  readonly #languages: string[] = [];
  readonly #copies = new Map<string, number>();

  constructor(readonly shape: Shape) {}

  get stats(): RunnerStats {
    return deriveRunner(
      this.system,
      this.items.flatMap((item) => (item.type === "gear" ? [item.system] : [])),
    );
  }

  skip(section: Section, name: string): void {
    checkCount(this.#skipped[section].add(name || "?").size);
  }

  skipEntry(kind: string, name: string): void {
    this.skip(UNSUPPORTED.find(([pattern]) => pattern.test(kind))?.[1] ?? "other", name);
  }

  /** Lists what the reader never looked at. Long text is only named: it may be a rulebook's. */
  skipUnread(group: Field): void {
    for (const field of group.unread) {
      const key = fold(field.key).slice(0, 40);
      const { text } = field;
      if (BOOKKEEPING.test(key)) continue;
      if (field.isGroup) for (const entry of field.list) this.skipEntry(key, nameOf(entry) || key);
      else if (text && text !== "0") this.skip("other", text.length > 60 ? key : `${key}: ${text}`);
    }
  }

  adjust(label: string, from: string | number, to: string | number): void {
    if (from !== to) this.skip("adjusted", `${label}: ${from === "" ? "?" : from} → ${to}`);
  }

  /** A whole number in range. A missing one is the nearest to 0. */
  whole(label: string, source: Field | number, least = 0, most = MOST_RATING): number {
    const number = typeof source === "number" ? source : source.number;
    const whole = clamp(Math.round(number ?? 0), least, most) || 0;
    if (typeof source === "number") this.adjust(label, source, whole);
    else if (source.exists) this.adjust(label, number ?? source.text, whole);
    return whole;
  }

  bonus(label: string, source: Field | number): number {
    return this.whole(label, source, -MOST_RATING);
  }

  setAttribute(id: Attribute, natural: Field, added: number): void {
    const label = readable(id);
    const least = SPECIAL_ATTRIBUTES.includes(id) ? 0 : 1;
    const base = this.whole(label, natural, least);
    if (least && !natural.exists) this.adjust(label, "", base);
    // Generators take lost Essence from Magic and Resonance even below 0.
    const augmented = this.whole(label, base + added, 0, base + MOST_AUGMENTATION);
    this.system.attributes[id] = { base, bonus: augmented - base };
  }

  /** A generator's score is not copied, only compared with Reaction + Intuition. */
  checkInitiative({ number }: Field): void {
    if (number) this.adjust("Initiative", number, this.stats.initiative);
  }

  /** A skill beyond the nineteen. Knowledge and languages are kept, by name alone. */
  addSkillName(kind: string, name: string): void {
    if (/^(knowledge|wissen)/.test(kind)) this.#knowledge.push(name);
    else if (/^(language|sprache)/.test(kind)) this.#languages.push(name);
    else this.skip("skills", name);
  }

  /** `id` is what the next export will call it too. */
  keyFor(kind: string, id: string): string {
    checkCount(this.items.length + 1);
    const key = `${kind}:${fold(id)}`;
    const copy = (this.#copies.get(key) ?? 0) + 1;
    this.#copies.set(key, copy);
    return copy > 1 ? `${key}:${copy}` : key;
  }

  /** Takes what any item may have, and returns its name and its id. */
  noteItem(entry: Field, data: Field): { name: string; id: string } {
    const id = data.at("genesisID", "id").text;
    const name = data.at("customName").text || nameOf(entry) || readable(id) || "?";
    const accessories = commaList(data.at("accessories").list.map(nameOf));
    if (accessories) this.skip("accessories", `${name}: ${accessories}`);
    if (data.at("wild").flag || data.at("wildDie").flag) this.skip("wild", name);
    const cost = data.at("essence");
    if (cost.exists && cost.number === undefined) this.adjust(name, cost.text, 0);
    const essence = this.system.essence - Math.max(0, cost.number ?? 0);
    this.system.essence = Math.round(Math.max(0, essence) * 1000) / 1000;
    return { name, id: id || name };
  }

  addGear(
    kind: GearSystem["kind"],
    entry: Field,
    data: Field,
    armour?: { rating: Field; worn: boolean },
  ): void {
    const { name, id } = this.noteItem(entry, data);
    const count = data.at("count").number ?? 1;
    this.items.push({
      key: this.keyFor(kind, id),
      type: "gear",
      name: count > 1 ? `${name} ×${count}` : name,
      system: {
        kind,
        active: armour?.worn ?? kind !== "spell",
        armour: armour ? this.whole(name, armour.rating) : 0,
        initiativeDice: 0,
        dice: 0,
        wild: "",
        tests: [],
      },
    });
  }

  finish(name: string): ImportedRunner {
    const { shape, items } = this;
    const system = {
      ...this.system,
      knowledge: commaList(this.#knowledge),
      languages: commaList(this.#languages),
    };
    const { initiative, initiativeDice, monitors, defenseRating } = this.stats;
    const skipped = SECTIONS.map((section) => ({
      section,
      names: [...this.#skipped[section]].sort(compareText),
    })).filter(({ names }) => names.length);
    const summary = {
      name,
      initiative,
      initiativeDice,
      physicalBoxes: monitors.physical,
      stunBoxes: monitors.stun,
      edge: system.edge.rank,
      defenseRating,
    };
    return { shape, name, system, items, skipped, summary };
  }
}
