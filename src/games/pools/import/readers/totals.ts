// Compares the totals that a file states with what the imported runner rolls, so that no difference goes unsaid.
import type { Modifier } from "../../../../core/modifiers/rules/gather.ts";
import { barredBy, buildPool, specialtyFor } from "../../rules/pool.ts";
import { deriveRunner, figuresOf, plainRoller, statsFrom } from "../../rules/runner.ts";
import { namesOfWeapon } from "../../rules/specialisations.ts";
import type { NamedTest, Specialty, TestId } from "../../rules/tables.ts";
import { attackPool, type WeaponFacts } from "../../rules/weapons.ts";
import type { RunnerBuilder } from "./builder.ts";
import type { JsonNode } from "./json-node.ts";
import { gameTerm, type GameTerm, type RemarkSubject } from "./remarks.ts";

/** The tests that use attributes alone, by the ids that files give them, as bare keys. */
const NAMED_TEST_IDS: [RegExp, NamedTest][] = [
  [/^defens(iv)?epool(physical)?$/, "defense"],
  [/^resistdamage$/, "soak"],
  [/^composure$/, "composure"],
  [/^judgeintentions$/, "judgeIntentions"],
  [/^memory$/, "memory"],
  [/^liftcarry$/, "lift"],
];

const PLAIN_ROLL = {
  attribute: "",
  second: "",
  dice: 0,
  wounds: false,
  without: [],
  tries: 0,
  modifiers: [],
  wild: 0,
};

/** The dice of an unhurt runner; none for a test that they cannot attempt. Only powers add dice, as `given`. */
function poolOf(
  { system }: RunnerBuilder,
  test: TestId,
  specialty: Specialty | "",
  given: readonly Modifier[],
): number {
  const plain = plainRoller(system);
  const modifiers = [...plain.modifiers, ...given];
  const roller = given.length
    ? { ...plain, modifiers, stats: statsFrom(system, figuresOf(system, modifiers)) }
    : plain;
  const choice = { ...PLAIN_ROLL, test, specialty };
  return barredBy(choice, roller) ? 0 : buildPool(choice, roller).size;
}

/** Generators write 0 for a total that they have not worked out. */
export function checkTotal(
  builder: RunnerBuilder,
  subject: RemarkSubject,
  { number }: JsonNode,
  ours: number,
): void {
  if (number) builder.reportChange(subject, number, ours);
}

export function checkPool(
  builder: RunnerBuilder,
  name: GameTerm | string,
  total: JsonNode,
  test: TestId,
  specialty: Specialty | "" = "",
  given: readonly Modifier[] = [],
): void {
  if (test === "soak") builder.soak ||= total.number || undefined;
  if (total.number) checkTotal(builder, { poolOf: name }, total, poolOf(builder, test, specialty, given));
}

export const namedTestOf = (id: string): NamedTest | undefined =>
  NAMED_TEST_IDS.find(([pattern]) => pattern.test(id))?.[1];

/** Any other id is a total that our sheet has no figure for. */
export function checkNamedTest(builder: RunnerBuilder, id: string, total: JsonNode): void {
  const test = namedTestOf(id);
  if (test) checkPool(builder, gameTerm(`Test.${test}`), total, test);
}

export function checkWeaponPool(
  builder: RunnerBuilder,
  name: string,
  weapon: WeaponFacts,
  total: JsonNode,
): void {
  if (!total.number) return;
  const { test } = attackPool(weapon);
  checkPool(
    builder,
    name,
    total,
    test,
    specialtyFor(builder.system.skills[test], namesOfWeapon(name, weapon)),
  );
}

/** Generators work out astral initiative for everyone, but only the Awakened can use it. */
export function checkInitiative(builder: RunnerBuilder, physical: JsonNode, astral: JsonNode): void {
  const { system, stats } = builder;
  checkTotal(builder, gameTerm("Label.initiative"), physical, stats.initiative);
  if (!stats.attributes.magic) return;
  const projecting = deriveRunner({ ...system, initiative: { ...system.initiative, astral: true } }, []);
  checkTotal(builder, gameTerm("Import.Term.astralInitiative"), astral, projecting.initiative);
}
