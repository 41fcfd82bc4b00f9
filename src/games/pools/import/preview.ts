// What the import dialog shows under its fields: the new runner, or what an update will change.
import type { Preview } from "../../../core/forms/question.ts";
import { t } from "../../../core/foundry/language.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { LIFE_TYPES } from "../campaign/import/merge/life.ts";
import { nuyenText } from "../campaign/nuyen.ts";
import { MATRIX_TYPES } from "../matrix/import/merge/as-gear.ts";
import { ATTRIBUTES } from "../rules/tables.ts";
import type { Runner } from "../runner/model.ts";
import type { FleetComparison } from "../vehicles/import/merge/fleet.ts";
import type { Comparison, Difference } from "./merge/compare.ts";
import { summaryAfter, type RunnerUpdate } from "./merge/resolve.ts";
import { COUNTERS, type ImportedItemType } from "./merge/traits.ts";
import { newRemarks } from "./notes.ts";
import type { BlockReading } from "./readers/blocks/read.ts";
import type { FileReading } from "./readers/reading.ts";
import { remarksBySection, type Remark } from "./readers/remarks.ts";
import type { Section, Shape } from "./readers/types.ts";
import { changeText, differenceName, figureText, movingText, sectionTitle, valueChangesIn } from "./words.ts";

type Lists = NonNullable<Preview["lists"]>;

/** The sections that are about figures. An update repeats them, and lists only what is new in the others. */
const FIGURES: Section[] = ["adjusted", "bonuses", "raised", "absent"];

/** The sections under each heading, by its language key. The rest are about what was left out. */
const HEADINGS: Record<string, Section[]> = {
  "Tab.magic": ["inferred", "unknownSpells", "unknownPowers", "moved", "raised"],
  "Import.machines": ["assumed", "standIns", "unknownPrograms", "unknownForms", "tooManyVehicles"],
  "Import.implants": ["implants", "added", "withheld", "unrated"],
  "Dialog.notImported": [],
};

/** The sections of a stat block that its user should look at. */
export const UNCLEAR: Section[] = ["unread", "unmatched", "skills"];

const headlineOf = ({ runner }: FileReading): string =>
  `${runner.name} (${t(`Import.Shape.${runner.shape}`)})`;

/** The lists that are not empty, with a heading over the first. */
const under = (heading: string, lists: Lists): Lists =>
  lists.filter(({ items }) => items.length).map((list, index) => (index ? list : { ...list, heading }));

const sectionLists = (remarks: readonly Remark[], shape?: Shape): Lists =>
  remarksBySection(remarks, t).map(({ section, names }) => ({
    isWarning: shape === "statBlock" && UNCLEAR.includes(section),
    title: sectionTitle(section, shape),
    items: names,
  }));

function remarkLists(remarks: readonly Remark[]): Lists {
  const headingOf = ({ section }: Remark): string =>
    idsOf(HEADINGS).find((heading) => HEADINGS[heading]?.includes(section)) ?? "Dialog.notImported";
  return idsOf(HEADINGS).flatMap((heading) =>
    under(t(heading), sectionLists(remarks.filter((remark) => headingOf(remark) === heading))),
  );
}

/** Enough to tell whose file it is. */
export const briefPreview = (reading: FileReading): Preview => ({
  headline: headlineOf(reading),
  lines: [t("Dialog.importSummary", reading.runner.summary)],
});

function understoodIn({ runner: { items, system, vehicles } }: FileReading): Lists {
  const named = (type: ImportedItemType): string[] =>
    items
      .filter((item) => item.type === type)
      .map((item) =>
        item.type === "power" && item.system.level > 1 ? `${item.name} ${item.system.level}` : item.name,
      );
  const skills = Object.entries(system.skills).filter(([, { rank }]) => rank);
  const standing = COUNTERS.flatMap((id) => {
    const figure = system[id];
    return !figure ? [] : id === "nuyen" ? nuyenText(figure) : `${t(`Counter.${id}`)} ${figureText(figure)}`;
  });
  return under("", [
    { title: t("Sheet.skills"), items: skills.map(([id, { rank }]) => `${t(`Test.${id}`)} ${rank}`) },
    { title: t("Sheet.weapons"), items: named("weapon") },
    { title: t("Spells.title"), items: named("spell") },
    { title: t("Import.List.powers"), items: named("power") },
    ...MATRIX_TYPES.map((type) => ({ title: t(`Import.List.${type}`), items: named(type) })),
    { title: t("Import.List.vehicle"), items: vehicles.map(({ name }) => name) },
    { title: t("Import.Term.ammunition"), items: named("ammunition") },
    { title: t("Import.List.gear"), items: named("gear") },
    ...LIFE_TYPES.map((type) => ({ title: t(`Import.List.${type}`), items: named(type) })),
    { title: t("Import.List.standing"), items: standing },
  ]);
}

/** These come first, since a long preview is seldom read to its end. */
const warningList = (title: string, items: string[]): Lists =>
  items.length ? [{ isWarning: true, title, items }] : [];

/** Those of these vehicles that this user cannot make. */
const waitingList = (names: string[]): Lists =>
  warningList(
    t(game.users.activeGM ? "Import.madeByGm" : "Import.waitsForGm"),
    game.user.can("ACTOR_CREATE") ? [] : names,
  );

export const newRunnerPreview = (reading: FileReading): Preview => ({
  ...briefPreview(reading),
  lists: [
    ...waitingList(reading.runner.vehicles.map(({ name }) => name)),
    ...understoodIn(reading),
    ...remarkLists(reading.remarks),
  ],
});

/** One of several stat blocks, under its name. */
export function blockPreview(reading: BlockReading): Lists {
  const { name, system, summary } = reading.runner;
  const attributes = ATTRIBUTES.filter((id) => system.attributes[id].base).map((id) => {
    const { base, bonus } = system.attributes[id];
    return `${t(`Attribute.${id}`)}\u00a0${base}${bonus ? `\u00a0(${base + bonus})` : ""}`;
  });
  const figures = t(system.singleMonitor ? "StatBlock.summary" : "Dialog.importSummary", summary);
  return under(name, [
    { title: t("StatBlock.attributes"), items: attributes },
    { title: t("StatBlock.figures"), items: [figures] },
    ...understoodIn(reading),
    ...sectionLists(reading.remarks, "statBlock"),
  ]);
}

export function updatePreview(
  reading: FileReading,
  comparison: Comparison,
  update: RunnerUpdate,
  actor: Runner,
  { matches }: FleetComparison,
): Preview {
  const { runner, remarks } = reading;
  const taken = new Set(update.taken);
  const changes = (kind: Difference["kind"]): string[] =>
    update.taken.filter((difference) => difference.kind === kind).map(differenceName);
  const stays = comparison.differences.filter((difference) => !taken.has(difference));
  const isDeleted = ({ kind }: Difference): boolean => kind === "add" || kind === "arrive";
  const ofFile = t("Dialog.importSummary", runner.summary);
  const after = t("Dialog.importSummary", summaryAfter(comparison.sheet, update, runner));
  const fresh = new Set(newRemarks(actor, remarks));
  const arriving = new Set(update.taken.map(({ id }) => id));
  const waiting = matches.filter(
    ({ vehicle, berth, held }) =>
      !held && (arriving.has(vehicle.key) || actor.system.garage[berth?.slip ?? ""]),
  );
  const others = matches.flatMap(({ held }) => (held && !held.sheet ? held.name : []));
  return {
    headline: headlineOf(reading),
    lines: withoutBlanks([ofFile, movingText(update), !taken.size && t("Import.nothingToTake")]),
    lists: [
      ...waitingList(waiting.map(({ vehicle }) => vehicle.name)),
      ...warningList(t("Import.notYours"), others),
      ...under(t("Import.List.changes"), [
        ...valueChangesIn(update).map((change) => ({
          title: differenceName(change),
          items: [changeText(change)],
        })),
        { title: t("Import.List.added"), items: changes("add") },
        { title: t("Import.List.converted"), items: changes("convert") },
        { title: t("Import.List.removed"), items: changes("remove") },
        { title: t("Import.List.arrive"), items: changes("arrive") },
        { title: t("Import.List.leave"), items: changes("leave") },
      ]),
      ...under(t("Import.List.stays"), [
        { title: t("Import.List.kept"), items: stays.filter((one) => !isDeleted(one)).map(differenceName) },
        { title: t("Import.List.deleted"), items: stays.filter(isDeleted).map(differenceName) },
        { title: t("Import.List.after"), items: after === ofFile ? [] : [after] },
      ]),
      ...remarkLists(remarks.filter((remark) => FIGURES.includes(remark.section) || fresh.has(remark))),
    ],
  };
}
