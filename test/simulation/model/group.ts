/** C11: what a grunt group has in common. It is a list of what each member's changes came to when they were made. */
import type { Change, Member } from "./model.ts";
import type { Held, Round } from "./resources.ts";

/** Its Professional Rating, and its members' single monitor: 8 and half of Willpower 6, then twice Body 4. */
export const GROUP = { rating: 3, monitor: 11, lethal: 19 };

interface Share {
  made: Change;
  /** The member who would take it along by leaving. */
  keeper?: string;
  session: number;
  round?: Round;
  /** Edge up to the rating stays spent for the game session, and Edge above it lasts for the confrontation (S9). */
  upToRating: number;
  aboveRating: number;
  gained: number;
}

const isSame = (a?: Round, b?: Round) => a !== undefined && a.join() === b?.join();
const total = (shares: Share[], part: "upToRating" | "aboveRating" | "gained") =>
  shares.reduce((sum, share) => sum + share[part], 0);

export class Group {
  private shares: Share[] = [];

  private sums({ round }: Member, session: number) {
    const where = (counts: (share: Share) => unknown) => this.shares.filter(counts);
    const inSession = where((share) => share.session === session);
    const inEncounter = where((share) => round && share.round?.[0] === round[0]);
    return { upToRating: total(inSession, "upToRating"), aboveRating: total(inEncounter, "aboveRating") };
  }

  /** The pool as this member sees it, and the attacks of others that they have put their Major action into. */
  seenBy(member: Member, session: number): Held {
    const { upToRating, aboveRating } = this.sums(member, session);
    const inRound = this.shares.filter(({ round }) => isSame(round, member.round));
    const most = member.round ? 7 : GROUP.rating;
    return {
      edge: Math.max(0, Math.min(most, GROUP.rating + upToRating + aboveRating)),
      gained: total(inRound, "gained"),
      joined: inRound.filter(({ made }) => made.joiners?.includes(member.uuid)).length,
    };
  }

  /** Enters a change that is made to a member who stands as `before`. */
  add(made: Change, member: Member, session: number, before: Held): void {
    const written: Held = {};
    const after = Object.setPrototypeOf(written, { ...before });
    for (const effect of made.effects) effect(after);
    const [sums, lead] = [this.sums(member, session), after.edge - GROUP.rating];
    const movesEdge = Object.hasOwn(written, "edge");
    made.pool = before.edge;
    this.shares.push({
      made,
      keeper: member.uuid,
      session,
      round: member.round,
      upToRating: movesEdge ? Math.min(0, lead) - sums.upToRating : 0,
      aboveRating: movesEdge ? Math.max(0, lead) - sums.aboveRating : 0,
      gained: after.gained - before.gained,
    });
  }

  /** An Undo takes back just the difference that the change made. */
  remove(made: Change): void {
    this.shares = this.shares.filter((share) => share.made !== made);
  }

  /**
   * What a member did stays done when they go. Two limits are allowed for: the counts of other rounds go with them, and
   * everything does if the write that hands it to an `heir` `isLost`.
   */
  handOver({ uuid, round }: Member, heir: string | undefined, isLost: boolean): void {
    if (isLost) this.shares = this.shares.filter(({ keeper }) => keeper !== uuid);
    for (const share of this.shares.filter(({ keeper }) => keeper === uuid)) {
      share.keeper = heir;
      if (!isSame(share.round, round))
        Object.assign(share, { gained: 0, made: { ...share.made, joiners: [] } });
    }
  }
}
