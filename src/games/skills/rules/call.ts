// A call for Help: the rolls of a thread are posted with no dice, and one last reply throws them all at once (P20).
// The threads of a skill roll and of a Contest both fold it in with these.
import type { Reply } from "../../../core/threads/rules/fold.ts";

export interface Throw extends Reply {
  role: "throw";
  /** The faces of each roll, by the id of its reply. The root's are under "". */
  dice: { of: string; faces: number[] }[];
}

export const isThrown = ({ dice }: { dice: readonly number[] }): boolean => dice.length > 0;

/** A roll with the faces that the throw gave it. */
export const asThrown = <R extends { dice: number[] }>(roll: R, id: string, { dice }: Throw): R => ({
  ...roll,
  dice: dice.find(({ of }) => of === id)?.faces ?? [],
});

/** The replies with their faces. One that crossed with the throw got none, and is left out. */
export const allThrown = <R extends Reply & { roll: { dice: number[] } }>(
  replies: readonly R[],
  made: Throw,
): R[] =>
  replies
    .map((reply) => ({ ...reply, roll: asThrown(reply.roll, reply.id, made) }))
    .filter(({ roll }) => isThrown(roll));
