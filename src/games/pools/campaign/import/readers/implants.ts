// A file's figures hold what its implants and qualities give. Known ones give it themselves here, so it comes off the figures.
import { bonusAt } from "../../../../../core/modifiers/rules/bonus-fields.ts";
import { byId, clamp } from "../../../../../core/rules/common.ts";
import type { RunnerBuilder } from "../../../import/readers/builder.ts";
import { gameTerm, type GameTerm } from "../../../import/readers/remarks.ts";
import type { FileItem } from "../../../import/readers/types.ts";
import { IMPLANTS, type ImplantId } from "../../rules/implants.ts";
import { addTo, FIGURES, modifiersFor, type Figure } from "./figures.ts";
import { namesOf, ratingOf, type Gear } from "./gear.ts";
import { familyOf, implantNamed, isUnrated } from "./names.ts";
import type { Bonuses, Moved } from "./types.ts";

const MOST_RATING = 12;

/** The figures that a file may have no total for. */
const OPEN = /Boxes|defenseRating|woundsLater|soak/;

/** What an item should give: what an Eden actor's effects on it add, or else what its name tells. */
function bonusesOf(builder: RunnerBuilder, item: Gear, id: ImplantId | undefined): Bonuses {
  const addedTo = builder.effects?.takenFrom(builder.sources.get(item.key)?.[0]);
  const own = FIGURES.flatMap(({ id: figure, eden }) => {
    const added = addedTo?.(eden);
    return added ? [[figure, added] as const] : [];
  });
  if (own.length || !id) return Object.fromEntries(own);
  const rating = isUnrated(id) ? 1 : ratingOf(builder, item);
  if (!rating) builder.report("unrated", item.name);
  return Object.fromEntries(
    Object.entries(IMPLANTS[id]).map(([figure, each]) => [figure, each * clamp(rating, 1, MOST_RATING)]),
  );
}

/** Shares out what the runner's figures hold. */
class Shares {
  /** The dice of the file's soak that Body does not account for. */
  #soak: number | undefined;

  constructor(
    private readonly builder: RunnerBuilder,
    body: number,
  ) {
    this.#soak = builder.soak && Math.round(builder.soak) - body;
  }

  #hasTotal({ id, term, path }: Figure): boolean {
    const { shape, system, totals } = this.builder;
    if (id === "soak") return this.#soak !== undefined;
    const isOnMonitor = system.singleMonitor && /physical|stun/.test(id);
    return Boolean(path) && (!OPEN.test(id) || shape === "eden" || isOnMonitor || totals.has(term));
  }

  /** How much of this an item gets, and how much of that was in the figure. With no total in the file, it gets it all. */
  take(figure: Figure, wanted: number): { given: number; taken: number } {
    const { builder } = this;
    const { id, path, term } = figure;
    const held = path ? bonusAt(builder.system, path) - Number(id === "initiativeDice") : 0;
    const room = id === "soak" ? (this.#soak ?? 0) : held;
    const taken = clamp(room, Math.min(0, wanted), Math.max(0, wanted));
    addTo(builder.system, figure, -taken);
    if (id === "soak" && this.#soak) this.#soak -= taken;
    if (taken && builder.retract("bonuses", gameTerm(term)))
      builder.bonusToReach(gameTerm(term), held - taken, 0);
    return { given: this.#hasTotal(figure) ? taken : wanted, taken };
  }

  /** The file's soak was compared with Body alone. */
  checkSoak(): void {
    const { builder } = this;
    const subject = { poolOf: gameTerm("Test.soak") };
    if (builder.soak && this.#soak !== undefined && builder.retract("adjusted", subject))
      builder.reportChange(subject, builder.soak, builder.soak - this.#soak);
  }
}

/** The sections that list what an item gives: what the figures held, what they lacked, and what they had no room for. */
const SHARES = ["implants", "added", "withheld"] as const;

/** Takes what an item should give out of the runner's figures, and reports it. */
function equip(builder: RunnerBuilder, shares: Shares, item: Gear, wanted: Bonuses, armour: number) {
  const [given, taken]: [Bonuses, Bonuses] = [{}, {}];
  const said = byId(SHARES, (): GameTerm[] => []);
  for (const figure of FIGURES) {
    const { id, term } = figure;
    // The file's own figure for its armour wins.
    const isListed = id === "defenseRating" && armour > 0;
    const whole = isListed ? armour : wanted[id];
    if (!whole) continue;
    const share = isListed ? { given: armour, taken: 0 } : shares.take(figure, whole);
    [given[id], taken[id]] = [share.given, share.taken];
    const held = isListed ? armour : share.taken;
    const parts = { implants: held, added: share.given - held, withheld: whole - share.given };
    for (const section of SHARES)
      if (parts[section])
        said[section].push({
          ...gameTerm(id.endsWith("Boxes") ? `Modifier.Target.${id}` : term),
          figure: `${parts[section] > 0 ? "+" : "−"}${Math.abs(parts[section])}`,
        });
  }
  for (const section of SHARES) if (said[section].length) builder.report(section, item.name, said[section]);
  return { given, taken };
}

/** The items, with modifiers on those that are known. `body` is the runner's, with all that raises it. */
export function withModifiers(
  builder: RunnerBuilder,
  items: readonly FileItem[],
  body: number,
): { items: FileItem[]; moved: Map<string, Moved> } {
  const gear = items.filter((item): item is Gear => item.type === "gear" && item.system.kind !== "spell");
  const ids = new Map(gear.map((item) => [item, implantNamed(...namesOf(builder, item))]));
  const isArmour = (item: Gear): boolean => item.system.armour > 0;
  const familyOfItem = (item: Gear): string | undefined => {
    const id = ids.get(item);
    return id && familyOf(id);
  };
  // Generators list an implant twice, as ware and as armour.
  const spare = new Set(gear.filter((item) => ids.get(item) && isArmour(item) && item.system.active));
  const twins = new Map<Gear, Gear>();
  for (const item of gear.filter((one) => ids.get(one) && !isArmour(one))) {
    const twin = [...spare].find((one) => familyOfItem(one) === familyOfItem(item));
    if (twin && spare.delete(twin)) twins.set(item, twin);
  }
  const absorbed = new Set<FileItem>(twins.values());

  const shares = new Shares(builder, body);
  const moved = new Map<string, Moved>();
  const equipped = new Map<FileItem, Gear>();
  // What was paid for in Essence has the first claim on a figure.
  for (const item of gear.toSorted((a, b) => a.system.kind.localeCompare(b.system.kind))) {
    if (absorbed.has(item) || !item.system.active || item.system.focus) continue;
    const [id, twin] = [ids.get(item), twins.get(item)];
    // Ordinary armour keeps its rating in its own field, and its effects stay on the sheet.
    const wanted = id || !isArmour(item) ? bonusesOf(builder, item, id) : {};
    if (!Object.keys(wanted).length) continue;
    const { armour } = (twin ?? item).system;
    const { given, taken } = equip(builder, shares, item, wanted, armour);
    if (!Object.values(given).some(Boolean)) continue;
    const modifiers = { ...item.system.modifiers, ...modifiersFor(given) };
    equipped.set(item, { ...item, system: { ...item.system, modifiers, armour: 0 } });
    moved.set(item.key, { taken, armour, was: twin ? [item, twin] : [item] });
  }
  shares.checkSoak();
  const gone = new Set([...moved.values()].flatMap(({ was }) => was.slice(1)));
  return { items: items.flatMap((item) => (gone.has(item) ? [] : (equipped.get(item) ?? item))), moved };
}
