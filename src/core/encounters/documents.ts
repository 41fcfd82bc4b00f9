// Our Combat and Combatant classes, which Foundry calls. They hand initiative and its ties to each actor's game.
import { isOurs } from "../actors/model.ts";
import { savedId } from "../foundry/documents.ts";
import { attempt } from "../foundry/refusal.ts";
import { gameOf } from "../games.ts";
import { compareText } from "../rules/common.ts";
import { breakTie, withBonus } from "./initiative.ts";
import { rollInitiatives } from "./initiatives.ts";
import { markRoundEnd } from "./round-ends.ts";
import { shiftOf, storedScore } from "./scores.ts";
import { keepingTurn } from "./turn-order.ts";
import { turnBefore, turnOwed, turnsHadAt, type Passing } from "./turns-had.ts";
import { groupIdOf, landing, oneOfEachGroup, sharingWith } from "./turns.ts";

async function passTurn<C extends Combat>(combat: C, turn: number): Promise<C> {
  await combat.update({ round: combat.round, turn });
  return combat;
}

export class LegendCombat extends Combat {
  /** Our actors get a card that shows the working. A formula that a module passes is rolled by Foundry. */
  override async rollInitiative(...[ids, options]: Parameters<Combat["rollInitiative"]>): Promise<this> {
    const asked = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
    const ours = asked.filter(({ actor }) => !options?.formula && isOurs(actor));
    const others = oneOfEachGroup(asked.filter((one) => !ours.includes(one))).map(savedId);
    await attempt(() =>
      rollInitiatives(
        this,
        ours.filter(({ actor }) => actor?.isOwner),
      ),
    );
    if (others.length) await super.rollInitiative(others, options);
    return this;
  }

  /** Foundry's own step is taken wherever it ends at the right combatant, so that its hooks and its clock run. */
  override nextTurn(): Promise<this> {
    if (!this.started) return super.nextTurn();
    const turn = turnOwed(this);
    if (turn === undefined) return this.nextRound();
    return turn === landing(this, this.round, (this.turn ?? -1) + 1)
      ? super.nextTurn()
      : passTurn(this, turn);
  }

  override previousTurn(): Promise<this> {
    if (!this.started) return super.previousTurn();
    const turn = turnBefore(this);
    if (turn === undefined) return this.previousRound();
    return turn === landing(this, this.round, (this.turn ?? 0) - 1)
      ? super.previousTurn()
      : passTurn(this, turn);
  }

  /** However the turn is passed, it passes over those who take none, whatever Foundry's own setting says. */
  override update(...[data, operation]: Parameters<Combat["update"]>): Promise<this | undefined> {
    if (typeof data?.turn !== "number" || operation?.turnEvents === false)
      return super.update(data, operation);
    const round = data.round ?? this.round;
    const turn = landing(this, round, data.turn);
    const passing: Passing = { legendTurnsHad: turnsHadAt(this, round, turn) };
    return super.update({ ...data, turn }, { ...operation, ...passing });
  }

  protected override async _preUpdate(
    ...parameters: Parameters<Combat["_preUpdate"]>
  ): Promise<boolean | void> {
    markRoundEnd(this, Number(parameters[0].round), parameters[1]);
    return super._preUpdate(...parameters);
  }

  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const score = ({ initiative }: Combatant): number => initiative ?? -Infinity;
    return (
      score(b) - score(a) ||
      breakTie(a.actor, b.actor) ||
      compareText(groupIdOf(a), groupIdOf(b)) ||
      compareText(a.name ?? "", b.name ?? "") ||
      compareText(a.id ?? "", b.id ?? "")
    );
  }
}

type Updates = NonNullable<Parameters<typeof Combatant.updateDocuments>[0]>;

/** The same updates with each shown score as it is stored, and given to the rest of its group. */
function withStoredScores(combat: Combat, updates: Updates): Updates {
  const all = new Map(updates.map((changes) => [changes._id, changes]));
  for (const { _id, initiative: shown } of updates) {
    const combatant = combat.combatants.find(({ id }) => id === _id);
    if (!combatant || shown === undefined) continue;
    // Foundry cleans what is no number, and may refuse it.
    const isNumber = shown !== null && String(shown).trim() !== "" && Number.isFinite(Number(shown));
    const initiative = isNumber ? Number(shown) - shiftOf(combatant) : shown;
    for (const { id } of sharingWith(combatant).filter((one) => one === combatant || one.isOwner))
      all.set(id, { ...all.get(id), _id: id, initiative });
  }
  return [...all.values()];
}

export class LegendCombatant extends Combatant {
  /** Every change of initiative comes this way, whether it is rolled, typed in the tracker or made by a card. */
  static override async updateDocuments(
    ...[updates = [], operation]: Parameters<typeof Combatant.updateDocuments>
  ): ReturnType<typeof Combatant.updateDocuments> {
    const combat = operation?.parent;
    if (!combat || !updates.some((changes) => "initiative" in changes))
      return super.updateDocuments(updates, operation);
    const sent = withStoredScores(combat, updates);
    if (!combat.started) return super.updateDocuments(sent, operation);
    return keepingTurn(combat, operation?.combatTurn ?? undefined, (options) =>
      super.updateDocuments(sent, { ...operation, ...options }),
    );
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const stored = storedScore(this);
    if (stored !== null && shiftOf(this)) this.initiative = stored + shiftOf(this);
  }

  /** It follows the monitors on every screen, so Undo and healing reverse it with nothing to write. */
  override get isDefeated(): boolean {
    const { actor } = this;
    if (super.isDefeated || !isOurs(actor)) return super.isDefeated;
    // A foe whose token is deleted may be left in the tracker, where the sidebar's actor would take their turns.
    const isGone = !!this.tokenId && !this.token && !actor.hasPlayerOwner;
    return isGone || gameOf(actor).initiative.isOut?.(actor) === true;
  }

  /** The same roll as a formula, for modules that ask a combatant directly. */
  protected override _getInitiativeFormula(): string {
    const { actor } = this;
    if (!isOurs(actor)) return super._getInitiativeFormula();
    const formula = gameOf(actor).initiative.formulaOf(actor);
    return shiftOf(this) ? withBonus(formula, shiftOf(this)) : formula;
  }
}
