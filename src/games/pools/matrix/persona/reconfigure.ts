// The commands that arrange a persona's attributes: a swap, a Configurator's stored set, and bonus points (X1, X9, X13).
import { nameOf } from "../../../../core/actors/model.ts";
import type { ActorLike } from "../../../../core/actors/rights.ts";
import { askUnlessSkipped, withDefaults, type Posted } from "../../../../core/forms/choose.ts";
import { field } from "../../../../core/forms/common-fields.ts";
import type { Question } from "../../../../core/forms/question.ts";
import { update } from "../../../../core/foundry/documents.ts";
import { t, term } from "../../../../core/foundry/language.ts";
import { Refusal } from "../../../../core/foundry/refusal.ts";
import { toEdit } from "../../../../core/ledger/plans.ts";
import { modifiersOf } from "../../../../core/modifiers/sources.ts";
import { byId, sum } from "../../../../core/rules/common.ts";
import { oneOf, wholeNumber } from "../../../../core/rules/input.ts";
import { MATRIX_ATTRIBUTES, type MatrixAttribute } from "../../rules/tables.ts";
import { ownedRunner, type Runner } from "../../runner/model.ts";
import {
  mostBonus,
  personaFigures,
  swapped,
  type MatrixAttributes,
  type PersonaFigures,
} from "../rules/persona.ts";
import { act, type Acting } from "./acting.ts";
import { scorePlan, type Doing } from "./leaving.ts";
import { ownPersona, wordsFor } from "./require.ts";

interface Swap {
  attribute: string;
  other: string;
}

export const swappable = ({ system: { persona } }: Runner): MatrixAttribute[] =>
  MATRIX_ATTRIBUTES.filter((id) => persona?.arranged[id]);

/** The persona as it would be in another order. */
export function inOrder(actor: Runner, order: readonly string[]): PersonaFigures | null {
  const { personaBase, matrix } = actor.system;
  return personaBase && personaFigures(personaBase, { ...matrix, order }, modifiersOf(actor));
}

/** "Attack 6 · Sleaze 4 · …". */
export const attributesText = (attributes: MatrixAttributes): string =>
  MATRIX_ATTRIBUTES.flatMap((id) =>
    attributes[id] ? `${term("Attribute", id)} ${attributes[id]}` : [],
  ).join(" · ");

function orderAfter(actor: Runner, { attribute, other }: Swap): MatrixAttribute[] {
  const { order, arranged } = ownPersona(actor);
  const [one, two] = [
    oneOf("attribute", attribute, MATRIX_ATTRIBUTES),
    oneOf("other", other, MATRIX_ATTRIBUTES),
  ];
  const lacking = [one, two].find((id) => !arranged[id]);
  if (lacking) throw new Refusal("noSwap", { ...wordsFor(actor), attribute: term("Attribute", lacking) });
  return swapped(order, one, two);
}

function requireConfigurator(actor: Runner): void {
  if (!ownPersona(actor).running.includes("configurator"))
    throw new Refusal("noConfigurator", wordsFor(actor));
}

function storedOrder(actor: Runner): readonly string[] {
  requireConfigurator(actor);
  if (!actor.system.matrix.stored.length) throw new Refusal("nothingStored", wordsFor(actor));
  return actor.system.matrix.stored;
}

function reordering(actor: Runner, order: readonly string[]): Doing | null {
  const [before, after] = [ownPersona(actor), inOrder(actor, order)];
  if (!after || after.order.join() === before.order.join()) return null;
  const says = { key: "named", name: attributesText(after.attributes) };
  const edit = [{ ...toEdit(actor, { "system.matrix.order": after.order }), says }];
  return { changes: [], plan: { ...scorePlan(actor, before.mode, after.attributes.dataProcessing), edit } };
}

function swapQuestion(actor: Runner): Question<Swap> {
  const options = (but = ""): { value: string; label: string }[] => {
    const now = ownedRunner(actor);
    return swappable(now).flatMap((id) =>
      id === but ? [] : { value: id, label: `${term("Attribute", id)} ${ownPersona(now).arranged[id]}` },
    );
  };
  return {
    title: `${nameOf(actor)}: ${t("Action.reconfigure")}`,
    game: "pools",
    page: "persona",
    focus: "other",
    confirm: () => t("Persona.swap"),
    fields: ({ attribute }) => [
      field("select", "attribute", { label: t("Persona.swap"), options: options() }),
      field("radios", "other", { label: t("Persona.swapWith"), options: options(attribute) }),
    ],
    adjust(values) {
      if (values.other === values.attribute) values.other = options(values.attribute)[0]?.value ?? "";
    },
    preview(values) {
      const after = inOrder(ownedRunner(actor), orderAfter(ownedRunner(actor), values));
      return {
        lines: after
          ? [
              attributesText(after.attributes),
              t("Persona.ratings", { attack: after.attackRating, defense: after.defenseRating }),
            ]
          : [],
      };
    },
  };
}

/** Swaps `attribute` and `other`, or with `stored` takes a Configurator's set. Null if nothing changes. */
export async function reconfigure(
  who: ActorLike,
  options: Acting & Partial<Swap> & { stored?: boolean } = {},
): Posted {
  const actor = ownedRunner(who);
  const action = "reconfigure";
  ownPersona(actor);
  if (withDefaults({ stored: false }, options).stored)
    return act(actor, { action, does: (now) => reordering(now, storedOrder(now)) }, options);
  const able = swappable(actor);
  const { attribute } = withDefaults<{ attribute: string }>({ attribute: able[0] ?? "attack" }, options);
  const given = withDefaults<Swap>(
    { attribute, other: able.find((id) => id !== attribute) ?? attribute },
    options,
  );
  orderAfter(actor, given);
  const chosen = await askUnlessSkipped(swapQuestion(actor), given, {
    dialog: options.dialog !== false && !options.other,
  });
  if (!chosen) return null;
  // The order is fixed now, so that one swap which is made twice at once does not undo itself.
  const order = orderAfter(ownedRunner(actor), chosen);
  return act(ownedRunner(actor), { action, does: (now) => reordering(now, order) }, options);
}

/** Has the Configurator remember the attributes as they are arranged now. */
export async function storeConfiguration(who: ActorLike): Promise<void> {
  const actor = ownedRunner(who);
  requireConfigurator(actor);
  await update(actor, { "system.matrix.stored": ownPersona(actor).order });
}

/** Sets a living persona's bonus points, by attribute. Those that are left out keep theirs. */
export async function spreadBonus(who: ActorLike, wanted: Partial<MatrixAttributes> = {}): Promise<void> {
  const actor = ownedRunner(who);
  const { kind, arranged, bonus, deviceRating } = ownPersona(actor);
  if (kind !== "living") throw new Refusal("notLiving", wordsFor(actor));
  const given = withDefaults(bonus, wanted);
  const points = byId(MATRIX_ATTRIBUTES, (id) => wholeNumber(id, given[id], 0, mostBonus(arranged[id])));
  if (sum(Object.values(points)) > deviceRating)
    throw new Refusal("noBonusLeft", { ...wordsFor(actor), points: deviceRating });
  await update(actor, { "system.matrix.bonus": points });
}
