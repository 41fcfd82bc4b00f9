// What a group has in common is kept as each member's share of it, in their own ledger. A share's counter is named
// `<what>:<the group's key>:<the member's id>`, so that a copy of the member does not count it again. One who leaves
// keeps their share, and one who is deleted leaves it to another member, with `:left` after its name.
import { whenIs } from "../../../core/ledger/counters.ts";
import { freshSlot } from "../../../core/ledger/hand-edits.ts";
import { recordChange } from "../../../core/ledger/receipts.ts";
import { countAt } from "../../../core/ledger/rules/changes.ts";
import { familyOf, untimed } from "../../../core/ledger/rules/counter-kinds.ts";
import type { ChangeTypes } from "../../../core/ledger/rules/receipt.ts";
import type { Tally } from "../../../core/ledger/rules/tally.ts";
import { isIn, sum } from "../../../core/rules/common.ts";
import { GROUP_COUNTERS } from "../rules/groups.ts";
import type { Runner } from "../runner/model.ts";
import { groupKeyOf, gruntsAround, isGrunt } from "./members.ts";

const LEFT = ":left";

export const memberId = (actor: Runner): string => actor.token?.id ?? actor.id ?? "";

/** The shares that a grunt answers for, by their names without `:left`, as they stand at the time of `now`. */
function sharesHeldBy(
  holder: Runner,
  now: Runner,
  tally = holder.system.folded.tally,
): [name: string, value: number][] {
  const held = Object.keys(tally.counters)
    .map(untimed)
    .filter((name) => isIn(GROUP_COUNTERS, familyOf(name)))
    .filter((name) => name.endsWith(LEFT) || name.endsWith(`:${memberId(holder)}`));
  const when = held.length ? whenIs(now) : { session: 0 };
  return [...new Set(held)].map((name) => [name, countAt(tally, name, when)]);
}

/** Every share in this member's group, by name. A member who is back, as after Ctrl+Z, answers for their own again. */
export function sharesIn(actor: Runner): Map<string, number> {
  const all = gruntsAround(actor)
    .flatMap((holder) => sharesHeldBy(holder, actor))
    .filter(([name]) => name.includes(`:${groupKeyOf(actor)}:`))
    .sort(([a], [b]) => Number(b.endsWith(LEFT)) - Number(a.endsWith(LEFT)));
  return new Map(all.map(([name, value]) => [name.replace(LEFT, ""), value]));
}

export const totalOf = (shares: ReadonlyMap<string, number>, what: string): number =>
  sum([...shares].flatMap(([name, value]) => (name.startsWith(`${what}:`) ? value : [])));

/** The change that adds to this member's shares. */
export const shareOf = (
  actor: Runner,
  amounts: Record<string, number>,
  edge: ChangeTypes["groupShare"]["edge"] = [],
): ChangeTypes["groupShare"] => ({
  kind: "groupShare",
  shares: Object.fromEntries(
    Object.entries(amounts)
      .filter(([, by]) => by)
      .map(([what, by]) => [`${what}:${groupKeyOf(actor)}:${memberId(actor)}`, by]),
  ),
  edge,
});

/**
 * Gives a deleted grunt's shares to a member of each group that they had any in, so that spent Edge stays spent. `tally`
 * is how the grunt last stood.
 */
export async function bequeath(deleted: Actor | null, tally?: Tally): Promise<void> {
  if (!isGrunt(deleted) || deleted.pack) return;
  const heirs = new Map(gruntsAround(deleted).map((grunt) => [groupKeyOf(grunt), grunt]));
  for (const [key, heir] of heirs) {
    if (!key || !heir.isOwner) continue;
    await recordChange(heir, freshSlot("share"), () => {
      const held = new Map(sharesHeldBy(heir, heir));
      const due = sharesHeldBy(deleted, heir, tally)
        .filter(([name]) => name.includes(`:${key}:`))
        .map(([name, value]) => [name.replace(LEFT, "") + LEFT, value] as const)
        .map(([name, value]) => [name, value - (held.get(name) ?? 0)] as const)
        .filter(([, by]) => by);
      const change = { ...shareOf(heir, {}), shares: Object.fromEntries(due) };
      return due.length ? { label: { key: "shareKept" }, changes: [change] } : null;
    });
  }
}

/** The Major actions that this member has put into attacks which others of the group rolled, in this round. */
export const attacksJoined = (actor: Runner): number =>
  groupKeyOf(actor) ? totalOf(sharesIn(actor), `groupAttack:${memberId(actor)}`) : 0;
