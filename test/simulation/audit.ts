/**
 * Holds the system to the model after every step. From the system the model takes only what chance decides: the
 * dice, which writes got through, and in what order. What each move is worth, it works out for itself.
 */
import { moveOf, type Played } from "./faults.ts";
import type { ActorSeen, Seen } from "./in-page.ts";
import { dueUnasked, isDone, isPutBack, isUnasked } from "./magic-checks.ts";
import { comesUnasked, takeUnaskedCards } from "./matrix-checks.ts";
import { consequencesOf } from "./model/consequences.ts";
import { doubleStrikes, strikesOn } from "./model/hazards.ts";
import { sinsShown } from "./model/life.ts";
import { defenseRatingOf, magicShown, strengthOn } from "./model/magic.ts";
import { booksShown, extraMinors, isHacker, modeOf } from "./model/matrix.ts";
import { byTime, type Card, type Change, endingOf, isCost, type Model } from "./model/model.ts";
import { type Losses, partsOf, settleBooks } from "./model/overwatch.ts";
import { change, type Held, type Round, RUNNER } from "./model/resources.ts";
import { hitsOf, roleOf } from "./model/rolls.ts";
import { actionsLost, levelOf, stateOf, statusesShown } from "./model/statuses.ts";
import { ROLLS, threadOf } from "./model/threads.ts";
import { isWrecked, payerOf } from "./model/vehicles.ts";
import { dueToSettle, leftUnsettled, settles } from "./settling.ts";

export const wasCutOff = ({ fault }: Played) => fault === "reload in mid-move" || fault === "rejected write";
export const wasAccepted = (move: Played) => move.results.some(({ error }) => error === undefined);

/** The card of a round's end or a run's has an id of its own making, which is the same whoever posts it. */
function isPostedBy({ call, number }: Played, card: Pick<Card, "id" | "type" | "facts">): boolean {
  if (call[0] === "endRun") return card.type === "payday";
  return call[0] === "nextRound" ? strikesOn(card).length > 0 : moveOf(card.id) === number;
}

/** A page posts these by itself, whoever's move caused them, so they can bear the mark of a move that posted nothing. */
const isAside = ({ type, facts }: Card) => type === "initiative" || facts.label?.key === "thrownOut";

/** A Drain roll comes with the roll that causes it. A spirit that leaves with a fight has a card too. */
const isSequel = (card: Card, index: number) =>
  index > 0 && (roleOf(card) === "drain" || isDone(card.facts.label?.key));

export class Audit {
  readonly problems: string[] = [];
  /** Costs and doubled deeds that a reload left without their card. An owner who may see them undoes them from the sheet. */
  strandedCosts: { made: Change; audience: Card["audience"] }[] = [];
  refunds = 0;
  private readonly model: Model;
  private readonly known = new Set<string>();
  /** What became of each change that this step's moves should make. */
  private made = new Map<Change, Change>();
  /** The cards that this step deleted. */
  private deleted: Card[] = [];
  /** One of two racing seats has reloaded, and so cannot give way: the limit in docs/limits.md. */
  private lostItsSeat = false;
  /** The rounds that this step began and ended in. A move of several writes can straddle them. */
  private rounds: (Round | undefined)[] = [];
  /** The member of the group who was handed what a departed one had done to it. */
  private heir?: string;
  /** What this step has taken from each hacker. */
  private losses = new Map<string, Losses>();

  constructor(model: Model) {
    this.model = model;
  }

  /** Takes the receipts written so far as part of the start. */
  startFrom({ actors }: Seen): void {
    for (const { uuid, receipts } of actors) for (const { key } of receipts) this.known.add(uuid + key);
  }

  private fail(actor: string, problem: string): undefined {
    this.problems.push(`${this.model.cast.get(actor)?.name}: ${problem}`);
  }

  follow(played: Played[], seen: Seen, undoneByHand: Change[] = []): void {
    const { model } = this;
    const isDeleted = (uuid: string) => seen.actors.every((actor) => actor.uuid !== uuid);
    this.losses = new Map(
      seen.actors
        .filter(({ uuid }) => isHacker(model.cast.get(uuid)!))
        .map(({ uuid, round }) => [uuid, { parts: partsOf(model, uuid), encounter: round?.[0], isDeleted }]),
    );
    const fresh = this.takeCards(played, seen);
    model.spirits = seen.spirits;
    for (const { uuid, conditions } of seen.actors) model.cast.get(uuid)!.conditions = conditions;

    for (const move of played.filter(settles))
      move.changes = dueToSettle(model, move, played, seen, this.deleted);
    this.made = new Map();
    this.heir = undefined;
    this.rounds = [...model.cast.values(), ...seen.actors].map(({ round }) => round);
    this.lostItsSeat = played.length > 1 && played[0].fault === "reload in mid-move";
    const asked = [...undoneByHand, ...played.flatMap(({ undoes = [] }) => undoes)];
    // An Undo comes first, since an Apply on another actor may have given way to it.
    const isAsked = ({ uuid }: { uuid: string }) => Number(asked.some(({ actor }) => actor === uuid));
    // A wreck comes before the dump that it causes.
    const isDumped = ({ uuid, receipts }: Seen["departed"][number]) =>
      Number(receipts.some(({ key, label }) => label === "thrownOut" && !this.known.has(uuid + key)));
    const undone = [...seen.actors, ...seen.departed]
      .sort((a, b) => isDumped(a) - isDumped(b) || isAsked(b) - isAsked(a))
      .flatMap((actor) => this.takeReceipts(actor, played, asked));
    this.takeRefunds(undone, played);
    for (const [uuid, losses] of played.length === 1 && !wasCutOff(played[0]) && model.hasGm
      ? this.losses
      : [])
      if (/deleted|end of an encounter/.test(played[0].kind) && settleBooks(model, uuid, losses).length)
        this.fail(uuid, "the books were not settled");
    // Those who left in this step may have written something first, which their cards must remember.
    for (const [uuid, member] of model.cast) {
      if (seen.actors.some((actor) => actor.uuid === uuid)) continue;
      model.cast.delete(uuid);
      model.departed.push(member);
      model.group.handOver(
        member,
        this.heir,
        !this.heir && played.some((move) => move.seat === "gm" && wasCutOff(move)),
      );
    }
    this.takeNotes(played, seen);
    for (const move of played) this.checkMove(move, played.length === 1);
    if (played.every((move) => settles(move) && !wasCutOff(move)))
      for (const move of played) this.checkSettled(move);
    for (const [uuid, problem] of doubleStrikes(model)) this.fail(uuid, problem);
    if (this.lostItsSeat) this.strandCutOffPlans(played, seen);
    if (seen.baseReceipts.length) this.problems.push("A card was applied to the grunts' base actor");
    for (const { uuid, round } of seen.actors) model.enter(model.cast.get(uuid)!, round);
    model.session = seen.session;
    this.problems.push(...takeUnaskedCards(model, fresh, played.length === 1 && !wasCutOff(played[0])));
  }

  /** Returns the new ones. */
  private takeCards(played: Played[], seen: Seen): Card[] {
    const { model } = this;
    const messages = new Set(seen.messages.map(({ id }) => id));
    const before = model.cards;
    model.cards = before.filter(({ id }) => messages.has(id));
    this.deleted = before.filter(({ id }) => !messages.has(id));
    for (const card of seen.newest.filter((next) => !before.some(({ id }) => id === next.id))) {
      const move = played.find((one) => isPostedBy(one, card));
      const root = before.find(({ id }) => id === card.facts.root);
      // A card that comes by itself is as secret as its cause, and is then for the GM and those on it.
      const owners = [card.facts, ...(card.facts.opponents ?? [])].flatMap(
        ({ actor }) => model.cast.get(actor)?.owners ?? [],
      );
      const isSecret = comesUnasked(card) && !card.revealed;
      model.post({
        ...card,
        move: model.moves,
        author: move?.seat ?? "gm",
        audience: isSecret ? ["gm", ...owners] : (root ?? move)?.audience,
      });
    }

    // A deleted roll leaves its roller's last one closed.
    const [move, rival] = played;
    for (const gone of this.deleted.filter(({ type }) => ROLLS.includes(type))) {
      const last = model.cards.findLast(
        (card) =>
          ROLLS.includes(card.type) && card.facts.actor === gone.facts.actor && byTime(card, gone) < 0,
      );
      const noted = !last || seen.messages.find(({ id }) => id === last.id)!.closedAt;
      if (!noted && move.seat === "gm" && !rival && !wasCutOff(move))
        this.problems.push(`Deleting ${gone.id} reopened ${last.id}`);
    }
    return model.cards.filter((card) => !before.includes(card));
  }

  /** What has been written on the cards. Whether such a write got through is chance, but it must be right. */
  private takeNotes(played: Played[], seen: Seen): void {
    const { model } = this;
    const notes = new Map(seen.messages.map((message) => [message.id, message]));
    for (const card of model.cards) {
      const { voided, closedAt, revealed } = notes.get(card.id)!;
      const root = model.cards.find(({ id }) => id === (card.facts.root || card.id));
      // A move at the same instant may have deleted or taken back the card that beat it.
      if (
        voided &&
        !card.voided &&
        root &&
        played.length === 1 &&
        !threadOf(model, root).uncounted.includes(card)
      )
        this.problems.push(`Card ${card.id} counts, and was marked as void`);
      Object.assign(card, { voided, closedAt });
      if (!revealed || !card.audience) continue;
      // Buying from a contact is the Apply of a legwork card.
      const applying = played.some(
        (move) =>
          (["apply", "buyLegwork"].includes(move.call[0]) || settles(move)) && move.thread === card.id,
      );
      if (!applying && played.every(({ number }) => number !== moveOf(card.id)))
        this.problems.push(`Card ${card.id} was revealed unasked`);
      card.audience = undefined;
    }
  }

  /** Enters each new change and Undo in the model. Returns the changes that were undone unasked. */
  private takeReceipts(
    { uuid, receipts }: Seen["departed"][number],
    played: Played[],
    asked: Change[],
  ): Change[] {
    this.forgetFoldedSlots(uuid, receipts);
    const fresh = receipts
      .filter(({ key }) => !this.known.has(uuid + key) && this.known.add(uuid + key))
      .map(({ key, ...rest }) => ({
        ...rest,
        slot: key.replace(/_\d+$/, ""),
        turn: Number(key.split("_")[2]),
      }))
      // Three Minors becoming a Major changes nothing that the model counts.
      .filter(({ slot }) => !slot.endsWith("_merge"));

    return fresh.flatMap(({ slot, turn, nonce, round, label, closes }) => {
      if (slot.endsWith("_share")) {
        this.heir = uuid;
        return [];
      }
      // A write that gives way to another takes several turns. The last one says how it ended.
      const turns = fresh.filter((other) => other.slot === slot).map((other) => other.turn);
      if (turn < Math.max(...turns)) return [];
      const move = played.find(({ number }) => number === moveOf(nonce));
      const isUndo = turn % 2 === 1;
      let stood = this.model.standing(uuid, slot);
      // A Settle applies again what a rival's Undo has just taken back.
      if (stood && !isUndo && asked.includes(stood) && move && settles(move))
        stood = void this.model.unmake(stood);
      if (stood && !isUndo && !asked.includes(stood)) this.fail(uuid, `${slot} was applied twice`);
      // It gave way to the same deed from another seat, and left nothing.
      if (
        !stood &&
        isUndo &&
        move?.changes?.some((due) => due.actor === uuid && this.isMoot(due, played.length === 1))
      )
        return [];
      if (!stood && played.length > 1) this.takeRoundOfWrite(uuid, round);
      if (!stood && isUnasked(label, move)) return isUndo ? [] : this.takeUnasked(uuid, slot, label, played);
      const made = stood ?? this.takeChange(uuid, slot, move, turns.length > 1, closes);
      if (!made || !isUndo) return [];
      const hasFailed = !stood && (!wasAccepted(move!) || (made.isSequel && wasCutOff(move!)));
      if (!asked.includes(made) && !hasFailed) return [made];
      if (hasFailed) this.refunds++;
      // At once, since a change that gave way to this Undo, or to a failed move, was worked out again without it.
      this.model.unmake(made);
      return [];
    });
  }

  private takeUnasked(actor: string, slot: string, label: string, played: Played[]): [] {
    const effects =
      label === "books"
        ? settleBooks(this.model, actor, this.losses.get(actor)!)
        : dueUnasked(this.model, actor, label, played.length < 2);
    if (effects) this.model.make({ actor, effects, slot, label, thread: slot.split("_")[0] });
    else this.fail(actor, `${label} was not due`);
    return [];
  }

  /**
   * An import's slot follows from the file before it, so it is free again once its receipts have been folded away. So is
   * that of an ending that was cut short: see docs/limits.md.
   */
  private forgetFoldedSlots(uuid: string, receipts: ActorSeen["receipts"]): void {
    const { history } = this.model.cast.get(uuid)!;
    const ending = history.find(({ name }) => name === endingOf(this.model));
    const endingSlot = ending?.slot;
    const isFree = (slot: string) =>
      (slot.endsWith("_import") || slot === endingSlot) && !receipts.some(({ key }) => key.startsWith(slot));
    for (const known of this.known)
      if (known.startsWith(uuid) && isFree(known.slice(uuid.length).replace(/_\d+$/, "")))
        this.known.delete(known);
    for (const made of history) if (made.slot && isFree(made.slot)) made.slot = undefined;
    if (ending && !ending.slot) ending.name = undefined;
  }

  private takeChange(
    uuid: string,
    slot: string,
    move: Played | undefined,
    gaveWay: boolean,
    closes: string[],
  ): Change | undefined {
    const fits = (one: Change) => one.actor === uuid && (one.slot ?? slot) === slot;
    const due = move && (move.changes?.find(fits) ?? this.dueToSecondApply(move).find(fits));
    if (!due) return this.fail(uuid, `${slot} was not due`);
    if (this.made.has(due) || (this.model.hasMade(due) && !this.lostItsSeat))
      return this.fail(uuid, `${due.name ?? slot} was applied twice`);
    const now = this.dueNow(due, gaveWay, move!.call[0] === "apply" ? closes : []);
    if (!now) return this.fail(uuid, `${slot} was no longer due`);
    const made = { thread: this.threadOf(move!, slot), ...now, slot };
    // A mage can have two parts of one card, and the second is worked out after the first.
    const isSecond = [...this.made.values()].some(
      (first) => first.actor === uuid && first.closes && first.thread === made.thread,
    );
    if ((gaveWay || isSecond) && now.redone) made.effects = now.redone(this.model.held(uuid));
    // Of two figures that are typed at once, the later takes the place of the earlier.
    const { name, value, earned } = due.typed ?? {};
    const rival = [...this.made.values()].find(
      (other) => name && other.actor === uuid && other.typed?.name === name,
    );
    if (rival) made.effects = [change(name!, value! - rival.typed!.value)];
    if (rival && earned) made.effects.push(change("totalKarma", earned - rival.typed!.earned!));
    this.made.set(due, made);
    this.model.make(made);
    return made;
  }

  /** A second call of Apply waits for the first, so it also does what a rival's reply has made due by then. */
  private dueToSecondApply({ call: [name], fault, thread, seat }: Played): Change[] {
    const { model } = this;
    const root = model.cards.find(({ id }) => id === thread);
    if (name !== "apply" || fault !== "double click" || !root) return [];
    const now = threadOf(model, root);
    const hasNewReply = now.counted.some(({ move }) => move === model.moves);
    return hasNewReply ? consequencesOf(model, now).filter(({ actor }) => model.owns(seat, actor)) : [];
  }

  /**
   * A consequence is worked out again if a reply behind it has just been taken back, or if a rival's reply reached the
   * writer in time, as it can between two writes of one Apply. `closes` are the replies that the receipt names.
   */
  private dueNow(due: Change, gaveWay = true, closes: string[] = []): Change | undefined {
    const { model } = this;
    const root = model.cards.find(({ id }) => id === due.thread);
    const hasLost = gaveWay && due.closes?.some((reply) => model.isTakenBack(reply));
    const hasGained = model.cards.some(
      (card) => card.move === model.moves && closes.includes(card.id) && !due.closes?.includes(card),
    );
    if (!root || !(hasLost || hasGained)) return due;
    return consequencesOf(model, threadOf(model, root)).find(
      ({ actor, slot }) => actor === due.actor && slot === due.slot,
    );
  }

  private audienceOf({ audience, thread }: Played): Card["audience"] {
    return audience ?? this.model.cards.find(({ id }) => id === thread)?.audience;
  }

  /** The thread of the card that a move posted, or else of the one that it was about. */
  private threadOf({ number, thread }: Played, slot: string): string {
    const posted = this.model.cards.filter(({ id }) => moveOf(id) === number);
    const card = posted.find(({ id }) => slot.startsWith(id)) ?? posted.at(-1);
    if (card) return card.facts.root || card.id;
    return thread ?? slot.split("_")[0];
  }

  /** Undos that nobody pressed: of a move that failed, or of the cost of a reply that does not count. */
  private takeRefunds(undone: Change[], played: Played[]): void {
    const failed = played.filter((move) => !wasAccepted(move)).flatMap(({ changes = [] }) => changes);
    const isOwed = (made: Change) =>
      failed.some((due) => this.made.get(due) === made) ||
      this.isUncounted(made) ||
      this.wasUncounted(made) ||
      isPutBack(this.model, made);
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

  /** The same for a card that one seat deleted just after another's move had put it out. */
  private wasUncounted(cost: Change): boolean {
    const { model } = this;
    const left = model.cards;
    for (const card of this.deleted) model.post(card);
    const was = this.isUncounted(cost);
    model.cards = left;
    return was;
  }

  /** Whether nothing is left to do: it has been done, or a rival's move took away what it was about. */
  private isMoot(due: Change, alone: boolean): boolean {
    const { conditions } = this.model.cast.get(due.actor)!;
    const isGone = due.condition !== undefined && !conditions.some(({ id }) => id === due.condition);
    const isNeedless = due.redone?.(this.model.held(due.actor)).length === 0;
    return this.model.hasMade(due) || (!alone && (isGone || isNeedless || !this.dueNow(due)));
  }

  /** A plan that was cut off may be for a sheet that the rival's move has changed, so it is undone and not finished. */
  private strandCutOffPlans([move]: Played[], { actors }: Seen): void {
    for (const made of (move.changes ?? []).flatMap((due) => this.made.get(due) ?? [])) {
      const isCutOff = actors.find(({ uuid }) => uuid === made.actor)?.unfinished.includes(made.slot!);
      const crossed = [...this.made.values()].some(
        (other) => other.actor === made.actor && other.slot !== made.slot,
      );
      const isListed = this.strandedCosts.some((stranded) => stranded.made === made);
      if (isCutOff && crossed && !isListed && this.model.standing(made.actor, made.slot!))
        this.strandedCosts.push({ made, audience: this.audienceOf(move) });
    }
  }

  private isDoubled({ actor, name }: Change): boolean {
    return this.model.cast.get(actor)!.history.filter((made) => name && made.name === name).length > 1;
  }

  private checkMove(move: Played, alone: boolean): void {
    const { model } = this;
    const stands = ({ actor, slot }: Change) => model.standing(actor, slot!) !== undefined;
    const cards = model.cards.filter(
      (card) => card.move === model.moves && isPostedBy(move, card) && !isAside(card),
    );
    const say = (problem: string) => this.problems.push(`Move ${move.number} ${problem}`);
    const errors = move.results.flatMap(({ error }) => error ?? []);

    const isUndisturbed = alone && !wasCutOff(move);
    const hasSeveralCards = settles(move) || move.changes?.some((due) => due.isSequel);
    if (isUndisturbed && !wasAccepted(move) && !(move.refused ?? move.mayRefuse)?.test(errors[0]))
      say(`${move.refused ? "has the wrong refusal" : "is legal, and was refused"}: ${errors[0]}`);
    if (move.refused && wasAccepted(move)) say("is against the rules, and was accepted");
    if (cards.length - cards.filter(isSequel).length > 1 && !hasSeveralCards) say("posted two cards");
    const wrong = move.check?.(cards, isUndisturbed);
    if (wrong) say(wrong);
    const wasForestalled =
      !alone && !!move.changes?.length && move.changes.every((due) => this.isMoot(due, alone));
    if (move.pays && wasAccepted(move) && !cards.length && !wasForestalled)
      say("was accepted, and posted no card");
    if (cards[0] && roleOf(cards[0]) === "lead") this.checkTeamwork(cards[0], alone);
    if (wasAccepted(move) && alone && move.undoes?.some(stands)) say("was accepted, and undid nothing");

    for (const due of (move.changes ?? []).filter(({ actor }) => model.cast.has(actor))) {
      const made = this.made.get(due);
      const lapsed = due.isSequel ? !isUndisturbed : !alone && due.slot !== undefined && this.hasLapsed(due);
      // A Settle posts many cards, and each has a cost of its own.
      const pays = settles(move) ? made && isCost(made) : move.pays;
      const hasCard = cards.some(({ id }) => !hasSeveralCards || made?.slot!.startsWith(id));
      if ((wasAccepted(move) || hasCard) && !made && !this.isMoot(due, alone) && !lapsed)
        this.fail(due.actor, `move ${move.number} was accepted, and its change was lost`);
      if (!made || !stands(made) || !(pays || this.isDoubled(made))) continue;
      if (!hasCard && move.fault === "reload in mid-move")
        this.strandedCosts.push({ made, audience: this.audienceOf(move) });
      else if (pays && !hasCard) say("was paid for, and posted no card");
      else if (this.isUncounted(made) && !wasCutOff(move)) say("does not count, and was still paid for");
    }
  }

  /** Alone, or at once with another Settle, it leaves nothing for its seat to do. */
  private checkSettled(move: Played): void {
    const left = [...move.results.flatMap(({ error }) => error ?? []), ...leftUnsettled(this.model, move)];
    if (left.length) this.problems.push(`Move ${move.number} did not settle: ${left.join(", ")}`);
  }

  /** S15: the leader has a die for each hit of the assists that count, and for no other. */
  private checkTeamwork(lead: Card, alone: boolean): void {
    const root = this.model.cards.find(({ id }) => id === lead.facts.root);
    const counted = root ? threadOf(this.model, root).counted : [];
    const deleted =
      !alone && lead.facts.restsOn.some((id) => !this.model.cards.some((card) => card.id === id));
    if (!counted.includes(lead) || deleted) return;
    const assists = hitsOf(
      counted.filter((card) => roleOf(card) === "assist"),
      counted,
    );
    const dice = lead.facts.roll.parts.find(({ kind }) => kind === "teamwork")?.dice ?? 0;
    if (dice !== Math.min(assists, 6))
      this.problems.push(`The leader of ${root!.id} has ${dice} dice for ${assists} hits`);
  }

  /** A consequence of a reply that another seat's move has just put out of its thread. */
  private hasLapsed({ thread, slot }: Change): boolean {
    const root = this.model.cards.find(({ id }) => id === thread);
    const now = root && threadOf(this.model, root);
    const cards = now && !now.isVoid ? [now.root, ...now.counted] : [];
    return !cards.some(({ id }) => slot!.startsWith(id));
  }

  /** Whether a write came before or after a rival's change of round is chance. */
  private takeRoundOfWrite(uuid: string, round?: Round): void {
    if (!this.rounds.some((known) => known?.join() === round?.join()))
      this.fail(uuid, `wrote in round ${round?.join()}`);
    this.model.enter(this.model.cast.get(uuid)!, round);
  }

  private compareStatuses({ uuid, statuses, statusIds, isDefeated }: ActorSeen, held: Held): void {
    const confused = strengthOn(this.model, uuid, "Confusion");
    const shown = statusesShown(held, [
      ...(confused ? [`confused ${confused}`] : []),
      ...(held.projecting ? ["projecting 1"] : []),
    ]);
    const [right, has] = [shown.join(), statuses!.join()];
    if (has !== right) this.fail(uuid, `has [${has}], and should have [${right}]`);
    else if (statusIds.join() !== shown.map((words) => words.split(" ")[0]).join())
      this.fail(uuid, `actor.statuses is [${statusIds.join()}] for [${right}]`);
    if (isDefeated === (stateOf(held) === "fine"))
      this.fail(uuid, `is ${stateOf(held)}, and the tracker differs`);
  }

  /** Each resource and status is what the model gives, and nothing was bought with what was not there. */
  compare({ actors }: Seen, unpaidBefore: Map<string, number>): void {
    for (const actor of actors) {
      const { uuid, held } = actor;
      const right = { ...this.model.held(uuid) };
      if (actor.statuses) {
        this.compareStatuses(actor, right);
        const [magic, has] = [magicShown(right).join(), actor.magic.join()];
        if (has !== magic) this.fail(uuid, `has [${has}], and should have [${magic}]`);
        right.defenseRating = right.projecting ? RUNNER.intuition : defenseRatingOf(this.model, uuid);
        right.mode = ["ar", "cold", "hot"].indexOf(modeOf(right));
        if (right.cold && right.hot) this.fail(uuid, "is in two modes at once");
        if (right.jumped > Number(right.mode > 0)) this.fail(uuid, "is jumped in outside virtual reality");
        if (right.projecting && levelOf(right, "perceiving")) this.fail(uuid, "projects and perceives");
        const lost = actionsLost(right, 2 + extraMinors(right));
        right.major -= lost.major + right.joined;
        right.minor += extraMinors(right) - lost.minor;
      }
      const member = this.model.cast.get(uuid)!;
      if (member.crew)
        Object.assign(right, {
          defenseRating: defenseRatingOf(this.model, uuid),
          edge: this.model.held(payerOf(this.model, uuid)).edge,
          wrecked: Number(isWrecked(right)),
        });
      const [books, has] = [
        [...booksShown(right), ...sinsShown(right)].join(),
        [...actor.books, ...actor.sins].join(),
      ];
      if (has !== books) this.fail(uuid, `holds [${has}], and should hold [${books}]`);
      for (const [name, value] of Object.entries(held))
        if (value !== right[name]) this.fail(uuid, `${name} is ${value}, and should be ${right[name]}`);
      if (right.unpaid > (unpaidBefore.get(uuid) ?? Infinity)) this.fail(uuid, "spent what was not there");
    }
  }
}
