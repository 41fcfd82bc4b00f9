// The fields that a file can set, grouped as a user thinks of them. An update compares a sheet with its file one
// trait at a time, so that a weapon's "4P" is never left as half of one damage code and half of another.
import { byId, idsOf } from "../../../../core/rules/common.ts";
import { bonusesOn } from "../../campaign/import/readers/figures.ts";
import type { LifeItem } from "../../campaign/import/readers/types.ts";
import { ATTRIBUTES, MATRIX_ATTRIBUTES, POOL_SKILLS, SPECIAL_ATTRIBUTES } from "../../rules/tables.ts";
import { RANGES } from "../../rules/weapons.ts";

/** Fields by their path in `system`, and `name`. */
export type ValuesByPath = Record<string, unknown>;

export type ImportedItemType =
  | "weapon"
  | "gear"
  | "spell"
  | "power"
  | "device"
  | "program"
  | "complexForm"
  | "ammunition"
  | LifeItem["type"];
export type ImportedType = "runner" | "vehicle" | ImportedItemType;

export interface Trait {
  /** Its first path. */
  id: string;
  /** What its fields hold until someone sets them. Stored snapshots leave these values out, so they are fixed. */
  blank: ValuesByPath;
  /** The language keys of its name. */
  terms: string[];
  /** Names separated by commas, or licences, which are merged one by one. */
  isList?: true;
  /** Its value is an id, whose name is under one of these language keys. */
  groups?: string[];
}

const trait = (blank: ValuesByPath, ...terms: string[]): Trait => ({
  id: Object.keys(blank)[0] ?? "",
  blank,
  terms,
});
const listTrait = (path: string, ...terms: string[]): Trait => ({
  ...trait({ [path]: "" }, ...terms),
  isList: true,
});

const idTrait = (path: string, name: string, ...groups: string[]): Trait => ({
  ...trait({ [path]: "" }, name),
  groups,
});

const NAME = trait({ name: "" }, "Field.name");

const FOCUS = [
  {
    ...trait({ "focus.kind": "", "focus.isBonded": false, "focus.isActive": false }, "Focus.Field.kind"),
    groups: ["FocusKind"],
  },
  trait({ "focus.force": 1 }, "Focus.Field.force"),
  idTrait("focus.of", "Focus.Field.of", "SpellCategory", "SpiritType"),
];

/** Where gear that was imported as a control rig has its rating. */
export const RIG = "modifiers.controlRig.value";

/** What the modifiers that an import gave to gear add, by figure. No field holds it, so a new Item takes the old one's place. */
export const GIVES = "gives";

/** The counters that a file can set, besides the Edge attribute. Each has a field of its own name. */
export const COUNTERS = ["karma", "totalKarma", "nuyen", "reputation", "heat"] as const;

const byGround = (id: string): Trait =>
  trait({ [`${id}.onRoad`]: 0, [`${id}.offRoad`]: 0 }, `Import.Vehicle.${id}`);

export const TRAITS: Record<ImportedType, Trait[]> = {
  runner: [
    NAME,
    trait({ concept: "" }, "Field.concept"),
    ...ATTRIBUTES.flatMap((id) => [
      trait({ [`attributes.${id}.base`]: SPECIAL_ATTRIBUTES.includes(id) ? 0 : 1 }, `Attribute.${id}`),
      trait({ [`attributes.${id}.bonus`]: 0 }, `Attribute.${id}`, "Sheet.augmentation"),
    ]),
    trait({ "edge.rank": 1 }, "Counter.edgeRank"),
    ...COUNTERS.map((id) => trait({ [id]: 0 }, `Counter.${id}`)),
    idTrait("metatype", "Field.metatype", "Metatype"),
    trait({ essence: 6 }, "Field.essence"),
    trait({ "initiative.bonus": 0 }, "Field.initiativeBonus"),
    trait({ "initiative.dice": 1 }, "Field.initiativeDice"),
    trait({ defenseBonus: 0 }, "Field.defenseBonus"),
    trait({ "physical.bonus": 0 }, "Field.physicalBonus"),
    trait({ "stun.bonus": 0 }, "Field.stunBonus"),
    trait({ overflowBonus: 0 }, "Field.overflowBonus"),
    ...idsOf(POOL_SKILLS).flatMap((id) => [
      trait({ [`skills.${id}.rank`]: 0 }, `Test.${id}`),
      trait({ [`skills.${id}.bonus`]: 0 }, `Test.${id}`, "Part.bonus"),
      listTrait(`skills.${id}.specialisation`, `Test.${id}`, "Part.specialisation"),
      listTrait(`skills.${id}.expertise`, `Test.${id}`, "Part.expertise"),
    ]),
    listTrait("knowledge", "Field.knowledge"),
    listTrait("languages", "Field.languages"),
    idTrait("awakened.path", "Awakened.path", "Path"),
    idTrait("awakened.tradition", "Awakened.tradition", "Tradition"),
    idTrait("awakened.attribute", "Awakened.attribute", "Attribute"),
    trait({ "awakened.devoted": 0 }, "Awakened.devoted"),
    trait({ "awakened.grade": 0 }, "Awakened.grade"),
    ...MATRIX_ATTRIBUTES.map((id) => trait({ [`matrix.bonus.${id}`]: 0 }, `Attribute.${id}`, "Part.bonus")),
  ],
  weapon: [
    NAME,
    trait({ kind: "", skill: "" }, "Field.kind"),
    trait({ specialisation: "" }, "Part.specialisation"),
    trait({ damage: 0, stun: false }, "Field.damage"),
    trait(
      { ...Object.fromEntries(idsOf(RANGES).map((range) => [`ratings.${range}`, 0])), ratingBonus: "none" },
      "Import.Term.attackRating",
    ),
    trait({ modes: [] }, "Field.modes"),
    trait({ capacity: 0 }, "Field.capacity"),
    ...FOCUS,
  ],
  gear: [
    NAME,
    trait({ kind: "gear" }, "Field.kind"),
    trait({ armour: 0 }, "Field.armour"),
    trait({ active: true }, "Field.active"),
    trait({ [RIG]: 0 }, "Import.Term.rating"),
    ...FOCUS,
    trait({ [GIVES]: {} }),
    trait({ karma: 0 }, "Import.Term.listedValue"),
    trait({ essenceCost: 0, isCounted: false }, "Essence.cost"),
    idTrait("treatment", "Healing.usedAs", "Treatment"),
    trait({ rating: 0 }, "Field.rating"),
    trait({ count: 1 }, "Healing.count"),
  ],
  spell: [
    NAME,
    idTrait("category", "Field.category", "SpellCategory"),
    idTrait("range", "SpellField.range", "SpellRange"),
    idTrait("type", "SpellField.type", "SpellType"),
    idTrait("duration", "SpellField.duration", "SpellDuration"),
    trait({ drain: 0 }, "Role.drain"),
    idTrait("test", "Field.test", "SpellTest"),
    trait({ threshold: 0 }, "Field.threshold"),
    trait({ stun: false }, "Counter.stun"),
    idTrait("element", "Field.element", "Element"),
    trait({ heals: false }, "SpellField.heals"),
  ],
  power: [
    NAME,
    trait({ level: 1 }, "Field.level"),
    trait({ points: 0 }, "Power.points"),
    idTrait("chosen", "Power.chosen", "Attribute", "Test"),
  ],
  device: [
    NAME,
    idTrait("kind", "Field.kind", "DeviceKind"),
    trait({ rating: 0 }, "Attribute.deviceRating"),
    ...MATRIX_ATTRIBUTES.map((id) => trait({ [id]: 0 }, `Attribute.${id}`)),
    trait({ slots: 0 }, "Modifier.Target.programSlots"),
    trait({ initiativeDice: 0 }, "Field.initiativeDice"),
  ],
  program: [
    NAME,
    idTrait("effect", "Import.Term.effect", "Program"),
    idTrait("autosoft", "Import.Term.autosoft", "Autosoft"),
    trait({ rating: 0 }, "Import.Term.rating"),
  ],
  complexForm: [
    NAME,
    idTrait("effect", "Import.Term.effect", "ComplexForm"),
    trait({ fading: null }, "Import.Term.fading"),
    trait({ isSustained: false }, "SpellDuration.sustained"),
    idTrait("attribute", "Field.attribute", "Attribute"),
  ],
  ammunition: [NAME, idTrait("type", "Ammo.type", "Ammunition"), trait({ count: 0 }, "Ammo.count")],
  contact: [
    NAME,
    trait({ trade: "" }, "Contact.trade"),
    trait({ connection: 1 }, "Contact.connection"),
    trait({ loyalty: 1 }, "Contact.loyalty"),
    trait({ favours: 0 }, "Contact.favours"),
  ],
  identity: [
    NAME,
    trait({ rating: 1 }, "Import.Term.rating"),
    trait({ isReal: false }, "Sin.isReal"),
    { ...trait({ licences: [] }, "Sin.licences"), isList: true },
  ],
  lifestyle: [
    NAME,
    idTrait("level", "Rent.level", "Lifestyle"),
    trait({ cost: 0 }, "Rent.cost"),
    trait({ paid: 0 }, "Rent.paid"),
  ],
  vehicle: [
    NAME,
    trait({ isDrone: false }, "Import.Vehicle.isDrone"),
    { ...trait({ craft: "ground" }, "Field.kind"), groups: ["Craft"] },
    byGround("handling"),
    byGround("speedInterval"),
    trait({ "attributes.body.base": 1 }, "Import.Vehicle.body"),
    ...["acceleration", "topSpeed", "armor", "pilot", "sensor", "seats"].map((id) =>
      trait({ [id]: 0 }, `Import.Vehicle.${id}`),
    ),
  ],
};

const blankOf = (type: ImportedType): ValuesByPath =>
  Object.assign({}, ...TRAITS[type].map(({ blank }) => blank));

export const BLANK_VALUES: Record<ImportedType, ValuesByPath> = byId(idsOf(TRAITS), blankOf);

/** The fields that the first release did not import. */
const LATER = /^(awakened|focus|matrix)\.|^(totalKarma|nuyen|reputation|heat|metatype|overflowBonus)$/;
const LATER_ON_GEAR = /^(gives|karma|essenceCost|isCounted|treatment|rating|count)$/;

/** What a sheet held of those before any import set them. */
export const unsetValues = (type: ImportedType): ValuesByPath =>
  Object.fromEntries(
    Object.entries(BLANK_VALUES[type]).filter(
      ([path]) => LATER.test(path) || (type === "gear" && LATER_ON_GEAR.test(path)),
    ),
  );

export const pathsOf = ({ blank }: Trait): string[] => Object.keys(blank);

export const isSameValue = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export const valuesAt = (values: ValuesByPath, paths: readonly string[]): ValuesByPath =>
  Object.fromEntries(paths.map((path) => [path, values[path]]));

/** What a runner or an item, from a file or from a sheet, holds in the fields that a file can set. */
export function importableValues(
  type: ImportedType,
  { name, system }: { name: string; system: object },
): ValuesByPath {
  const at = (path: string): unknown =>
    path.split(".").reduce<unknown>((group, key) => Reflect.get(Object(group), key), system);
  return {
    ...Object.fromEntries(
      Object.entries(BLANK_VALUES[type]).map(([path, blank]) => [path, at(path) ?? blank]),
    ),
    ...(type === "gear" && { [GIVES]: bonusesOn(system) }),
    name,
  };
}
