// Words the differences between a sheet and a file, for the import dialog and for the card after an update.
import { counted, grouped, t, term } from "../../../core/foundry/language.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import { idsOf, withoutBlanks } from "../../../core/rules/common.ts";
import { bonusesOn } from "../campaign/import/readers/figures.ts";
import type { Licence } from "../campaign/import/readers/types.ts";
import { RANGES } from "../rules/weapons.ts";
import type { Difference } from "./merge/compare.ts";
import type { RunnerUpdate } from "./merge/resolve.ts";
import type { ValuesByPath } from "./merge/traits.ts";
import { ImportError } from "./readers/error.ts";
import type { Section, Shape } from "./readers/types.ts";

type ValueDifference = Difference & { kind: "value" };

/** The sections whose usual titles speak of a file. */
const REWORDED: Section[] = ["adjusted", "bonuses", "absent"];

export const sectionTitle = (section: Section, shape?: Shape): string =>
  t(
    shape === "statBlock" && REWORDED.includes(section)
      ? `StatBlock.Section.${section}`
      : `Import.Section.${section}`,
  );

const NOTHING = "–";

export const figureText = (figure: number): string => grouped(figure).replace("-", "−");

function valueText({ trait: { id, groups }, held }: ValueDifference, values: ValuesByPath): string {
  const value = values[id];
  const named = (group: string, path: string): string => term(group, String(values[path]));
  const worded = value && groups?.map((group) => named(group, id)).find((name) => name !== value);
  if (typeof worded === "string" && worded) return worded;
  if (id === "damage") return `${Number(value)} ${t(values.stun ? "Counter.stun" : "Counter.physical")}`;
  if (id === "kind" && held?.type === "gear") return named("GearKind", "kind");
  if (id === "kind")
    return named("AttackKind", "kind") + (values.skill ? ` (${named("Test", "skill")})` : "");
  if (id === "ratings.close") {
    const bands = idsOf(RANGES).map((range) => Number(values[`ratings.${range}`]) || NOTHING);
    return (
      bands.join("/") + (values.ratingBonus === "none" ? "" : ` + ${named("RatingBonus", "ratingBonus")}`)
    );
  }
  if (id.endsWith(".onRoad")) return Object.values(values).join("/");
  if (typeof value === "boolean") return t(value ? "Import.yes" : "Import.no");
  if (typeof value === "number") return figureText(value);
  if (id === "licences")
    return (
      Object.values<Licence>(Object(value))
        .map(({ name, rating }) => `${name} ${rating}`)
        .join(", ") || NOTHING
    );
  return (Array.isArray(value) ? value.join("/") : typeof value === "string" && value) || NOTHING;
}

/** What differs: "Firearms", "Long Rifle (Damage)" or an item's name. */
export const differenceName = (difference: Difference): string =>
  withoutBlanks([difference.of, ownName(difference)]).join(": ");

function ownName(difference: Difference): string {
  if (difference.kind === "arrive" || difference.kind === "leave") return difference.name;
  if (difference.kind === "add") return difference.item.name;
  if (difference.kind !== "value") return difference.held.name;
  const [first, second] = withoutBlanks([
    difference.held?.name,
    ...difference.trait.terms.map((key) => t(key)),
  ]);
  return second ? `${first} (${second})` : (first ?? "");
}

/** The values that an update changes, as opposed to the items that it adds or removes. */
export const valueChangesIn = ({ taken }: RunnerUpdate): ValueDifference[] =>
  taken.filter((change) => change.kind === "value");

/** Such as "3 → 4". */
export const changeText = (change: ValueDifference): string =>
  `${valueText(change, change.from)} → ${valueText(change, change.to)}`;

/** Both sides of a difference that the user can decide. */
export function sidesText(difference: Difference): string {
  if (difference.kind === "arrive") return t("Import.vehicleDeleted");
  if (difference.kind === "add") return t("Import.onlyInFile");
  if (difference.kind === "remove" || difference.kind === "leave") return t("Import.onlyOnSheet");
  if (difference.kind === "convert") {
    const { type, system } = difference.item;
    if (type !== "gear") return t("Import.stillGear");
    return t(system.modifiers?.controlRig ? "Import.noRig" : "Import.otherModifiers");
  }
  const { from, to } = difference;
  return t("Import.sides", { sheet: valueText(difference, from), file: valueText(difference, to) });
}

export const listOf = (names: string[]): string => names.join(" · ");

/** The conflicts that were left as on the sheet, or "" if there are none. */
export const keptText = ({ kept }: RunnerUpdate): string =>
  kept.length ? counted("Import.kept", kept.length, { names: listOf(kept.map(differenceName)) }) : "";

/** Says why figures drop, if implants take their bonuses over. */
export const movingText = ({ taken }: RunnerUpdate): string =>
  taken.some((change) => change.kind === "convert" && Object.keys(bonusesOn(change.item.system)).length)
    ? t("Import.moving")
    : "";

/** An update in a few sentences. Its card lists the items by itself. */
export function updateText(update: RunnerUpdate): string {
  const values = valueChangesIn(update).map((change) => `${differenceName(change)} ${changeText(change)}`);
  return withoutBlanks([
    values.length && t("Import.changed", { changes: listOf(values) }),
    ...(["arrive", "leave"] as const).map((kind) => {
      const names = update.taken.filter((change) => change.kind === kind).map(differenceName);
      return names.length && `${t(`Import.List.${kind}`)}: ${listOf(names)}.`;
    }),
    movingText(update),
    !update.taken.length && t("Import.unchanged"),
    keptText(update),
  ]).join(" ");
}

/** What a reader returns, or why it cannot, in the user's language. */
export function orRefusal<Read>(refusal: "import" | "statBlock", read: () => Read): Read | Refusal {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return new Refusal(refusal, { cause: t(`Import.Error.${error.code}`, error.data) });
  }
}
