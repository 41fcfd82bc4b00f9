// A group's one pool of Edge (C11). The ledger asks here for every member, so sheets, dialogs and boosts just see it.
import { momentOf } from "../../../core/encounters/confrontation.ts";
import { inRound } from "../../../core/ledger/rules/counter-kinds.ts";
import type { Change, Entry } from "../../../core/ledger/rules/receipt.ts";
import { copyOfTally, countIn, type Tally } from "../../../core/ledger/rules/tally.ts";
import type { Sharing } from "../../../core/ledger/sharing.ts";
import { sum } from "../../../core/rules/common.ts";
import { groupEdge, groupEdgeRank, shareFor, type EdgeShares } from "../rules/groups.ts";
import type { Runner } from "../runner/model.ts";
import { groupKeyOf, membersOf, ratingOf } from "./members.ts";
import { memberId, shareOf, sharesIn, totalOf } from "./shares.ts";

function poolOf(actor: Runner): EdgeShares & { rank: number; gained: number } {
  const shares = sharesIn(actor);
  return {
    rank: groupEdgeRank(ratingOf(membersOf(actor))),
    lasting: totalOf(shares, "groupEdge"),
    surplus: totalOf(shares, "groupSurplus"),
    gained: totalOf(shares, "groupGain"),
  };
}

function tallyWithPool(actor: Runner): Tally {
  const [pool, at, tally] = [poolOf(actor), momentOf(actor), copyOfTally(actor.system.folded.tally)];
  Object.assign(tally.counters, { edgeRank: pool.rank, edge: groupEdge(pool.rank, pool, at !== undefined) });
  if (at) tally.counters[inRound(at, "edge")] = pool.gained;
  return tally;
}

const isOfEdge = (change: Change): boolean =>
  change.kind === "gainEdge" || ("counter" in change && change.counter === "edge");

export function sharedEdge(actor: Runner): Sharing | undefined {
  const id = groupKeyOf(actor);
  if (!id) return undefined;
  return {
    id,
    counters: ["edge"],
    covers: isOfEdge,
    tally: () => tallyWithPool(actor),
    othersShares: () => String([...sharesIn(actor)].filter(([name]) => !name.endsWith(memberId(actor)))),
    share({ after, movements }) {
      const [pool, at] = [poolOf(actor), momentOf(actor)];
      const { lasting, surplus } = shareFor(countIn(after, "edge"), pool.rank, pool);
      const groupGain = at ? countIn(after, inRound(at, "edge")) - pool.gained : 0;
      const edge = movements.map(({ by, cutBy }) => ({ by, cutBy }));
      return shareOf(actor, { groupEdge: lasting, groupSurplus: surplus, groupGain }, edge);
    },
  };
}

const edgeMovedBy = ({ changes }: Entry, key: string): number =>
  sum(
    changes.flatMap((change) =>
      change.kind === "groupShare" && Object.keys(change.shares).some((name) => name.includes(key))
        ? change.edge.map(({ by }) => by)
        : [],
    ),
  );

/** A gain cannot be undone once the group has spent it: this finds the receipt of a member who did. */
export function spentByGroup(actor: Runner, gain: Entry): Entry | undefined {
  const key = groupKeyOf(actor);
  const entries = membersOf(actor).flatMap(({ system }) => [...system.folded.movements.keys()]);
  // One card can give Edge to several members, and its Undo takes it all.
  const gained = sum(
    entries.filter(({ slot }) => slot === gain.slot).map((entry) => edgeMovedBy(entry, key)),
  );
  if (gained <= actor.system.edge.value) return undefined;
  const time = ({ card }: Entry): number => card?.time || Number.MAX_SAFE_INTEGER;
  return entries
    .filter((entry) => edgeMovedBy(entry, key) < 0)
    .sort((a, b) => time(a) - time(b))
    .at(-1);
}
