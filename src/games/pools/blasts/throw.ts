// Works out a blast's throw, rolls it with its scatter, and posts it (C9). It costs what any attack with that weapon does.
import { tokenOf } from "../../../core/actors/places.ts";
import { requireActor, someone } from "../../../core/actors/rights.ts";
import { throwDice } from "../../../core/dice/throws.ts";
import { Refusal } from "../../../core/foundry/refusal.ts";
import type { ItemOf } from "../../../core/items/model.ts";
import { isIn } from "../../../core/rules/common.ts";
import { wholeNumber } from "../../../core/rules/input.ts";
import { addressFor } from "../../../core/threads/audience.ts";
import { post } from "../../../core/threads/post.ts";
import { costWithActions } from "../combat/actions.ts";
import type { AttackForm } from "../combat/attack-dialog.ts";
import { prepareAttack, requireAttack, type PreparedAttack } from "../combat/attack.ts";
import { besideAim, BLASTS, DIRECTIONS, mayBeCaught } from "../rules/blasts.ts";
import { STATUSES } from "../rules/statuses.ts";
import { asRunner, runnerOf, type Runner } from "../runner/model.ts";
import { levelOf } from "../statuses/changes.ts";
import { rollTest } from "../tests/roll.ts";
import { bystanders, type Bystander } from "./bystanders.ts";
import { MOST_METRES, type Blast } from "./facts.ts";

type Weapon = ItemOf<"weapon">;

/** `target` is the aim. With no map, `targets` are the others who stand near. */
export interface BlastForm extends AttackForm {
  /** The metres of each of them from the aim. */
  [distance: `metres ${string}`]: number;
}

export const metresKey = (uuid: string): `metres ${string}` => `metres ${uuid}`;

/** Nobody is attacked, so no ratings are compared, no shot can be called, and a grunt throws alone. */
const asThrown = (form: BlastForm): AttackForm => ({
  ...form,
  targets: [],
  callShot: false,
  multiple: false,
  group: false,
});

export function prepareBlast(
  actor: Runner,
  weapon: Weapon,
  form: BlastForm,
): Omit<PreparedAttack, "facts"> & { blast: Blast & { element: string } } {
  const { facts, context, ...prepared } = prepareAttack(actor, weapon, asThrown(form));
  const { damage, blast } = weapon.system;
  // What changes the weapon's damage does so in each zone that has any.
  const dealt = (own: number): number => own && Math.max(0, own + facts.damage - damage);
  const statuses = blast.statuses.filter((id) => isIn(STATUSES, id));
  const charge = {
    ...blast,
    statuses,
    groundZero: dealt(damage),
    close: dealt(blast.close),
    near: dealt(blast.near),
  };
  return {
    ...prepared,
    blast: { charge, stun: facts.stun, element: facts.element },
    context: { ...context, facts: context.facts?.filter((fact) => fact !== "aimable"), opposed: false },
  };
}

/** Those whom the thrower has named, each with their metres from the aim. */
function namedIn(form: BlastForm): [Runner, number][] {
  return [...new Set([form.target, ...form.targets])]
    .filter(Boolean)
    .map((uuid) => [
      asRunner(requireActor(uuid)),
      uuid === form.target ? 0 : wholeNumber("distances", form[metresKey(uuid)] ?? 0, 0, MOST_METRES),
    ]);
}

export function requireBlast(actor: Runner, weapon: Weapon, form: BlastForm): void {
  if (form.method === "smackdown") throw new Refusal("blastSmackdown");
  namedIn(form);
  requireAttack(actor, weapon, asThrown(form));
}

/** With no map they are as the thrower named them. On a map, only those who are not on it are. */
function standingNear(actor: Runner, form: BlastForm, direction: number): Bystander[] {
  const measured = bystanders(actor, form.target) ?? [];
  const named = namedIn(form).filter(
    ([victim]) => !levelOf(victim, "dead") && !measured.some((one) => one.actor === victim.uuid),
  );
  return [
    ...measured,
    ...named.map(([victim, metres]) => ({
      ...someone(victim),
      ...besideAim(direction, metres),
      isHidden: victim.uuid !== actor.uuid && tokenOf(victim)?.hidden === true,
    })),
  ];
}

export async function postBlast(actor: Runner, weapon: Weapon, form: BlastForm): Promise<ChatMessage> {
  const { blast, context, actions } = prepareBlast(actor, weapon, form);
  requireBlast(actor, weapon, form);
  const { blind } = addressFor(form.mode, actor.uuid);
  const { roll, rolls, cost } = await rollTest(actor, asThrown(form), context, { blind, whisper: [] });
  const thrown = await throwDice(`${BLASTS.scatterDice}d6 + 1d${DIRECTIONS.length}`, blind);
  const scatter = { faces: thrown.faces.slice(0, -1), direction: (thrown.faces.at(-1) ?? 1) - 1 };

  const near = standingNear(actor, form, scatter.direction).filter(
    (one) => mayBeCaught(one, scatter, blast.charge.radius) && !runnerOf(one)?.system.stats.isAstral,
  );
  const seen = near.filter(({ isHidden }) => !isHidden);
  const aim = form.target && requireActor(form.target);
  const facts = {
    ...blast,
    roll,
    scatter,
    weapon: weapon.name,
    aim: aim && !tokenOf(aim)?.hidden ? someone(aim).name : "",
    opponents: seen.map(({ actor: uuid, name }) => ({ actor: uuid, name, defenseRating: 0 })),
    places: seen,
    unseen: near.filter(({ isHidden }) => isHidden),
  };
  const paid = costWithActions(actor, actions, form.overspend, cost);
  const label = { key: "attack", name: weapon.name };
  return post(
    { type: "blast", by: someone(actor), label, facts, rolls: [...rolls, ...thrown.rolls], cost: paid },
    addressFor(
      form.mode,
      actor.uuid,
      seen.map((one) => one.actor),
    ),
  );
}
