// A group's one attack (C11), as a tactic of the member who rolls it.
import { field } from "../../../core/forms/common-fields.ts";
import { t } from "../../../core/foundry/language.ts";
import { termLine } from "../../../core/modifiers/rules/gather.ts";
import { lacksAction } from "../combat/actions.ts";
import type { Attacking, Tactic } from "../combat/tactics.ts";
import { groupAttack } from "../rules/groups.ts";
import type { Runner } from "../runner/model.ts";
import { groupKeyOf, isStanding, membersOf } from "./members.ts";
import { memberId, shareOf } from "./shares.ts";

declare module "../combat/tactics.ts" {
  interface AttackChoices {
    /** The attacker's group attacks as one. */
    group: boolean;
  }
}

/** The other members who still stand, and have the action for it. */
const joining = ({ actor, choices }: Attacking): Runner[] =>
  membersOf(actor).filter(
    (member) =>
      member.uuid !== actor.uuid &&
      !choices.targets.includes(member.uuid) &&
      isStanding(member) &&
      (choices.overspend || !lacksAction(member, "attack")),
  );

export const GROUP_ATTACK: Tactic = {
  defaults: (actor) => ({ group: groupKeyOf(actor) !== "" }),
  fields(attacking) {
    const count = joining(attacking).length + 1;
    const words = { label: t("Group.attackAs"), hint: t("Group.attackHint", { count }) };
    return [count > 1 && field("checkbox", "group", words)];
  },
  effect(attacking) {
    const { actor, choices } = attacking;
    const others = choices.group ? joining(attacking) : [];
    // Their actions are counted in the attacker's receipt, so that one Take back returns them all.
    const spent = Object.fromEntries(others.map((member) => [`groupAttack:${memberId(member)}`, 1]));
    return (
      others.length > 0 && {
        modifiers: Object.entries(groupAttack(others.length + 1))
          .filter(([, value]) => value)
          .map(([target, value]) => termLine(target, "Group.attack", value)),
        changes: [shareOf(actor, spent)],
        named: "Group.attack",
      }
    );
  },
};
