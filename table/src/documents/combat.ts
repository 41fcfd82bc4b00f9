import { DialogV2 } from "../applications/dialog.ts";
import { handle } from "../core/activity.ts";
import { MODE_KEY, MODES, OWNERSHIP } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import type { Data, Loose } from "../core/loose.ts";
import { CONFIG, game } from "../core/state.ts";
import { lacking } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { BooleanField, DocumentIdField, NumberField } from "../data/fields.ts";
import { Document, getDocumentClass } from "./document.ts";
import {
  commonFields,
  EmbeddedField,
  integerField,
  ReferenceField,
  textField,
  typedFields,
} from "./schema.ts";

/**
 * When the order changes, the turn stays with the combatant who has it, or goes to the index `combatTurn`.
 * Foundry's server moves it in the same write; the table makes a second.
 */
async function keepingTurn(
  { parent: combat, combatTurn }: Data,
  write: () => Promise<Data[]>,
): Promise<Data[]> {
  const waiting: Data[] = combat.combatant ? combat.turns.slice(combat.turn) : [];
  const written = await write();
  const acting = waiting.find((combatant) => combat.turns.includes(combatant));
  const turn = combatTurn ?? Math.max(combat.turns.indexOf(acting), 0);
  if (written.length && waiting.length) await combat.update({ turn }, { turnEvents: false });
  return written;
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...typedFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: textField(),
      img: textField(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  static override createDocuments(list: Data[] = [], operation: Data = {}) {
    return keepingTurn(operation, () => super.createDocuments(list, operation));
  }

  static override deleteDocuments(ids: string[] = [], operation: Data = {}) {
    return keepingTurn(operation, () => super.deleteDocuments(ids, operation));
  }

  /** The caller works out the new index before it writes, from the order as it knows it. */
  static override updateDocuments(list: Data[] = [], operation: Data = {}) {
    const write = () => super.updateDocuments(list, operation);
    const scores = new Map(list.filter((one) => "initiative" in one).map((one) => [one._id, one.initiative]));
    const { parent: combat } = operation;
    if (!scores.size || !combat.combatant) return write();
    const foreseen = combat.combatants.map((one: Data) =>
      scores.has(one.id) ? Object.create(one, { initiative: { value: scores.get(one.id) } }) : one,
    );
    const index = foreseen
      .sort(combat._sortCombatants)
      .findIndex(({ id }: Data) => id === combat.combatant.id);
    const wanted = operation.turnEvents === false ? operation.combatTurn : undefined;
    return keepingTurn({ ...operation, combatTurn: wanted ?? index }, write);
  }

  get combat(): Data {
    return this.parent;
  }

  get token(): Loose {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Loose {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses?.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: Data = game.user): number {
    return user.isGM ? OWNERSHIP.OWNER : (this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE);
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string): Data {
    return CONFIG.Dice.rolls[0].create(
      formula || this._getInitiativeFormula(),
      this.actor?.getRollData() ?? {},
    );
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  static override defineSchema() {
    return {
      ...commonFields(),
      ...typedFields("Combat", "base"),
      scene: new ReferenceField("Scene"),
      combatants: new EmbeddedField("Combatant"),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: integerField(null),
      sort: integerField(),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Data | undefined {
    return this.turns?.[this.turn];
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this.position;
  }

  private get position(): Data {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  setupTurns(): Data[] {
    // oxlint-disable-next-line typescript/unbound-method -- Foundry, too, calls it without `this`.
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Data, b: Data): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  activate(): Promise<Data[]> {
    return this.Class.updateDocuments(
      game.combats.map((combat: Data) => ({ _id: combat.id, active: combat === this })),
    );
  }

  private async moveTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const [changes, options] = [{ round, turn }, { direction }];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  /** No open system starts an empty one, so what Foundry would do is unknown. */
  startCombat() {
    if (!this.combatants.size) throw lacking("Starting an encounter with no combatant");
    return this.moveTo("combatStart", 1, 0, 1);
  }

  nextRound() {
    return this.moveTo("combatRound", this.round + 1, this.turn === null && this.started ? null : 0, 1);
  }

  async previousRound() {
    if (!this.started) return this;
    return this.moveTo(
      "combatRound",
      this.round - 1,
      this.round > 1 ? Math.max(this.turns.length - 1, 0) : null,
      -1,
    );
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this.moveTo("combatTurn", this.round, turn, 1)
      : this.nextRound();
  }

  previousTurn() {
    return this.turn ? this.moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the tracker?</p>";
    if (await DialogV2.confirm({ window: { title: "End Encounter" }, content })) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions }: Data = {},
  ): Promise<this> {
    const Message = getDocumentClass("ChatMessage");
    const [changes, messages]: Data[][] = [[], []];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = Message.getSpeaker({ actor, token, alias: name });
      const data = {
        speaker,
        flavor: `${escapeHTML(name)} rolls initiative`,
        "flags.core.initiativeRoll": true,
        ...messageOptions,
      };
      changes.push({ _id: combatant.id, initiative: roll.total });
      messages.push(await roll.toMessage(data, { create: false, [MODE_KEY]: hidden ? MODES.gm : undefined }));
    }
    await this.updateEmbeddedDocuments("Combatant", changes, {
      turnEvents: false,
      ...(!updateTurn && { combatTurn: this.turn }),
    });
    await Message.createDocuments(messages);
    return this;
  }

  rollAll(options?: Data) {
    return this.rollWaiting(() => true, options);
  }

  rollNPC(options?: Data) {
    return this.rollWaiting(({ actor }) => !actor?.hasPlayerOwner, options);
  }

  private rollWaiting(isMeant: (combatant: Data) => boolean, options?: Data) {
    const waiting = this.combatants.filter(
      (combatant: Data) => combatant.isOwner && combatant.initiative === null && isMeant(combatant),
    );
    return this.rollInitiative(
      waiting.map(({ id }: Data) => id),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    const [previous, current] = ([this.previous, this.current] = [this.current, this.position]);
    if (options.turnEvents === false) return;
    const forward = (current.round - previous.round || current.turn - previous.turn) > 0;
    if (forward && game.user.isActiveGM) handle("Turn events", () => this.runTurnEvents(previous, current));
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  private async runTurnEvents(previous: Data, current: Data): Promise<void> {
    const context = ({ round, turn }: Data) => ({ round, turn, skipped: false });
    const [ending, starting] = [previous, current].map(({ combatantId }) => this.combatants.get(combatantId));
    if (ending) await this._onEndTurn(ending, context(previous));
    if (current.round > previous.round) {
      if (previous.round) await this._onEndRound(context(previous));
      await this._onStartRound(context(current));
    }
    if (starting) await this._onStartTurn(starting, context(current));
  }

  async _onEndTurn(_combatant: Data, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Data, _context: Data): Promise<void> {}
}
