// Builds up the runner while a file is read. read.ts makes one builder, and the reader of the file's shape fills it in.
import { byId, clamp, idsOf } from "../../../../core/rules/common.ts";
import { deriveRunner, type RunnerStats } from "../../rules/runner.ts";
import {
  ATTRIBUTES,
  MOST_AUGMENTATION,
  POOL_SKILLS,
  SPECIAL_ATTRIBUTES,
  type Attribute,
} from "../../rules/tables.ts";
import type { EffectBonuses } from "./effects.ts";
import { bareKey, requireItemLimit, type FileEntry, type JsonNode } from "./json-node.ts";
import { commaList, entryName, readableId } from "./names.ts";
import { summaryOf, type PlainReading } from "./reading.ts";
import { gameTerm, remarksBySection, remarkText, type Remark, type RemarkSubject } from "./remarks.ts";
import {
  SECTIONS,
  type GearSystem,
  type ImportedItem,
  type RunnerSystem,
  type Section,
  type Shape,
} from "./types.ts";

/** Far above any real figure, and low enough that every pool can be rolled. */
export const MOST_RATING = 40;
const MOST_KARMA = 9999;
export const FULL_ESSENCE = 6;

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

/** Holds each figure to what a sheet allows, and makes a remark of whatever it cannot take as written. */
export class RunnerBuilder {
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
  readonly unstated = new Set<string>();
  /** The fields of each piece of gear in the file, by its key; and then those of its twins. */
  readonly sources = new Map<string, JsonNode[]>();

  // The reader of a shape leaves these for the later steps.
  /** The entries that are only named at first, and that `withMachines` reads. */
  readonly machines: Record<"programs" | "forms" | "vehicles", FileEntry[]> = {
    programs: [],
    forms: [],
    vehicles: [],
  };
  /** What it says of a living persona. */
  living?: JsonNode;
  /** The headings under which a stat block lists programs. */
  readonly programLists: string[] = [];
  /** The terms of the figures for which the file gives a finished total. */
  readonly totals = new Set<string>();
  /** The pool that the file gives for a soak. */
  soak?: number;
  /** An actor's Active Effects. */
  effects?: EffectBonuses;
  /** The lists of accessories of each item that has any, by its name. */
  readonly accessories: [name: string, said: string, lists: JsonNode[]][] = [];

  readonly #remarks = byId(SECTIONS, () => new Map<string, Remark>());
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

  report(section: Section, subject: RemarkSubject, detail: Remark["detail"] = ""): void {
    const remark = { section, subject, detail };
    requireItemLimit(this.#remarks[section].set(remarkText(remark), remark).size);
  }

  /** Takes back what was reported of this subject, and says whether there was anything. */
  retract(section: Section, subject: RemarkSubject): boolean {
    const remarks = this.#remarks[section];
    const found = [...remarks].find(
      ([, remark]) => JSON.stringify(remark.subject) === JSON.stringify(subject),
    );
    return remarks.delete(found?.[0] ?? "");
  }

  /** Takes back this very remark, and says whether it had been made. */
  retractOne(remark: Remark): boolean {
    return this.#remarks[remark.section].delete(remarkText(remark));
  }

  /** Takes back all that a section says of these names. */
  retractAll(section: Section, names: readonly string[]): void {
    const subjects = new Set<RemarkSubject>(names);
    for (const [text, { subject }] of this.#remarks[section])
      if (subjects.has(subject)) this.#remarks[section].delete(text);
  }

  reportEntry(kind: string, name: string): void {
    this.report(UNSUPPORTED.find(([pattern]) => pattern.test(kind))?.[1] ?? "other", name);
  }

  /** Lists what the reader never looked at. Long text is only named: it may be a rulebook's. */
  reportUnread(group: JsonNode): void {
    for (const node of group.unread) {
      const key = bareKey(node.key).slice(0, 40);
      const { text } = node;
      if (BOOKKEEPING.test(key)) continue;
      if (node.isGroup) for (const entry of node.list) this.reportEntry(key, entryName(entry) || key);
      else if (text && text !== "0") this.report("other", text.length > 60 ? key : `${key}: ${text}`);
    }
  }

  reportChange(subject: RemarkSubject, from: string | number, to: string | number): void {
    if (from !== to) this.report("adjusted", subject, `${from === "" ? "?" : from} → ${to}`);
  }

  /** A whole number in range. A missing one is the nearest to 0. */
  integer(subject: RemarkSubject, source: JsonNode | number, least = 0, most = MOST_RATING): number {
    const number = typeof source === "number" ? source : source.number;
    const whole = clamp(Math.round(number ?? 0), least, most) || 0;
    if (typeof source === "number") this.reportChange(subject, source, whole);
    else if (source.exists) this.reportChange(subject, number ?? source.text, whole);
    return whole;
  }

  bonus(subject: RemarkSubject, source: JsonNode | number): number {
    return this.integer(subject, source, -MOST_RATING);
  }

  /** The bonus that takes our figure to the file's total, which knows of qualities and implants that we do not. */
  bonusToReach(subject: RemarkSubject, total: number, ours: number): number {
    const bonus = this.bonus(subject, total - ours);
    if (typeof subject === "object" && "key" in subject) this.totals.add(subject.key);
    if (bonus) this.report("bonuses", subject, bonus > 0 ? `+${bonus}` : `−${-bonus}`);
    return bonus;
  }

  setAttribute(id: Attribute, natural: JsonNode, added: number): void {
    const subject = gameTerm(`Attribute.${id}`);
    const least = SPECIAL_ATTRIBUTES.includes(id) ? 0 : 1;
    const base = this.integer(subject, natural, least);
    if (!natural.exists) {
      this.unstated.add(`attributes.${id}.base`).add(`attributes.${id}.bonus`);
      if (least) this.reportChange(subject, "", base);
    }
    // Generators take lost Essence from Magic and Resonance even below 0.
    const augmented = this.integer(subject, base + added, 0, base + MOST_AUGMENTATION);
    this.system.attributes[id] = { base, bonus: augmented - base };
  }

  /** Notes that the file lacks a figure, so that an update leaves the sheet's alone. */
  reportMissing(path: string, subject: RemarkSubject): void {
    this.unstated.add(path);
    this.report("absent", subject);
  }

  setKarma(karma: JsonNode): void {
    const subject = gameTerm("Counter.karma");
    this.system.karma = this.integer(subject, karma, 0, MOST_KARMA);
    if (!karma.exists) this.reportMissing("karma", subject);
  }

  setConcept(metatype: JsonNode): void {
    this.system.concept = metatype.text;
    if (!metatype.text) this.unstated.add("concept");
  }

  /** A skill beyond the nineteen. Knowledge and languages are kept, by name alone. */
  addSkillName(kind: string, name: string): void {
    if (/^(knowledge|wissen)/.test(kind)) this.#knowledge.push(name);
    else if (/^(language|sprache)/.test(kind)) this.#languages.push(name);
    else this.report("skills", name);
  }

  /** `id` is what the next export will call it too. */
  keyFor(kind: string, id: string): string {
    requireItemLimit(this.items.length + 1);
    const key = `${kind}:${bareKey(id)}`;
    const copy = (this.#copies.get(key) ?? 0) + 1;
    this.#copies.set(key, copy);
    return copy > 1 ? `${key}:${copy}` : key;
  }

  /** Takes what any item may have, and returns its name and its id. */
  readItemBasics(entry: JsonNode, data: JsonNode, twins: JsonNode[] = []): { name: string; id: string } {
    const id = data.at("genesisID", "id").text;
    const name = data.at("customName").text || entryName(entry) || readableId(id) || "?";
    const rows = [data, ...twins];
    const lists = rows.map((row) => row.at("accessories"));
    const accessories = commaList(lists.flatMap(({ list }) => list.map(entryName)));
    if (accessories) {
      this.report("accessories", name, accessories);
      this.accessories.push([name, accessories, lists]);
    }
    if (rows.some((row) => row.at("wild").flag || row.at("wildDie").flag)) this.report("wild", name);
    const cost = (rows.find((row) => row.at("essence").number) ?? data).at("essence");
    if (cost.exists && cost.number === undefined) this.reportChange(name, cost.text, 0);
    const essence = this.system.essence - Math.max(0, cost.number ?? 0);
    this.system.essence = Math.round(Math.max(0, essence) * 1000) / 1000;
    return { name, id: id || name };
  }

  /** `twins` are the same thing's entries in the file's other lists, which may hold its Essence or its count. */
  addGear(
    kind: GearSystem["kind"],
    entry: JsonNode,
    data: JsonNode,
    { armour, twins = [] }: { armour?: { rating: JsonNode; worn: boolean }; twins?: JsonNode[] } = {},
  ): void {
    const { name, id } = this.readItemBasics(entry, data, twins);
    const count = Math.max(...[data, ...twins].map((row) => row.at("count").number ?? 1));
    const key = this.keyFor(kind, id);
    this.sources.set(key, [data, ...twins]);
    this.items.push({
      key,
      type: "gear",
      name: count > 1 ? `${name} ×${count}` : name,
      system: {
        kind,
        active: armour?.worn ?? kind !== "spell",
        armour: armour ? this.integer(name, armour.rating) : 0,
        initiativeDice: 0,
        dice: 0,
        wild: "",
        tests: [],
      },
    });
  }

  finish(name: string): PlainReading {
    const { shape, items, unstated } = this;
    const system = {
      ...this.system,
      knowledge: commaList(this.#knowledge),
      languages: commaList(this.#languages),
    };
    const remarks = SECTIONS.flatMap((section) => [...this.#remarks[section].values()]);
    const summary = summaryOf(name, system.edge.rank, this.stats);
    return {
      runner: { shape, name, system, items, skipped: remarksBySection(remarks), summary },
      remarks,
      unstated,
    };
  }
}
