/**
 * Holds the system to the model after every step. From the system the model takes only what chance decides: the
 * dice, which writes got through, and in what order. What each move is worth, it works out for itself.
 */
import { isDeepStrictEqual } from "node:util";
import { moveOf, type Played } from "./faults.ts";
import type { ActorSeen, Seen } from "./in-page.ts";
import { type Change, isCost, isRunner, type Model } from "./model/model.ts";
import { newRound } from "./model/resources.ts";
import { threadOf } from "./model/threads.ts";

export const wasCutOff = ({ fault }: Played) => fault === "reload in mid-move" || fault === "rejected write";
const wasAccepted = (move: Played) => move.results.some(({ error }) => error === undefined);

export class Audit {
  readonly problems: string[] = [];
  /** Costs that a reload left without their card. Their owner undoes them from the sheet. */
  strandedCosts: Change[] = [];
  refunds = 0;
  private readonly model: Model;
  private readonly known = new Set<string>();
  /** What became of each change that this step's moves should make. */
  private made = new Map<Change, Change>();

  constructor(model: Model) {
    this.model = model;
  }

  /** Takes the receipts written so far as part of the start. */
  startFrom({ actors }: Seen): void {
    for (const { uuid, receipts } of actors) for (const [key] of receipts) this.known.add(uuid + key);
  }

  private fail(actor: string, problem: string): undefined {
    this.problems.push(`${this.model.cast.get(actor)?.name}: ${problem}`);
  }

  follow(played: Played[], seen: Seen, undoneByHand: Change[] = []): void {
    const { model } = this;
    for (const uuid of model.cast.keys())
      if (!seen.actors.some((actor) => actor.uuid === uuid)) model.cast.delete(uuid);
    const messages = new Set(seen.messages);
    const cardsBefore = model.cards;
    model.cards = cardsBefore.filter(({ id }) => messages.has(id));
    for (const card of seen.newest)
      if (!cardsBefore.some(({ id }) => id === card.id)) model.post({ ...card, move: model.moves });

    this.made = new Map();
    const asked = [...undoneByHand, ...played.flatMap(({ undoes = [] }) => undoes)];
    const undone = seen.actors.flatMap((actor) => this.takeReceipts(actor, played, asked));
    for (const made of undone.filter((one) => asked.includes(one))) model.unmake(made);
    this.takeRefunds(
      undone.filter((one) => !asked.includes(one)),
      played,
    );
    for (const move of played) this.checkMove(move, played.length === 1);
    for (const actor of seen.actors) this.takeRound(actor);
    for (const { uuid, conditions } of seen.actors) model.cast.get(uuid)!.conditions = conditions;
    model.session = seen.session;
  }

  /** Enters each new change in the model. Returns the changes that were undone. */
  private takeReceipts({ uuid, receipts }: ActorSeen, played: Played[], asked: Change[]): Change[] {
    const fresh = receipts
      .filter(([key]) => !this.known.has(uuid + key) && this.known.add(uuid + key))
      .map(([key, nonce]) => ({ nonce, slot: key.replace(/_\d+$/, ""), turn: Number(key.split("_")[2]) }))
      // Three Minors becoming a Major changes nothing that the model counts.
      .filter(({ slot }) => !slot.endsWith("_merge"));

    return fresh.flatMap(({ slot, turn, nonce }) => {
      // A write that gives way to another takes several turns. The last one says how it ended.
      const turns = fresh.filter((other) => other.slot === slot).map((other) => other.turn);
      if (turn < Math.max(...turns)) return [];
      const stood = this.model.standing(uuid, slot);
      const isUndo = turn % 2 === 1;
      if (stood && !isUndo && !asked.includes(stood)) this.fail(uuid, `${slot} was applied twice`);
      const made =
        stood ??
        this.takeChange(
          uuid,
          slot,
          played.find(({ number }) => number === moveOf(nonce)),
        );
      return made && isUndo ? [made] : [];
    });
  }

  private takeChange(uuid: string, slot: string, move?: Played): Change | undefined {
    const due = move?.changes?.find((one) => one.actor === uuid && (one.slot ?? slot) === slot);
    if (!due) return this.fail(uuid, `${slot} was not due`);
    if (this.made.has(due) || this.model.hasMade(due))
      return this.fail(uuid, `${due.name ?? slot} was applied twice`);
    const made = { thread: move!.thread ?? slot.split("_")[0], ...due, slot };
    this.made.set(due, made);
    this.model.make(made);
    return made;
  }

  /** Undos that nobody pressed: of a move that failed, or of the cost of a reply that does not count. */
  private takeRefunds(undone: Change[], played: Played[]): void {
    const failed = played.filter((move) => !wasAccepted(move)).flatMap(({ changes = [] }) => changes);
    const isOwed = (made: Change) =>
      failed.some((due) => this.made.get(due) === made) || this.isUncounted(made);
    const left = new Set(undone);
    for (let next; (next = [...left].find(isOwed)); left.delete(next)) {
      this.model.unmake(next);
      this.refunds++;
    }
    for (const { actor, slot } of left) this.fail(actor, `${slot} was undone, though nobody asked for that`);
  }

  private isUncounted(cost: Change): boolean {
    const root = this.model.cards.find(({ id }) => id === cost.thread);
    const replies = root && isCost(cost) ? threadOf(this.model, root).uncounted : [];
    return replies.some(({ id }) => cost.slot === `${id}_cost`);
  }

  private checkMove(move: Played, alone: boolean): void {
    const { model } = this;
    const stands = ({ actor, slot }: Change) => model.standing(actor, slot!) !== undefined;
    const cards = model.cards.filter((card) => card.move === model.moves && moveOf(card.id) === move.number);
    const say = (problem: string) => this.problems.push(`Move ${move.number} ${problem}`);
    const errors = move.results.flatMap(({ error }) => error ?? []);

    if (alone && !wasCutOff(move) && !wasAccepted(move) && !move.mayRefuse?.test(errors[0]))
      say(`is legal, and was refused: ${errors[0]}`);
    if (cards.length > 1) say("posted two cards");
    if (move.pays && wasAccepted(move) && !cards.length) say("was accepted, and posted no card");
    if (wasAccepted(move) && alone && move.undoes?.some(stands)) say("was accepted, and undid nothing");

    for (const due of (move.changes ?? []).filter(({ actor }) => model.cast.has(actor))) {
      const made = this.made.get(due);
      const lapsed = !alone && due.slot !== undefined && this.hasLapsed(due);
      if ((wasAccepted(move) || cards.length) && !made && !model.hasMade(due) && !lapsed)
        this.fail(due.actor, `move ${move.number} was accepted, and its change was lost`);
      if (!move.pays || !made || !stands(made)) continue;
      if (!cards.length && move.fault === "reload in mid-move") this.strandedCosts.push(made);
      else if (!cards.length) say("was paid for, and posted no card");
      else if (this.isUncounted(made) && !wasCutOff(move)) say("does not count, and was still paid for");
    }
  }

  /** A consequence of a reply that another seat's move has just put out of its thread. */
  private hasLapsed({ thread, slot }: Change): boolean {
    const root = this.model.cards.find(({ id }) => id === thread);
    const cards = root && !this.model.isTakenBack(root) ? [root, ...threadOf(this.model, root).counted] : [];
    return !cards.some(({ id }) => slot!.startsWith(id));
  }

  private takeRound({ uuid, round }: ActorSeen): void {
    const member = this.model.cast.get(uuid)!;
    if (!isRunner(member) || isDeepStrictEqual(round, member.round)) return;
    this.model.make({
      actor: uuid,
      effects: [newRound(round !== undefined, round?.[0] === member.round?.[0])],
    });
    member.round = round;
  }

  /** Each resource is what the model gives, and nothing was bought with what was not there. */
  compare({ actors }: Seen, unpaidBefore: Map<string, number>): void {
    for (const { uuid, held } of actors) {
      const right = this.model.held(uuid);
      for (const [name, value] of Object.entries(held))
        if (value !== right[name]) this.fail(uuid, `${name} is ${value}, and should be ${right[name]}`);
      if (right.unpaid > (unpaidBefore.get(uuid) ?? Infinity)) this.fail(uuid, "spent what was not there");
    }
  }
}
