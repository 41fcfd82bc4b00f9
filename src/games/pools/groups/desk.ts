// What the GM's desk shows of the scene's opposition: each group together, and then those who are in none.
import { nameOf } from "../../../core/actors/model.ts";
import { t } from "../../../core/foundry/language.ts";
import type { DeskButton, DeskFoe, DeskForce } from "../../../core/game-parts.ts";
import { itemsOf } from "../../../core/items/model.ts";
import { lacksAction } from "../combat/actions.ts";
import { attack } from "../combat/attack-commands.ts";
import { whyUnusable } from "../combat/weapon-pool.ts";
import { hostForces, icButtons, isListedByHost } from "../matrix/hosts/desk.ts";
import type { Runner } from "../runner/model.ts";
import { statusName } from "../statuses/words.ts";
import { groupGrunts, leaveGroup } from "./commands.ts";
import { groupKeyOf, groupsAmong, isGrunt, isStanding } from "./members.ts";
import { edgeView, groupView } from "./view.ts";

/** A button for each weapon that this actor can use, to attack alone or for their group. */
function weaponButtons(actor: Runner, asGroup: boolean): DeskButton[] {
  const name = asGroup ? actor.system.group.name : nameOf(actor);
  return itemsOf(actor, "weapon")
    .filter((weapon) => isStanding(actor) && !whyUnusable(actor, weapon))
    .map((weapon) => ({
      id: `${asGroup ? "all" : "one"} ${actor.uuid} ${weapon.id}`,
      label: `${name}: ${weapon.name}`,
      short: weapon.name,
      press: (dialog) => attack(actor, weapon.id, { dialog, group: asGroup }),
    }));
}

function monitorsOf({ system }: Runner): DeskFoe["monitors"] {
  const kinds = (["physical", "stun"] as const).filter((kind) => system.stats.monitors[kind]);
  return kinds.map((kind) => {
    const [taken, boxes] = [system[kind].value, system.stats.monitors[kind]];
    const name = t(system.singleMonitor ? "Field.damage" : `Counter.${kind}`);
    return {
      kind,
      label: t("Desk.monitor", { name, taken, boxes }),
      short: `${system.singleMonitor ? "" : t(`Desk.${kind}`)} ${taken}/${boxes}`,
      percent: Math.round(100 * Math.min(1, taken / boxes)),
    };
  });
}

const iconButton = (
  actor: Runner,
  id: string,
  icon: string,
  name: string,
  press: () => unknown,
): DeskButton => ({
  id: `${id} ${actor.uuid}`,
  label: `${t(`Group.${id}`)}: ${name}`,
  icon,
  press,
});

function foeOf(actor: Runner): DeskFoe {
  const change = groupKeyOf(actor)
    ? iconButton(actor, "leave", "fa-user-minus", nameOf(actor), () => leaveGroup(actor))
    : iconButton(actor, "make", "fa-users", nameOf(actor), () => groupGrunts(actor));
  return {
    actor,
    monitors: monitorsOf(actor),
    tags: actor.system.statuses.map(statusName),
    buttons: [...weaponButtons(actor, false), ...icButtons(actor), ...(isGrunt(actor) ? [change] : [])],
  };
}

function forceOf(members: readonly Runner[]): DeskForce[] {
  const [first] = members;
  const view = first && groupView(first);
  if (!view) return [];
  // Each weapon is offered once, in the hands of the least wounded who still has the action.
  const hindrance = (member: Runner): number =>
    lacksAction(member, "attack") ? 99 : member.system.stats.wounds;
  const weapons = members
    .toSorted((a, b) => hindrance(a) - hindrance(b))
    .flatMap((member) => weaponButtons(member, true));
  const buttons = [
    ...weapons.filter(({ short }, index) => weapons.findIndex((other) => other.short === short) === index),
    iconButton(first, "join", "fa-user-plus", view.name, () => groupGrunts(undefined, { join: first })),
    iconButton(first, "disband", "fa-users-slash", view.name, () => leaveGroup([...members])),
  ];
  return [{ ...view, warning: view.broken, pips: edgeView(first), buttons, members: members.map(foeOf) }];
}

export function forcesOf(foes: readonly Runner[]): DeskForce[] {
  const inOrder = (members: Runner[]): Runner[] => [
    ...new Set([...foes.filter((foe) => members.includes(foe)), ...members]),
  ];
  return [
    ...groupsAmong(foes).map(inOrder).flatMap(forceOf),
    ...hostForces(foes, foeOf),
    ...foes
      .filter((foe) => !groupKeyOf(foe) && !isListedByHost(foe))
      .map((foe) => ({ buttons: [], members: [foeOf(foe)] })),
  ];
}
